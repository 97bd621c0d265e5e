// Reads a pack from a folder that the player dropped or picked.

import { dropped, type Found, picked } from "../shared/folders.ts";
import { say } from "./words.ts";

export type PackFiles = Record<string, Uint8Array>;

const MANIFEST = "sonmat.toml";
/** A whole project may be dropped by mistake. */
const MOST_FILES = 5000;
const MOST_BYTES = 256 * 2 ** 20;

/** The files are not a pack. `message` is a getter, so that it follows a change of language. */
class NoPack extends Error {
  constructor(private readonly reason: "noManifest" | "tooMuch") {
    super();
  }

  override get message(): string {
    return say(this.reason, { manifest: MANIFEST, files: MOST_FILES, size: MOST_BYTES / 2 ** 20 });
  }
}

export function pickedFiles(list: FileList): Promise<PackFiles> {
  return read(picked(list));
}

export async function droppedFiles(transfer: DataTransfer): Promise<PackFiles> {
  return read(await dropped(transfer, MOST_FILES, (name) => !name.startsWith(".")));
}

/** The files from the outermost manifest's folder down, by their names within it. */
async function read(all: Found[]): Promise<PackFiles> {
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
