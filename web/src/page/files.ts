// A pack's files: an example's, or those of a folder of the player's. Nothing leaves the browser.

import { say } from "./words.ts";

export type PackFiles = Record<string, Uint8Array>;

const MANIFEST = "sonmat.toml";
/** A whole project may be dropped by mistake. */
const MOST_FILES = 5000;
const MOST_BYTES = 256 * 2 ** 20;

/** Files that are no pack. It is worded when it is read, so that it follows the language. */
class NoPack extends Error {
  constructor(private readonly reason: "noManifest" | "tooMuch") {
    super();
  }

  override get message(): string {
    return say(this.reason, { manifest: MANIFEST, files: MOST_FILES, size: MOST_BYTES / 2 ** 20 });
  }
}

export async function exampleFiles(name: string): Promise<PackFiles> {
  const response = await fetch(`./packs/${name}.json`);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const entries = Object.entries((await response.json()) as Record<string, string>);
  return Object.fromEntries(
    entries.map(([file, text]) => [file, Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]),
  );
}

export function pickedFiles(list: FileList): Promise<PackFiles> {
  return read([...list].map((file) => [file.webkitRelativePath || file.name, file]));
}

export async function droppedFiles(transfer: DataTransfer): Promise<PackFiles> {
  // Both lists are emptied once the event is over.
  const loose = [...transfer.files];
  const pending = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const found: [string, File][] = pending.length === 0 ? loose.map((file) => [file.name, file]) : [];
  for (let entry = pending.pop(); entry && found.length <= MOST_FILES; entry = pending.pop()) {
    if (entry.isFile) {
      const file = entry as FileSystemFileEntry;
      found.push([entry.fullPath.slice(1), await new Promise<File>((take, fail) => file.file(take, fail))]);
    } else if (!entry.name.startsWith(".")) {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const next = (): Promise<FileSystemEntry[]> => new Promise((take, fail) => reader.readEntries(take, fail));
      for (let batch = await next(); batch.length > 0; batch = await next()) pending.push(...batch);
    }
  }
  return read(found);
}

/** The files from the outermost manifest's folder down, by their names within it. */
async function read(all: [string, File][]): Promise<PackFiles> {
  const folders = all.map(([path]) => path).filter((path) => `/${path}`.endsWith(`/${MANIFEST}`));
  const root = folders.sort((x, y) => x.length - y.length)[0]?.slice(0, -MANIFEST.length);
  if (root === undefined) throw new NoPack(all.length > MOST_FILES ? "tooMuch" : "noManifest");
  const own = all.filter(([path]) => path.startsWith(root));
  if (all.length > MOST_FILES || own.reduce((sum, [, file]) => sum + file.size, 0) > MOST_BYTES) {
    throw new NoPack("tooMuch");
  }
  const bytes = own.map(async ([path, file]) => [path.slice(root.length), new Uint8Array(await file.arrayBuffer())]);
  return Object.fromEntries(await Promise.all(bytes));
}
