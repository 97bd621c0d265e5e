// How quickly the studio answers, in headless Chromium: `cargo xtask bench studio`.
//
// SONMAT_RELEASE names a release build of the command line, which is the peer of the lab in WebAssembly.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Browser, Page } from "playwright-core";
import { preview } from "vite";
import { BROWSERS } from "./browsers.ts";

const EDITS = 15;
const ROUNDS = 3;
/** As long as it takes to find a folder. The page warms the lab up meanwhile. */
const LOOKING_MILLIS = 3000;

const scratch = mkdtempSync(join(tmpdir(), "sonmat-bench-"));
const example = (name: string): string => resolve("..", "examples", name);
/** Each with the column, of its strongest character's row, that is edited. */
const games: [name: string, folder: string, column: string][] = [
  ["roster", example("roster"), "dexterity"],
  ["raid", example("raid"), "base_power"],
];
const palworld = join(process.env.SONMAT_SAMPLES ?? "", "unreal", "palworld");
if (existsSync(palworld)) {
  cpSync(palworld, join(scratch, "palworld"), { recursive: true });
  cpSync(resolve("..", "profiles", "palworld.toml"), join(scratch, "palworld", "profile.toml"));
  games.push(["palworld", join(scratch, "palworld"), "attack"]);
}

function summary(values: number[], digits = 0): string {
  const sorted = values.toSorted((x, y) => x - y).map((value) => value.toFixed(digits));
  return `${sorted[sorted.length >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
}

const reach = (page: Page, stage: string) => page.waitForSelector(`#status[data-stage="${stage}"]`, { timeout: 0 });

/** Notes the page's long tasks, and when each set of figures has been painted. */
const WATCH = `
  window.seen = { long: [], painted: [] };
  new PerformanceObserver((list) => seen.long.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.matches?.("#figures .scroller"))) {
      requestAnimationFrame(() => setTimeout(() => seen.painted.push(performance.now())));
    }
  }).observe(document.body, { subtree: true, childList: true });
  for (const type of ["drop", "change"]) addEventListener(type, (event) => { seen.start = event.timeStamp; seen.painted = []; }, true);
`;

async function untilFigures(page: Page): Promise<number> {
  await page.waitForFunction("seen.painted.length > 0", null, { polling: 200 });
  return page.evaluate("seen.painted[0] - seen.start");
}

async function open(browser: Browser, url: string, folder: string): Promise<Page> {
  const page = await browser.newPage({ bypassCSP: true, viewport: { width: 1440, height: 900 } });
  await page.goto(url, { waitUntil: "networkidle" });
  await page.evaluate(WATCH);
  await page.waitForTimeout(LOOKING_MILLIS);
  const [session, data] = [
    await page.context().newCDPSession(page),
    { items: [], files: [folder], dragOperationsMask: 1 },
  ];
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  return page;
}

async function edit(page: Page, column: string): Promise<number[]> {
  await page.click('#figures [data-kind="characters"] [data-source]');
  while (!(await page.textContent(".inspector label"))?.endsWith(`.${column}`))
    await page.keyboard.press("ArrowRight", { delay: 150 });
  const [value, times] = [Number(await page.inputValue("#value")), [] as number[]];
  for (let count = 1; count <= EDITS; count++) {
    await page.fill("#value", String(value - count));
    await page.keyboard.press("Enter");
    times.push(await untilFigures(page));
    // The next edit comes while the longer work of this one is under way.
    await page.waitForTimeout(400);
  }
  return times;
}

/**
 * The time of `sonmat/lab` to load a folder and write its report, to the command line's on one thread: in a new page, and
 * again from the files once the browser has compiled the lab.
 */
async function againstNative(browser: Browser, url: string, folder: string): Promise<number[]> {
  const page = await browser.newPage();
  await page.route("**/package/**", (route) =>
    route.fulfill({ path: resolve("..", "bindings", "wasm", route.request().url().split("/package/")[1] ?? "") }),
  );
  await page.goto(`${url}licences.txt`);
  const files = Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
  const inBrowser: number[] = await page.evaluate(`import("/package/lab.js").then(async ({ init, Lab }) => {
    await init();
    const [files, times] = [${JSON.stringify(files)}, []];
    for (const pause of [0, ${LOOKING_MILLIS}]) {
      await new Promise((go) => setTimeout(go, pause));
      const start = performance.now();
      Lab.load(files).report();
      times.push(performance.now() - start);
    }
    return times;
  })`);
  await page.close();
  const [start, flags] = [performance.now(), ["--threads", "1", "--out", mkdtempSync(join(scratch, "report-"))]];
  execFileSync(process.env.SONMAT_RELEASE ?? "sonmat", ["analyze", folder, ...flags], { stdio: "ignore" });
  const native = performance.now() - start;
  return inBrowser.map((own) => own / native);
}

const [server, browser] = [await preview({ preview: { port: 0 }, logLevel: "silent" }), await BROWSERS.chromium()];
const url = server.resolvedUrls?.local[0] ?? "";
for (const [name, folder, column] of games) {
  const page = await open(browser, url, folder);
  const first = await untilFigures(page);
  await reach(page, "done");
  const times = await edit(page, column);
  for (const section of await page.locator("[data-section]").all()) await section.click({ delay: 300 });
  const long: number[] = await page.evaluate("seen.long");
  await page.close();
  console.log(`${name}: figures ${first.toFixed(0)} ms after the drop, and ${summary(times)} ms after an edit`);
  console.log(`  tasks that held the page for over 50 ms: ${long.join(", ") || "none"}`);
  const rounds: number[][] = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await againstNative(browser, url, folder));
  const [cold, warm] = [0, 1].map((own) =>
    summary(
      rounds.map((ratios) => ratios[own] ?? Number.NaN),
      2,
    ),
  );
  console.log(`  a report takes ${warm} times as long as on the command line with one thread, and the first ${cold}`);
}
await Promise.all([browser.close(), server.close()]);
rmSync(scratch, { recursive: true });
