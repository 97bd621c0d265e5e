"""A battle that Python runs."""

import copy
import csv
import math

import numpy
import pytest
from support import DUEL, ROOT, codes

import sonmat

SCRIPT = ROOT / "bindings/script"


def fighter(row):
    return {"unit": row["name"], "side": "ab"[row["other"] - 1], "control": "host", "position": [row["x"], row["y"]]}


def command(row, battle):
    name, unit, other, x, y = (row[key] for key in ("name", "unit", "other", "x", "y"))
    shots = [own["shot"] for own in battle.view()["projectiles"]]
    fields = {
        "cast": {"skill": name, "target": other},
        "cast_at": {"skill": name, "point": (x, y)},
        "press": {"skill": name},
        "walk": {"direction": (x, y)},
        "face": {"direction": (x, y)},
        "place": {"position": (x, y)},
        "hit": {"shot": min(shots, default=None), "target": other, "position": (x, y)},
        "signal": {"signal": name},
        "send": {"signal": name, "numbers": [x, y], "target": other},
        "apply": {"status": name, "source": other, "value": x, "duration": y},
        "dispel": {"status": name},
        "revive": {"health": x},
        "switch": {"to": other},
        "end": {"winner": "ab"[other % 2 - 1]},
    }
    return {"do": row["do"], **({"unit": unit} if unit else {}), **fields.get(row["do"], {})}


def test_the_shared_script_holds():
    pack, setup = sonmat.load(SCRIPT), {"fighters": [], "endless": True, "host_detects_hits": True}
    for row in csv.DictReader((SCRIPT / "script.csv").read_text().splitlines()):
        row |= {key: int(row[key]) for key in ("unit", "other", "refused")} | {key: float(row[key]) for key in "xy"}
        match row["do"]:
            case "fighter":
                setup["fighters"].append(fighter(row))
            case "stat":
                setup["fighters"][row["unit"] - 1]["stats"] = {row["name"]: row["x"]}
            case "start":
                setup["seed"] = row["other"]
                battle = pack.battle(**setup, record=True)
            case "advance":
                battle.advance(row["x"])
            case "spawn":
                assert battle.command({"do": "spawn", "fighter": fighter(row)})["unit"] == battle.name(row["unit"])
            case "keep":
                kept = copy.copy(battle)
            case "roll_back":
                battle.copy_from(kept)
            case "reset":
                battle.reset(row["other"])
            case "restore":
                assert pack.restore(battle.snapshot()).checksum() == battle.checksum()
            case "health":
                standing = {own["id"]: own["resources"]["hp"]["value"] for own in battle.view()["units"]}
                assert standing.get(row["unit"], 0) == row["x"], row
            case "next_due":
                assert battle.next_due() == row["x"]
            case "statuses":
                last = battle.statuses(battle.name(row["unit"]))[-1]
                assert [last["source"], last["value"], last["time_left"]] == [
                    battle.name(row["other"]),
                    row["x"],
                    row["y"],
                ]
            case "checksum":
                assert battle.checksum() == row["name"]
            case "verify" if row["refused"]:
                with pytest.raises(sonmat.Error) as raised:
                    pack.verify(battle.recording(), setup, allow=row["name"].split(";"))
                assert codes(raised) == ["illegal-command"]
            case "verify":
                verified = pack.verify(battle.recording(), setup, allow=row["name"].split(";"))
                assert (verified["winner"], verified["checksum"]) == ("a", battle.checksum())
            case _:
                assert (battle.command(command(row, battle))["refused"] is not None) == row["refused"], row


def test_a_recording_plays_as_the_fight_that_it_is_of(duel):
    battle = duel.battle(**DUEL, seed=numpy.uint64(2**64 - 1), record=True)
    events = battle.advance(math.inf)
    assert events == duel.fight(**DUEL, seed=2**64 - 1)["events"] == duel.play(battle.recording()).advance(math.inf)


def test_a_sync_test_names_the_frame_that_differs(duel):
    battle, test, steps = duel.battle(**DUEL), sonmat.SyncTest(4), {6: [0.2]}
    with pytest.raises(sonmat.Error, match="frame 6 "):
        while (frame := test.next_frame(battle)) < 20:
            battle.advance(steps[frame].pop() if steps.get(frame) else 0.1)


@pytest.mark.parametrize(
    "misuse",
    [
        lambda pack, battle: pack.battle(a="hero", b="ogre", hosted=2),
        lambda pack, battle: pack.battle(a="hero", b="ogre", sead=2),
        lambda pack, battle: pack.battle(a="hero", b="ogre", seed=-1),
        lambda pack, battle: pack.battle(fighters=[{"unit": "hreo", "side": "a"}]),
        lambda pack, battle: pack.battle(fighters=[{"unit": "hero", "side": "a", "stats": {"atk": math.nan}}]),
        lambda pack, battle: pack.battle(endless=True).advance(math.inf),
        lambda pack, battle: pack.restore(None),
        lambda pack, battle: pack.verify(b"", DUEL),
        lambda pack, battle: pack.verify(b"", None),
        lambda pack, battle: battle.advance("1"),
        lambda pack, battle: battle.advance(math.nan),
        lambda pack, battle: battle.command({"do": "cast", "unit": object()}),
        lambda pack, battle: battle.statuses(None),
        lambda pack, battle: battle.name(2**40),
        lambda pack, battle: battle.copy_from(pack),
        lambda pack, battle: battle.reload(battle),
        lambda pack, battle: battle.reset(1.5),
        lambda pack, battle: battle.recording(),
        lambda pack, battle: sonmat.SyncTest(0),
    ],
)
def test_misuse_is_an_error_that_changes_nothing(duel, misuse):
    battle = duel.battle(**DUEL)
    with pytest.raises(sonmat.Error) as raised:
        misuse(duel, battle)
    battle.copy_from(battle)
    assert (codes(raised), battle.checksum()) == (["bad-argument"], duel.battle(**DUEL).checksum())
