// Editing in the studio. Each of the trio's scores is its `atk`.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { cell, drop, expectFigure, figures, folderOf, openStudio, reach, save, scratch, TRIO, type } from "./studio.ts";

async function trio(options = {}, files = TRIO) {
  const [page, folder] = [await openStudio(options), folderOf(files)];
  await drop(page, folder);
  await reach(page);
  return { page, folder };
}

test("a slider moves the figures while it is dragged, and the whole drag is one step to undo", async () => {
  const { page } = await trio();
  await (await cell(page, "cy", "atk")).click();
  await expect.poll(() => page.inputValue("#slider")).toBe("30");
  const { x, y, width, height } = await page.locator("#slider").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 20, y + height / 2, { steps: 8 });
  await expectFigure(page, "cy", 60);
  await page.mouse.up();
  await page.keyboard.press("Control+z");
  await expectFigure(page, "cy", 30);
  await page.keyboard.press("Control+y");
  await expectFigure(page, "cy", 60);
});

test("the keyboard alone goes from a figure to its cell, and changes it", async () => {
  const { page } = await trio();
  await page.focus('#figures [data-id="bo"] [data-source]');
  await page.keyboard.press("Enter");
  await page.getByText("units.bo.hp").waitFor();
  await page.keyboard.press("ArrowRight");
  await page.getByText("units.bo.atk").waitFor();
  await page.keyboard.type("14\n");
  await expectFigure(page, "bo", 14);
  for (const key of ["Tab", "Tab", "ArrowRight"]) await page.keyboard.press(key);
  await expectFigure(page, "bo", 15);
});

test("a bad value has its message at the cell, in either language, and the last good figures stay through a reload", async () => {
  const { page } = await trio();
  await type(page, "cy", "atk", "20");
  await expectFigure(page, "cy", 20);
  await type(page, "cy", "atk", "20 +");
  await reach(page, "bad");
  const [bad, callout] = [await page.locator("#grid .bad").boundingBox(), await page.locator(".callout").boundingBox()];
  expect(callout.y - bad.y - bad.height).toBeCloseTo(4, 0);
  expect(await page.textContent(".callout")).toContain("units.cy.atk");
  await page.reload();
  await reach(page, "bad");
  await expectFigure(page, "cy", 20);
  await page.click("#language");
  await expect.poll(() => page.textContent(".callout small")).toMatch(/[가-힣]/);
  await page.click("#restore");
  await reach(page);
  expect(await (await cell(page, "cy", "atk")).textContent()).toBe("20");
});

test("a formula is saved in the pack's files, and a patch says that it cannot hold one", async () => {
  const { page } = await trio();
  await type(page, "cy", "atk", "max(max_hp / 5, 3)");
  await expectFigure(page, "cy", 20);
  const files = unzipSync(await save(page, "files"));
  expect(Buffer.from(files["units.csv"]).toString()).toContain('cy,Cy,100,"max(max_hp / 5, 3)",jab');
  await page.click("#save");
  await page.click("#save-patch");
  await expect.poll(() => page.textContent("#outcome")).toContain("a patch holds only numbers");
});

test("a value that is still being typed when Save is pressed is saved", async () => {
  const { page } = await trio();
  await (await cell(page, "cy", "atk")).click();
  await page.keyboard.type("12");
  expect(String(await save(page, "patch"))).toContain('path = "units.cy.atk"\nfrom = 30.0\nto = 12.0');
});

test("a profile that Notepad saved as UTF-16 can be dropped on an export, and not on a pack", async () => {
  const { page } = await trio();
  const [profile, text] = [join(scratch(), "mine.toml"), 'format = 1\nname = "손맛"\n'];
  writeFileSync(profile, `\uFEFF${text}`, "utf16le");
  await drop(page, profile);
  await expect.poll(() => page.textContent(".notices")).toContain("a pack takes no profile");
  await drop(page, folderOf("examples/editor"));
  await page.waitForSelector("#tab-profile .count");
  await drop(page, profile);
  await expect.poll(() => page.inputValue("#profile-text")).toBe(text);
});

test("a proposal is tried with one click, and a tuning meets its target", async () => {
  const { page } = await trio();
  await page.click("[data-proposal]");
  await expect.poll(async () => (await figures(page)).cy).toBeLessThan(30);
  await page.click("#undo");
  await expectFigure(page, "cy", 30);
  await (await cell(page, "cy", "atk")).click();
  await page.click("#add-knob");
  await page.selectOption("#target", "DPS score over the median: Cy");
  await page.click("#tune");
  await page.click("#apply-tuning");
  // The median is 11, and the most that is within 1.1 times that is 12.
  await expectFigure(page, "cy", 12);
});

test("a figure's fight can be watched to its end", async () => {
  const duel = { ...TRIO, "sonmat.toml": TRIO["sonmat.toml"].replace('"dps"', '"duels"') };
  const { page } = await trio({}, duel);
  await page.click('#figures [data-id="cy"] [data-fight]');
  await page.focus("#moment");
  await page.keyboard.press("End");
  // Four hits of 30 fell 100 health.
  expect(await page.locator(".log li", { hasText: "Cy hits Ana with jab for 30" }).count()).toBe(4);
  expect(await page.textContent(".log li:last-child")).toContain("Cy wins");
  expect(await page.textContent(".side-1")).toBe("Ana0 / 100");
});

test("a long table of the report sorts all of its rows", async () => {
  const rows = Array.from({ length: 70 }, (_, count) => `u${count},Unit ${count},100,${100 + count},jab\n`);
  const { page } = await trio({}, { ...TRIO, "units.csv": `id,name,hp,atk,skills\n${rows.join("")}` });
  const ranking = page.locator(".drawn table", { has: page.getByRole("button", { name: "Score", exact: true }) });
  await ranking.getByRole("button", { name: "Character" }).click();
  const names = await ranking.locator("td:nth-child(3)").allTextContents();
  expect(names).toEqual(rows.map((_, count) => `Unit ${count}`));
});

test("two tabs share their edits, and neither loses the other's", async () => {
  const { page } = await trio();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await reach(other);
  await type(page, "ana", "atk", "13");
  await type(other, "bo", "atk", "14");
  for (const tab of [page, other]) await expect.poll(() => figures(tab)).toEqual({ ana: 13, bo: 14, cy: 30 });
});

test("workers that die lose no edit", async () => {
  const { page } = await trio();
  await type(page, "ana", "atk", "13");
  await expectFigure(page, "ana", 13);
  for (const worker of page.workers()) await worker.evaluate(() => void setTimeout(() => self.close(), 200));
  await expect.poll(() => page.workers().length).toBe(0);
  await type(page, "bo", "atk", "14");
  await expect.poll(() => figures(page)).toEqual({ ana: 13, bo: 14, cy: 30 });
  await reach(page);
});

test("edits are offered again when the folder has changed, and a dropped patch becomes edits", async () => {
  const { page, folder } = await trio();
  await type(page, "cy", "atk", "12");
  await expectFigure(page, "cy", 12);
  const patch = join(scratch(), "mine.toml");
  writeFileSync(patch, await save(page, "patch"));
  writeFileSync(join(folder, "units.csv"), TRIO["units.csv"].replace(",11,", ",9,"));
  await drop(page, folder);
  await page.click("#bring");
  await expect.poll(() => figures(page)).toEqual({ ana: 10, bo: 9, cy: 12 });
  await page.click("#revert-all");
  await expectFigure(page, "cy", 30);
  await drop(page, patch);
  await expectFigure(page, "cy", 12);
});

test("work that version 1 of the format stored opens with its edits and its history", async () => {
  const { page } = await trio();
  const work = JSON.parse(readFileSync(join(import.meta.dirname, "fixtures", "studio-work-1.json"), "utf8"));
  await page.evaluate(async (work) => {
    const done = (request) => new Promise((take) => request.addEventListener("success", () => take(request.result)));
    const store = (await done(indexedDB.open("sonmat-studio")))
      .transaction("projects", "readwrite")
      .objectStore("projects");
    await done(store.put(work, `work/${location.hash.slice(1)}`));
  }, work);
  await page.reload();
  await expectFigure(page, "cy", 12);
  await page.click("#redo");
  await expectFigure(page, "ana", 9);
});

/** A folder in the browser's private file system stands in for one on disk, since no test can answer the picker. */
async function pickedTrio() {
  const page = await openStudio();
  await page.evaluate(async (files) => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("game", { create: true });
    window.write = async (name, text) => {
      const copy = await (await folder.getFileHandle(name, { create: true })).createWritable();
      await copy.write(text);
      await copy.close();
    };
    window.read = async (name) => (await (await folder.getFileHandle(name)).getFile()).text();
    for (const [name, text] of Object.entries(files)) await write(name, text);
    window.showDirectoryPicker = async () => folder;
  }, TRIO);
  await page.click("#choose");
  await reach(page);
  await type(page, "cy", "atk", "12");
  await expectFigure(page, "cy", 12);
  await page.click("#save");
  return page;
}

test("writing back shows the changes first, and then the files are the baseline", async () => {
  const page = await pickedTrio();
  await page.waitForSelector(".ways");
  expect(await page.locator("#saving td").allTextContents()).toEqual(["units.cy.atkunits.csv:4", "30", "12"]);
  const before = page.url();
  await page.click("#save-write");
  await page.waitForURL((url) => url.href !== before);
  await reach(page);
  expect(await page.evaluate(() => read("units.csv"))).toBe(TRIO["units.csv"].replace(",30,", ",12,"));
  expect(await page.textContent(".notice.written span")).toBe("Written to your folder: units.csv");
  expect([await figures(page), await page.locator("#grid .edited").count()]).toEqual([{ ana: 10, bo: 11, cy: 12 }, 0]);
});

test("nothing is written over a file that has changed meanwhile", async () => {
  const [page, theirs] = [await pickedTrio(), TRIO["units.csv"].replace("Ana", "Anna")];
  await page.evaluate((text) => write("units.csv", text), theirs);
  await page.click("#save-write");
  await expect.poll(() => page.textContent("#outcome")).toContain("Nothing was written: units.csv");
  expect(await page.evaluate(() => read("units.csv"))).toBe(theirs);
});

test("names from the data stay text, and nothing is sent anywhere", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const [page, requests] = [await openStudio(), []];
  page.context().on("request", (request) => requests.push(`${request.method()} ${new URL(request.url()).origin}`));
  const units = TRIO["units.csv"].replace("cy,Cy", `cy,${name}`);
  await drop(page, folderOf({ ...TRIO, "units.csv": units }, "<b>game"));
  await reach(page);
  expect(await page.textContent(".bar h1")).toBe("<b>game");
  await page.click('#figures [data-id="cy"] [data-fight]');
  await page.waitForSelector(".log");
  for (const part of [".report", "#grid", "#figures", "#target", "#fight"])
    expect(await page.textContent(part)).toContain(name);
  expect(await page.locator("img").count()).toBe(0);
  expect(new Set([...requests, `GET ${new URL(page.url()).origin}`]).size).toBe(1);
});

test("what cannot be opened is refused with its cause", async () => {
  const page = await openStudio();
  const alert = () => page.textContent("[role=alert]");
  await drop(page, folderOf({ "title.png": "" }));
  await expect.poll(alert).toContain("None of those files is data");
  await drop(page, folderOf(Object.fromEntries(Array.from({ length: 5001 }, (_, count) => [`${count}.csv`, ""]))));
  await expect.poll(alert).toContain("over 5000 data files");
  await drop(page, folderOf({ ...TRIO, "sonmat.toml": "format = " }));
  await reach(page, "failed");
  expect(await page.textContent(".failure")).toContain("sonmat.toml:1");
});

test("on a phone, in Korean and in the dark, nothing is wider than the screen", async () => {
  const { page } = await trio({ address: "./?lang=ko", viewport: { width: 375, height: 700 }, colorScheme: "dark" });
  for (const tab of ["report", "tables", "tune", "changes", "messages"]) {
    await page.click(`#tab-${tab}`);
    const widths = await page.$$eval("html, .bar, .scroller", (all) =>
      all.map((own) => own.scrollWidth - own.clientWidth),
    );
    expect(Math.max(...widths), tab).toBe(0);
  }
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect([await page.textContent("#status"), await background()]).toEqual(["최신 상태", "rgb(19, 22, 27)"]);
  await page.click("#theme");
  expect(await background()).toBe("rgb(246, 246, 244)");
});
