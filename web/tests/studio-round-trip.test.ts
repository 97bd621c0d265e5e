// From a dropped folder, through an edit, to files that the command line reads to the same figures.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import {
  drop,
  expectFigure,
  figures,
  folderOf,
  LONG,
  openStudio,
  reach,
  save,
  scratch,
  sonmat,
  TRIO,
  type,
} from "./studio.ts";

function unpack(zip, folder) {
  const files = unzipSync(zip);
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return Object.keys(files).sort();
}

const byId = (list, figure) => Object.fromEntries(list.map((own) => [own.id, figure(own)]));

describe.each(["chromium", "firefox"])("in %s", (browser) => {
  test("a pack's edited files, its patch and its report all hold the edit", async () => {
    const [page, folder] = [await openStudio({ browser }), folderOf(TRIO)];
    await drop(page, folder, browser);
    await expectFigure(page, "cy", 30);
    await type(page, "cy", "atk", "12");
    await expectFigure(page, "cy", 12);
    await reach(page);
    expect(await page.textContent('#figures [data-id="cy"] .move')).toBe("▼ -18.0");
    expect(await page.textContent('#figures [data-id="cy"] .tiers s')).toBe("OP");

    const [patch, out] = [join(scratch(), "patch.toml"), scratch()];
    writeFileSync(patch, await save(page, "patch"));
    expect(byId(sonmat("analyze", folder, "--patch", patch).characters, (own) => own.score)).toEqual({
      ana: 10,
      bo: 11,
      cy: 12,
    });
    expect(unpack(await save(page, "files"), folder)).toEqual(["units.csv"]);
    expect(readFileSync(join(folder, "units.csv"), "utf8")).toBe(TRIO["units.csv"].replace(",30,", ",12,"));
    sonmat("analyze", folder, "--out", out);
    expect(String(await save(page, "reportFile"))).toBe(readFileSync(join(out, "report.html"), "utf8"));
  });

  test("sheets that are read through a profile give the command line's clear rates", async () => {
    const [page, folder] = [await openStudio({ browser }), folderOf("examples/sheets")];
    await drop(page, folder, browser);
    await page.click('#figures [data-kind="encounters"] li:last-child [data-source]');
    await page.waitForSelector("#slider");
    await page.fill("#value", "3");
    await page.keyboard.press("Enter");
    await page.waitForSelector('#figures[data-sharpness="full"] .baseline', { timeout: LONG });
    const shown = [await figures(page, "encounters"), await figures(page)];
    expect(unpack(await save(page, "files"), folder)).toEqual(["Monster.csv"]);
    const { encounters, characters } = sonmat("analyze", folder, "--no-proposals");
    expect(shown).toEqual([byId(encounters, (own) => own.clear_rate.mean), byId(characters, (own) => own.worth.mean)]);
  });

  test("an export with no profile leaves with the suggested one, and the answers in it", async () => {
    const [page, folder] = [await openStudio({ browser }), folderOf("examples/editor")];
    await drop(page, folder, browser);
    await reach(page);
    await page.click('[data-tab="profile"]');
    expect(await page.locator(".questions li").count()).toBe(
      sonmat("import", folder, "--suggest-profile").undecided.length,
    );
    await page.getByRole("button", { name: "start", exact: true }).click();
    await page.waitForSelector(".questions .answered");
    await type(page, "Rogue", "attack", "21");
    await page.waitForSelector('#figures[data-sharpness="full"] .baseline', { timeout: LONG });
    const shown = await figures(page);
    expect(unpack(await save(page, "files"), folder)).toEqual(["DT_Heroes.csv", "profile.toml"]);
    expect(readFileSync(join(folder, "profile.toml"), "utf8")).toContain('cancel_edge = "start"');
    expect(shown).toEqual(byId(sonmat("analyze", folder).characters, (own) => own.score));
  });
});
