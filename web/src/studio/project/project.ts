import type { Change } from "sonmat/lab";
import { Refusal } from "../refusal.ts";
import type { Blobs } from "./files.ts";
import type { Folder } from "./intake.ts";
import {
  changeWork,
  type Edits,
  editsOf,
  forget,
  listWork,
  newWork,
  type Profile,
  readFolder,
  readWork,
  type Step,
  stepOf,
  type Work,
  withStep,
  writeFolder,
} from "./store.ts";

/** What one tab tells the others: that the work has changed, or that it goes on under another id. */
interface News {
  movedTo?: string;
}

/** The names of the files that this tab has just written, by the id of the project that they became. */
const justWritten = new Map<string, string[]>();

/** A folder's files as they were opened, and the edits to them, which are stored at once and shared by all tabs. */
export class Project {
  onChange = (): void => {};
  /** False once the browser has refused to store something. */
  isStored = true;
  private readonly channel: BroadcastChannel;
  /** The changes that the store has yet to confirm. */
  private pending = 0;
  private isClosed = false;

  private constructor(
    readonly id: string,
    readonly folder: Folder,
    public work: Work,
  ) {
    this.channel = new BroadcastChannel(`sonmat-studio/${id}`);
    this.channel.onmessage = async ({ data }: MessageEvent<News>): Promise<void> => {
      if (data.movedTo) return location.replace(`#${data.movedTo}`);
      this.adopt(await readWork(id));
    };
  }

  /** The same files get their earlier edits back. */
  static async of(folder: Folder): Promise<Project> {
    const project = new Project(await idOf(folder), folder, newWork(folder.name));
    try {
      await writeFolder(project.id, folder);
      project.work = await changeWork(project.id, project.work, (work) => ({ ...work, opened: Date.now() }));
    } catch (error) {
      if (error instanceof Refusal) throw error;
      project.isStored = false;
    }
    return project;
  }

  static async stored(id: string): Promise<Project> {
    const [folder, work] = await Promise.all([readFolder(id), readWork(id)]);
    if (!folder || !work) throw new Refusal("gone");
    return new Project(id, folder, work);
  }

  get name(): string {
    return this.folder.name;
  }

  get step(): Step {
    return stepOf(this.work);
  }

  /** `null` takes a value back to what the files have. */
  edit(values: Record<string, string | null>): void {
    this.change((work) => {
      const merged = Object.entries({ ...editsOf(work), ...values });
      const edits = Object.fromEntries(merged.filter(([, value]) => value !== null)) as Edits;
      return withStep(work, { ...stepOf(work), edits });
    });
  }

  apply(changes: Change[]): void {
    this.edit(Object.fromEntries(changes.map(({ path, to }) => [path, String(to)])));
  }

  setProfile(profile: Profile): void {
    this.change((work) => withStep(work, { ...stepOf(work), profile }));
  }

  /** Undoes with -1, and redoes with 1. */
  move(by: -1 | 1): void {
    this.change((work) => (work.steps[work.at + by] ? { ...work, at: work.at + by } : work));
  }

  /** The latest edits to a folder of this name whose files were different. */
  async earlierEdits(): Promise<Edits | undefined> {
    const all = await listWork().catch(() => []);
    const namesakes = all.filter(([id, work]) => id !== this.id && work.name === this.name);
    return namesakes.map(([, work]) => editsOf(work)).find((edits) => Object.keys(edits).length > 0);
  }

  /** The edits have been written to the folder, so its files are the baseline from here on. */
  async succeed(written: Blobs, handle: FileSystemDirectoryHandle): Promise<void> {
    const next = await Project.of({ name: this.name, files: { ...this.folder.files, ...written }, handle });
    // These very files may have been opened before, and the edits of that time are not wanted now.
    await next.change((work) => withStep(work, stepOf(newWork(this.name))));
    next.close();
    justWritten.set(next.id, Object.keys(written));
    this.channel.postMessage({ movedTo: next.id } satisfies News);
    location.replace(`#${next.id}`);
    if (next.id !== this.id) await forget(this.id);
  }

  /** The files whose writing made this project. It gives them only once. */
  takeWritten(): string[] {
    const names = justWritten.get(this.id) ?? [];
    justWritten.delete(this.id);
    return names;
  }

  close(): void {
    this.isClosed = true;
    this.onChange = () => {};
    if (this.pending === 0) this.channel.close();
  }

  private async change(change: (work: Work) => Work): Promise<void> {
    const before = this.work;
    this.work = change(before);
    // A store that has missed a change is behind this tab.
    if (!this.isStored) return this.onChange();
    this.pending++;
    const storing = changeWork(this.id, before, change).catch(() => undefined);
    this.onChange();
    const stored = await storing;
    this.pending--;
    this.isStored &&= stored !== undefined;
    this.channel.postMessage({} satisfies News);
    if (this.isClosed) this.close();
    else if (stored) this.adopt(stored);
    else this.onChange();
  }

  private adopt(work: Work | undefined): void {
    if (!work || this.pending > 0 || !this.isStored || JSON.stringify(work) === JSON.stringify(this.work)) return;
    this.work = work;
    this.onChange();
  }
}

export async function digestOf(content: Blob): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function idOf({ name, files }: Folder): Promise<string> {
  const lines: string[] = [];
  for (const [path, content] of Object.entries(files)) lines.push(`${await digestOf(content)} ${path}\n`);
  return (await digestOf(new Blob([name, ...lines.sort()]))).slice(0, 16);
}
