// From keys to images, through the one manifest. An image's address is also its texture's name.

import type { SkillEntry } from "sonmat";
import manifest from "../../assets.json";
import { pickFor } from "../shared/pick.ts";

export const EFFECT_SIZE = 64;

type Role = Exclude<keyof typeof manifest, "characters">;

const address = (file: string): string => `./assets/${file}`;

/** A key that the manifest lacks, as in a player's own pack, borrows another key's picture. */
function entry<Entry>(entries: Record<string, Entry>, key: string | null): Entry {
  return key !== null && Object.hasOwn(entries, key)
    ? (entries[key] as Entry)
    : pickFor(key ?? "", Object.values(entries));
}

export function image(role: Role, key: string | null): string {
  return address(entry<string>(manifest[role], key));
}

export function character(key: string | null): { url: string; index: number } {
  const { file, index } = entry(manifest.characters, key);
  return { url: address(file), index };
}

export function allImages(): { url: string; isStrip: boolean }[] {
  const { battlers, backdrops, grounds, animations, characters } = manifest;
  const sheets = new Set(Object.values(characters).map(({ file }) => file));
  return [
    ...[battlers, backdrops, grounds].flatMap((role) => Object.values(role)),
    ...sheets,
    ...Object.values(animations),
  ].map((file) => ({ url: address(file), isStrip: Object.values(animations).includes(file) }));
}

/** The keys of the animations that a skill plays, in order. A skill's element decides, even for a heal. */
export function animationsOf(skill: SkillEntry, topTier: number): string[] {
  const own = skill.element !== null && Object.hasOwn(manifest.animations, skill.element) ? skill.element : "normal";
  if (!skill.hits && skill.element === null) return skill.heals ? ["heal"] : [];
  return skill.hits && skill.tier > 1 && skill.tier === topTier ? [own, "finisher"] : [own];
}
