// What the studio's tests do to a page, and ask of the command line.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { BROWSERS } from "../scripts/browsers.ts";
import { open, REPOSITORY, SONMAT } from "./browser.ts";

/** In milliseconds, for work that fights. */
export const LONG = 120_000;
const WIDE = { viewport: { width: 1440, height: 900 } };

export function openStudio({ browser = "chromium", address = "./", ...options } = {}) {
  return open(address, { ...WIDE, ...options }, BROWSERS[browser]);
}

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "sonmat-studio-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A folder with a copy of an example, or with these files. */
export function folderOf(source, name = "game") {
  const folder = join(scratch(), name);
  cpSync(typeof source === "string" ? join(REPOSITORY, source) : scratch(), folder, { recursive: true });
  if (typeof source !== "string")
    for (const [file, text] of Object.entries(source)) writeFileSync(join(folder, file), text);
  return folder;
}

/** Three who never miss, so that a score is plain arithmetic: each deals its `atk` once a second. */
export const TRIO = {
  "sonmat.toml": `format = 1
name = "Trio"
[tables]
units = "units.csv"
skills = "skills.csv"
[hits.plain]
damage = "a.atk"
[analysis]
yardstick = "dps"
weights = { rotation = 1, burst = 0, utility = 0 }
`,
  "units.csv": "id,name,hp,atk,skills\nana,Ana,100,10,jab\nbo,Bo,100,11,jab\ncy,Cy,100,30,jab\n",
  "skills.csv": "id,hit,duration\njab,plain,1\n",
};

/** Chromium is given the folder as the system would give it. Firefox has no way to do that, and is given its files. */
export async function drop(page, path, browser = "chromium") {
  await page.waitForSelector(".drop, .workspace");
  if (browser === "chromium") {
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    return;
  }
  const files = readdirSync(path).map((name) => [name, [...readFileSync(join(path, name))]]);
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
  }, files);
}

export async function reach(page, stage = "done") {
  await page.waitForSelector(`#status[data-stage="${stage}"]`, { state: "attached", timeout: LONG });
}

/** The live figures of characters or of encounters, by id. */
export function figures(page, kind = "characters") {
  return page.$$eval(`#figures [data-kind="${kind}"] li`, (rows) =>
    Object.fromEntries(rows.map(({ dataset }) => [dataset.id, Number(dataset.figure)])),
  );
}

export async function expectFigure(page, id, value) {
  await expect.poll(async () => (await figures(page))[id]).toBeCloseTo(value, 6);
}

export async function cell(page, id, column) {
  const header = page.locator(".ag-header-cell", { has: page.getByText(column, { exact: true }) });
  const row = await page
    .locator(".ag-row", { has: page.locator(".row-id").getByText(id, { exact: true }) })
    .getAttribute("row-index");
  return page.locator(`.ag-row[row-index="${row}"] [col-id="${await header.getAttribute("col-id")}"]`);
}

export async function type(page, id, column, text) {
  await (await cell(page, id, column)).click();
  await page.keyboard.press("Enter");
  await page.locator("#grid input.ag-text-field-input").fill(text);
  await page.keyboard.press("Enter");
}

/** The bytes of what a button of the Save dialog gives. */
export async function save(page, way) {
  await page.evaluate(() => {
    window.saved = null;
    URL.createObjectURL = (blob) => {
      window.saved = blob;
      return "#";
    };
    HTMLAnchorElement.prototype.click = () => {};
  });
  await page.click("#save");
  await page.click(`#save-${way}`);
  await page.waitForSelector("#outcome .waiting", { state: "detached", timeout: LONG });
  expect(await page.textContent("#outcome")).toBe("");
  const bytes = await page.evaluate(async () => [...new Uint8Array(await window.saved.arrayBuffer())]);
  await page.keyboard.press("Escape");
  return Buffer.from(bytes);
}

export function sonmat(...words) {
  return JSON.parse(
    execFileSync(SONMAT, [...words, "--json"], {
      cwd: scratch(),
      stdio: ["ignore", "pipe", "ignore"],
      maxBuffer: 2 ** 28,
    }),
  );
}
