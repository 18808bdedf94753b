"""Plays a score into a stereo loop."""

from functools import cache

import numpy as np
from scipy import ndimage
from scipy import signal as scipy_signal

from synth.dsp import Signal, burst, fade, gain, high_pass, layer, samples
from synth.meters import loudness, loudness_while_playing
from synth.notation import Note, Player, read_score
from synth.pitch import frequency_of
from synth.score import Drum, Score

LOUDNESS = -18.0
CEILING = -6.3
#: Seconds allowed after the last bar for notes, echoes and reverberation to die away.
_TAIL = 6.0
#: A note is held for this share of its written length, so that repeated notes are distinct.
_ARTICULATION = 0.92
_ECHO_QUAVERS = 1.5


def _play(player: Player, notes: list[Note], bar_seconds: float, length: int) -> Signal:
    """One player's mono track, at the level of its seat."""

    @cache
    def sound_of(pitch: int, held: float) -> Signal:
        if isinstance(player, Drum):
            return player.sound()
        return player.instrument(frequency_of(pitch), held)

    track = np.zeros(length)
    for note in notes:
        sound = sound_of(note.pitch, note.length * bar_seconds * _ARTICULATION)
        start = samples(note.start * bar_seconds)
        track[start : start + len(sound)] += gain(note.level) * sound
    return track * gain(player.seat.level - loudness_while_playing(track))


def _reverberate(send: Signal) -> Signal:
    """A hall of decaying noise, different in each ear. It has no bass, which would be mud."""
    channels = []
    for seed in (10, 20):
        hall = layer(burst(0.3, 250, 2200, seed), 0.7 * burst(0.14, 2200, 7000, seed + 1))
        hall = fade(hall, 0.04, 0.1)
        hall *= 0.3 / np.linalg.norm(hall)
        channels.append(scipy_signal.oaconvolve(send, hall)[: len(send)])
    return np.array(channels)


def _echo(send: Signal, delay: int) -> Signal:
    """Three fading repeats, from alternate sides."""
    result = np.zeros((2, len(send)))
    for repeat in (1, 2, 3):
        result[repeat % 2, repeat * delay :] += 0.5 ** (repeat - 1) * send[: -repeat * delay]
    return result


def _wrap(mix: Signal, length: int) -> Signal:
    """Lays what rings on after the last bar over the first, so that the loop has no join."""
    laps = np.pad(mix, ((0, 0), (0, -mix.shape[1] % length))).reshape(2, -1, length)
    return np.asarray(laps.sum(axis=1))


def _limit(loop: Signal) -> Signal:
    """Ducks smoothly under the ceiling, seeing round the loop as a listener does."""
    window = samples(0.02) | 1
    allowed = gain(CEILING) / np.maximum(np.abs(loop).max(axis=0), gain(CEILING))
    held = ndimage.minimum_filter1d(allowed, window, mode="wrap")
    return np.asarray(loop * ndimage.uniform_filter1d(held, window, mode="wrap"))


def render_score(score: Score) -> Signal:
    tracks, bars = read_score(score)
    length = samples(bars * score.bar_seconds)
    padded = length + samples(_TAIL)
    mix, reverb_send, echo_send = np.zeros((2, padded)), np.zeros(padded), np.zeros(padded)
    for player, notes in tracks.items():
        track = _play(player, notes, score.bar_seconds, padded)
        angle = (player.seat.pan + 1) * np.pi / 4
        mix[0] += np.cos(angle) * track
        mix[1] += np.sin(angle) * track
        reverb_send += player.seat.reverb * track
        echo_send += player.seat.echo * track
    mix += _reverberate(reverb_send)
    mix += _echo(echo_send, samples(_ECHO_QUAVERS * 60 / score.quavers_a_minute))
    loop = _wrap(high_pass(mix, 32), length)
    return _limit(loop * gain(LOUDNESS - loudness(loop)))
