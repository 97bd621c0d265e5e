import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { expect, onTestFinished } from "vitest";
import { BROWSERS } from "../scripts/browsers.ts";

/**
 * A page of the games, such as `?seed=1#arena`, the studio as `./`, or a whole address.
 * The test fails if its console shows an error.
 */
export async function open(address, options = {}, launch = BROWSERS.chromium) {
  const browser = await launch();
  const context = await browser.newContext({ viewport: { width: 1100, height: 720 }, locale: "en-US", ...options });
  const [page, errors] = [await context.newPage(), []];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  await page.goto(new URL(address, new URL("games.html", process.env.SONMAT_URL)).href);
  return page;
}

export const REPOSITORY = join(import.meta.dirname, "..", "..");

/** The command line, which `cargo build` makes. */
export const SONMAT = join(process.env.CARGO_TARGET_DIR ?? join(REPOSITORY, "target"), "debug", "sonmat");

export function exampleFiles(name) {
  const folder = join(REPOSITORY, "examples", name);
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path).replaceAll(sep, "/"), readFileSync(path)]));
}
