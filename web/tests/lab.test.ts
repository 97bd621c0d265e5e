// `sonmat/lab` gives the command line's JSON.

import { join } from "node:path";
import { init, Lab } from "sonmat/lab";
import { beforeAll, expect, test } from "vitest";
import { exampleFiles, REPOSITORY } from "./browser.ts";
import { sonmat } from "./studio.ts";

beforeAll(() => init());

const path = (name) => join(REPOSITORY, "examples", name);
const SIDES = ["--a", "hero", "--b", "ogre", "--runs", "500"];
const [KNOB, OPTIONS] = ["units.ogre.atk=20..80:10", { runs: 500 }];

test.each([
  ["check", [], (lab) => lab.check()],
  ["sim", SIDES, (lab) => lab.sim("hero", { units: "ogre" }, OPTIONS)],
  ["matrix", ["--runs", "500"], (lab) => lab.matrix(undefined, OPTIONS)],
  ["weights", SIDES, (lab) => lab.weights("hero", "ogre", OPTIONS)],
  ["sweep", [...SIDES, "--knob", KNOB], (lab) => lab.sweep({ knobs: [KNOB], a: "hero", b: "ogre" }, OPTIONS)],
  [
    "tune",
    [...SIDES, "--knob", KNOB, "--target", "win_rate=0.5"],
    (lab) => lab.tune({ knobs: [KNOB], targets: ["win_rate=0.5"], a: "hero", b: "ogre" }, OPTIONS),
  ],
])("%s", (command, flags, job) => {
  expect(job(Lab.load(exampleFiles("duel")))).toEqual(sonmat(command, path("duel"), ...flags));
});

test("an analysis of an export, with a value replaced, in Korean", () => {
  const lab = Lab.load(exampleFiles("roster"), { set: { "skills.kestrel_flurry.rate": 2 }, lang: "ko" });
  expect(lab.analyze({ seed: 7 })).toEqual(
    sonmat("analyze", path("roster"), "--set", "skills.kestrel_flurry.rate=2", "--lang", "ko", "--seed", "7"),
  );
});

test("diff", () => {
  const lab = Lab.load(exampleFiles("duel"));
  const { failed, ...expected } = sonmat(
    "diff",
    path("duel"),
    path("duel"),
    "--set",
    "units.ogre.atk=70",
    "--runs",
    "500",
  );
  expect([failed, lab.diff(lab.with({ set: { "units.ogre.atk": 70 } }), OPTIONS)]).toEqual([false, expected]);
});

test("a job that pauses comes to the same figures", () => {
  const [lab, results] = [Lab.load(exampleFiles("duel")), []];
  while (results.at(-1) === undefined) {
    lab.pauseAfter(1);
    results.push(lab.sim("hero", "ogre", { runs: 50_000 }));
  }
  expect(results.length).toBeGreaterThan(1);
  expect(results.at(-1)).toEqual(sonmat("sim", path("duel"), "--a", "hero", "--b", "ogre", "--runs", "50000"));
});

test("an answer replaces the suggested profile's guess, and nothing else", () => {
  const files = exampleFiles("editor");
  const { profile, undecided } = Lab.suggestProfile(files, { lang: "ko" });
  expect(profile).toBe(sonmat("import", path("editor"), "--suggest-profile").profile);
  expect(undecided.map(({ question }) => question).filter((question) => !/[가-힣]/.test(question))).toEqual([]);
  const key = undecided[0].setting.split(".").at(-1);
  const line = new RegExp(`^${key} = .*\n`, "m");
  expect(Lab.suggestProfile(files, { answers: { [undecided[0].setting]: '["Hit"]' } }).profile).toBe(
    profile.replace(line, `${key} = ["Hit"]\n`),
  );
  expect(Lab.suggestProfile(files, { answers: { [undecided[0].setting]: "" } }).profile).toBe(
    profile.replace(line, ""),
  );
  expect(Lab.suggestProfile(exampleFiles("duel"))).toBe(null);
});

test("in an export only a number can be replaced, and a bad argument is refused", () => {
  const lab = Lab.load(exampleFiles("roster"));
  const faults = (set) =>
    lab
      .with({ set })
      .faults()
      .map(({ code }) => code);
  expect(faults({ "skills.kestrel_flurry.name": "Gale" })).toEqual(["not-editable"]);
  expect(faults({ "skills.kestrel_flurry.rate": "200%" })).toEqual([]);
  expect(() => lab.analyze({ runs: 0 })).toThrow("`runs` is not usable");
  expect(() => lab.tune({ targets: ["speed=1"] })).toThrow("there is no measure `speed`");
});
