import { init, Pack } from "sonmat";
import { expect, test } from "vitest";
import { sized } from "../src/arena/draw/shapes.ts";
import { exampleFiles } from "./browser.ts";

await init();

test("a shape whose size is a formula is drawn at the size that it struck with", () => {
  // The cone `arc` has the radius 2.5 * a.area.
  const pack = Pack.load(exampleFiles("horde"));
  const battle = pack.battle({ fighters: [{ unit: "stormcaller", side: "a", stats: { area: 2 } }], b: "pack" });
  const sweep = battle.advance(30).find(({ kind, shape }) => kind === "shape" && shape === "arc");
  expect(sized(pack.catalog().shapes.arc, sweep.size)).toEqual({ kind: "cone", offset: 0, radius: 5, degrees: 150 });
});
