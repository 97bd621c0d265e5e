"""The hero against the ogre of examples/duel, three ways. Prints what one of them did, as JSON."""

import json
import math
import random
import sys
import time
from collections.abc import Callable, Generator
from typing import NamedTuple

import numpy as np
import simpy


class Fighter(NamedTuple):
    hp: float
    atk: float
    defence: float
    crit_rate: float
    crit_damage: float
    accuracy: float
    evasion: float
    block_rate: float
    parry_rate: float
    delay_ms: int


SIDES = (
    Fighter(600, 42, 20, 0.15, 1.8, 0.95, 0.10, 0.15, 0.10, 833),
    Fighter(700, 52, 16, 0.05, 1.5, 0.90, 0.05, 0.05, 0.00, 1000),
)
# Small enough for its arrays to stay in the cache, which is where NumPy is fastest.
BATCH = 10_000


def swing(a: Fighter, b: Fighter, roll: Callable[[], float] = random.random) -> float:
    if roll() >= a.accuracy - b.evasion:
        return 0
    guard = (0.3 if roll() < b.block_rate else 1) * (0.5 if roll() < b.parry_rate else 1)
    base = a.atk * (1 + roll() * 0.2) - b.defence * 0.5
    return max(1, math.floor(base * (a.crit_damage if roll() < a.crit_rate else 1) * guard))


def in_python(fights: int) -> tuple[int, int]:
    """The hero's wins, and the attacks of both."""
    wins = attacks = 0
    for _ in range(fights):
        hp, due = [side.hp for side in SIDES], [side.delay_ms for side in SIDES]
        while hp[0] > 0 and hp[1] > 0:
            actor = 0 if due[0] <= due[1] else 1
            hp[1 - actor] -= swing(SIDES[actor], SIDES[1 - actor])
            due[actor] += SIDES[actor].delay_ms
            attacks += 1
        wins += hp[0] > 0
    return wins, attacks


def in_numpy(fights: int) -> tuple[int, int]:
    """Every fight has the same order of attacks, so a batch takes each attack at once."""
    generator, wins, attacks = np.random.default_rng(1), 0, 0
    for _ in range(fights // BATCH):
        hp, due = [np.full(BATCH, float(side.hp)) for side in SIDES], [side.delay_ms for side in SIDES]
        while left := len(hp[0]):
            actor = 0 if due[0] <= due[1] else 1
            a, b = SIDES[actor], SIDES[1 - actor]
            lands, blocked, parried, spread, critical = generator.random((5, left))
            guard = np.where(blocked < b.block_rate, 0.3, 1) * np.where(parried < b.parry_rate, 0.5, 1)
            base = a.atk * (1 + spread * 0.2) - b.defence * 0.5
            damage = np.maximum(1, np.floor(base * np.where(critical < a.crit_rate, a.crit_damage, 1) * guard))
            hp[1 - actor] -= damage * (lands < a.accuracy - b.evasion)
            due[actor] += a.delay_ms
            attacks += left
            goes_on = hp[1 - actor] > 0
            if ended := left - int(np.count_nonzero(goes_on)):
                wins += ended if actor == 0 else 0
                hp = [own[goes_on] for own in hp]
    return wins, attacks


def in_simpy(fights: int) -> tuple[int, int]:
    wins = attacks = 0

    def attack(clock: simpy.Environment, hp: list[float], actor: int) -> Generator[simpy.Event, None, None]:
        nonlocal attacks
        while hp[1 - actor] > 0:
            yield clock.timeout(SIDES[actor].delay_ms)
            hp[1 - actor] -= swing(SIDES[actor], SIDES[1 - actor])
            attacks += 1

    for _ in range(fights):
        clock, hp = simpy.Environment(), [side.hp for side in SIDES]
        clock.run(clock.any_of([clock.process(attack(clock, hp, actor)) for actor in (0, 1)]))
        wins += hp[0] > 0
    return wins, attacks


def main() -> None:
    peers = {"NumPy": (in_numpy, 1_000_000), "Python": (in_python, 50_000), "SimPy": (in_simpy, 15_000)}
    play, fights = peers[sys.argv[1]]
    random.seed(1)
    start = time.process_time()
    wins, attacks = play(fights)
    seconds = time.process_time() - start
    print(json.dumps({"fights": fights, "win_rate": wins / fights, "attacks": attacks, "seconds": seconds}))


if __name__ == "__main__":
    main()
