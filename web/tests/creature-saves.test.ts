import { expect, test } from "vitest";
import { Player } from "./creature-player.ts";
import { openWith, releasedStorage, saveOf, secondTab, storageOf } from "./stored.ts";

const AUTOSAVE = "sonmat/creatures/slot-auto.save";

/** At the title, over a game of 미나's with Mossnip at 42 HP, Skimlet, five potions and 178 G. */
async function atTitle(search = "") {
  return new Player(await openWith(`?seed=1${search}#creatures`, releasedStorage("creatures")));
}

async function look(player, ...keys) {
  await player.openMenu(...keys);
  return player.text();
}

async function importFile(player, text) {
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.choose("import")]);
  await chooser.setFiles({ name: "mine.save", mimeType: "application/json", buffer: Buffer.from(text) });
}

async function earlierGames(player) {
  await player.prompt();
  const rows = await player.page.locator('[data-key^="kept-"]').all();
  return Promise.all(rows.map((row) => row.getAttribute("data-key")));
}

test("the saves that version 0.1.0 stored open whole, and looking at them changes nothing", async () => {
  const player = await atTitle();
  await player.choose("continue", "auto");
  expect(await player.settle()).toEqual({ kind: "world", map: "village", tile: [25, 7], facing: "right" });
  expect(await look(player)).toMatch(/^미나 178 G .* Speed: fast/);
  expect(await look(player, "party")).toContain("Mossnip Lv 5 HP 42 / 71 Skimlet Lv 2 HP 44 / 55");
  expect(await look(player, "bag")).toMatch(/Orb .* ×3 Potion .* ×5 Remedy .* ×1/);
  expect(await look(player, "quests")).toMatch(/wild creatures 1 \/ 2 Own creatures 2 \/ 2 The Flame Done/);
  expect(await storageOf(player.page)).toEqual(releasedStorage("creatures"));

  await player.page.reload();
  await player.choose("continue", "2");
  expect(await look(player, "bag")).toMatch(/Orb .* ×8 Potion .* ×5 Close/);
});

test("an older tab is told of a newer game, leaves it alone, and can go on with it", async () => {
  const older = await atTitle();
  await older.choose("continue", "auto");
  await older.openMenu("save");
  const newer = new Player(await secondTab(older.page));
  await newer.choose("continue", "auto");
  await newer.openMenu("bag", "potion", "creature-1");
  const stored = await storageOf(newer.page);
  await expect.poll(() => storageOf(older.page)).toEqual(stored);

  await older.choose("2", "overwrite");
  expect(await older.text()).toContain("Another tab has saved a newer game.");
  expect(await storageOf(older.page)).toEqual(stored);
  await older.choose("newer");
  expect(await look(older, "party")).toContain("Mossnip Lv 5 HP 71 / 71");

  // Now the other one falls behind, and finds out in the middle of its bag.
  await older.choose("creature-2", "lead");
  const later = await storageOf(older.page);
  await expect.poll(() => storageOf(newer.page)).toEqual(later);
  await newer.choose("creature-2");
  expect(await newer.text()).toContain("Another tab has saved a newer game.");
  expect(await storageOf(newer.page)).toEqual(later);
  await newer.choose("title");
  expect((await newer.prompt()).kind).toBe("title");
});

test("a new game, an import and a slot are each saved at once, and keep the game before", async () => {
  const player = await atTitle();
  const { page } = player;
  const reopen = async () => {
    await player.settle();
    await page.reload();
    await player.choose("continue");
    return player.text();
  };
  await player.choose("newGame", "ok", "cindlet");
  expect(await reopen()).toMatch(/Autosave Rowan .* Earlier game 미나 [^·]*·[^·]*$/);
  await importFile(player, saveOf("creatures", "dribblet"));
  await page.waitForSelector("[data-waiting]");
  expect(await reopen()).toMatch(/Autosave Ada .* Earlier game Rowan .* Earlier game 미나/);
  await player.choose("2");
  expect(await reopen()).toMatch(/Autosave 미나 .* Earlier game Ada .* Earlier game Rowan .* Earlier game 미나/);

  const [, rowan, first] = await earlierGames(player);
  await player.choose(rowan, "delete", "for-good");
  await player.choose(first, "resume");
  expect(await look(player)).toMatch(/^미나 178 G/);
  // It has changed places with the game from slot 2.
  expect(await reopen()).toMatch(/Earlier game 미나 .* Earlier game Ada [^·]*·[^·]*$/);
  expect(await earlierGames(player)).not.toContain(first);
});

test("a change to the bag or the party, a step, and a round of a battle all outlive a reload", async () => {
  const player = await atTitle();
  const reload = async () => {
    await player.prompt();
    await player.page.reload();
    await player.choose("continue", "auto");
  };
  await player.choose("continue", "auto");
  await player.openMenu("bag", "potion", "creature-2");
  await reload();
  await player.openMenu("party", "creature-2", "lead");
  await reload();
  expect(await look(player, "party")).toContain("Skimlet Lv 2 HP 55 / 55 Mossnip");

  await player.backToWorld();
  await player.findWild();
  await player.choose("item", "potion");
  expect(await player.text()).toBe("That would do nothing now.");
  await player.choose("switch", "mossnip");
  await player.settle();
  await reload();
  await player.settle();
  expect(await player.text()).toContain("What will Mossnip do?");
  await player.choose("item");
  expect(await player.text()).toContain("Potion ×4");
});

test("in Korean the title and the troubles of a save are Korean, and a damaged autosave's backup is kept", async () => {
  const stored = releasedStorage("creatures");
  stored[AUTOSAVE] = stored[AUTOSAVE].slice(0, -40);
  const player = new Player(await openWith("?lang=ko#creatures", stored));
  expect(await player.text()).toMatch(/^크리처/);
  await player.choose("continue");
  expect(await player.text()).toContain("손상되었거나 저장 파일이 아닙니다. 대신 백업을 불러옵니다.");
  const alert = () => player.page.locator("[role=alert]").innerText();
  await importFile(player, saveOf("idle", "rogue"));
  await expect.poll(alert).toBe("불러올 수 없습니다: mine.save. 다른 게임의 저장입니다.");
  await importFile(player, '{"format":99}');
  await expect.poll(alert).toContain("더 새로운 버전");

  await importFile(player, saveOf("creatures", "dribblet"));
  await player.page.waitForSelector("[data-waiting]");
  await player.page.reload();
  await player.choose("continue");
  expect(await player.text()).toMatch(/자동 저장 Ada .* 이전 게임 미나/);
});
