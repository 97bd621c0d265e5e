// The page that `sonmat analyze` writes, as it is read on a desk, on a phone and on paper.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { open, REPOSITORY, SONMAT } from "./browser.ts";

const PHONE = { viewport: { width: 390, height: 760 } };
const ROSTER = Array.from({ length: 70 }, (_, index) => `Knight ${index + 1}`);

/** The first is far too strong, so there is a proposal. */
const FILES = {
  "sonmat.toml": `format = 1
name = "The knights of the long table"
[tables]
units = "units.csv"
skills = "skills.csv"
[analysis]
yardstick = "dps"
[resources.mp]
[hits.plain]
damage = "a.atk * skill.rate"`,
  "units.csv": [
    "id,name,hp,mp,atk,skills",
    ...ROSTER.map(
      (name, index) => `k${index},${name},500,400,${index === 0 ? 90 : 40 + (index % 5)},jab;nova;dart;bolt`,
    ),
  ].join("\n"),
  "skills.csv": `id,hit,rate,duration,cooldown,cost_mp
jab,plain,1,1,,
nova,plain,5,1,20,100
dart,plain,2,1,5,7.5
bolt,plain,3,1,10,30`,
};

const top = (element) => element.evaluate((own) => Math.round(own.getBoundingClientRect().top));

describe.each([
  ["en", { cost: "Cost", character: "Character", proposal: "Proposed change" }],
  ["ko", { cost: "소모", character: "캐릭터", proposal: "개선안" }],
])("in %s", (language, headings) => {
  let folder = "";
  let report = "";
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "sonmat-report-"));
    for (const [name, content] of Object.entries(FILES)) writeFileSync(join(folder, name), content);
    execFileSync(SONMAT, ["analyze", folder, "--out", join(folder, "out"), "--lang", language], { stdio: "pipe" });
    report = pathToFileURL(join(folder, "out", "report.html")).href;
  }, 300_000);
  afterAll(() => rmSync(folder, { recursive: true }));

  async function sortedBy(table, heading) {
    const button = table.getByRole("button", { name: new RegExp(`^${heading}`) });
    await button.click();
    const column = await button.evaluate((own) => own.parentElement.cellIndex + 1);
    return table.locator(`td:nth-child(${column})`).allTextContents();
  }

  test("Back, Forward and a reload keep the reader's place, though a fold opened above it", async () => {
    const page = await open(report);
    const link = page.locator('[id="4-tiers"] td a').first();
    const target = page.locator(await link.getAttribute("href"));
    await link.scrollIntoViewIfNeeded();
    const place = await top(link);
    await link.click();
    const arrival = await top(target);
    expect(await top(link)).toBeGreaterThan(720);
    await expect.poll(() => page.evaluate(() => history.state)).not.toBeNull();

    await page.goBack();
    await expect.poll(() => top(link)).toBe(place);
    await page.reload();
    await expect.poll(() => top(link)).toBe(place);
    await page.goForward();
    await expect.poll(() => top(target)).toBe(arrival);
    expect(await target.evaluate((fold) => fold.open)).toBe(true);

    // The address is already that of the link.
    await link.scrollIntoViewIfNeeded();
    const again = await top(link);
    await link.click();
    await page.goBack();
    await expect.poll(() => top(link)).toBe(again);
  });

  test("costs sort by their amounts, and names by their numbers", async () => {
    const page = await open(`${report}#kit-1`);
    const costs = await sortedBy(page.locator("#kit-1 table", { hasText: headings.cost }), headings.cost);
    expect(costs.slice(0, 3).map(Number.parseFloat)).toEqual([100, 30, 7.5]);
    expect(await sortedBy(page.locator(".overview table").last(), headings.character)).toEqual(ROSTER);
  });

  test.each([390, 760])("at %i pixels the header covers no link's target", async (width) => {
    const page = await open(`${report}#dps-9`, { viewport: { width, height: 760 } });
    const expectClear = async (anchor) => {
      const { y, height } = await page.locator("header").boundingBox();
      const gap = (await top(page.locator(`[id="${anchor.slice(1)}"]`))) - (y + height);
      expect([anchor, gap >= 0 && gap < 80]).toEqual([anchor, true]);
    };
    await expectClear("#dps-9");
    for (const link of [page.locator("nav a").nth(3), page.locator(".board a").first()]) {
      await link.click();
      await expectClear(await link.getAttribute("href"));
    }
  });

  test("on a phone a proposal is all in sight, and has room for a sentence", async () => {
    const page = await open(report, PHONE);
    const proposals = page.locator(".overview table", { hasText: headings.proposal });
    const cells = await proposals.locator("tbody tr:first-child td").all();
    expect(cells).toHaveLength(6);
    for (const cell of cells) {
      const { x, width } = await cell.boundingBox();
      expect(width).toBeGreaterThan(300);
      expect(x + width).toBeLessThanOrEqual(390);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test("a chart of seventy prints in drawings that each fit a page", async () => {
    // What Chromium prints on of an A4 sheet on its side.
    const sheet = { width: 1047, height: 718 };
    const page = await open(report, { viewport: sheet });
    await page.emulateMedia({ media: "print" });
    const drawings = await page
      .locator("figure", { hasText: ROSTER.at(-1) })
      .first()
      .locator("svg")
      .evaluateAll((all) =>
        all.map((svg) => ({
          height: svg.getBoundingClientRect().height,
          names: [...svg.querySelectorAll("a text")].map((text) => text.textContent),
          ticks: svg.querySelectorAll(".tick").length,
        })),
      );
    expect(drawings.flatMap(({ names }) => names).sort()).toEqual(ROSTER.toSorted());
    expect(drawings.filter(({ height, ticks }) => height > sheet.height || ticks === 0)).toEqual([]);
  });
});

describe.each(["en", "ko"])("the raid's report in %s", (language) => {
  let folder = "";
  let report = "";
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "sonmat-report-"));
    const flags = ["--no-proposals", "--runs", "360", "--out", folder, "--lang", language];
    execFileSync(SONMAT, ["analyze", join(REPOSITORY, "examples", "raid"), ...flags], { stdio: "pipe" });
    report = pathToFileURL(join(folder, "report.html")).href;
  }, 300_000);
  afterAll(() => rmSync(folder, { recursive: true }));

  test("the four answers are on the first screen, and every link leads somewhere", async () => {
    const page = await open(report);
    const bottoms = await page
      .locator(".answers article")
      .evaluateAll((all) => all.map((own) => own.getBoundingClientRect().bottom));
    expect(bottoms.filter((bottom) => bottom < 720)).toHaveLength(4);
    const anchors = await page.locator('a[href^="#"]').evaluateAll((all) => all.map((own) => own.getAttribute("href")));
    const ids = await page.locator("[id]").evaluateAll((all) => all.map((own) => `#${own.id}`));
    expect(anchors.filter((anchor) => !ids.includes(anchor))).toEqual([]);
  });

  test("a phone does not scroll it sideways", async () => {
    const page = await open(`${report}#encounter-3`, PHONE);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
