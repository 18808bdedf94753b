"""Stage 4: E minor over a fast breakbeat. It is a canon: the hunter is always one bar behind."""

from scores.kit import CRASH, HAT, HIGH_TOM, KICK, LOW_TOM, OPEN_HAT, SNARE, TICK
from synth import instruments
from synth.score import Beat, Figure, Part, Score, Seat, Section, Tune, Voice

QUARRY = Voice(instruments.reed, Seat(-1, pan=0.3, reverb=0.4))
HUNTER = Voice(instruments.brass, Seat(-3, pan=-0.4, reverb=0.4))
SOARING = Voice(instruments.strings, Seat(-1, reverb=0.8))
FOOTSTEPS = Voice(instruments.marimba, Seat(-7, pan=0.5, echo=0.2), lowest="B3")
ORGAN = Voice(instruments.organ, Seat(-9, pan=-0.4))
BASS = Voice(instruments.spring_bass, Seat(-1, reverb=0), lowest="B1")

#: Each long note belongs to the next chord too, where the hunter will play it.
FLIGHT = """E5 B4 E5 F#5 G5 B5 A5 F#5 | G5:6 .:2 | E5 C5 E5 G5 C6 B5 G5 D5 | E5:6 .:2 |
            A4 C5 E5 A5 C6 B5 A5 G5 | A5:6 .:2 | B5 A5 F#5 D#5 F#5 A5 F#5 D#5 | B4:6 .:2"""
OPEN_SKY = """B5:3 A5:3 G5:2 | A5:3 D5:5 | A5:3 G5:3 F5:2 | G5:3 C5:5 |
              G5:3 F5:3 Eb5:2 | D5:3 G5:3 B5:2 | C#6:3 A5:3 E5:2 | D#5:3 F#5:3 B5:2"""
#: The leitmotif, driven up by minor thirds.
CORNERED = """E4:2 E5:3 B4 G4 F#4 | G4:8 | G4:2 G5:3 D5 Bb4 A4 | Bb4:8 |
              Bb4:2 Bb5:3 F5 Db5 C5 | Db5:8 | F#5:8 | B5:6 .:2"""

GALLOP = Figure(BASS, "b.bb b.bb b.bb B.f.")
FILL = {
    KICK: "X..x ....",
    SNARE: "..X. xoX. xx.. ..XX",
    HIGH_TOM: ".... .... ..Xx ....",
    LOW_TOM: ".... .... .... Xx..",
}
BREAKBEAT = Beat(
    {
        KICK: "X... .X.. | X.x. .Xx.",
        SNARE: ".... X..o .o.. X... | .... X..o .o.. X..x",
        HAT: "XxXx XxX.",
        OPEN_HAT: ".... ...x",
    },
    FILL,
)
RUNNING: list[Part] = [GALLOP, BREAKBEAT, Figure(ORGAN, "x..x ..x. | .x.x .xx."), CRASH]

SIGHTED = Section("Em | Em | F/E | B7", [Figure(FOOTSTEPS, "4314 3143"), *RUNNING], level=1)
HEAD_START = Section(
    "Em | Em | C | C | Am | Am | B7 | B7",
    [Tune(QUARRY, FLIGHT), Figure(FOOTSTEPS, ". | 1234 5432 1234 5654"), *RUNNING],
)
CHASE = Section(
    HEAD_START.chords,
    [Tune(QUARRY, FLIGHT), Tune(HUNTER, FLIGHT, octave=-1, bars_late=1), *RUNNING],
)
BREAKING_AWAY = Section(
    "G | D/F# | F | C/E | Cm/Eb | G/D | A/C# | B7",
    [
        Tune(SOARING, OPEN_SKY),
        Figure(FOOTSTEPS, "1231 2343"),
        Figure(ORGAN, "x"),
        Figure(BASS, "bbBb bBbB"),
        Beat({KICK: "XXXX", SNARE: ".X.X", OPEN_HAT: ".x.x .x.x"}, FILL),
        CRASH,
    ],
)
CLOSING_IN = Section(
    "Em | Em | Gm | Gm | Bbm | Bbm | F#7 | B7",
    [
        Tune(QUARRY, CORNERED),
        Tune(HUNTER, CORNERED, octave=-1, bars_late=1),
        Figure(FOOTSTEPS, "4.44 .4.4"),
        Figure(BASS, "b--- --bb"),
        Beat({KICK: "X... ..xx", SNARE: "..X.", TICK: "Xoxo" * 4}, {SNARE: "oooo ooxx xxxx XXXX"}),
    ],
)
NECK_AND_NECK = Section(CHASE.chords, [*CHASE.parts, Figure(FOOTSTEPS, "4564 5645")])
ESCAPE = Section(BREAKING_AWAY.chords, [*BREAKING_AWAY.parts, Tune(HUNTER, OPEN_SKY, octave=-1)])

SCORE = Score(
    "Pursuit",
    352,
    8,
    [SIGHTED, HEAD_START, CHASE, BREAKING_AWAY, CLOSING_IN, NECK_AND_NECK, ESCAPE],
)
