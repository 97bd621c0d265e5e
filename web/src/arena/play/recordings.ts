// Opens a file from `sonmat fight --record`.

import { type Battle, type Catalog, type Pack, Recording } from "sonmat";
import { say } from "../ui/words.ts";

const LARGEST_RECORDING = 64 * 2 ** 20;

export interface RecordingFile {
  name: string;
  text: string;
}

/** A file that is dropped alone is taken for a recording, unless it is a pack's folder or manifest. */
export function droppedRecording({ files, items }: DataTransfer): File | null {
  const [file, ...others] = files;
  const isFolder = [...items].some((item) => item.webkitGetAsEntry()?.isDirectory);
  return file && others.length === 0 && !isFolder && !file.name.endsWith(".toml") ? file : null;
}

export async function readRecording(file: File): Promise<RecordingFile> {
  if (file.size > LARGEST_RECORDING) throw new Error(say("tooLarge"));
  return { name: file.name, text: await file.text() };
}

/** A recording brings its own pack, which need not be the one on the page. */
export function playRecording({ name, text }: RecordingFile): [Battle, Catalog] {
  const recording = Recording.parse(name, text);
  let pack: Pack | undefined;
  try {
    pack = recording.pack();
    const catalog = pack.catalog();
    if (!catalog.space) throw new Error(say("noSpace"));
    return [recording.play(pack), catalog];
  } finally {
    pack?.free();
    recording.free();
  }
}
