"""Sweeps on a Ray cluster, with exactly the result of one machine. It needs `pip install sonmat[ray]`."""

import json
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from sonmat import _native
from sonmat._errors import Error, error
from sonmat._pack import Pack
from sonmat._points import points_of, rows_of
from sonmat._types import Row, Values

try:
    import ray
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError("sonmat.ray needs Ray: pip install 'sonmat[ray]'", name="ray") from missing

__all__ = ["sweep"]

# Several shards to a core even out slow nodes, and the cap bounds what a lost worker costs.
_SHARDS_PER_CPU = 8
_SHARD_FIGHTS = (1_000, 1_000_000)
# Enough queued tasks for an autoscaler to see demand, without a huge job filling the driver's memory.
_LEAST_QUEUED = 256
# About how long a worker fights before it asks again whether the job is still wanted.
_SECONDS_BETWEEN_LOOKS = 1.0


def sweep(
    pack: Pack,
    values: Values,
    *,
    a: str | None = None,
    b: str | None = None,
    runs: int | None = None,
    seed: int = 1,
    target_error: float | None = None,
    fights_per_shard: int | None = None,
) -> list[Row]:
    """As `Pack.sweep`, on the cluster of `ray.init`. The pack travels with the job.

    A matchup is cut into ranges of at most `fights_per_shard` fights, which never changes the result.
    DPS comes from a search, so each of its points is one task. Ray runs a task again if its worker dies.
    """
    if not isinstance(pack, Pack):
        raise error("bad-argument", f"`pack` cannot be {pack!r:.80}", "give what `sonmat.load` returns")
    if fights_per_shard is not None and not (hasattr(fights_per_shard, "__index__") and fights_per_shard > 0):
        raise error("bad-argument", f"`fights_per_shard` cannot be {fights_per_shard!r:.80}", "give an integer above 0")
    if not ray.is_initialized():
        raise error("no-cluster", "Ray has not been started", "call `ray.init` first")
    options = _native.Options(runs, seed, target_error, None, "en")
    points = points_of(values)
    whole = _native.Sweep(pack._native, points, a, b)
    plain_points = [dict(point) for point in whole.points()]
    job = _Job(_native.VERSION, pack, a, b, (runs, seed, target_error), _start_switch())
    shared = ray.put(job)

    def submit(shard: tuple[int, int, int]) -> Any:
        return _task.remote(shared, plain_points[shard[0]], shard[1:])

    try:
        if b is None:
            results = _in_order(lambda point: _task.remote(shared, point, None), plain_points)
            return rows_of(points, [json.loads(rows)[0] for _, (rows,) in results])
        totals = _native.ShardedSweep(whole, options)
        while wanted := totals.wanted():
            for (point, _, _), parts in _in_order(submit, _shards(wanted, fights_per_shard)):
                for part in parts:
                    totals.merge(point, part)
        return rows_of(points, json.loads(totals.rows()))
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
    a: str | None
    b: str | None
    options: tuple[int | None, int, float | None]
    switch: Any

    def is_wanted(self) -> bool:
        # In a task, `ray.get` would lend this core out, and Ray would start another worker for it.
        return bool(self.switch.is_on.remote().future().result())


def _start_switch() -> Any:
    actor: Any = ray.remote(num_cpus=0, max_restarts=-1, max_task_retries=-1)(_Switch)
    return actor.remote()


def _work(job: _Job, point: dict[str, str], fights: tuple[int, int] | None) -> list[str] | Error:
    """A point's rows, or the totals of a range of its fights, in parts. Ray would log an error that nobody fetches."""
    if job.version != _native.VERSION:
        message = f"a worker has Sonmat {_native.VERSION}, and the driver {job.version}"
        return error("other-version", message, "install the same Sonmat on every node")
    try:
        at_point = _native.Sweep(job.pack._native, [point], job.a, job.b)
        on_one_thread = _native.Options(*job.options, 1, "en")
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


_task: Any = ray.remote(num_cpus=1)(_work)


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
