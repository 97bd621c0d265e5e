// The system's own browsers, for tests and benchmarks.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

function find(variable: string, names: string[]): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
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
  // This channel drives an ordinary Firefox, through WebDriver BiDi. From 1.65, Playwright needs a newer one than Firefox 153.
  firefox: () =>
    firefox.launch({
      channel: "moz-firefox",
      executablePath: find("FIREFOX", ["firefox", "firefox-esr", "firefox.exe"]),
    }),
};
