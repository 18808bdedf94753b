"""Chord symbols, and how to voice one chord after another."""

import re
from dataclasses import dataclass

from synth.pitch import pitch_class

#: The three notes played above the bass, in semitones from the root. Sevenths omit the root.
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "dim": (0, 3, 6),
    "sus4": (0, 5, 7),
    "7": (4, 7, 10),
    "m7": (3, 7, 10),
    "maj7": (4, 7, 11),
}
#: How many semitones a voicing may use. It must be wide enough for every chord to fit somehow.
_COMPASS = 16


@dataclass(frozen=True)
class Chord:
    """All three fields are pitch classes."""

    bass: int
    fifth: int
    tones: frozenset[int]


def parse_chord(symbol: str) -> Chord:
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", symbol)
    if not match or match[2] not in _QUALITIES:
        raise ValueError(f"'{symbol}' is not a chord: write one like D, F#m7 or Bb/D")
    root = pitch_class(match[1])
    intervals = _QUALITIES[match[2]]
    return Chord(
        bass=pitch_class(match[3] or match[1]) % 12,
        fifth=(root + (7 if 7 in intervals else 6)) % 12,
        tones=frozenset((root + interval) % 12 for interval in intervals),
    )


def at_or_above(lowest: int, tone: int) -> int:
    """The first pitch of the class `tone` from `lowest` upwards."""
    return lowest + (tone - lowest) % 12


def voice_chord(chord: Chord, lowest: int, previous: list[int]) -> list[int]:
    """The close inversion that moves the three voices least from `previous`."""
    pitches = [pitch for pitch in range(lowest, lowest + _COMPASS) if pitch % 12 in chord.tones]
    inversions = [pitches[first : first + 3] for first in range(len(pitches) - 2)]
    return min(inversions, key=lambda new: sum(abs(a - b) for a, b in zip(new, previous)))
