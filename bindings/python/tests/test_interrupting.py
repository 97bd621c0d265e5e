"""Long calls let other threads run, and stop at Ctrl-C."""

import os
import signal
import sys
import threading
import time

import pytest
from support import DUEL, ENDLESS, EXAMPLES, wait_until

import sonmat

TUNING = {"targets": {"win_rate": 0.5}, "knobs": {"units.ogre.atk": (40, 70, 1)}}
TEAMS = {"a": "red", "b": "blue"}


def press_ctrl_c_once_busy():
    """The call never ends by itself, so this gets to the signal only if the call has let go of the GIL."""
    before = time.process_time() - time.thread_time()
    wait_until(lambda: time.process_time() - time.thread_time() > before + 0.3)
    signal.raise_signal(signal.SIGINT)


def threads():
    return set(os.listdir("/proc/self/task")) if sys.platform == "linux" else set()


@pytest.mark.parametrize(
    ("example", "method", "arguments"),
    [
        ("duel", "sim", DUEL),
        ("duel", "matrix", {}),
        ("duel", "analyze", {}),
        ("creatures", "analyze", {}),
        ("duel", "tune", DUEL | TUNING),
        ("duel", "sweep", DUEL | {"values": {"units.ogre.atk": range(1, 5000)}}),
        ("duel", "sweep", {"values": {"units.ogre.atk": [40, 50]}}),
    ],
)
def test_ctrl_c_stops_an_endless_call_and_leaves_the_pack_usable(example, method, arguments, request):
    # A shell starts its background jobs with SIGINT ignored.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, handler))
    pack, sides = sonmat.load(EXAMPLES / example), DUEL if example == "duel" else TEAMS
    expected, before = pack.sim(**sides, runs=50), threads()
    with pytest.raises(KeyboardInterrupt):
        threading.Thread(target=press_ctrl_c_once_busy, daemon=True).start()
        getattr(pack, method)(**arguments, runs=ENDLESS)
    wait_until(lambda: threads() <= before)
    assert pack.sim(**sides, runs=50) == expected
