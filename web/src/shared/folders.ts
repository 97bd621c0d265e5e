// The files that a user drops or picks, and those of an example. Nothing leaves the browser.

/** A file, and its path with `/` between folders. */
export type Found = [path: string, file: File];

export async function exampleFiles(name: string): Promise<Record<string, Uint8Array<ArrayBuffer>>> {
  const response = await fetch(`./packs/${name}.json`);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const entries = Object.entries((await response.json()) as Record<string, string>);
  return Object.fromEntries(
    entries.map(([file, text]) => [file, Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]),
  );
}

export function picked(list: FileList): Found[] {
  return [...list].map((file) => [file.webkitRelativePath || file.name, file]);
}

/** Walks what was dropped. It stops once it has over `most` files, and skips the names that are not `wanted`. */
export async function dropped(
  transfer: DataTransfer,
  most: number,
  wanted: (name: string) => boolean,
): Promise<Found[]> {
  // Both lists are emptied once the event is over.
  const loose = [...transfer.files];
  const pending = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const found: Found[] = pending.length === 0 ? loose.map((file) => [file.name, file]) : [];
  for (let entry = pending.pop(); entry && found.length <= most; entry = pending.pop()) {
    if (entry.isFile) {
      const file = entry as FileSystemFileEntry;
      found.push([entry.fullPath.slice(1), await new Promise<File>((take, fail) => file.file(take, fail))]);
    } else {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const next = (): Promise<FileSystemEntry[]> => new Promise((take, fail) => reader.readEntries(take, fail));
      for (let batch = await next(); batch.length > 0; batch = await next()) {
        pending.push(...batch.filter(({ name }) => wanted(name)));
      }
    }
  }
  return found;
}

/** Calls `take` when files are dropped anywhere on the page. */
export function onDrop(take: (transfer: DataTransfer) => void): void {
  // A sprite that moves under the pointer fires `dragenter`. A drop right after that works only if it was accepted too.
  for (const type of ["dragenter", "dragover"]) addEventListener(type, (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer?.types.includes("Files")) take(event.dataTransfer);
  });
}
