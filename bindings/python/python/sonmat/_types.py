"""The shapes of arguments and results. Results are plain dicts, to which later releases may add keys."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, Literal, SupportsFloat, TypedDict

Path = str | os.PathLike[str]
Value = SupportsFloat | str
Values = Mapping[str, Iterable[Value]] | Iterable[Mapping[str, Value]]
Row = dict[str, Any]


class _InWorkbook(TypedDict, total=False):
    cell: str


class Diagnostic(_InWorkbook):
    """One message. `code` is stable between releases, and `message` is not."""

    severity: Literal["error", "warning", "note"]
    code: str
    message: str
    remedy: str
    file: str | None
    line: int | None
    address: str | None


class Estimate(TypedDict):
    """A mean, and the half-width of its 95% confidence interval."""

    mean: float
    ci95: float


class Check(TypedDict):
    """The rows in each table, and every fault."""

    format: int
    counts: dict[str, int]
    diagnostics: list[Diagnostic]


class Fight(TypedDict):
    """One fight. Each event has `t` and `kind`."""

    format: int
    seed: int
    digest: str
    events: list[dict[str, Any]]


class Matchup(TypedDict):
    """The result of many fights. `timeouts` are the draws at the time limit."""

    format: int
    seed: int
    runs: int
    wins_a: int
    wins_b: int
    draws: int
    timeouts: int
    win_rate_a: Estimate
    seconds: Estimate
    health_left_a: Estimate
    rounds: Estimate | None
    meters: list[dict[str, Any]]


class Matrix(TypedDict):
    """How often each row beats each column."""

    format: int
    seed: int
    ids: list[str]
    win_rate: list[list[float]]
    ci95: list[list[float]]
    draws: list[list[float]]
    timeouts: list[list[float]]
    overall: list[float]
    dominated: list[dict[str, Any]]
    policy: str | None
    nash: list[float]
    against_nash: list[Estimate]
    never_picked: list[str]
    counters: list[list[str]]


class Tuning(TypedDict):
    """The smallest change that meets the targets, or else the one that comes nearest."""

    format: int
    changes: list[dict[str, Any]]
    reached: bool
    verified: bool
    targets: list[dict[str, Any]]
    candidates: int
    side_effects: list[dict[str, Any]]
    tiers: list[dict[str, Any]]


class Verified(TypedDict):
    """What a recording came to under the server's own rules."""

    is_over: bool
    winner: Literal["a", "b"] | None
    now: float
    checksum: str
