"""The lab on a Ray cluster, with exactly the result of one machine. It needs `pip install sonmat[ray]`."""

import json
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal, SupportsFloat, cast

from sonmat import _native
from sonmat._errors import Error, error
from sonmat._pack import Pack, native_of
from sonmat._points import points_of, rows_of
from sonmat._types import Matchup, Row, Tuning, Values

try:
    import ray
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError("sonmat.ray needs Ray: pip install 'sonmat[ray]'", name="ray") from missing

__all__ = ["analyze", "sim", "sweep", "tune"]

# Several shards to a core even out slow nodes, and the cap bounds what a lost worker costs.
_SHARDS_PER_CPU = 8
_SHARD_FIGHTS = (1_000, 1_000_000)
# Enough queued tasks for an autoscaler to see demand, without a huge job filling the driver's memory.
_LEAST_QUEUED = 256
# About how long a worker fights before it asks again whether the job is still wanted.
_SECONDS_BETWEEN_LOOKS = 1.0
# A batch cannot be stopped halfway, so it is kept short.
_BATCH_FIGHTS = 20_000


def analyze(
    pack: Pack,
    *,
    language: Literal["en", "ko"] = "en",
    proposals: bool = True,
    runs: int | None = None,
    seed: int = 1,
    target_error: float | None = None,
) -> dict[str, Any]:
    """As `Pack.analyze`, with its encounters and duels fought on the cluster. DPS is measured on the driver."""
    options = _native.Options(runs, seed, target_error, None, language)
    return cast(dict[str, Any], _in_rounds(pack, options, lambda own: pack._native.analyze(bool(proposals), own)))


def sim(
    pack: Pack,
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
) -> Matchup:
    """As `Pack.sim`, on the cluster."""
    options, sides = _native.Options(runs, seed, target_error, None, "en"), ((a, level, policy), (b, level_b, policy_b))
    return cast(Matchup, _in_rounds(pack, options, lambda own: pack._native.sim(*sides, own)))


def tune(
    pack: Pack,
    *,
    targets: Mapping[str, SupportsFloat | Sequence[SupportsFloat]],
    knobs: Mapping[str, Sequence[SupportsFloat]] | None = None,
    a: str | None = None,
    b: str | None = None,
    runs: int | None = None,
    seed: int = 1,
    target_error: float | None = None,
) -> Tuning:
    """As `Pack.tune`, with its matchups and encounters fought on the cluster."""
    options = _native.Options(runs, seed, target_error, None, "en")
    return cast(Tuning, _in_rounds(pack, options, lambda own: pack._native.tune(targets, knobs, a, b, own)))


def sweep(
    pack: Pack,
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
    fights_per_shard: int | None = None,
) -> list[Row]:
    """As `Pack.sweep`, on the cluster of `ray.init`. The pack travels with the job.

    A matchup is cut into ranges of at most `fights_per_shard` fights, which never changes the result.
    Each point of DPS or of an encounter is one task. Ray runs a task again if its worker dies.
    """
    native = native_of("pack", pack)
    if fights_per_shard is not None and not (hasattr(fights_per_shard, "__index__") and fights_per_shard > 0):
        raise error("bad-argument", f"`fights_per_shard` cannot be {fights_per_shard!r:.80}", "give an integer above 0")
    options = _native.Options(runs, seed, target_error, None, "en")
    points, subject = points_of(values), ((a, level, policy), (b, level_b, policy_b), encounter)
    whole = _native.Sweep(native, points, *subject)
    plain_points = [dict(point) for point in whole.points()]
    with _on_the_cluster(pack) as job:
        shared = ray.put(_SweepJob(job, subject, (runs, seed, target_error)))

        def submit(shard: tuple[int, int, int]) -> Any:
            return _task.remote(shared, plain_points[shard[0]], shard[1:])

        if b is None:
            results = _in_order(lambda point: _task.remote(shared, point, None), plain_points)
            return rows_of(points, [json.loads(rows)[0] for _, (rows,) in results])
        totals = _native.ShardedSweep(whole, options)
        while wanted := totals.wanted():
            for (point, _, _), parts in _in_order(submit, _shards(wanted, fights_per_shard)):
                for part in parts:
                    totals.merge(point, part)
        return rows_of(points, json.loads(totals.rows()))


def _in_rounds(pack: Pack, options: _native.Options, ask: Callable[[_native.Options], str]) -> Any:
    """Asks again and again. Each time the job gets as far as the fights that it lacks, and the cluster plays those."""
    native_of("pack", pack)
    options = options.in_rounds()
    with _on_the_cluster(pack) as job:
        shared = ray.put(job)
        while (result := json.loads(ask(options))) is None:
            batches = options.wanted(2 * _cpus(), _BATCH_FIGHTS)
            for _, (played,) in _in_order(lambda batch: _batch_task.remote(shared, batch), batches):
                options.take_in(played)
        return result


@contextmanager
def _on_the_cluster(pack: Pack) -> Iterator["_Job"]:
    if not ray.is_initialized():
        raise error("no-cluster", "Ray has not been started", "call `ray.init` first")
    job = _Job(_native.VERSION, pack, _start_switch())
    try:
        yield job
    except ray.exceptions.RayError as failure:
        raise error("cluster-failed", f"Ray could not finish a task: {failure}", "look at Ray's logs") from failure
    finally:
        job.switch.turn_off.remote()


class _Switch:
    """Tells tasks to stop after Ctrl-C or a failure. `ray.cancel` can abort the driver if it races with a task."""

    _is_on = True

    def is_on(self) -> bool:
        return self._is_on

    def turn_off(self) -> None:
        self._is_on = False


@dataclass(frozen=True)
class _Job:
    version: str
    pack: Pack
    switch: Any

    def native(self) -> _native.Pack:
        if self.version != _native.VERSION:
            message = f"a worker has Sonmat {_native.VERSION}, and the driver {self.version}"
            raise error("other-version", message, "install the same Sonmat on every node")
        return self.pack._native

    def is_wanted(self) -> bool:
        # In a task, `ray.get` would lend this core out, and Ray would start another worker for it.
        return bool(self.switch.is_on.remote().future().result())


@dataclass(frozen=True)
class _SweepJob:
    job: _Job
    subject: tuple[tuple[object, object, object], tuple[object, object, object], object]
    options: tuple[int | None, int, float | None]


def _start_switch() -> Any:
    actor: Any = ray.remote(num_cpus=0, max_restarts=-1, max_task_retries=-1)(_Switch)
    return actor.remote()


def _work(sweep: _SweepJob, point: dict[str, str], fights: tuple[int, int] | None) -> list[str] | Error:
    """A point's rows, or the totals of a range of its fights, in parts.

    An error is returned instead of raised, because Ray would log a raised one that nobody fetches.
    """
    job = sweep.job
    try:
        at_point = _native.Sweep(job.native(), [point], *sweep.subject)
        on_one_thread = _native.Options(*sweep.options, 1, "en")
        if fights is None:
            return [at_point.rows(on_one_thread)] if job.is_wanted() else []
        (start, end), size, parts = fights, _SHARD_FIGHTS[0], []
        while start < end and job.is_wanted():
            began, stop = time.monotonic(), min(start + size, end)
            parts.append(at_point.shard(start, stop, on_one_thread))
            start = stop
            if (time.monotonic() - began) * 4 < _SECONDS_BETWEEN_LOOKS:
                size *= 4
        return parts
    except Error as failure:
        return failure


def _play(job: _Job, batch: str) -> list[str] | Error:
    try:
        return [job.native().play(batch)] if job.is_wanted() else []
    except Error as failure:
        return failure


_task: Any = ray.remote(num_cpus=1)(_work)
_batch_task: Any = ray.remote(num_cpus=1)(_play)


def _cpus() -> int:
    resources: Callable[[], dict[str, float]] = ray.cluster_resources
    return max(1, int(resources().get("CPU", 0)))


def _shards(wanted: list[tuple[int, int, int]], size: int | None) -> Iterator[tuple[int, int, int]]:
    if size is None:
        even = sum(end - start for _, start, end in wanted) // (_SHARDS_PER_CPU * _cpus())
        size = min(max(even, _SHARD_FIGHTS[0]), _SHARD_FIGHTS[1])
    for point, start, end in wanted:
        for first in range(start, end, size):
            yield point, first, min(first + int(size), end)


def _in_order(submit: Callable[[Any], Any], pieces: Iterable[Any]) -> Iterator[tuple[Any, list[str]]]:
    """Each piece with its result. In order, so that of several failures the first is raised, as on one machine."""
    queued: deque[tuple[Any, Any]] = deque()
    most = max(_LEAST_QUEUED, _SHARDS_PER_CPU * _cpus())

    def oldest() -> tuple[Any, list[str]]:
        piece, task = queued.popleft()
        result = ray.get(task)
        if isinstance(result, Error):
            raise result
        return piece, result

    for piece in pieces:
        queued.append((piece, submit(piece)))
        if len(queued) >= most:
            yield oldest()
    while queued:
        yield oldest()
