"""The points of a sweep, and its rows."""

import itertools
import math
from collections.abc import Iterable, Mapping
from typing import Any

from sonmat._errors import error
from sonmat._types import Row, Values

# More are surely a mistake, and would fill memory before the first fight.
_MOST_POINTS = 1_000_000


def points_of(values: Values) -> list[Any]:
    """Every combination of a dict's lists, the last changing fastest; or a list of points as it is."""
    if not isinstance(values, Mapping):
        return _listed("values", values)
    axes = [_listed(address, axis) for address, axis in values.items()]
    if (count := math.prod(map(len, axes))) > _MOST_POINTS:
        raise error("bad-argument", f"the grid has {count:,} points", f"sweep at most {_MOST_POINTS:,} at a time")
    return [dict(zip(values, point, strict=True)) for point in itertools.product(*axes)]


def rows_of(points: list[Any], figures: Iterable[list[Row]]) -> list[Row]:
    """Flat rows, each with its point's values and then its figures."""
    return [{**point, **row} for point, rows in zip(points, figures, strict=True) for row in rows]


def _listed(name: object, items: Any) -> list[Any]:
    is_list = isinstance(items, Iterable) and not isinstance(items, str | bytes) and getattr(items, "ndim", 1) > 0
    listed = list(itertools.islice(items, _MOST_POINTS + 1)) if is_list else []
    if not 0 < len(listed) <= _MOST_POINTS:
        raise error("bad-argument", f"`{name}` cannot be {items!r:.80}", f"give a list of 1 to {_MOST_POINTS:,} items")
    return listed
