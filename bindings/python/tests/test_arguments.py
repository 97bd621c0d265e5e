"""A wrong argument is named, and never replaced by a default."""

import numpy
import pytest
from support import DUEL, EXAMPLES, codes

import sonmat

ATK = "units.ogre.atk"
WRONG = {
    "runs": [0, -1, 1.5, True, "10", 10**13],
    "seed": [-1, 2**64, 2.0**60, None],
    "threads": [0, 10**6],
    "target_error": [0, 5, float("nan"), "1%"],
    "a": [None, 3],
}


@pytest.mark.parametrize(("name", "value"), [(name, value) for name, values in WRONG.items() for value in values])
def test_a_wrong_option_is_named(duel, name, value):
    with pytest.raises(sonmat.Error, match=f"`{name}` cannot be") as raised:
        duel.sim(**DUEL | {name: value})
    assert codes(raised) == ["bad-argument"]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda _: sonmat.load(None), "`path`"),
        (lambda _: sonmat.load(EXAMPLES / "duel", patch=3), "`patch`"),
        (lambda _: sonmat.load(EXAMPLES / "duel", overrides=[ATK]), "`overrides`"),
        (lambda _: sonmat.load(EXAMPLES / "duel", overrides={ATK: None}), ATK),
        (lambda _: sonmat.Pack("examples/duel"), "sonmat.load"),
        (lambda pack: pack.analyze(language="fr"), "`language`"),
        (lambda pack: pack.matrix(ids="hero"), "`ids`"),
        (lambda pack: pack.matrix(ids=[]), "`ids`"),
        (lambda pack: pack.tune(targets={"win_rat": 0.5}, **DUEL), "did you mean `win_rate`"),
        (lambda pack: pack.tune(targets={"win_rate": 0.5}, knobs={ATK: (70, 40)}, **DUEL), "backwards"),
        (lambda pack: pack.sweep({ATK: [40]}, b="ogre"), "give `a` too"),
        (lambda pack: pack.sweep({ATK: []}), ATK),
        (lambda pack: pack.sweep({ATK: "40"}), ATK),
        (lambda pack: pack.sweep({ATK: numpy.array(40)}), ATK),
        (lambda pack: pack.sweep({ATK: [numpy.nan]}), ATK),
        (lambda pack: pack.sweep({ATK: range(2000), "units.ogre.hp": range(2000)}), "4,000,000 points"),
        (lambda pack: pack.sweep([40, 50]), "`values`"),
        (lambda pack: pack.sweep({"units.ogre.atc": [40]}), "did you mean `atk`"),
        (lambda pack: pack.sweep({ATK: [40, "1 +"]}), ATK),
    ],
)
def test_a_slip_is_an_error_that_says_where(duel, call, message):
    with pytest.raises(sonmat.Error, match=message):
        call(duel)
