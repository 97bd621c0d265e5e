"""The examples, the command line, and waiting."""

import json
import os
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
EXAMPLES = ROOT / "examples"
DUEL = {"a": "hero", "b": "ogre"}
ENDLESS = 10**12
# A formula that has no value in about one hit of a thousand.
SOMETIMES_UNDEFINED = "40 / if(chance(0.001), 0, 1)"


def command_line(command, example, flags, folder):
    """The JSON text that the binary prints. It writes its reports under `folder`."""
    binary = os.environ.get("SONMAT_BINARY", ROOT / "target/debug/sonmat")
    words = [binary, command, EXAMPLES / example, "--json", *flags.split()]
    return subprocess.run(words, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8", check=False).stdout


def document(*arguments):
    return json.loads(command_line(*arguments))


def codes(raised):
    return [found["code"] for found in raised.value.diagnostics]


def wait_until(condition):
    """If it never comes true, pytest's watchdog ends the run."""
    while not condition():
        time.sleep(0.02)
