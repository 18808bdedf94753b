"""Pitched instruments. Each turns a frequency and a held time into a mono sound."""

from collections.abc import Callable

import numpy as np

from synth.dsp import HIGHEST_PARTIAL, Mode, Signal, clock, decay, fade, noise, phase_of, strike

Instrument = Callable[[float, float], Signal]

GLASS: list[Mode] = [(1, 1, 1), (2.32, 0.3, 0.5), (4.25, 0.12, 0.25), (6.63, 0.05, 0.15)]
PLATE: list[Mode] = [
    (1, 1, 1),
    (1.59, 0.7, 0.8),
    (2.14, 0.6, 0.6),
    (2.92, 0.4, 0.4),
    (4.1, 0.2, 0.3),
]
BELL: list[Mode] = [
    (1, 1, 1),
    (2, 0.55, 0.7),
    (3.01, 0.3, 0.45),
    (4.17, 0.2, 0.2),
    (5.43, 0.1, 0.12),
]
TINE: list[Mode] = [(1, 1, 1), (2, 0.2, 0.5), (4, 0.12, 0.25), (6.27, 0.1, 0.07)]
WOOD: list[Mode] = [(1, 1, 1), (3.98, 0.4, 0.25), (9.9, 0.1, 0.08)]
KETTLE: list[Mode] = [
    (1, 1, 1),
    (1.5, 0.5, 0.7),
    (1.98, 0.35, 0.5),
    (2.44, 0.2, 0.3),
    (2.9, 0.1, 0.2),
]

_MOST_HARMONICS = 32


def _spectrum(phase: Signal, frequency: float, bright: Signal | float, even: float = 1) -> Signal:
    """A sawtooth behind a moving low-pass filter, built a harmonic at a time so it cannot alias.

    Each harmonic keeps the fraction `bright` of the one below. `even` scales the even harmonics:
    0 gives the hollow tone of a square wave.
    """
    turn = np.exp(1j * phase)
    step = turn * bright
    result = np.zeros_like(phase)
    for number in range(1, min(_MOST_HARMONICS, int(HIGHEST_PARTIAL / frequency)) + 1):
        result += turn.imag * ((1 if number % 2 else even) / number)
        turn *= step
    return result


def _brightness(frequency: float, cutoff: Signal | float) -> Signal:
    """The `bright` at which harmonics near `cutoff` fall to 1/e, whatever the note."""
    return np.asarray(np.exp(-frequency / cutoff))


def _vibrato(frequency: float, time: Signal, depth: float) -> Signal:
    """The phase of a note that starts straight and then wavers, as a player's does."""
    onset = np.clip((time - 0.15) / 0.3, 0, 1)
    return phase_of(frequency * (1 + depth * onset * np.sin(2 * np.pi * 5.4 * time)))


def music_box(frequency: float, _held: float) -> Signal:
    return strike(frequency, 0.35, TINE)


def bell(frequency: float, _held: float) -> Signal:
    return strike(frequency, 0.6, BELL)


def marimba(frequency: float, _held: float) -> Signal:
    return strike(frequency, 0.14, WOOD)


def timpani(frequency: float, _held: float) -> Signal:
    return strike(frequency, 0.3, KETTLE)


def harp(frequency: float, _held: float) -> Signal:
    time = clock(1.2)
    bright = _brightness(frequency, 600 + 4500 * decay(time, 0.1))
    tone = _spectrum(2 * np.pi * frequency * time, frequency, bright, even=0.7)
    return fade(tone * decay(time, 0.28), 0.002, 0.3)


def harpsichord(frequency: float, held: float) -> Signal:
    time = clock(held + 0.04)
    bright = _brightness(frequency, 2500 + 5000 * decay(time, 0.12))
    phase = 2 * np.pi * frequency * time
    tone = _spectrum(phase, frequency, bright) + 0.5 * _spectrum(
        2.002 * phase, 2 * frequency, bright**2
    )
    return fade(tone * decay(time, 0.45), 0.002, 0.05)


def brass(frequency: float, held: float) -> Signal:
    time = clock(held + 0.06)
    swell: Signal = (1.0 - decay(time, 0.03)) * (0.7 + 0.3 * decay(time, 0.2))
    bright = _brightness(frequency, 500.0 + 5000.0 * swell)
    phase = _vibrato(frequency, time, 0.005)
    tone = _spectrum(phase, frequency, bright) + 0.4 * _spectrum(1.004 * phase, frequency, bright)
    return fade(tone * swell, 0.008, 0.09)


def horn(frequency: float, held: float) -> Signal:
    time = clock(held + 0.1)
    bright = _brightness(frequency, 300 + 1100 * (1 - decay(time, 0.05)))
    return fade(_spectrum(_vibrato(frequency, time, 0.003), frequency, bright), 0.03, 0.14)


def reed(frequency: float, held: float) -> Signal:
    time = clock(held + 0.03)
    bright = _brightness(frequency, 2600 + 2000 * decay(time, 0.08))
    tone = _spectrum(_vibrato(frequency, time, 0.006), frequency, bright, even=0.2)
    return fade(tone * (0.75 + 0.25 * decay(time, 0.1)), 0.008, 0.06)


def flute(frequency: float, held: float) -> Signal:
    time = clock(held + 0.06)
    tone = _spectrum(_vibrato(frequency, time, 0.006), frequency, 0.64, even=0.8)
    breath = noise(held + 0.06, frequency, 3 * frequency) * (0.012 + 0.07 * decay(time, 0.04))
    return fade(tone + breath, 0.025, 0.09)


def strings(frequency: float, held: float) -> Signal:
    time = clock(held + 0.25)
    phase = 2 * np.pi * frequency * time
    bright = _brightness(frequency, 2400)
    tone = _spectrum(phase, frequency, bright)
    for detune in (0.9955, 1.0038):
        tone += 0.55 * _spectrum(detune * phase + frequency / detune, frequency, bright)
    return fade(tone, min(0.15, held / 3), 0.3)


def organ(frequency: float, held: float) -> Signal:
    time = clock(held + 0.05)
    tone = np.zeros_like(time)
    for rank, amplitude in ((1, 1), (2.002, 0.7), (3, 0.4), (4.005, 0.35), (6, 0.15), (8.01, 0.1)):
        if rank * frequency < HIGHEST_PARTIAL:
            tone += amplitude * np.sin(2 * np.pi * rank * frequency * time)
    return fade(tone, 0.012, 0.07)


def glass_harmonica(frequency: float, held: float) -> Signal:
    time = clock(held + 0.35)
    tone = _spectrum(2 * np.pi * frequency * time, frequency, 0.45, even=0.3)
    return fade(tone * (1 + 0.2 * np.sin(2 * np.pi * 3.7 * time)), min(0.12, held / 2), 0.45)


def round_bass(frequency: float, held: float) -> Signal:
    time = clock(held + 0.02)
    bright = _brightness(frequency, 280 + 900 * decay(time, 0.07))
    tone = _spectrum(2 * np.pi * frequency * time, frequency, bright)
    return fade(tone * decay(time, 0.9), 0.004, 0.05)


def spring_bass(frequency: float, held: float) -> Signal:
    time = clock(held)
    bright = _brightness(frequency, 450 + 2200 * decay(time, 0.05))
    tone = _spectrum(2 * np.pi * frequency * time, frequency, bright, even=0.7)
    return fade(np.tanh(1.3 * tone * decay(time, 0.4)), 0.003, 0.03)
