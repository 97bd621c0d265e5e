import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { exampleFiles, open, REPOSITORY, SONMAT } from "./browser.ts";
import { Player } from "./creature-player.ts";

const DUEL = join(REPOSITORY, "examples", "duel");

const TURNS = {
  "sonmat.toml": `format = 1
clock = "turns"
[tables]
units = "units.csv"
skills = "skills.csv"
teams = "teams.csv"
[hits.plain]
damage = "a.atk"`,
  "units.csv": "id,hp,atk,skills\npawn,10,4,poke\nrook,50,20,poke\ntower,30,10,poke\n",
  "skills.csv": "id,hit\npoke,plain\n",
  "teams.csv": "id,units\nwhite,pawn;rook\n",
};

const text = (page, selector) => () => page.locator(selector).innerText();

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "sonmat-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

function edited(example, file, from, to) {
  const files = exampleFiles(example);
  return folderOf({ ...files, [file]: String(files[file]).replace(from, to) });
}

/** The browser makes the drop event itself, so its folder has to be walked as a player's would. */
async function drop(page, folder) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
}

async function chooseSides(page, a, b) {
  await page.selectOption("#side-a", a);
  await page.selectOption("#side-b", b);
}

function digestOf(folder, a, b, seed) {
  return String(execFileSync(SONMAT, ["fight", folder, "--a", a, "--b", b, "--seed", seed, "--digest"])).trim();
}

test("a fight that is watched and then skipped has the command line's digest", async () => {
  const page = await open("");
  await page.setInputFiles("#folder", DUEL);
  await chooseSides(page, "hero", "ogre");
  // Too large for a JavaScript number to hold.
  const seed = "9007199254740993";
  await page.fill("#seed", seed);
  await page.keyboard.press("Enter");
  await expect.poll(text(page, ".log")).toMatch(/hero's Attack hits ogre for \d+/);
  await page.click("#skip");
  await expect.poll(text(page, "#digest")).toBe(digestOf(DUEL, "hero", "ogre", seed));
});

test("a dropped pack with turns is played with keys, and a fallen fighter is replaced", async () => {
  const page = await open("");
  await page.locator(".drop").waitFor();
  const folder = folderOf(TURNS);
  await drop(page, folder);
  await chooseSides(page, "white", "tower");
  await page.click("#play-side");
  // The pawn passes, and falls to one blow. The rook then needs two.
  await page.locator("#pass-pawn").waitFor();
  await page.keyboard.press("0");
  await expect.poll(text(page, ".log")).toContain("pawn falls.");
  await page.click("#switch-pawn-rook");
  await page.keyboard.press("1");
  await expect.poll(text(page, ".side.b")).toContain("10/30");
  await page.keyboard.press("1");
  await expect.poll(text(page, "#result")).toContain("Side A wins: white");

  await page.click("#back");
  await page.fill("#seed", "5");
  await page.click("#watch");
  await expect.poll(text(page, "#digest")).toBe(digestOf(folder, "white", "tower", "5"));
});

test("a faulty pack shows its messages with file and line", async () => {
  const page = await open("");
  await page.setInputFiles("#folder", edited("duel", "units.csv", "monster,700,36", "monster,700,3x6"));
  await expect.poll(text(page, "h1")).toBe("This pack cannot be played");
  expect(await text(page, ".faults")()).toMatch(/error\[[\w-]+\][\s\S]*units\.csv:3\s+units\.monster\.atk/);
  expect(await page.locator("#play").count()).toBe(0);
});

test("markup in a pack's names stays text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await open("");
  await page.setInputFiles("#folder", edited("duel", "skills.csv", "Attack", markup));
  await page.click("#play-side");
  await page.keyboard.press("1");
  await expect.poll(text(page, ".log")).toContain(`hero's ${markup}`);
  expect(await text(page, ".desk")()).toContain(markup);
  expect(await page.locator("img[src=x]").count()).toBe(0);

  await drop(page, edited("idle", "heroes.csv", "Knight", markup));
  await expect.poll(text(page, ".heroes")).toContain(markup);
  await page.click("#begin");
  await expect.poll(text(page, "#player")).toBe(markup);
  expect(await page.locator("img[src=x]").count()).toBe(0);
});

async function watchToTheEnd(page, a, b) {
  await chooseSides(page, a, b);
  await page.click("#watch");
  // A short fight may be over before it can be skipped.
  await page.evaluate(() => document.querySelector("#skip")?.click());
  await page.locator("#result").waitFor();
}

test.each(["en", "ko"])("the command that is offered runs in a shell, whatever the ids (%s)", async (language) => {
  const ids = ["Dark Knight", "King's Guard", "-imp", "$HOME's `echo x`", "검은 기사", "a&b (c)"];
  const units = `id,hp,atk,skills\n${ids.map((id) => `${id},9,4,poke`).join("\n")}`;
  const folder = folderOf({ ...TURNS, "units.csv": units, "teams.csv": "id,units\nwhite,Dark Knight" });
  const page = await open(`?lang=${language}`);
  await page.setInputFiles("#folder", folder);
  const env = { ...process.env, PATH: dirname(SONMAT) + delimiter + process.env.PATH };
  for (const first of [0, 2, 4]) {
    await watchToTheEnd(page, ids[first], ids[first + 1]);
    const printed = execSync(await page.innerText("#command"), { cwd: folder, env, encoding: "utf8" });
    expect(printed.trim()).toBe(await page.innerText("#digest"));
    await page.click("#back");
  }
});

test("the fault page says what to do in either language, and takes the mended folder", async () => {
  const folder = folderOf({ "units.csv": TURNS["units.csv"] });
  const page = await open("");
  await page.setInputFiles("#folder", folder);
  await expect.poll(text(page, ".sheet")).toMatch(/There is no sonmat\.toml[\s\S]*choose it again/);
  await page.click("#language");
  expect(await text(page, ".sheet")()).toMatch(/sonmat\.toml 파일이 없습니다[\s\S]*다시 선택하세요/);

  for (const [name, content] of Object.entries(TURNS)) writeFileSync(join(folder, name), content);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(".drop button")]);
  await chooser.setFiles(folder);
  await page.locator("#watch").waitFor();
});

test("the log keeps every line of a long fight, in either language", async () => {
  const manifest = TURNS["sonmat.toml"].replace('clock = "turns"', "");
  const units = "id,hp,atk,skills\npawn,10,1,poke\nrook,2600,0,";
  const skills = "id,hit,duration\npoke,plain,0.01";
  const page = await open("");
  await page.setInputFiles(
    "#folder",
    folderOf({ ...TURNS, "sonmat.toml": manifest, "units.csv": units, "skills.csv": skills }),
  );
  await watchToTheEnd(page, "pawn", "rook");
  const count = async (line) => (await page.locator(".log p").allTextContents()).filter((own) => own === line).length;
  expect(await count("pawn's poke hits rook for 1.")).toBe(2600);
  await page.click("#language");
  expect(await count("pawn의 poke! rook에게 1의 피해.")).toBe(2600);
});

test.each([
  [1100, "en"],
  [390, "ko"],
])("with three a side each one's health can be read at %i pixels (%s)", async (width, language) => {
  const units = "id,hp,atk,skills\npawn,12500,4,poke";
  const page = await open(`?lang=${language}`, { viewport: { width, height: 720 } });
  await page.setInputFiles(
    "#folder",
    folderOf({
      ...TURNS,
      "sonmat.toml": TURNS["sonmat.toml"].replace("[tables]", "[turns]\nactive = 3\n[tables]"),
      "units.csv": units,
      "teams.csv": "id,units\nwhite,pawn;pawn;pawn",
    }),
  );
  await chooseSides(page, "white", "white");
  await page.click("#play-side");
  const numbers = await page.locator(".ring").getByText("12500/12500").all();
  expect(numbers).toHaveLength(6);
  for (const number of numbers) {
    const isReadable = await number.evaluate((own) => {
      const [text, plate] = [own, own.closest(".plate")].map((part) => part.getBoundingClientRect());
      const isOnTop = own.contains(document.elementFromPoint(text.x + text.width / 2, text.y + text.height / 2));
      return isOnTop && text.height < 20 && own.scrollWidth <= own.clientWidth && text.right <= plate.right;
    });
    expect(isReadable).toBe(true);
  }
});

test("a played side can heal and revive its allies, and the log counts waves from 1", async () => {
  const page = await open("");
  await page.setInputFiles(
    "#folder",
    folderOf({
      "sonmat.toml": TURNS["sonmat.toml"].replace(
        "[tables]",
        '[turns]\norder = "alternate"\nactive = 2\n[tables]\nactions = "actions.csv"',
      ),
      "units.csv": "id,hp,atk,skills\npawn,10,0,\ncleric,90,99,poke;mend;raise\ntower,30,6,poke\n",
      "skills.csv": "id,hit,legal_targets\npoke,plain,\nmend,,allies\nraise,,\n",
      "actions.csv": "id,skill,do,amount,target\nmend,mend,heal,1,target\nraise,raise,revive,10,\n",
      "teams.csv": "id,units,waves\nwhite,pawn;cleric,\nblack,,tower;tower\n",
    }),
  );
  await chooseSides(page, "white", "black");
  await page.click("#play-side");
  const click = async (...buttons) => {
    for (const button of buttons) await page.click(button);
  };
  // The order is pawn, tower, cleric. The tower hits the pawn for 6: 10, 4, healed to 5, and then it falls.
  await click("#pass-pawn", "#target-tower", "#skill-cleric-mend");
  expect(await text(page, ".log")()).toContain("That skill cannot be aimed at this target.");
  expect(await page.getAttribute("#skill-cleric-mend", "class")).toBeNull();
  await click("#target-pawn", "#skill-cleric-mend", "#pass-pawn");
  await expect.poll(text(page, ".log")).toMatch(/pawn recovers 1 HP\.[\s\S]*pawn falls\./);
  await click("#skill-cleric-raise");
  await expect.poll(text(page, ".log")).toContain("pawn is revived.");
  await click("#pass-pawn", "#skill-cleric-poke");
  await expect.poll(text(page, ".log")).toMatch(/tower falls\.[\s\S]*Wave 2/);
});

test("a modifier that overrides a stat is shown as its new value, with no colour", async () => {
  const page = await open("");
  await page.setInputFiles(
    "#folder",
    edited("idle", "modifiers.csv", "chain_mail,dex,flat,-2", "chain_mail,dex,override,3"),
  );
  await page.click("#begin");
  await page.click("#tab-stats");
  await page.click("#stat-dex");
  expect(await text(page, "#source")()).toContain("Chain Mail = 3");
  expect(await page.getAttribute("#stat-dex b", "class")).toBeNull();
});

test("a creature keeps a status's tag until its last instance ends, and comes back when it is revived", async () => {
  const files = exampleFiles("creatures");
  // The attack marks its user for 9 rounds and for 1. At the round's end the user falls, and is revived with 7 HP.
  const manifest = String(files["sonmat.toml"]).replace(/^(statuses|actions) = (".*")/gm, '$1 = [$2, "more_$1.csv"]');
  const actions = `id,skill,status,at,do,what,amount,duration,target
long,attack,,,apply,marked,,9,self
short,attack,,,apply,marked,,1,self
doom,attack,,,apply,doomed,,,self
drop,,doomed,expire,gain,hp,-999,,
rise,,doomed,end,revive,,7,,`;
  const page = await open("?seed=1");
  await page.setInputFiles(
    "#folder",
    folderOf({
      ...files,
      "sonmat.toml": manifest,
      "more_statuses.csv": "id,name,per,duration,persists\nmarked,Marked,application,,yes\ndoomed,Doomed,,1,",
      "more_actions.csv": actions,
    }),
  );
  const player = new Player(page);
  await player.begin("Ada", "mossnip");
  await player.findWild();
  await player.choose("attack");
  await player.settle();
  expect(await text(page, ".plate.a")()).toMatch(/7 \/ \d+[\s\S]*Marked/);
});
