// The browser's storage, other tabs on it, and saves made to order.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { init, Pack } from "sonmat";
import { expect, onTestFinished } from "vitest";
import { exampleFiles, open } from "./browser.ts";

await init();

export const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));

/** All that version 0.1.0 of the site had stored after a short game. */
export const releasedStorage = (game) =>
  JSON.parse(readFileSync(join(import.meta.dirname, "fixtures", `${game}-storage-v1.json`), "utf8"));

/** A page whose storage has these entries to begin with. */
export function openWith(address, entries, options = {}) {
  const localStorage = Object.entries(entries).map(([name, value]) => ({ name, value }));
  const origins = [{ origin: new URL(process.env.SONMAT_URL).origin, localStorage }];
  return open(address, { storageState: { cookies: [], origins }, ...options });
}

/** The same address, in another tab of the same browser. */
export async function secondTab(page) {
  const [tab, errors] = [await page.context().newPage(), []];
  tab.on("pageerror", (error) => errors.push(error.message));
  onTestFinished(() => expect(errors).toEqual([]));
  await tab.goto(page.url());
  return tab;
}

/** A new game of an example with `overrides`, as the text of a save. `play` may give it orders first. */
export function saveOf(game, starter, overrides = {}, play = () => {}) {
  const campaign = Pack.load(exampleFiles(game), overrides).campaign("Ada", starter, 1);
  campaign.allowDebug(true);
  play(campaign);
  return campaign.save(1_800_000_000).text();
}
