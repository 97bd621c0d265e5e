// Plays the creatures game with keys alone, by what the page shows.

import { init, Pack } from "sonmat";
import { expect } from "vitest";
import { exampleFiles } from "./browser.ts";

await init();
const { maps } = Pack.load(exampleFiles("creatures")).content();

const STEPS = { Up: [0, -1], Down: [0, 1], Left: [-1, 0], Right: [1, 0] };
const TOP = ".modal:last-child";

export class Player {
  /** The text of each page of dialogue and each result panel that was passed. */
  read = [];

  constructor(page) {
    this.page = page;
  }

  /** Waits until the game wants a key, and says what for. */
  async prompt() {
    const found = await this.page.waitForFunction((top) => {
      const window = document.querySelector(top)?.firstElementChild;
      const position = document.querySelector(".console")?.dataset.waiting;
      // biome-ignore lint/performance/useDomNodeTextContent: the tests read what is laid out
      if (window) return { kind: window.className, text: window.innerText };
      return position && { kind: "world", ...JSON.parse(position) };
    }, TOP);
    return found.jsonValue();
  }

  /** As `prompt`, past any dialogue and result panels. */
  async settle() {
    for (;;) {
      const prompt = await this.prompt();
      if (!/dialogue|result/.test(prompt.kind)) return prompt;
      this.read.push(prompt.text.replace(/\s+/g, " "));
      await this.page.keyboard.press("Enter");
    }
  }

  text = async () => (await this.prompt()).text.replace(/\s+/g, " ");

  /** Moves the cursor to each button in turn, and presses it. */
  async choose(...keys) {
    for (const key of keys) {
      await this.settle();
      for (let presses = 0; ; presses++) {
        expect(presses, `the cursor reaches ${key}`).toBeLessThan(20);
        // Both move when a list scrolls.
        const goal = await this.page.locator(`${TOP} [data-key="${key}"]`).boundingBox();
        const at = await this.page.locator(`${TOP} .cursor`).boundingBox();
        const [across, down] = [goal.x - at.x, goal.y - at.y];
        if (Math.hypot(across, down) < 3) break;
        const arrow = Math.abs(down) > 3 ? (down > 0 ? "Down" : "Up") : across > 0 ? "Right" : "Left";
        await this.page.keyboard.press(`Arrow${arrow}`);
      }
      await this.page.keyboard.press("Enter");
    }
  }

  async backToWorld() {
    while ((await this.settle()).kind !== "world") await this.page.keyboard.press("Escape");
  }

  async openMenu(...keys) {
    await this.backToWorld();
    await this.page.keyboard.press("Escape");
    await this.choose(...keys);
  }

  async begin(name, starter) {
    await this.choose("newGame");
    await this.page.keyboard.type(name);
    await this.page.keyboard.press("Enter");
    await this.choose(starter);
    await this.openMenu("pace");
    await this.backToWorld();
  }

  /** Steps toward a tile that `isGoal`, through grass only if that is the goal, until it is there or a battle starts. */
  async walk(isGoal) {
    for (let at = await this.settle(); at.kind === "world"; at = await this.settle()) {
      const arrow = firstStep(maps[at.map], at.tile, isGoal);
      if (!arrow) return at;
      await this.page.keyboard.press(`Arrow${arrow}`);
    }
  }

  async findWild() {
    for (let at = await this.settle(); at.kind === "world"; at = await this.settle()) {
      await this.walk(([x, y]) => maps[at.map].ground[y][x] === '"' && String([x, y]) !== String(at.tile));
    }
  }

  async talkTo(id) {
    const { tile } = maps[(await this.settle()).map].people.find((person) => person.id === id);
    const toward = ([x, y]) =>
      Object.keys(STEPS).find((way) => String(STEPS[way]) === String([tile[0] - x, tile[1] - y]));
    let at = await this.walk(toward);
    for (; !at; at = await this.walk(toward)) await this.fight("run");
    await this.page.keyboard.press(`Arrow${toward(at.tile)}`);
    await this.prompt();
    await this.page.keyboard.press("Enter");
  }

  /** Makes the same choice in each round, until the map is back. */
  async fight(...keys) {
    while ((await this.settle()).kind !== "world") await this.choose(...keys);
  }
}

function firstStep({ ground, people }, from, isGoal) {
  const seen = new Set([from, ...people.map(({ tile }) => tile)].map(String));
  const queue = [[from, null]];
  for (const [[x, y], first] of queue) {
    if (isGoal([x, y])) return first;
    for (const [way, [across, down]] of Object.entries(STEPS)) {
      const next = [x + across, y + down];
      if (seen.has(String(next)) || (ground[next[1]]?.[next[0]] ?? "#") === "#") continue;
      seen.add(String(next));
      queue.push([next, first ?? way]);
    }
  }
  throw new Error(`There is no way from ${from}.`);
}
