"""A cluster gives exactly what one machine gives."""

import json
import os
import shutil
import threading
import time

import pytest
from support import DUEL, ENDLESS, EXAMPLES, SOMETIMES_UNDEFINED, codes, wait_until

import sonmat
import sonmat.ray

pytestmark = pytest.mark.usefixtures("cluster")
VALUES = {"units.ogre.atk": [45, 52.5], "hits.physical.base": ["a.atk", "a.atk * (1 + random())"]}
NO_ROLLS = {f"hits.physical.{step}": ["false"] for step in ("blocked", "parried", "critical")} | {
    "hits.physical.lands": ["true"],
    "hits.physical.base": ["a.atk"],
}


@pytest.mark.parametrize(
    ("values", "arguments", "size"),
    [
        (VALUES, DUEL | {"runs": 5000, "seed": 2**64 - 1}, None),
        (VALUES, DUEL | {"runs": 500}, 29),
        (VALUES, DUEL | {"target_error": 0.015}, 999),
        (NO_ROLLS, DUEL | {"runs": ENDLESS}, None),
        ({}, DUEL, None),
        (VALUES, {"runs": 20}, None),
    ],
)
def test_a_sweep_is_that_of_one_machine_with_the_folder_gone(values, arguments, size, tmp_path):
    folder = shutil.copytree(EXAMPLES / "duel", tmp_path / "pack")
    pack = sonmat.load(folder, overrides={"units.hero.hp": 620})
    shutil.rmtree(folder)
    assert sonmat.ray.sweep(pack, values, **arguments, fights_per_shard=size) == pack.sweep(values, **arguments)


@pytest.mark.parametrize(
    ("call", "arguments"),
    [
        ("analyze", {"runs": 200}),
        ("sim", {"a": "mage,rogue", "b": "dragon", "level": 4, "runs": 3000}),
        (
            "tune",
            {"targets": {"clear_rate.dragon": (0.4, 0.9)}, "knobs": {"units.dragon.level": (5, 9, 1)}, "runs": 80},
        ),
        ("sweep", {"values": {"units.dragon.level": [6, 8]}, "encounter": "dragon", "runs": 80}),
    ],
)
def test_the_labs_jobs_give_the_same_bytes(call, arguments):
    pack = sonmat.load(EXAMPLES / "idle")
    assert json.dumps(getattr(sonmat.ray, call)(pack, **arguments)) == json.dumps(getattr(pack, call)(**arguments))


def test_a_worker_that_dies_within_a_shard_changes_nothing(cluster, duel, tmp_path, monkeypatch):
    work, victim = sonmat.ray._work, (1001, 1501)

    def die_once_busy():
        before = time.process_time()
        while time.process_time() < before + 0.2:
            time.sleep(0.02)
        (tmp_path / "died").write_text(str(os.getpid()))
        os.kill(os.getpid(), 9)

    def work_or_die(*arguments):
        if arguments[-1] == victim and not (tmp_path / "died").exists():
            threading.Thread(target=die_once_busy).start()
            work(*arguments[:-1], (victim[0], ENDLESS))
        if arguments[-1] == victim:
            (tmp_path / "replayed").write_text(str(os.getpid()))
        return work(*arguments)

    monkeypatch.setattr(sonmat.ray, "_task", cluster.remote(work_or_die))
    assert sonmat.ray.sweep(duel, {}, **DUEL, runs=4000, fights_per_shard=500) == duel.sweep({}, **DUEL, runs=4000)
    assert (tmp_path / "died").read_text() != (tmp_path / "replayed").read_text()


def test_a_failing_fight_is_the_one_that_one_machine_names(duel):
    values = {"hits.physical.damage": [SOMETIMES_UNDEFINED]}
    # The driver plays the first fight itself, and that one is sound.
    duel.sweep(values, **DUEL, runs=1)
    with pytest.raises(sonmat.Error) as alone:
        duel.sweep(values, **DUEL, runs=400)
    with pytest.raises(sonmat.Error) as shared:
        sonmat.ray.sweep(duel, values, **DUEL, runs=400, fights_per_shard=10)
    assert codes(shared) == ["undefined-value"]
    assert shared.value.diagnostics == alone.value.diagnostics


def test_a_worker_of_another_release_is_refused(duel, monkeypatch):
    monkeypatch.setattr(sonmat._native, "VERSION", "0.0.0")
    with pytest.raises(sonmat.Error) as raised:
        sonmat.ray.sweep(duel, {}, **DUEL, runs=10)
    assert codes(raised) == ["other-version"]


def test_ctrl_c_frees_the_cluster(cluster, duel, monkeypatch):
    def interrupted_once_busy(_):
        wait_until(lambda: cluster.available_resources().get("CPU", 0) == 0)
        raise KeyboardInterrupt

    wait_until(lambda: cluster.available_resources().get("CPU") == 2)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(cluster, "get", interrupted_once_busy)
        sonmat.ray.sweep(duel, {}, **DUEL, runs=ENDLESS, fights_per_shard=ENDLESS // 4)
    wait_until(lambda: cluster.available_resources().get("CPU") == 2)
    assert sonmat.ray.sweep(duel, {}, **DUEL, runs=10) == duel.sweep({}, **DUEL, runs=10)
