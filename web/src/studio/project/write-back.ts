// Writing edited files into the user's folder.

import { Refusal } from "../refusal.ts";
import type { Blobs } from "./files.ts";
import { digestOf } from "./project.ts";

declare global {
  interface FileSystemHandle {
    requestPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
  }
}

async function fileIn(root: FileSystemDirectoryHandle, path: string, create: boolean): Promise<FileSystemFileHandle> {
  const [names, name] = [path.split("/").slice(0, -1), path.split("/").at(-1) ?? ""];
  let folder = root;
  for (const inner of names) folder = await folder.getDirectoryHandle(inner);
  return folder.getFileHandle(name, { create });
}

/** Nothing for a file that is not there. */
async function digestOnDisk(root: FileSystemDirectoryHandle, path: string): Promise<string | undefined> {
  try {
    return await digestOf(await (await fileIn(root, path, false)).getFile());
  } catch (error) {
    if (error instanceof DOMException && error.name === "NotFoundError") return undefined;
    throw error;
  }
}

/**
 * Writes nothing unless every file that was `opened` is still as it was: the figures and the checks rest on all of them.
 * A browser writes to a copy, and puts that in the file's place when it is closed.
 */
export async function writeBack(root: FileSystemDirectoryHandle, opened: Blobs, edited: Blobs): Promise<void> {
  if ((await root.requestPermission({ mode: "readwrite" })) !== "granted") throw new Refusal("notAllowed");
  for (const path of new Set([...Object.keys(edited), ...Object.keys(opened)])) {
    const known = Object.hasOwn(opened, path) ? opened[path] : undefined;
    if ((await digestOnDisk(root, path)) !== (known && (await digestOf(known))))
      throw new Refusal("changedMeanwhile", { file: path });
  }
  const copies: FileSystemWritableFileStream[] = [];
  for (const [path, content] of Object.entries(edited)) {
    try {
      const copy = await (await fileIn(root, path, true)).createWritable();
      copies.push(copy);
      await copy.write(content);
    } catch {
      await Promise.allSettled(copies.map((copy) => copy.abort()));
      throw new Refusal("unwritable", { file: path });
    }
  }
  const closed = await Promise.allSettled(copies.map((copy) => copy.close()));
  const failed = Object.keys(edited).filter((_, place) => closed[place]?.status === "rejected");
  if (failed.length > 0) throw new Refusal("partlyWritten", { files: failed.join(", ") });
}
