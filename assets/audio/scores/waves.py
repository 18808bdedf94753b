"""Stage 1: G major with a raised fourth, a bright 4/4 over a harp that rolls like a sine."""

from scores.kit import CRASH, HAT, HIGH_TOM, KICK, LOW_TOM, OPEN_HAT, SNARE, TICK
from synth import instruments
from synth.score import Beat, Figure, Part, Score, Seat, Section, Tune, Voice

FLUTE = Voice(instruments.flute, Seat(0, reverb=0.6, echo=0.16))
REED = Voice(instruments.reed, Seat(-1, pan=-0.1, reverb=0.6, echo=0.16))
BRASS = Voice(instruments.brass, Seat(-4, pan=0.15, reverb=0.6))
HORN = Voice(instruments.horn, Seat(-6, pan=0.35, reverb=0.6))
HARP = Voice(instruments.harp, Seat(-7, pan=-0.5, reverb=0.5))
MARIMBA = Voice(instruments.marimba, Seat(-8, pan=0.5), lowest="D4")
STRINGS = Voice(instruments.strings, Seat(-11, pan=0.3, reverb=1), lowest="B3")
BASS = Voice(instruments.round_bass, Seat(-1.5, reverb=0), lowest="B1")

SWELL = """D5:3 G5:3 A5 B5 | A5:3 E5:3 C#5 D5 | E5:3 G5:3 A5 B5 | A5:2 G5 D5:5 |
           C5:3 E5:3 G5 A5 |"""
QUESTION = SWELL + "B5:3 G5:3 E5 F#5 | G5:3 E5:2 C#5 E5 G5 | F#5:2 E5 D5:3 .:2"
ANSWER = SWELL + "B5:3 D6:3 B5 G5 | A5:3 G5 F#5:2 A5:2 | G5:6 .:2"
UNDERTOW = "B4:8 | C#5:4 A4:4 | G4:6 C5:2 | B4:4 A4:2 G4:2 | E4:8 | G4:4 B4:4 | C5:4 A4:4 | B4:8"
TROUGH = """B4:4 E5:2 G5:2 | F#5:6 D5:2 | E5:4 G5:2 C6:2 | B5:6 G5:2 |
            A5:3 G5 E5:2 C5:2 | G5:3 F#5 E5:2 B4:2 | A4 C5 F5 A5:3 G5 F5 | F#5:4 A5:2 .:2"""
CREST = "C5:2 C6:3 G5 E5 D5 | D5:2 D6:3 A5 F#5 E5 | F#5:3 B5:3 A5:2 | G5:3 F#5 E5:4 |"
RISING = CREST + "A4:2 A5:3 E5 C5 B4 | B4:2 B5:3 G5 D5 B4 | C5 E5 G5 C6:3 B5 G5 | A5:6 .:2"
BREAKING = CREST + "Eb5:2 Eb6:3 Bb5 G5 F5 | F5:3 A5:3 C6:2 | B5:8 | -:4 .:4"

ROLL = Figure(HARP, "1234 5654 3234 5432")
SKIP = Figure(BASS, "b--b --f- | b--b -Bfb")
FILL = {
    KICK: "X..x ....",
    SNARE: ".... X..o xx.. ....",
    HIGH_TOM: ".... .... ..Xx x...",
    LOW_TOM: ".... .... .... .xXx",
}
GROOVE = Beat({KICK: "X..x ..x. | X..x .x..", SNARE: ".X.X", HAT: "X.xo X.xo X.xo X.xo"}, FILL)
FULL_SAIL: list[Part] = [
    ROLL,
    Figure(STRINGS, "x"),
    Figure(BASS, "bbBb bBfB"),
    Beat({KICK: "XxXx", SNARE: ".X.X", HAT: "xo.o xo.o xo.o xo.o", OPEN_HAT: ".x.x .x.x"}, FILL),
    CRASH,
]

CASTING_OFF = Section(
    "G | A/G | C/G | Dsus4 D",
    [ROLL, SKIP, Figure(MARIMBA, "4..3 ..2."), Beat({KICK: "X.x.", TICK: "..X..x.X"}, FILL)],
    level=1.5,
)
VERSE = Section(
    "G | A/G | C | G/B | Am7 | Em | A7 | D", [Tune(FLUTE, QUESTION), ROLL, SKIP, GROOVE, CRASH]
)
SECOND_VERSE = Section(
    "G | A/G | C | G/B | Am7 | G/B | C D | G",
    [Tune(FLUTE, ANSWER), Tune(HORN, UNDERTOW), Figure(MARIMBA, ".x.. x..x"), ROLL, SKIP, GROOVE],
)
BRIDGE = Section(
    "Em | Bm | C | G | Am | Em | F | D",
    [
        Tune(REED, TROUGH),
        Figure(MARIMBA, "1324 1324"),
        Figure(STRINGS, "x"),
        Figure(BASS, "b--- -bf-"),
        Beat({KICK: "X... .x..", SNARE: "..x.", TICK: "x.xX .x.X"}, FILL),
    ],
)
CHORUS = Section(
    "C | D | Bm | Em | Am | G/B | C | D",
    [Tune(FLUTE, RISING), Tune(HORN, RISING, octave=-1), *FULL_SAIL],
)
LAST_CHORUS = Section(
    "C | D | Bm | Em | Eb | F | G | G",
    [
        Tune(FLUTE, BREAKING),
        Tune(BRASS, BREAKING, octave=-1),
        Figure(MARIMBA, "4.56 .5.4"),
        *FULL_SAIL,
    ],
)

SCORE = Score("Waves", 276, 8, [CASTING_OFF, VERSE, SECOND_VERSE, BRIDGE, CHORUS, LAST_CHORUS])
