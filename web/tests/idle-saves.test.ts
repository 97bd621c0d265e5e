import { expect, test } from "vitest";
import { openWith, releasedStorage, saveOf, secondTab, storageOf } from "./stored.ts";

const text = (page, selector) => async () => (await page.locator(selector).innerText()).replace(/\s+/g, " ");
const gold = (page) => text(page, "#gold");

/** Ada the rogue, at camp with 30 gold, a dagger, a leather coat and a potion. */
async function atCamp(overrides, play) {
  const page = await openWith("?seed=1#idle", {
    "sonmat/idle/slot-autosave.save": saveOf("idle", "rogue", overrides, play),
  });
  await page.locator("#gold").waitFor();
  return page;
}

/** Reloads the page, whose time then passes only when the test says so. */
async function freeze(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.goto(`${process.env.SONMAT_URL}games.html?seed=2#idle`);
}

test("the save and the plan that version 0.1.0 stored in a fight open whole, and the fight goes on", async () => {
  const page = await openWith("", releasedStorage("idle"));
  await freeze(page);
  await expect.poll(text(page, ".hero-panel")).toMatch(/^Mina 78 Rogue · Lv 5 EXP 90\/150 .*Coat.*Dagger.*Potion ×2/);
  expect(await text(page, ".hunt")()).toMatch(/191\/278.*Chilled.*Shaman Lv 3 HP 125\/186/);
  expect(await page.getAttribute("#hunt-woods", "aria-pressed")).toBe("true");
  expect(await page.getAttribute("#rests", "aria-pressed")).toBe("false");
  await page.clock.runFor(10_000);
  expect(await text(page, ".log")()).toMatch(/Shaman falls\. \+45 EXP \+24 Gold/);
});

test("an older tab stops, says why, leaves the newer game alone, and can take it over", async () => {
  const older = await atCamp();
  const newer = await secondTab(older);
  await newer.click("#sell-potion");
  const stored = await storageOf(newer);
  await expect.poll(text(older, "[role=alert]")).toContain("Another tab has saved a newer game.");
  await older.keyboard.press("1");
  await older.locator("#unequip-1-weapon").dispatchEvent("click");
  expect(await storageOf(older)).toEqual(stored);

  await newer.keyboard.press("4");
  await older.click("#load-newer");
  expect(await gold(older)()).toBe("50");
  await expect.poll(text(newer, "[role=alert]")).toContain("Another tab has saved a newer game.");
  await expect.poll(text(older, ".log")).toContain("Dragon");
});

test("a new game is saved at once, and the old one is kept until it is resumed or deleted", async () => {
  const page = await atCamp();
  await page.click("#sell-potion");
  await page.click("#new-game");
  await page.click("#begin");
  await page.reload();
  await expect.poll(text(page, "#player")).toBe("Knight");
  await page.click("#new-game");
  expect(await text(page, "#earlier")()).toContain("Ada · Rogue Lv 5 · 50 Gold");
  await page.click("#earlier [id^=resume]");
  expect([await text(page, "#player")(), await gold(page)()]).toEqual(["Ada", "50"]);

  await page.click("#new-game");
  await page.dblclick("#earlier [id^=delete]");
  expect(await text(page, "#earlier")()).toMatch(/^Earlier games Knight · [^·]*·[^·]* Delete for good$/);
  await page.click("#earlier [id^=delete]");
  expect(await page.locator("#earlier").count()).toBe(0);
});

test("in a fight a potion at full health is refused, and orders that wait outlive a reload", async () => {
  const page = await atCamp();
  await freeze(page);
  await page.click("#hunt-lair");
  await page.clock.runFor(200);
  await page.click("#use-potion");
  expect(await text(page, ".log")()).toMatch(/Dragon .* That would do nothing now\.$/);

  await page.clock.runFor(4000);
  await page.click("#use-potion");
  await page.click("#unequip-1-weapon");
  await page.click("#tab-shop");
  await page.click("#buy-runed_blade");
  await page.reload();
  await expect.poll(text(page, "#doing")).toBe("After this fight: Take off Dagger, Buy Runed Blade");
  await page.clock.runFor(30_000);
  expect(await text(page, ".log")()).toMatch(/−1 Potion.*Defeated.*\+1 Dagger There is not enough gold\./);
  await page.reload();
  await expect.poll(text(page, "#carried")).toMatch(/^Dagger [^×]* Sell 45$/);
});

test("a double click sells one item, and takes off one", async () => {
  const page = await atCamp({ "campaign.gold": 90 + 150 + 40 }, (campaign) => {
    for (const item of ["dagger", "kite_shield", "potion"]) campaign.order({ do: "buy", item, count: 1 });
  });
  await page.dblclick("#sell-dagger");
  await page.dblclick("#sell-potion");
  expect(await gold(page)()).toBe(String(45 + 20));
  await page.dblclick("#unequip-1-armour");
  expect(await text(page, "#worn")()).toMatch(/^Dagger/);
});
