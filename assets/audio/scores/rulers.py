"""Stage 3: F minor, a dry 7/8 (2+2+3). A two-part invention over a bass that falls by semitones."""

from scores.kit import ANVIL, CRASH, HAT, KICK, LOW_TOM, SNARE, TICK, TOCK
from synth import instruments
from synth.score import Beat, Figure, Part, Score, Seat, Section, Tune, Voice

RIGHT_HAND = Voice(instruments.harpsichord, Seat(-1, pan=0.2))
LEFT_HAND = Voice(instruments.harpsichord, Seat(-6, pan=-0.5), lowest="F3")
REED = Voice(instruments.reed, Seat(-2, pan=-0.2))
MARIMBA = Voice(instruments.marimba, Seat(-2, pan=0.15), lowest="C4")
ORGAN = Voice(instruments.organ, Seat(-9, pan=0.45))
BASS = Voice(instruments.spring_bass, Seat(-1.5, reverb=0), lowest="A1")

SUBJECT = """F5 . F5 C5 F5 G5 Ab5 | G5 . G5 C5 G5 Ab5 Bb5 | Ab5 C6 Ab5 Eb5 C5 Eb5 Ab5 |
             F5:2 D5:2 Bb4:3 | F5 . F5 Db5 F5 G5 Ab5 | C6 Bb5 Ab5 G5 F5 G5 Ab5 |
             G5 F5 D5 B4 D5 F5 G5 | E5:2 G5:2 C5:3"""
COUNTERSUBJECT = """Ab4:4 C5:3 | C5:2 G4:2 E4:3 | Eb4:4 Ab4:3 | Bb4 Ab4 F4 D4 F4 G4 F4 |
                    Ab4:4 F4:3 | Ab4:4 C5:3 | B4:2 G4:2 D4:3 | G4 F4 E4 D4 E4 F4 G4"""
#: The leitmotif, squared off and stepped down a tone at a time.
SET_SQUARE = """Bb4:2 Bb5:2 F5 Db5 C5 | Bb4:4 Eb5:3 | Ab4:2 Ab5:2 Eb5 C5 Bb4 | Ab4:4 Db5:3 |
                Gb4:2 Gb5:2 Db5 Bb4 Ab4 | G4:2 Bb4:2 Db5:3 | C5:2 F5:2 G5:3 | E5:4 .:3"""
#: Scales, like the marks along a rule.
GRADUATIONS = """F4 G4 Ab4 Bb4 C5 Db5 C5 | Eb5 . Bb4 . G4:.5 Ab4:.5 Bb4 G4 |
                 Db4 Eb4 F4 G4 Ab4 Bb4 Ab4 | C5 . G4 . E4:.5 F4:.5 G4 E4 |
                 F5 Eb5 Db5 C5 Ab4 Bb4 C5 | Gb5 . Db5 . Bb4:.5 C5:.5 Db5 Bb4 |
                 G4 A4 B4 C5 D5 Eb5 F5 | E5 . G5 . C6:.5 Bb5:.5 G5 E5"""

LAMENT = "Fm | C/E | Ab/Eb | Bb/D | Db | Fm/C | G7/B | C"
FILL = {KICK: "X.X.X..", SNARE: "..X. ..X. xoxxXX", ANVIL: "X.X.XXX"}
PRESS: list[Part] = [
    Figure(BASS, "b. B. bbB"),
    Beat({KICK: "X. .. Xx.", SNARE: ".. X. ..X", HAT: "X.xo X.xo X.xoxo"}, FILL),
]
ESCAPEMENT = Beat(
    {KICK: "X. .. X..", TICK: "X. X. X..", TOCK: ".x .x .xx", ANVIL: ".. X. ..."}, FILL
)

STARTING_UP = Section(
    "Fm | Fm | Db/F | C",
    [Figure(BASS, "b. B. bbB"), Figure(LEFT_HAND, "x. x. 123"), ESCAPEMENT],
    level=2,
)
ONE_PART = Section(LAMENT, [Tune(RIGHT_HAND, SUBJECT), Figure(ORGAN, "x. x. x.."), *PRESS])
TWO_PARTS = Section(LAMENT, [Tune(RIGHT_HAND, SUBJECT), Tune(REED, COUNTERSUBJECT), *PRESS, CRASH])
EPISODE = Section(
    "Bbm | Eb | Ab | Db | Gb | Gdim | Csus4 | C",
    [
        Tune(REED, SET_SQUARE),
        Figure(LEFT_HAND, "1324 1324 132435"),
        Figure(ORGAN, "x"),
        Figure(BASS, "b- f- B-f"),
        ESCAPEMENT,
    ],
    level=1,
)
MEASURING = Section(
    "Fm | Eb | Db | C | Fm | Gb | G7 | C",
    [
        Tune(MARIMBA, GRADUATIONS),
        Figure(LEFT_HAND, ".x .x .xx"),
        Figure(BASS, "b. b. b.."),
        Beat({KICK: "X. X. X..", LOW_TOM: ".. .. .xx", ANVIL: ".. X. ..x", HAT: "xo" * 7}, FILL),
    ],
    level=1.5,
)
#: The two parts change places.
INVERTED = Section(
    LAMENT,
    [
        Tune(RIGHT_HAND, SUBJECT, octave=-1),
        Tune(MARIMBA, SUBJECT),
        Tune(REED, COUNTERSUBJECT, octave=1),
        Figure(ORGAN, "x. x. x--"),
        *PRESS,
        CRASH,
    ],
)

SCORE = Score("Rulers", 264, 7, [STARTING_UP, ONE_PART, TWO_PARTS, EPISODE, MEASURING, INVERTED])
