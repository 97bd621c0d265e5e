// From what a user drops or picks to the files that the lab reads.

import { dropped, exampleFiles, type Found, picked } from "../../shared/folders.ts";
import { Refusal } from "../refusal.ts";
import type { Blobs } from "./files.ts";

export interface Folder {
  name: string;
  files: Blobs;
  /** Where the browser allows writing back. */
  handle?: FileSystemDirectoryHandle;
}

const MOST_FILES = 5000;
const MOST_BYTES = 256 * 2 ** 20;
/** A game's art, sound and programs are most of its folder, and the lab reads none of them. */
const NOT_DATA =
  /^\.|^(node_modules|sonmat-reports)$|\.(png|jpe?g|gif|webp|bmp|tga|dds|psd|ico|svg|ogg|m4a|mp3|wav|webm|mp4|ttf|otf|woff2?|efkefc|efkmodel|efkmat|rpgmv[pom]|(png|ogg|m4a)_|uasset|uexp|ubulk|umap|pak|fbx|glb|exe|dll|so|dylib|wasm|bin|dat|zip|7z)$/i;
const isWanted = (name: string): boolean => !NOT_DATA.test(name);

declare global {
  interface Window {
    showDirectoryPicker?(options?: { mode: "read" | "readwrite" }): Promise<FileSystemDirectoryHandle>;
  }
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
  }
}

export async function exampleFolder(name: string): Promise<Folder> {
  const entries = Object.entries(await exampleFiles(name)).filter(([path]) => isWanted(path));
  return { name, files: Object.fromEntries(entries.map(([path, bytes]) => [path, new Blob([bytes])])) };
}

export function pickedFolder(list: FileList): Promise<Folder> {
  return read(picked(list));
}

export async function droppedFolder(transfer: DataTransfer): Promise<Folder> {
  const asking = transfer.items.length === 1 ? transfer.items[0]?.getAsFileSystemHandle?.() : null;
  const [found, handle] = await Promise.all([dropped(transfer, MOST_FILES, isWanted), asking?.catch(() => null)]);
  return read(found, handle?.kind === "directory" ? (handle as FileSystemDirectoryHandle) : undefined);
}

/** Asks for a folder that can be written to later, where the browser has such a picker. */
export async function chooseFolder(open: (folder: Promise<Folder>) => void, otherwise: () => void): Promise<void> {
  if (!window.showDirectoryPicker) return otherwise();
  // It fails when the user cancels.
  const handle = await window.showDirectoryPicker().catch(() => null);
  if (handle) open(within(handle, handle.name, []).then((found) => read(found, handle)));
}

async function within(folder: FileSystemDirectoryHandle, path: string, found: Found[]): Promise<Found[]> {
  for await (const [name, entry] of folder.entries()) {
    if (found.length > MOST_FILES) break;
    if (!isWanted(name)) continue;
    if (entry.kind === "file") found.push([`${path}/${name}`, await entry.getFile()]);
    else await within(entry, `${path}/${name}`, found);
  }
  return found;
}

/** The data starts at the outermost manifest or profile, or else at the folder that was given. */
function rootOf(paths: string[]): string[] {
  const marked = paths
    .filter((path) => /(^|\/)(sonmat|profile)\.toml$/.test(path))
    .map((path) => path.split("/").slice(0, -1));
  const [outermost, next] = marked.sort((x, y) => x.length - y.length);
  if (outermost && next?.length === outermost.length && next.join("/") !== outermost.join("/")) {
    throw new Refusal("several", { first: outermost.join("/"), second: next.join("/") });
  }
  const [top = ""] = paths[0]?.split("/") ?? [];
  return outermost ?? (paths.every((path) => path.startsWith(`${top}/`)) ? [top] : []);
}

async function read(all: Found[], given?: FileSystemDirectoryHandle): Promise<Folder> {
  const wanted = all.filter(([path]) =>
    path.split("/").every((name, depth) => (depth === 0 && path !== name) || isWanted(name)),
  );
  const limits = { files: MOST_FILES, size: MOST_BYTES / 2 ** 20 };
  if (wanted.length > MOST_FILES) throw new Refusal("tooMuch", limits);
  const root = rootOf(wanted.map(([path]) => path));
  const prefix = root.map((name) => `${name}/`).join("");
  const own = wanted.filter(([path]) => path.startsWith(prefix));
  if (own.length === 0) throw new Refusal("noData");
  if (own.reduce((sum, [, file]) => sum + file.size, 0) > MOST_BYTES) throw new Refusal("tooMuch", limits);
  const files: [string, Blob][] = [];
  for (const [path, file] of own) files.push([path.slice(prefix.length), await new Response(file.stream()).blob()]);
  let handle = given;
  for (const name of root.slice(1)) handle = await handle?.getDirectoryHandle(name);
  return { name: root.at(-1) ?? own[0]?.[0] ?? "", files: Object.fromEntries(files), handle };
}
