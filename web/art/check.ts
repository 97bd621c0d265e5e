import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parse } from "csv-parse/sync";
import { PNG } from "pngjs";

/** The shape of `assets.json`. Each role's files live in the folder of the same name. */
export interface Manifest {
  battlers: Record<string, string>;
  characters: Record<string, { file: string; index: number }>;
  faces: Record<string, string>;
  backdrops: Record<string, string>;
  grounds: Record<string, string>;
  animations: Record<string, string>;
}
type Role = keyof Manifest;

const SIZES: Record<Role, string> = {
  battlers: "64x64",
  characters: "192x192",
  faces: "48x48",
  backdrops: "480x320",
  grounds: "480x320",
  animations: "512x64",
};
/** A character sheet whose name starts with `$` has one character instead of eight, as in RPG Maker. */
const SINGLE_BLOCK = "48x96";

/** Which column of which table names keys of which roles. */
const NAMED: [table: string, column: string, roles: Role[]][] = [
  ["species.csv", "id", ["battlers"]],
  ["npcs.csv", "sprite", ["characters", "faces"]],
  ["trainers.csv", "sprite", ["characters", "faces"]],
  ["maps.csv", "terrain", ["backdrops", "grounds"]],
  ["elements.csv", "id", ["animations"]],
];

/** Keys that the game asks for whatever the pack holds. */
const ALWAYS: [Role, string][] = [
  ["characters", "player"],
  ["faces", "player"],
  ["animations", "heal"],
  ["animations", "finisher"],
];

/** Two battlers are too alike when their silhouettes share this much. Colour is left out: a recolour is a copy. */
const MOST_OVERLAP = 0.9;

const isSingle = (file: string): boolean => posix.basename(file).startsWith("$");

/** The picture, or what is wrong with it. */
function open(folder: string, role: Role, file: string): PNG | string {
  if (posix.dirname(posix.normalize(file)) !== role) return `${file} is outside ${role}/, the folder for its role`;
  if (!existsSync(join(folder, file))) return `${file} is missing`;
  let image: PNG;
  try {
    image = PNG.sync.read(readFileSync(join(folder, file)));
  } catch {
    return `${file} is not a readable PNG`;
  }
  const size = `${image.width}x${image.height}`;
  const wanted = role === "characters" && isSingle(file) ? SINGLE_BLOCK : SIZES[role];
  return size === wanted ? image : `${file} is ${size}, and must be ${wanted}`;
}

function strayBlocks(manifest: Manifest): string[] {
  return Object.entries(manifest.characters)
    .filter(([, { file, index }]) => !(Number.isInteger(index) && index >= 0 && index < (isSingle(file) ? 1 : 8)))
    .map(([key, { file, index }]) => `characters.${key}: ${file} has no block ${index}`);
}

function missingKeys(manifest: Manifest, pack: string): string[] {
  const lacks = (role: Role, key: string): boolean => !Object.hasOwn(manifest[role], key);
  const problems = ALWAYS.filter(([role, key]) => lacks(role, key)).map(
    ([role, key]) => `${role} has no key "${key}", which the game needs`,
  );
  for (const [table, column, roles] of NAMED) {
    const rows: Record<string, string>[] = parse(readFileSync(join(pack, table)), { columns: true, bom: true });
    for (const key of new Set(rows.map((row) => row[column])))
      for (const role of roles)
        if (key && lacks(role, key)) problems.push(`${role} has no key "${key}", which ${table} names`);
  }
  return problems;
}

/** Which pixels are drawn, moved into the top left corner so that a shifted copy still matches. */
function silhouette({ data, width, height }: PNG): Uint8Array {
  const mask = new Uint8Array(width * height);
  const drawn = [...mask.keys()].filter((at) => data[at * 4 + 3]);
  const corner = Math.floor((drawn[0] ?? 0) / width) * width + Math.min(...drawn.map((at) => at % width));
  for (const at of drawn) mask[at - corner] = 1;
  return mask;
}

function lookalikes(battlers: Map<string, PNG>): string[] {
  const masks = [...battlers].map(([key, image]) => ({ key, mask: silhouette(image) }));
  return masks.flatMap((a, i) =>
    masks.slice(i + 1).flatMap((b) => {
      let [shared, either] = [0, 0];
      for (let at = 0; at < a.mask.length; at++) {
        if (a.mask[at] && b.mask[at]) shared++;
        if (a.mask[at] || b.mask[at]) either++;
      }
      if (shared < either * MOST_OVERLAP) return [];
      const percent = either ? Math.round((100 * shared) / either) : 100;
      return [
        `battlers.${a.key} and battlers.${b.key} are nearly the same picture: their shapes overlap by ${percent}%`,
      ];
    }),
  );
}

/** Throws, listing every fault, unless the manifest and the files in `folder` give the pack all that it needs. */
export function checkAssets(manifest: Manifest, folder: string, pack: string): void {
  const problems = [...missingKeys(manifest, pack), ...strayBlocks(manifest)];
  const battlers = new Map<string, PNG>();
  for (const role of Object.keys(SIZES) as Role[])
    for (const [key, entry] of Object.entries<string | { file: string }>(manifest[role])) {
      const image = open(folder, role, typeof entry === "string" ? entry : entry.file);
      if (typeof image === "string") problems.push(`${role}.${key}: ${image}`);
      else if (role === "battlers") battlers.set(key, image);
    }
  problems.push(...lookalikes(battlers));
  if (problems.length > 0) throw new Error(`The assets are not fit to ship:\n- ${problems.join("\n- ")}`);
}
