import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { exampleFiles, open, REPOSITORY, SONMAT } from "./browser.ts";

const text = (page, selector) => () => page.locator(selector).textContent();

/** A slow machine can show a thing for one frame only, so the page itself notes every lamp and skill that it shows. */
async function watch(page) {
  await page.evaluate(() => {
    window.seen = new Set();
    const note = () => {
      for (const lamp of document.querySelectorAll(".feel .lit")) window.seen.add(lamp.dataset.lamp);
      window.seen.add(document.querySelector(".call")?.textContent);
    };
    const everything = { subtree: true, childList: true, attributes: true };
    new MutationObserver(note).observe(document.querySelector(".arena"), everything);
  });
  return () => page.evaluate(() => [...window.seen]);
}

async function enter(opponent, options) {
  const page = await open("?seed=1#arena", options);
  await page.selectOption("[name=opponent]", opponent);
  await page.click("[name=confirm]");
  return page;
}

/** A press is refused while the hero is busy or staggered, so it is made until the skill starts. */
async function pressUntil(page, key, seen, wanted) {
  await expect.poll(() => page.keyboard.press(key).then(seen), { interval: 100 }).toContain(wanted);
}

/** Stabs the boss from behind, attacks it until a blow has landed, and dashes off. */
async function useEveryLayer(page, seen) {
  const health = async () => Number.parseInt(await page.textContent(".boss .health"), 10);
  await pressUntil(page, "u", seen, "Shadow Strike");
  await page.keyboard.down("j");
  await expect.poll(seen).toContain("Backhand");
  await expect.poll(health).toBeLessThan(2600);
  await page.keyboard.up("j");
  await pressUntil(page, "k", seen, "Dash");
}

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "sonmat-arena-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function record(...more) {
  const file = join(scratch(), "fight.json");
  const fight = ["fight", join(REPOSITORY, "examples", "arena"), "--a", "hero", "--b", "rabble", "--seed", "3"];
  const printed = execFileSync(SONMAT, [...fight, "--record", file, ...more], { encoding: "utf8", stdio: "pipe" });
  return { printed: printed.trim(), recording: readFileSync(file, "utf8") };
}

async function playRecording(page, recording) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("[name=open]")]);
  await chooser.setFiles({ name: "fight.json", mimeType: "application/json", buffer: Buffer.from(recording) });
}

test("the keyboard lands a combo with its follow-ups, and wins", async () => {
  const page = await enter("rabble");
  const seen = await watch(page);
  await pressUntil(page, "u", seen, "Shadow Strike");
  await pressUntil(page, "i", seen, "Whirlwind");
  await pressUntil(page, "i", seen, "Sky Splitter");
  await page.keyboard.down("j");
  await expect.poll(text(page, ".notice h2")).toBe("Victory");
  expect(Number(/best combo (\d+)/.exec(await page.textContent(".notice"))[1])).toBeGreaterThan(2);

  await page.keyboard.up("j");
  await page.click("#language");
  expect(await page.textContent(".notice h2")).toBe("승리");
  await expect.poll(text(page, ".hero span:first-child")).toBe("쌍검사");
});

test("every layer of feel works, and none does once it is turned off", async () => {
  const layers = ["combo", "shake", "trails", "ghosts", "hitStop", "sparks", "numbers", "sound"];
  const page = await enter("boss");
  let seen = await watch(page);
  await useEveryLayer(page, seen);
  await expect.poll(seen).toEqual(expect.arrayContaining(layers));
  expect(await seen()).not.toContain("shapes");

  await page.keyboard.press("r");
  await page.keyboard.press("p");
  for (const layer of layers) await page.uncheck(`label:has([data-lamp=${layer}]) input`);
  await page.check("label:has([data-lamp=shapes]) input");
  await page.click("[name=confirm]");
  seen = await watch(page);
  await useEveryLayer(page, seen);
  await expect.poll(seen).toContain("shapes");
  expect((await seen()).filter((shown) => layers.includes(shown))).toEqual([]);

  await page.reload();
  expect(await page.getByLabel("Hit-stop").isChecked()).toBe(false);
});

test("with reduced motion nothing shakes or flashes until the player asks", async () => {
  const page = await enter("boss", { reducedMotion: "reduce" });
  const seen = await watch(page);
  await useEveryLayer(page, seen);
  expect(await seen()).toContain("trails");
  expect((await seen()).filter((shown) => ["shake", "ghosts", "sparks"].includes(shown))).toEqual([]);

  await page.getByLabel("Camera shake").check();
  await pressUntil(page, "l", seen, "shake");
});

test("the mouse and a gamepad use skills too", async () => {
  const page = await enter("boss");
  const seen = await watch(page);
  await page.mouse.move(700, 400);
  await page.mouse.down();
  await expect.poll(seen).toContain("Slash");
  await page.mouse.up();
  const skill = page.locator(".skills button", { hasText: "Riposte" });
  await expect.poll(() => skill.click().then(seen)).toContain("Riposte");

  // A stand-in that taps its top face button, since a browser has no way to be given a gamepad.
  await page.evaluate(() => {
    let reads = 0;
    const buttons = () => [false, false, false, reads++ % 2 === 0].map((pressed) => ({ pressed }));
    navigator.getGamepads = () => [{ connected: true, axes: [0, 0], buttons: buttons() }];
  });
  await expect.poll(seen).toContain("Fan of Knives");
  expect(await page.locator(".skills kbd").allTextContents()).toEqual(["X", "A", "Y", "B", "RB", "LB"]);
});

test("a recording from the command line plays to the same end, and a damaged one says so", async () => {
  const { printed, recording } = record("--json");
  const end = JSON.parse(printed.split("\n").at(-1));
  const page = await open("#arena");
  await playRecording(page, recording.replace('"seed":"3"', '"seed":"4"'));
  await expect.poll(text(page, ".notice .faults")).toMatch(/damaged|checksum/);

  await playRecording(page, recording);
  await expect.poll(text(page, ".notice h2")).toBe(end.winner === "a" ? "Victory" : "Defeat");
  expect(await page.textContent(".notice")).toContain(`${end.t.toFixed(2)} s`);
  expect(await page.textContent(".notice code")).toBe(record("--digest").printed);
});

const LANGUAGES = [
  ["en", { ready: "Ready?", paused: "Paused", waits: "Your own fight is waiting" }],
  ["ko", { ready: "준비됐나요?", paused: "일시 정지", waits: "하던 전투는 그대로" }],
];

test.each(LANGUAGES)("Pause only pauses, and Enter starts once an opponent is chosen (%s)", async (language, words) => {
  const page = await open(`?seed=1&lang=${language}#arena`);
  const card = () => page.locator(".notice h2").allTextContents();
  await page.click("[name=pause]");
  for (const key of ["p", "Escape"]) {
    expect(await card()).toEqual([words.ready]);
    await page.keyboard.press(key);
  }
  expect(await card()).toEqual([words.ready]);

  await page.focus("[name=opponent]");
  await page.selectOption("[name=opponent]", "boss");
  await page.keyboard.press("Enter");
  expect(await card()).toEqual([]);
  await page.click("[name=pause]");
  expect(await card()).toEqual([words.paused]);
  await page.click("[name=pause]");
  expect(await card()).toEqual([]);
});

test("a skill with two charges spent counts to the next of them", async () => {
  const page = await enter("boss");
  // Dash has two charges of 2.5 seconds each. The page notes each wait that it shows while both are gone.
  await page.locator(".skills button", { hasText: "Dash" }).evaluate((slot) => {
    window.waits = [];
    const note = () => {
      const [wait, name] = ["small", "span"].map((part) => slot.querySelector(part).textContent);
      if (wait && name === "Dash") window.waits.push(Number(wait));
    };
    new MutationObserver(note).observe(slot, { subtree: true, childList: true });
  });
  const waits = () => page.evaluate(() => window.waits);
  await expect
    .poll(async () => (await page.keyboard.press("k").then(waits)).length, { interval: 100 })
    .toBeGreaterThan(3);
  expect(Math.max(...(await waits()))).toBeLessThanOrEqual(2.5);
});

test.each(LANGUAGES)("the fight in progress outlasts a bad recording and a good one (%s)", async (language, words) => {
  const page = await open(`?seed=1&lang=${language}#arena`);
  await page.selectOption("[name=opponent]", "boss");
  await page.click("[name=confirm]");
  await expect.poll(() => page.keyboard.press("u").then(text(page, ".boss .health"))).toMatch(/^(?!2600)\d/);
  await page.keyboard.press("p");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const health = () => page.locator(".plate .health").allTextContents();
  const before = await health();
  const goBack = async () => {
    await page.click("[name=confirm]");
    expect(await page.textContent(".notice h2")).toBe(words.paused);
    expect(await health()).toEqual(before);
  };

  await playRecording(page, "not a recording");
  await expect.poll(text(page, ".notice")).toContain(words.waits);
  await goBack();

  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["{}"], "fight.json"));
    return dropped;
  });
  await page.dispatchEvent(".field", "drop", { dataTransfer });
  await expect.poll(text(page, ".notice")).toContain(words.waits);
  await goBack();

  await playRecording(page, record().recording);
  await page.locator(".notice code").waitFor({ timeout: 120_000 });
  await goBack();
  await page.keyboard.press("Enter");
  await expect.poll(health).not.toEqual(before);
});

test("a pack of the player's own, with no walls, plays under its own names, which stay text", async () => {
  const folder = scratch();
  for (const [name, bytes] of Object.entries(exampleFiles("arena"))) {
    const edited = String(bytes)
      .replace(/^(width|height) = .*\n/gm, "")
      .replace("Twin Blade", "<b>Rogue</b>")
      .replaceAll("swing_right", "chop");
    writeFileSync(join(folder, name), edited);
  }
  const page = await open("?seed=1");
  await page.setInputFiles("#folder", folder);
  await page.click("[name=confirm]");
  const seen = await watch(page);
  await pressUntil(page, "j", seen, "trails");
  expect(await page.textContent(".hero span:first-child")).toBe("<b>Rogue</b>");
});
