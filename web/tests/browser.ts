import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join, relative, sep } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error("There is no Chromium on the PATH. Install it, or set CHROMIUM to its program.");
  return found;
}

/** A page of the site, such as `?seed=1#arena`, or a whole address. The test fails if its console shows an error. */
export async function open(address, options = {}) {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  const context = await browser.newContext({ viewport: { width: 1100, height: 720 }, locale: "en-US", ...options });
  const [page, errors] = [await context.newPage(), []];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  await page.goto(new URL(address, process.env.SONMAT_URL).href);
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
