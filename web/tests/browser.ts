import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join, relative, sep } from "node:path";
import { chromium, firefox } from "playwright-core";
import { expect, onTestFinished } from "vitest";

function find(variable, names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`There is no ${names[0]} on the PATH. Install it, or set ${variable} to its program.`);
  return found;
}

export const BROWSERS = {
  chromium: () =>
    chromium.launch({
      executablePath: find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome", "chrome.exe"]),
      args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
    }),
  // This channel drives an ordinary Firefox, through WebDriver BiDi.
  firefox: () =>
    firefox.launch({
      channel: "moz-firefox",
      executablePath: find("FIREFOX", ["firefox", "firefox-esr", "firefox.exe"]),
    }),
};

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
