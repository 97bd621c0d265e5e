"""A deterministic, data-driven combat engine, and a balance lab that runs on it.

Start with `load`. For sweeps on a cluster, import `sonmat.ray`.
"""

from sonmat import _native
from sonmat._battle import Battle, SyncTest
from sonmat._errors import Error
from sonmat._pack import Pack, load
from sonmat._types import Check, Diagnostic, Estimate, Fight, Matchup, Matrix, Tuning, Verified

__version__: str = _native.VERSION
__all__ = [
    "Battle",
    "Check",
    "Diagnostic",
    "Error",
    "Estimate",
    "Fight",
    "Matchup",
    "Matrix",
    "Pack",
    "SyncTest",
    "Tuning",
    "Verified",
    "load",
]
