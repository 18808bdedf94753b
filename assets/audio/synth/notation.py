"""Reads a score's strings into notes. Times here are in bars."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from synth.harmony import Chord, at_or_above, parse_chord, voice_chord
from synth.pitch import parse_pitch
from synth.score import Beat, Drum, Figure, Part, Score, Tune, Voice

Player = Voice | Drum
#: The chords of each bar, which share it equally.
Progression = list[list[Chord]]

_STROKES = {"X": 0.0, "x": -4.0, "o": -10.0}
#: Figures lean on the first note of a bar, by playing the others this much more softly.
_UNSTRESSED = -2.0


@dataclass(frozen=True)
class Note:
    start: Fraction
    length: Fraction
    pitch: int = 0
    level: float = 0  #: In dB.


def _tune_notes(tune: Tune, bars: int, quavers_a_bar: int) -> list[Note]:
    notes: list[Note] = []
    now = Fraction(tune.bars_late)
    written = tune.notes.split("|")
    if len(written) != bars:
        raise ValueError(f"a tune has {len(written)} bars but the chords have {bars}")
    for bar in written:
        bar_end = now + 1
        for word in bar.split():
            name, _, quavers = word.partition(":")
            length = Fraction(quavers or 1) / quavers_a_bar
            if name == "-" and notes and notes[-1].start + notes[-1].length == now:
                notes[-1] = replace(notes[-1], length=notes[-1].length + length)
            elif name != ".":
                notes.append(Note(now, length, parse_pitch(name) + 12 * tune.octave))
            now += length
        if now != bar_end:
            raise ValueError(f"the bar '{bar.strip()}' does not last {quavers_a_bar} quavers")
    return notes


def _pattern_steps(pattern: str, bars: range) -> Iterator[tuple[str, Note]]:
    """Each sign of a repeating pattern, with when it sounds. A bar's signs share it equally."""
    written = pattern.replace(" ", "").split("|")
    for bar in bars:
        signs = written[bar % len(written)]
        for match in re.finditer(r"[^.]-*", signs):
            start = bar + Fraction(match.start(), len(signs))
            yield match[0][0], Note(start, Fraction(len(match[0]), len(signs)))


def _split_at_changes(note: Note, progression: Progression) -> Iterator[tuple[Chord, Note]]:
    """A note held through a change of chord is played again, so that it never clashes."""
    bar = int(note.start)
    share = Fraction(1, len(progression[bar]))
    for index, chord in enumerate(progression[bar]):
        start = max(note.start, bar + index * share)
        end = min(note.start + note.length, bar + (index + 1) * share)
        if start < end:
            yield chord, Note(start, end - start)


def _figure_pitches(sign: str, chord: Chord, voicing: list[int], lowest: int) -> list[int]:
    bass = at_or_above(lowest, chord.bass)
    meanings = {"x": voicing, "b": [bass], "B": [bass + 12], "f": [at_or_above(bass, chord.fifth)]}
    for index in range(9):
        meanings[str(index + 1)] = [voicing[index % 3] + 12 * (index // 3)]
    if sign not in meanings:
        raise ValueError(f"'{sign}' means nothing in a figure: use 1 to 9, x, b, B, f, - or .")
    return meanings[sign]


def _figure_notes(figure: Figure, progression: Progression) -> Iterator[Note]:
    lowest = parse_pitch(figure.voice.lowest)
    voicing = [lowest + 3, lowest + 7, lowest + 10]
    for sign, step in _pattern_steps(figure.pattern, range(len(progression))):
        for chord, note in _split_at_changes(step, progression):
            voicing = voice_chord(chord, lowest, voicing)
            level = _UNSTRESSED if note.start % 1 else 0
            for pitch in _figure_pitches(sign, chord, voicing, lowest):
                yield replace(note, pitch=pitch, level=level)


def _beat_notes(beat: Beat, bars: int) -> Iterator[tuple[Drum, Note]]:
    steady = bars - 1 if beat.fill else bars
    for patterns, span in ((beat.patterns, range(steady)), (beat.fill, range(steady, bars))):
        for drum, pattern in patterns.items():
            for sign, note in _pattern_steps(pattern, span):
                if sign not in _STROKES:
                    raise ValueError(f"'{sign}' means nothing in a beat: use X, x, o or .")
                yield drum, replace(note, level=_STROKES[sign])


def _part_notes(part: Part, progression: Progression, score: Score) -> list[tuple[Player, Note]]:
    if isinstance(part, Tune):
        notes = _tune_notes(part, len(progression), score.quavers_a_bar)
        return [(part.voice, note) for note in notes]
    if isinstance(part, Figure):
        return [(part.voice, note) for note in _figure_notes(part, progression)]
    return list(_beat_notes(part, len(progression)))


def read_score(score: Score) -> tuple[dict[Player, list[Note]], int]:
    """Each player's notes, and the number of bars."""
    tracks: dict[Player, list[Note]] = defaultdict(list)
    bars = 0
    for section in score.sections:
        progression = [list(map(parse_chord, bar.split())) for bar in section.chords.split("|")]
        if not all(progression):
            raise ValueError(f"a bar of '{section.chords}' has no chord")
        for part in section.parts:
            for player, note in _part_notes(part, progression, score):
                placed = replace(note, start=bars + note.start, level=note.level + section.level)
                tracks[player].append(placed)
        bars += len(progression)
    return tracks, bars
