import { expect, test } from "vitest";
import { animationsOf } from "../src/creatures/assets.ts";
import { frameOf } from "../src/creatures/world/sheet.ts";

const DIRECTIONS = ["down", "left", "right", "up"];

test("each of a sheet's eight characters walks in four directions within its block", () => {
  const sheet = { url: "characters/people.png", width: 192, height: 192 };
  const corners = [0, 96].flatMap((top) => [0, 48, 96, 144].map((left) => [left, top]));
  corners.forEach(([left, top], index) => {
    DIRECTIONS.forEach((facing, row) => {
      const walk = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((stride) => frameOf(sheet, index, facing, stride));
      expect(walk.map(({ x }) => x - left)).toEqual([16, 0, 16, 32, 16, 0, 16, 32, 16]);
      for (const frame of walk) expect(frame).toMatchObject({ y: top + row * 24, width: 16, height: 24 });
    });
  });
});

test("a sheet whose name starts with $ is one block", () => {
  const frame = (url) => frameOf({ url, width: 48, height: 96 }, 0, "up", 3);
  expect(frame("characters/$player.png")).toEqual({ x: 32, y: 72, width: 16, height: 24 });
  expect(frame("$costly/people.png").width).toBe(4);
});

test("a skill's animation follows its element, and a fire skill never plays the heal", () => {
  const of = (skill) => animationsOf({ element: null, tier: 1, hits: false, heals: false, ...skill }, 3);
  expect(of({ element: "ice", hits: true })).toEqual(["ice"]);
  expect(of({ element: "fire", heals: true })).toEqual(["fire"]);
  expect(of({ element: "storm", hits: true, tier: 3 })).toEqual(["storm", "finisher"]);
  expect(of({ heals: true })).toEqual(["heal"]);
  expect(of({ hits: true, heals: true })).toEqual(["normal"]);
});
