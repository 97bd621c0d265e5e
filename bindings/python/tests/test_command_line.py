"""Python gives what the command line gives."""

import csv
import json

import pytest
from support import DUEL, EXAMPLES, ROOT, command_line, document

import sonmat

pytestmark = pytest.mark.filterwarnings("ignore:.*see `check")
GOLDEN = list(csv.DictReader((ROOT / "bindings/golden.csv").read_text(encoding="utf-8").splitlines()))
TUNING = {"targets": {"win_rate": (0.45, 0.55)}, "knobs": {"units.ogre.atk": (40, 70, 2)}}


@pytest.mark.parametrize(
    ("command", "example", "flags", "arguments"),
    [
        ("sim", "duel", "--a hero --b ogre", DUEL),
        ("sim", "duel", "--a hero --b ogre --runs 3000 --seed 9", DUEL | {"runs": 3e3, "seed": 9, "threads": 3}),
        ("sim", "duel", "--a hero --b ogre --target-error 2%", DUEL | {"target_error": 0.02}),
        (
            "sim",
            "raid",
            "--a paladin,druid,rogue --b golem --level 40 --policy-b add --runs 20",
            {"a": "paladin,druid,rogue", "b": "golem", "level": 40, "policy_b": "add", "runs": 20},
        ),
        ("analyze", "idle", "--runs 40 --no-proposals", {"runs": 40, "proposals": False}),
        ("matrix", "duel", "--runs 200", {"runs": 200}),
        ("matrix", "duel", "--runs 200 --ids ogre,hero", {"runs": 200, "ids": ("ogre", "hero")}),
        ("check", "roster", "", {}),
        ("analyze", "roster", "--runs 8 --lang ko", {"runs": 8, "language": "ko"}),
        ("analyze", "creatures", "--runs 2", {"runs": 2}),
        (
            "tune",
            "duel",
            "--a hero --b ogre --runs 1000 --target win_rate=0.45..0.55 --knob units.ogre.atk=40..70:2",
            DUEL | TUNING | {"runs": 1000},
        ),
    ],
)
def test_a_method_returns_the_commands_json(command, example, flags, arguments, tmp_path):
    result = getattr(sonmat.load(EXAMPLES / example), command)(**arguments)
    assert result == document(command, example, flags, tmp_path)
    shape = {"sim": sonmat.Matchup, "matrix": sonmat.Matrix, "check": sonmat.Check, "tune": sonmat.Tuning}.get(command)
    assert shape is None or result.keys() == shape.__required_keys__


def test_a_diff_is_the_commands(duel, tmp_path):
    found = duel.diff(sonmat.load(EXAMPLES / "duel", overrides={"units.ogre.atk": 70}), runs=200)
    printed = document("diff", "duel", f"{EXAMPLES / 'duel'} --set units.ogre.atk=70 --runs 200", tmp_path)
    assert found["effects"]
    assert found | {"failed": False} == printed


def test_a_fight_has_the_commands_events(duel, tmp_path):
    lines = command_line("fight", "duel", "--a hero --b ogre --seed 5 --index 3", tmp_path).splitlines()
    start, *events = map(json.loads, lines)
    fight = duel.fight(**DUEL, seed=5, index=3)
    assert (fight["seed"], fight["events"]) == (int(start["seed"]), events)


@pytest.mark.parametrize("row", GOLDEN, ids=lambda row: "{pack}-{a}-{b}".format(**row))
def test_a_golden_fight_has_its_digest(row):
    policy = None if row["search_b"] == "0" else f"search:{row['search_b']}"
    fight = sonmat.load(EXAMPLES / row["pack"]).fight(a=row["a"], b=row["b"], policy_b=policy, seed=int(row["seed"]))
    assert fight["digest"] == row["digest"]


def test_a_failure_has_the_commands_diagnostics(duel, tmp_path):
    with pytest.raises(sonmat.Error, match="did you mean `ogre`") as raised:
        duel.sim(a="hero", b="orge")
    assert raised.value.diagnostics == document("sim", "duel", "--a hero --b orge", tmp_path)["diagnostics"]


def test_a_sweep_has_the_commands_figures(duel, tmp_path):
    for flags, sides, column in [("--a hero --b ogre", DUEL, "win_rate_a"), ("--a ogre", {"a": "ogre"}, "basic")]:
        theirs = document("sweep", "duel", f"{flags} --runs 100 --knob units.ogre.atk=40..60:10", tmp_path)
        rows = duel.sweep({"units.ogre.atk": [40, 50, 60]}, **sides, runs=100)
        assert [{"mean": row[column], "ci95": row[f"{column}_ci95"]} for row in rows] == theirs["series"][0]["points"]
