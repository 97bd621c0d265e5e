"""Sweeps over any values."""

import numpy
import pandas
from support import DUEL, EXAMPLES

import sonmat

ATK, CRIT, BASE = "units.ogre.atk", "units.hero.crit_rate", "hits.physical.base"


def test_each_point_of_a_grid_is_the_sim_of_those_overrides(duel):
    rows = duel.sweep({ATK: [40, 61.5], BASE: ["a.atk - b.def / 4", "a.atk - b.def"]}, **DUEL, runs=300, seed=4)
    points = [(40, "a.atk - b.def / 4"), (40, "a.atk - b.def"), (61.5, "a.atk - b.def / 4"), (61.5, "a.atk - b.def")]
    assert [(row[ATK], row[BASE]) for row in rows] == points
    for row, (atk, base) in zip(rows, points, strict=True):
        sim = sonmat.load(EXAMPLES / "duel", overrides={ATK: atk, BASE: base}).sim(**DUEL, runs=300, seed=4)
        assert (row["wins_a"], row["seconds"]) == (sim["wins_a"], sim["seconds"]["mean"])
    assert len({row["seconds"] for row in rows}) == 4


def test_numpy_goes_in_and_pandas_takes_what_comes_out(duel):
    values = {ATK: numpy.arange(40, 70, 10), CRIT: numpy.array([0.1, 0.5], dtype=numpy.float32)}
    frame = pandas.DataFrame(duel.sweep(values, **DUEL, runs=numpy.int64(300), seed=numpy.uint8(1)))
    plain = pandas.DataFrame(duel.sweep({ATK: [40, 50, 60], CRIT: [0.1, 0.5]}, **DUEL, runs=300))
    assert frame.drop(columns=CRIT).equals(plain.drop(columns=CRIT))
    assert all(pandas.api.types.is_numeric_dtype(kind) for kind in frame.dtypes)
    assert frame.pivot(index=ATK, columns=CRIT, values="win_rate_a").shape == (3, 2)


def test_a_list_of_points_with_no_sides_gives_each_characters_dps(duel):
    rows = duel.sweep([{ATK: 10}, {ATK: 100}], runs=20)
    assert [(row[ATK], row["id"]) for row in rows] == [
        (atk, id) for atk in (10, 100) for id in ("hero", "monster", "ogre")
    ]
    assert rows[0]["rotation"] == rows[3]["rotation"]
    assert rows[2]["rotation"] * 5 < rows[5]["rotation"]
