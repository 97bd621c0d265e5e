// A project's files, as the page and the workers both hold them.

/** Copies in memory, which stay as they are when the files on disk change. */
export type Blobs = Record<string, Blob>;

export const PROFILE = "profile.toml";

export async function bytesOf(blobs: Blobs): Promise<Record<string, Uint8Array>> {
  const read = async ([name, blob]: [string, Blob]) => [name, new Uint8Array(await blob.arrayBuffer())];
  return Object.fromEntries(await Promise.all(Object.entries(blobs).map(read)));
}
