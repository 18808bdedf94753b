"""Note names. A pitch is a MIDI number: C4, middle C, is 60."""

import re

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


def pitch_class(name: str) -> int:
    """Semitones above C of a name without an octave, such as `F#`."""
    return _LETTERS[name[0]] + _ACCIDENTALS[name[1:]]


def parse_pitch(name: str) -> int:
    match = re.fullmatch(r"([A-G][#b]?)(\d)", name)
    if not match:
        raise ValueError(f"'{name}' is not a note: write one like C4, F#5 or Bb2")
    return pitch_class(match[1]) + 12 * (int(match[2]) + 1)


def frequency_of(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def hertz(names: str) -> list[float]:
    """The frequencies of notes such as `D4 F#4 A4`."""
    return [frequency_of(parse_pitch(name)) for name in names.split()]
