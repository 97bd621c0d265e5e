"""A pack, and the questions that can be asked of it."""

import json
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, SupportsFloat, cast

from sonmat import _native
from sonmat._battle import Battle, as_bytes, encoded, encoded_setup
from sonmat._errors import error
from sonmat._points import points_of, rows_of
from sonmat._types import Check, Diagnostic, Fight, Matchup, Matrix, Path, Row, Tuning, Value, Values, Verified

_PICKLE_FORMAT = 1


class Pack:
    """A game's rules, from `sonmat.load`. It never changes, so threads can share it, and it pickles with its files.

    The methods that play many fights take these, as the command line does:

    - `runs`: the fights behind each figure. Each method has its own default.
    - `seed`: the same seed gives the same result.
    - `target_error`: fight until the 95% half-width is at most this, such as 0.005. `runs` is then a cap.
    - `threads`: all cores by default. It never changes a result.

    A side is a unit, a team, a trainer, or several with commas between. `level` and `policy` replace those of side A,
    and `level_b` and `policy_b` those of B.
    """

    __module__ = "sonmat"

    def __init__(self, native: _native.Pack) -> None:
        if not isinstance(native, _native.Pack):
            raise error("bad-argument", "a Pack is not made directly", "call `sonmat.load`")
        self._native = native

    def __getstate__(self) -> tuple[Any, ...]:
        return (_PICKLE_FORMAT, *self._native.recipe())

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        if state[0] != _PICKLE_FORMAT:
            raise error("unknown-format", "this pack was pickled by a later Sonmat", "update Sonmat")
        self._native = _native.Pack.from_recipe(*state[1:])

    def check(self) -> Check:
        """Lists every fault, and counts the rows. To list a pack's errors here, load it with `keep_going`."""
        return cast(Check, json.loads(self._native.check()))

    def battle(self, **setup: Any) -> Battle:
        """Starts a battle that you run. The manual's page on hosting has the keys."""
        return Battle(_native.Battle.start(self._native, encoded_setup(setup)))

    def restore(self, snapshot: bytes) -> Battle:
        """The battle of a snapshot, with the same future and the same names."""
        return Battle(_native.Battle.restore(self._native, as_bytes("snapshot", snapshot)))

    def play(self, recording: str | bytes) -> Battle:
        """A battle that sends a recording's commands to itself. It trusts the recording: a server calls `verify`."""
        return Battle(_native.Battle.play(self._native, as_bytes("recording", recording)))

    def verify(
        self,
        recording: str | bytes,
        setup: Mapping[str, Any],
        *,
        allow: Sequence[str] = (),
        max_bytes: int | None = None,
        max_commands: int | None = None,
        max_seconds: float | None = None,
    ) -> Verified:
        """Plays a client's recording of the battle that `setup` gives, or raises why it is refused."""
        limits = {"allow": allow, "max_bytes": max_bytes, "max_commands": max_commands, "max_seconds": max_seconds}
        arguments = as_bytes("recording", recording), encoded_setup(setup), encoded("limits", limits)
        return cast(Verified, json.loads(_native.Battle.verify(self._native, *arguments)))

    def fight(
        self,
        *,
        a: str,
        b: str,
        level: int | None = None,
        policy: str | None = None,
        level_b: int | None = None,
        policy_b: str | None = None,
        seed: int = 1,
        index: int | None = None,
    ) -> Fight:
        """Plays one fight. With `index`, it is that fight, from 0, of the `sim` that has this seed."""
        return cast(Fight, json.loads(self._native.fight((a, level, policy), (b, level_b, policy_b), seed, index)))

    def sim(
        self,
        *,
        a: str,
        b: str,
        level: int | None = None,
        policy: str | None = None,
        level_b: int | None = None,
        policy_b: str | None = None,
        runs: int | None = None,
        seed: int = 1,
        target_error: float | None = None,
        threads: int | None = None,
    ) -> Matchup:
        """Fights one side against another, many times."""
        options = _native.Options(runs, seed, target_error, threads, "en")
        return cast(Matchup, json.loads(self._native.sim((a, level, policy), (b, level_b, policy_b), options)))

    def analyze(
        self,
        *,
        language: Literal["en", "ko"] = "en",
        proposals: bool = True,
        runs: int | None = None,
        seed: int = 1,
        target_error: float | None = None,
        threads: int | None = None,
    ) -> dict[str, Any]:
        """Ranks the characters, by encounters, duels or DPS, and proposes a change for each outlier."""
        options = _native.Options(runs, seed, target_error, threads, language)
        return cast(dict[str, Any], json.loads(self._native.analyze(bool(proposals), options)))

    def diff(
        self,
        new: "Pack",
        *,
        a: str | None = None,
        b: str | None = None,
        runs: int | None = None,
        seed: int = 1,
        target_error: float | None = None,
        threads: int | None = None,
    ) -> dict[str, Any]:
        """What the changes from this pack to `new` do to the balance, and to the matchup of `a` and `b`."""
        options = _native.Options(runs, seed, target_error, threads, "en")
        return cast(dict[str, Any], json.loads(self._native.diff(native_of("new", new), a, b, options)))

    def matrix(
        self,
        *,
        ids: Iterable[str] | None = None,
        runs: int | None = None,
        seed: int = 1,
        target_error: float | None = None,
        threads: int | None = None,
    ) -> Matrix:
        """Fights every pair of these units or teams, or of all characters."""
        options = _native.Options(runs, seed, target_error, threads, "en")
        return cast(Matrix, json.loads(self._native.matrix(ids, options)))

    def tune(
        self,
        *,
        targets: Mapping[str, SupportsFloat | Sequence[SupportsFloat]],
        knobs: Mapping[str, Sequence[SupportsFloat]] | None = None,
        a: str | None = None,
        b: str | None = None,
        runs: int | None = None,
        seed: int = 1,
        target_error: float | None = None,
        threads: int | None = None,
    ) -> Tuning:
        """Looks for the smallest change that meets the targets. It writes no file.

        A target is a point or a band: `{"win_rate": (0.45, 0.55)}`. A knob is `{address: (low, high, step)}`, and the
        step may be left out. With no knobs, it picks them from the targets, as `sonmat tune` does.
        """
        options = _native.Options(runs, seed, target_error, threads, "en")
        return cast(Tuning, json.loads(self._native.tune(targets, knobs, a, b, options)))

    def sweep(
        self,
        values: Values,
        *,
        a: str | None = None,
        b: str | None = None,
        level: int | None = None,
        policy: str | None = None,
        level_b: int | None = None,
        policy_b: str | None = None,
        encounter: str | None = None,
        runs: int | None = None,
        seed: int = 1,
        target_error: float | None = None,
        threads: int | None = None,
    ) -> list[Row]:
        """Measures at every point, on the same seeds, and gives flat rows for `pandas.DataFrame`.

        `values` is `{address: [numbers or formulas]}` for their grid, or a list of `{address: value}` points.
        With `a` and `b`, a row is their matchup. With `a`, it is its DPS, and with neither each character has a row.
        With `encounter`, a row is its clear rate.
        """
        options = _native.Options(runs, seed, target_error, threads, "en")
        points = points_of(values)
        whole = _native.Sweep(self._native, points, (a, level, policy), (b, level_b, policy_b), encounter)
        return rows_of(points, json.loads(whole.rows(options)))


def native_of(name: str, pack: Pack) -> _native.Pack:
    if not isinstance(pack, Pack):
        raise error("bad-argument", f"`{name}` cannot be {pack!r:.80}", "give what `sonmat.load` returns")
    return pack._native


def load(
    path: Path,
    *,
    overrides: Mapping[str, Value] | None = None,
    patch: Path | Sequence[Path] | None = None,
    profile: Path | None = None,
    keep_going: bool = False,
) -> Pack:
    """Loads a pack, an RPG Maker project or an export. An export uses `profile` or its own `profile.toml`.

    Patch files are laid over the data in order, and then `overrides`, such as `{"units.ogre.atk": 60}`.
    With `keep_going`, a pack with bad rows loads too, but only `check` and `analyze` will use it.
    Faults that do not stop the loading are summed up in one `UserWarning`.
    """
    patches = [] if patch is None else list(patch) if isinstance(patch, list | tuple) else [patch]
    native = _native.Pack.load(path, profile, patches, overrides, bool(keep_going))
    diagnostics: list[Diagnostic] = json.loads(native.diagnostics())
    if faults := [found for found in diagnostics if found["severity"] != "note"]:
        more = f", and {len(faults) - 1} more" if len(faults) > 1 else ""
        warnings.warn(f"{path}: {faults[0]['message']}{more}; see `check()`", stacklevel=2)
    return Pack(native)
