import { expect, test } from "vitest";
import { open } from "./browser.ts";

const text = (page, selector) => () => page.locator(selector).innerText();
const gold = async (page) => Number(await page.locator("#gold").innerText());

/** The first hero has the focus, so the second is one arrow away. */
async function setOutAsRogue(page) {
  await page.locator("#hero-choice input:focus").waitFor();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Mina");
  await page.keyboard.press("Enter");
  await page.locator("#gold").waitFor();
}

async function sourceOf(page, stat) {
  await page.click("#tab-stats");
  await page.click(`#stat-${stat}`);
  return (await page.locator("#source").innerText()).replace(/\s+/g, " ");
}

test("a hero hunts, spends the spoils on a shield, and still has it after a reload", async () => {
  const page = await open("?seed=1#idle");
  await setOutAsRogue(page);
  expect(await gold(page)).toBe(30);
  // STR is 5 + 2 × 5, which doubles to 30 before the dagger.
  expect(await sourceOf(page, "atk")).toBe("Attack = 35 Formula str * 2 Reads STR 15 Modifiers Dagger +5");

  await page.click("#tab-shop");
  await page.click("#buy-kite_shield");
  expect(await text(page, ".log")()).toContain("There is not enough gold.");

  await page.click("#speed-4");
  await page.keyboard.press("1");
  await expect.poll(text(page, ".log")).toMatch(/Mina's Attack hits \w+ for \d+\.[\s\S]*\+\d+ Gold[\s\S]*Victory!/);
  await expect.poll(() => gold(page), { timeout: 200_000 }).toBeGreaterThanOrEqual(150);
  await page.keyboard.press("0");
  await expect.poll(text(page, "#doing")).toBe("Choose where to hunt.");

  const earned = await gold(page);
  await page.click("#buy-kite_shield");
  expect(await gold(page)).toBe(earned - 150);
  await page.click("#tab-bag");
  // A new game has one potion and no spare dagger, so either of these is loot.
  expect(await text(page, "#carried")()).toMatch(/Potion ×\d|Dagger/);
  await page.locator("#carried li", { hasText: "Kite Shield" }).getByText("Equip").click();
  const shielded = /^Block = 20% .*Modifiers Kite Shield \+20% Range ≥ 0% ≤ 40%$/;
  expect(await sourceOf(page, "block_rate")).toMatch(shielded);

  await page.reload();
  await expect.poll(text(page, "#player")).toBe("Mina");
  expect(await gold(page)).toBe(earned - 150);
  expect(await sourceOf(page, "block_rate")).toMatch(shielded);

  await page.click("#language");
  expect(await text(page, "#source")()).toContain("카이트 실드");
});

test("in a fight a potion is drunk and other orders wait, and a defeat ends the hunt", async () => {
  const page = await open("?seed=1#idle");
  await page.clock.install();
  await setOutAsRogue(page);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.press("4");
  await page.clock.runFor(4000);
  await page.locator("#use-potion").press("Enter");
  await page.clock.runFor(2000);
  expect(await text(page, ".log")()).toMatch(/−1 Potion[\s\S]*Mina recovers \d+ HP\./);
  await page.locator("#worn li", { hasText: "Dagger" }).getByText("Take off").press("Enter");
  expect(await text(page, "#doing")()).toBe("After this fight: Take off Dagger");
  expect(await text(page, "#worn")()).toContain("Dagger");

  await page.clock.fastForward(30_000);
  expect(await text(page, ".log")()).toMatch(/Mina falls\.[\s\S]*Defeated/);
  expect(await text(page, "#carried")()).toContain("Dagger");
  expect(await text(page, "#doing")()).toBe("Choose where to hunt.");
});

test("a save that fails is shown, and a damaged one gives way to its backup", async () => {
  const page = await open("?seed=1#idle");
  await setOutAsRogue(page);
  await page.click("#sell-potion");
  expect(await gold(page)).toBe(50);

  // A game that is running would mend its save at once.
  await page.click("#new-game");
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find(
      (name) => localStorage[name].includes("Mina") && !/bak|backup/.test(name),
    );
    localStorage[key] = localStorage[key].replace("Mina", "Nina");
  });
  await page.reload();
  await expect.poll(text(page, "[role=alert]")).toContain("The saved game cannot be loaded.");
  await page.click("#resume");
  expect([await text(page, "#player")(), await gold(page)]).toEqual(["Mina", 30]);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
    };
  });
  await page.click("#sell-potion");
  expect(await text(page, "#unsaved")()).toContain("Saving failed.");
  expect(await text(page, "footer")()).not.toContain("Saved");
});
