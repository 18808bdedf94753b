"""Signals and what shapes them. Times are in seconds and frequencies in hertz."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import signal as scipy_signal

RATE = 44100
#: No partial is made above this, so nothing can alias.
HIGHEST_PARTIAL = 15000.0

#: Samples along the last axis: shape (n,) for mono and (2, n) for stereo.
Signal = NDArray[np.float64]
#: One way in which a struck body rings: frequency ratio, amplitude, relative decay time.
Mode = tuple[float, float, float]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def peak(sound: Signal) -> float:
    return float(np.abs(sound).max())


def decay(time: Signal, lifetime: float) -> Signal:
    """Falls from 1 to 1/e in `lifetime`."""
    return np.asarray(np.exp(-time / lifetime))


def fade(sound: Signal, attack: float, release: float) -> Signal:
    """Eases both ends to zero, because a sound that starts or stops on a step clicks."""
    result = sound.copy()
    for end, seconds in ((result, attack), (result[..., ::-1], release)):
        count = min(samples(seconds), sound.shape[-1])
        end[..., :count] *= np.sin(np.linspace(0, np.pi / 2, count)) ** 2
    return result


def phase_of(frequency: Signal) -> Signal:
    """The angle of an oscillator whose frequency changes from sample to sample."""
    return np.cumsum(frequency) * (2 * np.pi / RATE)


def glide(start: float, end: float, seconds: float) -> Signal:
    """The phase of a pitch that slides evenly from `start` to `end`."""
    return phase_of(np.geomspace(start, end, samples(seconds)))


def harmonics(phase: Signal, amplitudes: Iterable[float]) -> Signal:
    """Sums the harmonics of `phase`, the fundamental first."""
    result = np.zeros_like(phase)
    for number, amplitude in enumerate(amplitudes, start=1):
        result += amplitude * np.sin(number * phase)
    return result


def strike(frequency: float, lifetime: float, modes: Iterable[Mode]) -> Signal:
    """A struck body: a sum of sines that each die away at their own rate."""
    time = clock(5 * lifetime)
    result = np.zeros_like(time)
    for ratio, amplitude, relative_life in modes:
        if frequency * ratio < HIGHEST_PARTIAL:
            ring = np.sin(2 * np.pi * frequency * ratio * time)
            result += amplitude * ring * decay(time, lifetime * relative_life)
    return fade(result, 0.001, lifetime)


def _filtered(sound: Signal, kind: str, edges: float | tuple[float, float]) -> Signal:
    sections = scipy_signal.butter(2, edges, kind, fs=RATE, output="sos")
    return np.asarray(scipy_signal.sosfilt(sections, sound))


def low_pass(sound: Signal, cutoff: float) -> Signal:
    return _filtered(sound, "lowpass", cutoff)


def high_pass(sound: Signal, cutoff: float) -> Signal:
    return _filtered(sound, "highpass", cutoff)


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    """Noise between two frequencies, with an RMS of 1. The same arguments give the same noise."""
    # RandomState, unlike default_rng, promises the same numbers in every version of NumPy.
    white = np.random.RandomState(seed).standard_normal(samples(seconds))
    band = low_pass(_filtered(white, "bandpass", (low, high)), HIGHEST_PARTIAL)
    return band / float(band.std())


def burst(lifetime: float, low: float, high: float, seed: int = 0) -> Signal:
    """Noise that starts at once and dies away."""
    seconds = 5 * lifetime
    sound = noise(seconds, low, high, seed) * decay(clock(seconds), lifetime)
    return fade(sound, 0.0005, lifetime)


def thump(start: float, end: float, lifetime: float) -> Signal:
    """A drumskin: its pitch drops from `start` to `end` as it slackens."""
    time = clock(5 * lifetime)
    frequency = end + (start - end) * decay(time, lifetime / 4)
    return fade(np.sin(phase_of(frequency)) * decay(time, lifetime), 0.001, lifetime)


def layer(*sounds: Signal) -> Signal:
    """Mono sounds of any lengths, started together."""
    result = np.zeros(max(len(sound) for sound in sounds))
    for sound in sounds:
        result[: len(sound)] += sound
    return result


def after(seconds: float, sound: Signal) -> Signal:
    return np.pad(sound, (samples(seconds), 0))


def in_turn(interval: float, sounds: Iterable[Signal]) -> Signal:
    """Mono sounds started one after another, `interval` apart."""
    return layer(*(after(index * interval, sound) for index, sound in enumerate(sounds)))
