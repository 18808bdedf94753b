"""Measures the files as a player decodes them, and prints Markdown tables."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from synth.dsp import RATE, decibels, peak, samples
from synth.files import read
from synth.meters import join_step, largest_step_near_join, loudest_moment, loudness

#: Twelve effects of a busy fight, and how many times a second each is played.
BATTLE = {
    "shot": 10,
    "hit": 15,
    "deflect": 10,
    "sweep": 20,
    "kill": 10,
    "enemy_fire": 10,
    "missile": 8,
    "plant": 4,
    "kill_big": 2,
    "volley": 1,
    "laser": 1,
    "bomb": 0.5,
}


def _print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |")


def _print_head(*titles: str) -> None:
    print()
    _print_row(*titles)
    _print_row("---", *["---:"] * (len(titles) - 1))


def print_music_table(paths: list[Path]) -> None:
    _print_head("Piece", "Seconds", "kB", "Peak", "Loudness", "Join step", "Largest step nearby")
    for path in paths:
        loop = read(path)
        _print_row(
            path.stem,
            f"{loop.shape[1] / RATE:.1f}",
            f"{path.stat().st_size / 1000:.0f}",
            f"{decibels(peak(loop)):.1f}",
            f"{loudness(loop):.1f}",
            f"{join_step(loop):.3f}",
            f"{largest_step_near_join(loop):.3f}",
        )


def print_effects_table(paths: list[Path]) -> None:
    _print_head("Effect", "Seconds", "Peak", "Loudest 0.1 s", "Step at the ends")
    for path in paths:
        sound = read(path)
        _print_row(
            path.stem,
            f"{sound.shape[1] / RATE:.2f}",
            f"{decibels(peak(sound)):.1f}",
            f"{loudest_moment(sound):.1f}",
            f"{peak(sound[:, [0, -1]]):.3f}",
        )


def print_battle_peak(pieces: list[Path], path_of: Callable[[str], Path]) -> None:
    """The highest peak of any piece with the battle over it, everything at full volume."""
    loops = [read(path) for path in pieces]
    battle = np.zeros(max(loop.shape[1] for loop in loops))
    for name, rate in BATTLE.items():
        sound = read(path_of(name))[0]
        for start in range(0, len(battle) - len(sound), samples(1 / rate)):
            battle[start : start + len(sound)] += sound
    highest = max(peak(loop + battle[: loop.shape[1]]) for loop in loops)
    print(f"\nPeak with a battle over the music: {decibels(highest):.1f} dBFS")
