import { expect, test } from "vitest";
import { placeOf } from "../src/shared/place.ts";

test("a message names a workbook's sheet and cell, and a text file's line", () => {
  expect(placeOf({ file: "data.xlsx", line: 4, cell: "Units!C4" })).toBe("data.xlsx:Units!C4");
  expect(placeOf({ file: "units.csv", line: 4, address: "units.ogre.hp" })).toBe("units.csv:4  units.ogre.hp");
  expect(placeOf({ file: "sonmat.toml", line: null })).toBe("sonmat.toml");
});
