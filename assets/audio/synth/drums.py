"""Percussion: a drum kit, and the parts of a clock."""

from synth.dsp import Signal, burst, layer, strike, thump
from synth.instruments import PLATE, WOOD


def kick() -> Signal:
    return layer(thump(190, 54, 0.065), 0.06 * burst(0.004, 1200, 4000))


def snare() -> Signal:
    return layer(thump(300, 190, 0.03), 0.45 * burst(0.05, 1100, 6500))


def brush() -> Signal:
    return burst(0.06, 1500, 6000, seed=1)


def hat() -> Signal:
    return burst(0.014, 6500, 11000)


def open_hat() -> Signal:
    return burst(0.07, 6000, 11000, seed=2)


def cymbal() -> Signal:
    return layer(burst(0.45, 4000, 10000, seed=3), 0.5 * strike(3170, 0.3, PLATE))


def high_tom() -> Signal:
    return layer(thump(250, 155, 0.07), 0.1 * burst(0.015, 400, 2500))


def low_tom() -> Signal:
    return layer(thump(165, 92, 0.1), 0.1 * burst(0.02, 300, 2000))


def tick() -> Signal:
    return strike(1650, 0.009, WOOD)


def tock() -> Signal:
    return strike(1100, 0.012, WOOD)


def anvil() -> Signal:
    return layer(strike(1047, 0.05, PLATE), 0.4 * burst(0.006, 2000, 6000))
