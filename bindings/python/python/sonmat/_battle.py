"""One fight, for a server or a game. Its data has the shapes that the JavaScript package has."""

import json
import numbers
import operator
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, SupportsFloat, cast

from sonmat import _native
from sonmat._errors import error
from sonmat._types import Row

if TYPE_CHECKING:
    from sonmat._pack import Pack


def _plain(value: Any) -> object:
    """Converts what `json` cannot write itself: NumPy's numbers, and any mapping."""
    if isinstance(value, Mapping):
        return dict(value)
    return operator.index(value) if isinstance(value, numbers.Integral) else value.__float__()


def encoded(name: str, value: object) -> str:
    try:
        return json.dumps(value, allow_nan=False, default=_plain)
    except (AttributeError, TypeError, ValueError) as cause:
        raise error("bad-argument", f"`{name}` is not usable: {cause}", "give plain data") from None


def _seed(seed: object) -> object:
    """As text, since JSON's numbers hold only 53 bits for certain."""
    return str(seed) if isinstance(seed, numbers.Integral) else seed


def encoded_setup(setup: Mapping[str, Any]) -> str:
    require("setup", setup, Mapping, "a dict")
    return encoded("setup", {key: _seed(own) if key == "seed" else own for key, own in setup.items()})


def require(name: str, value: object, kind: type | tuple[type, ...], wanted: str) -> None:
    if not isinstance(value, kind):
        raise error("bad-argument", f"`{name}` cannot be {value!r:.80}", f"give {wanted}")


def as_bytes(name: str, data: str | bytes) -> bytes:
    require(name, data, (str, bytes, bytearray, memoryview), "bytes or text")
    return data.encode(errors="replace") if isinstance(data, str) else bytes(data)


def _name(unit: str) -> str:
    require("unit", unit, str, "a name from `view()`")
    return unit


class Battle:
    """One fight, from `Pack.battle`, `Pack.restore` or `Pack.play`. It is for one thread at a time."""

    __module__ = "sonmat"

    def __init__(self, native: _native.Battle) -> None:
        require("native", native, _native.Battle, "none, and call `pack.battle`")
        self._native = native

    def advance(self, seconds: SupportsFloat) -> list[Row]:
        """Lets time pass, and gives what happened. With turns, a second is a round."""
        require("seconds", seconds, numbers.Real, "seconds, from 0 up")
        return cast(list[Row], json.loads(self._native.advance(float(seconds))))

    def command(self, command: Mapping[str, Any]) -> Row:
        """Carries out a command now. If the reply has a code under `refused`, nothing has changed."""
        return cast(Row, json.loads(self._native.command(encoded("command", command))))

    def view(self) -> Row:
        """All that there is to draw."""
        return cast(Row, json.loads(self._native.view()))

    def positions(self) -> list[list[float]]:
        """For each unit that stands on a plane: its id, and x and y of its position, drawn position and facing."""
        return self._native.positions()

    def name(self, id: float) -> str:
        """The name of the unit with an id."""
        require("id", id, numbers.Real, "one from `positions()`")
        return self._native.name(id)

    def options(self, unit: str) -> list[Row]:
        """What a unit may do."""
        return cast(list[Row], json.loads(self._native.options(_name(unit))))

    def sheet(self, unit: str) -> list[Row]:
        """Where each of a unit's stats comes from."""
        return cast(list[Row], json.loads(self._native.sheet(_name(unit))))

    def statuses(self, unit: str) -> list[Row]:
        """Each instance of a status on a unit, the oldest first."""
        return cast(list[Row], json.loads(self._native.statuses(_name(unit))))

    def next_due(self) -> float | None:
        """When the next thing happens, unless a command comes first."""
        return self._native.next_due()

    def snapshot(self) -> bytes:
        """The battle as bytes, which any binding can restore."""
        return self._native.snapshot()

    def recording(self) -> str:
        """The fight so far as JSON, if it was started with `record=True`."""
        return self._native.recording()

    def digest(self) -> str:
        """A hash of its events so far."""
        return self._native.digest()

    def checksum(self) -> str:
        """A hash of its whole state, by which two machines tell whether they still agree."""
        return self._native.checksum()

    def copy(self) -> "Battle":
        """Another battle with the same future, digest and recording."""
        return Battle(self._native.copy())

    def __copy__(self) -> "Battle":
        return self.copy()

    def __deepcopy__(self, _: object) -> "Battle":
        return self.copy()

    def copy_from(self, other: "Battle") -> None:
        """Becomes a copy of another battle, as for a rollback."""
        require("other", other, Battle, "a battle")
        if other._native is not self._native:
            self._native.copy_from(other._native)

    def reset(self, seed: int) -> None:
        """Goes back to the first instant, with another seed."""
        self._native.reset(encoded("seed", _seed(seed)))

    def reseed(self, seed: int) -> None:
        """Goes on from here with other rolls, so that a copy tells nothing of what its original will roll."""
        self._native.reseed(encoded("seed", _seed(seed)))

    def reload(self, pack: "Pack") -> None:
        """Goes on under another pack's rules. If it cannot, it raises and is left as it was."""
        native = getattr(pack, "_native", pack)
        require("pack", native, _native.Pack, "what `sonmat.load` returns")
        self._native.reload(cast(_native.Pack, native))


class SyncTest:
    """Rolls a battle back `depth` frames after every frame, to find the first frame that plays differently."""

    __module__ = "sonmat"

    def __init__(self, depth: int) -> None:
        self._native = _native.SyncTest(encoded("depth", depth))

    def next_frame(self, battle: Battle) -> int:
        """Checks the frame that was just played, and gives the one to play now, from 0."""
        require("battle", battle, Battle, "a battle")
        return self._native.next_frame(battle._native)
