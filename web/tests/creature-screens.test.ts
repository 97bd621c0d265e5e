import { expect, test } from "vitest";
import { exampleFiles } from "./browser.ts";
import { Player } from "./creature-player.ts";
import { openWith, saveOf } from "./stored.ts";

const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
const FAST = { "sonmat/settings/creatures-pace": "fast" };
const QUESTS = String(exampleFiles("creatures")["quests.csv"])
  .match(/^\w+(?=,)/gm)
  .slice(1);

/** Overrides that make these quests start with the game. */
const started = (quests) =>
  Object.fromEntries(quests.flatMap((quest) => ["giver", "after"].map((column) => [`quests.${quest}.${column}`, ""])));

async function resume(save, search = "", options = {}) {
  const stored = { ...FAST, "sonmat/creatures/slot-auto.save": save };
  const player = new Player(await openWith(`?${search}#creatures`, stored, options));
  await player.choose("continue", "auto");
  await player.settle();
  return player;
}

test.each([
  ["a desktop", "lang=en", {}],
  ["a phone, in Korean", "lang=ko", PHONE],
])(
  "on %s, each row of a long quest log holds its text, and the keys reach them in order",
  async (_, search, options) => {
    const player = await resume(saveOf("creatures", "mossnip", started(QUESTS)), search, options);
    await player.openMenu("quests");
    const rows = await player.page.locator(".quests .rows button").evaluateAll((all) =>
      all.map((row) => {
        const [own, text] = [row, row.lastElementChild].map((part) => part.getBoundingClientRect());
        return { key: row.dataset.key, spills: text.top < own.top || text.bottom > own.bottom };
      }),
    );
    expect(rows).toEqual(QUESTS.map((key) => ({ key, spills: false })));
    for (const quest of [...QUESTS, "close"]) {
      expect(await player.page.locator(".quests .cursor").getAttribute("data-key")).toBe(quest);
      await player.page.keyboard.press("ArrowDown");
    }
  },
);

test("a new game opens with its first line, and a quest's rewards come in one box", async () => {
  const player = new Player(await openWith("?seed=1#creatures", FAST));
  await player.choose("newGame", "ok", "mossnip");
  await player.settle();
  expect(player.read).toEqual([
    "The Flame The five beacons have gone dark, and the elder is asking for you.",
    "New quest: The Flame",
  ]);
  await player.talkTo("elder");
  await player.settle();
  expect(player.read.filter((text) => text.startsWith("You get"))).toEqual(["You get Potion ×2 and Orb ×3."]);
});

test("a quest that a purchase completes is announced with its level, and a double click sells one item", async () => {
  const player = await resume(saveOf("creatures", "mossnip", started(["safety_first"])));
  await player.talkTo("village_merchant");
  await player.choose("buy", "remedy", "remedy");
  player.read = [];
  await player.choose("remedy");
  await player.settle();
  // Level 5 costs 250 of the 400.
  expect(player.read.slice(1)).toEqual([
    "Quest complete: Safety First",
    "You get 200 G, Shell Charm, and 400 EXP.",
    "Mossnip reaches level 6!",
  ]);

  await player.choose("close", "sell", "potion", "potion");
  await player.page.dblclick('[data-key="potion"]');
  // 200 - 3 × 30 + 200, and 20 for each potion.
  expect(await player.text()).toMatch(/^Sell 370 G Orb .* ×5 Remedy .* ×3 Shell Charm/);
});

test("a level from a quest that a battle completes is announced, before the evolution that it brings", async () => {
  const overrides = { ...started(["the_north_gate"]), "campaign.level": 9 };
  // Level 9 costs 450. Wren gives 45, and the quest 100.
  const train = (campaign) => campaign.order({ do: "debug", cheat: { kind: "exp", creature: 1, amount: 350 } });
  const player = await resume(saveOf("creatures", "mossnip", overrides, train));
  await player.talkTo("wren_village");
  await player.fight("attack");
  expect(player.read.join("\n")).toMatch(
    /The North Gate\nYou get Orb ×2 and 100 EXP\.\nMossnip reaches level 10!\n[\s\S]*evolved into Fernclaw/,
  );
});

test("a phone walks, talks and opens the menu by touch alone", async () => {
  const player = await resume(saveOf("creatures", "mossnip"), "", PHONE);
  const { page } = player;
  const [x, y] = (await player.prompt()).tile;
  await page.tap('[data-press="down"]');
  await expect.poll(async () => (await player.prompt()).tile[1]).toBeGreaterThan(y);
  expect((await player.prompt()).tile[0]).toBe(x);
  await page.tap('[data-press="back"]');
  await page.tap('[data-press="down"]');
  await page.tap('[data-press="ok"]');
  expect(await player.text()).toMatch(/^Bag Orb/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
