import { Pack } from "sonmat";
import { expect, test } from "vitest";
import { exampleFiles } from "./browser.ts";
import { openWith, saveOf } from "./stored.ts";

/** The stats of the knight's that have a trait, in the example with `overrides`. */
function statsWith(trait, overrides = {}) {
  const { stats } = Pack.load(exampleFiles("idle"), overrides).campaign("", "knight", 1).sheet(1);
  return stats.filter(({ traits }) => traits[trait]).map(({ stat }) => stat);
}

test("the sheet has the hero's own stats, shares as percentages, and a penalty in red", async () => {
  const page = await openWith("#idle", { "sonmat/idle/slot-autosave.save": saveOf("idle", "knight") });
  await page.click("#tab-stats");
  const listed = await page.locator(".stats button").evaluateAll((all) => all.map((button) => button.title));
  expect(listed).toEqual(expect.arrayContaining(["level", "cha", "max_hp", "crit_damage", "attack_delay"]));
  expect(listed.filter((stat) => ["fast", "normal", "slow", "bounty", "exp_yield"].includes(stat))).toEqual([]);
  // Chain mail takes 2 off a DEX of 10, and each point is worth 0.5%.
  expect((await page.innerText(".stats")).replace(/\s+/g, " ")).toMatch(
    /Critical rate 4% Critical damage 1\.5 .*Block 20% .*Prices 100%/,
  );
  await page.click("#stat-dex");
  expect(await page.locator("#stats .bad").allInnerTexts()).toEqual(["−2", "8"]);
  expect(await page.getAttribute("#stat-def b", "class")).toBe("good");
});

test("a stat's traits follow from how the pack uses it, and not from its name", () => {
  expect(statsWith("is_lower_better").sort()).toEqual(["attack_delay", "exp_to_next", "price_factor"]);
  const byRate = { "skills.fireball.cooldown": "20 / wis" };
  expect(statsWith("is_lower_better", byRate)).not.toContain("wis");
  expect(statsWith("is_own", { "units.knight.con": "slow * 10" })).toContain("slow");
  expect(statsWith("is_share", { "modifiers.dagger_crit.value": "50%" })).toContain("crit_damage");
  expect(statsWith("is_share", { "stats.atk": "str * 200%" })).not.toContain("atk");
});
