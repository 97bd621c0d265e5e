import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { open } from "./browser.ts";
import { Player } from "./creature-player.ts";

const ADDRESS = "?seed=1&debug#creatures";

async function newGame(name = "Mina") {
  const player = new Player(await open(ADDRESS));
  await player.begin(name, "mossnip");
  return player;
}

test("a game goes from a name to an evolution and a beaten trainer, and is all there after a reload", async () => {
  const player = await newGame();
  const { page } = player;
  const hasRead = (pattern) => expect(player.read.join("\n")).toMatch(pattern);

  await player.talkTo("elder");
  await player.settle();
  hasRead(/Quest complete: The Flame/);

  // Level 9, and the 450 EXP that level 10 costs. Only the end of a battle evolves it.
  await player.openMenu("party", "creature-1", "level", "exp-200", "exp-200", "exp-50");
  await player.settle();
  expect(await player.text()).toMatch(/^Mossnip Lv 10 .* EXP 0 \/ 500/);
  await player.backToWorld();

  await player.findWild();
  await player.fight("attack");
  hasRead(/Victory! Mossnip Lv 10 \+(20|30) EXP EXP (20|30) \/ 500/);
  expect(player.read.filter((text) => text.includes("Mossnip has evolved into Fernclaw!"))).toHaveLength(1);
  hasRead(/evolved into Fernclaw!\nFernclaw learns Briar Lash!/);

  await player.findWild();
  await player.fight("capture", "orb");
  hasRead(/Victory! Fernclaw .* joins the party!/);

  await player.talkTo("wren_village");
  await player.choose("run");
  await player.fight("attack");
  hasRead(/Not in a trainer's battle![\s\S]*Victory![\s\S]*All right, you carry it/);

  await player.talkTo("village_merchant");
  await player.choose("buy");
  const stock = async () =>
    (await player.text())
      .match(/^Buy (\d+) G Potion .*? 40 G · ×(\d+)/)
      .slice(1)
      .map(Number);
  const [gold, potions] = await stock();
  await player.choose("potion");
  expect(await stock()).toEqual([gold - 40, potions + 1]);

  await player.openMenu("bag", "potion");
  expect(await player.text()).not.toMatch(/Fernclaw Lv 10 HP 165 \/ 165/);
  await player.choose("creature-1");
  expect(await player.text()).toMatch(new RegExp(`×${potions} Fernclaw Lv 10 HP 165 / 165`));

  const survey = async () => {
    const texts = [];
    for (const window of ["party", "bag", "codex", "quests"]) {
      await player.openMenu(window);
      texts.push(await player.text());
    }
    await player.backToWorld();
    return [...texts, await player.prompt()];
  };
  const before = await survey();
  expect(before[2]).toContain("Caught 3 / 100");
  await player.openMenu("save", "2");
  expect(await player.text()).toContain("Saved.");
  await page.reload();
  await player.choose("continue", "2");
  expect(await survey()).toEqual(before);

  player.read = [];
  await player.talkTo("wren_village");
  expect((await player.settle()).kind).toBe("world");
  hasRead(/^Wren All right, you carry it/);
});

test("a full storage is shown, and a save goes out to a file and back", async () => {
  const player = await newGame("<b>미나</b>");
  const { page } = player;
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`filler${count}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await player.talkTo("elder");
  await player.settle();
  expect(await page.locator(".alarm").innerText()).toMatch(/The autosave failed\. The browser's storage is full/);
  await player.openMenu("save", "1");
  expect(await player.text()).toMatch(/Slot 1 Empty .*Not saved/);

  const [download] = await Promise.all([page.waitForEvent("download"), player.choose("export")]);
  const whole = readFileSync(await download.path());
  await page.reload();
  await player.choose("continue");
  const give = async (buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.choose("import")]);
    await chooser.setFiles({ name: "mine.save", mimeType: "application/json", buffer });
  };
  await give(whole.subarray(0, -40));
  await expect.poll(player.text).toMatch(/“mine\.save” cannot be loaded\. It is damaged/);
  await give(whole);
  await page.waitForSelector("[data-waiting]");
  await page.click("#language");
  await player.openMenu();
  expect(await player.text()).toMatch(/^<b>미나<\/b> \d+ G 파티 가방/);
  await player.choose("quests");
  expect(await player.text()).toContain("완료");
});
