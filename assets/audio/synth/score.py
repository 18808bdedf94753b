"""What a score is made of. docs/audio.md describes the notation inside the strings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from synth.dsp import Signal
from synth.instruments import Instrument


@dataclass(frozen=True)
class Seat:
    """A player's place in the mix."""

    level: float  #: Loudness while playing, in dB. The lead is 0.
    pan: float = 0  #: From -1, left, to 1, right.
    reverb: float = 0.3
    echo: float = 0


@dataclass(frozen=True)
class Voice:
    instrument: Instrument
    seat: Seat
    lowest: str = "G3"  #: The bottom of the register in which it plays a Figure.


@dataclass(frozen=True)
class Drum:
    sound: Callable[[], Signal]
    seat: Seat


@dataclass(frozen=True)
class Tune:
    """A line written out note by note."""

    voice: Voice
    notes: str
    octave: int = 0
    bars_late: int = 0  #: Makes a canon. The last notes run on into the next section.


@dataclass(frozen=True)
class Figure:
    """A repeating pattern that takes its pitches from the chords."""

    voice: Voice
    pattern: str


@dataclass(frozen=True)
class Beat:
    """A repeating pattern for each drum. A `fill` replaces the section's last bar."""

    patterns: Mapping[Drum, str]
    fill: Mapping[Drum, str] = field(default_factory=dict)


Part = Tune | Figure | Beat


@dataclass(frozen=True)
class Section:
    chords: str
    parts: Sequence[Part]
    level: float = 0  #: In dB.


@dataclass(frozen=True)
class Score:
    title: str
    quavers_a_minute: float
    quavers_a_bar: int
    sections: Sequence[Section]

    @property
    def bar_seconds(self) -> float:
        return 60 * self.quavers_a_bar / self.quavers_a_minute
