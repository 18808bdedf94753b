"""How loud a sound is, and whether it loops cleanly."""

import numpy as np
from scipy import ndimage
from scipy import signal as scipy_signal

from synth.dsp import Signal, decibels, high_pass, peak, samples

#: A second-order shelf that lifts everything above about 1.7 kHz by 4 dB at 44.1 kHz.
_SHELF = ([1.53084, -2.65098, 1.16908], [1.0, -1.66366, 0.71260])


def _power(sound: Signal) -> Signal:
    """The power of each sample, summed over channels and weighted as the ear hears it."""
    weighted = high_pass(scipy_signal.lfilter(*_SHELF, np.atleast_2d(sound)), 55)
    return np.asarray((weighted**2).sum(axis=0))


def loudness(sound: Signal) -> float:
    """Weighted RMS in dB. It approximates LUFS, without the gate."""
    return decibels(float(np.sqrt(_power(sound).mean())))


def _moments(sound: Signal) -> Signal:
    """The mean power of every tenth of a second."""
    window = samples(0.1)
    return np.asarray(ndimage.uniform_filter1d(np.pad(_power(sound), window), window))


def loudest_moment(sound: Signal) -> float:
    """The loudness of the loudest tenth of a second, which is how the ear judges an effect."""
    return decibels(float(np.sqrt(_moments(sound).max())))


def loudness_while_playing(sound: Signal) -> float:
    """Loudness without the rests, which are the moments 12 dB or more below the loudest."""
    moments = _moments(sound)
    return decibels(float(np.sqrt(moments[moments > moments.max() / 16].mean())))


def join_step(loop: Signal) -> float:
    """The jump from the last sample back to the first."""
    return peak(loop[..., 0] - loop[..., -1])


def largest_step_near_join(loop: Signal) -> float:
    """The largest ordinary step within 5 ms of the join. A click would stand out above it."""
    count = samples(0.005)
    return max(peak(np.diff(loop[..., :count])), peak(np.diff(loop[..., -count:])))
