"""The bosses: C minor with a flat second, a hard 3+3+2. The leitmotif answers at half speed."""

from scores.kit import ANVIL, CRASH, HAT, HIGH_TOM, KICK, LOW_TOM, OPEN_HAT, SNARE
from synth import instruments
from synth.score import Beat, Figure, Part, Score, Seat, Section, Tune, Voice

BRASS = Voice(instruments.brass, Seat(0, reverb=0.6, echo=0.1))
REED = Voice(instruments.reed, Seat(-4, pan=0.3, reverb=0.6))
BELL = Voice(instruments.bell, Seat(-4, pan=-0.2, reverb=0.8))
STABS = Voice(instruments.brass, Seat(-7, pan=-0.4, reverb=0.5))
STRINGS = Voice(instruments.strings, Seat(-8, pan=0.45, reverb=0.8), lowest="C4")
TIMPANI = Voice(instruments.timpani, Seat(-7, reverb=0.5), lowest="F2")
BASS = Voice(instruments.spring_bass, Seat(-1, reverb=0), lowest="B1")

THREAT = """C5 . C5 G5:3 F#5 G5 | Eb5:3 D5 C5:2 G4:2 | Db5 . Db5 Ab5:3 G5 F5 | G5:6 .:2 |
            F5 . F5 C6:3 Bb5 Ab5 | Ab5:3 G5 Eb5:2 C5:2 |"""
QUESTION = THREAT + "D5:3 F#5:3 A5:2 | G5:3 D5:3 B4:2"
ANSWER = THREAT + "Db5:3 F5 D5:2 B4:2 | C5:6 .:2"
RETORT = """.:8 | .:4 G5 Ab5 G5 Eb5 | F5:3 .:5 | .:2 C6 G5 Eb6 D6 C6 G5 |
            Ab5:3 .:5 | .:4 C6 Bb5 Ab5 G5 | Ab5:4 G5:4 | .:2 G5 Eb5 C6 G5 Eb5 G5"""
DEFIANCE = """Ab4:4 Ab5:4 | -:2 Eb5:2 C5:2 Bb4:2 | Bb4:4 Bb5:4 | -:2 F5:2 D5:2 C5:2 |
              C5:4 C6:4 | -:2 G5:2 Eb5:2 D5:2 | D5:8 | -:4 B4:4"""
TOLLING = "C5:8 | C5:4 Eb5:4 | Eb5:8 | Eb5:4 Ab5:4 | Eb5:8 | F5:4 Db5:4 | F5:4 D5:4 | G5:4 B5:4"

RIFF = Figure(BASS, "b.bB .bB. b.bB .bf.")
PUNCH = Figure(STABS, "x..x ..x. | x..x ....")
FILL = {
    KICK: "X..X ..X.",
    SNARE: "X.oo X.oo xx.. ..XX",
    HIGH_TOM: ".... .... ..Xx ....",
    LOW_TOM: ".... .... .... Xx..",
}
BATTLE: list[Part] = [
    RIFF,
    PUNCH,
    Beat({KICK: "X..X .xX.", SNARE: "..X. ..X. | .... X..o .o.. X..o", HAT: "Xoxo" * 4}, FILL),
    CRASH,
]

ARRIVAL = Section(
    "Cm | Db/C | Cm | Db G",
    [
        RIFF,
        PUNCH,
        Figure(TIMPANI, "b..b ..b."),
        Beat({KICK: "X..X ..X.", ANVIL: ".x.X"}, FILL),
        CRASH,
    ],
    level=1.5,
)
ATTACK = Section("Cm | Cm | Db | Cm | Fm | Ab | D7 | G", [Tune(BRASS, QUESTION), *BATTLE])
SECOND_ATTACK = Section(
    "Cm | Cm | Db | Cm | Fm | Ab | Db G7 | Cm",
    [Tune(BRASS, ANSWER), Tune(REED, RETORT), Figure(STRINGS, "x"), *BATTLE],
)
WINDING_UP = Section(
    "Fm | F#dim | Cm/G | Ab | Adim | Bbm | Bdim | G7",
    [
        Tune(BELL, TOLLING),
        Figure(STRINGS, "1213 1213"),
        Figure(BASS, "b.b. b.bb"),
        Figure(TIMPANI, "b... ..b."),
        Beat({LOW_TOM: "x..x ..x.", ANVIL: "..X.", HAT: "xxxx"}, {SNARE: "oooo ooxx xxxx XXXX"}),
    ],
    level=1,
)
STANDING_FIRM = Section(
    "Ab | Ab | Bb | Bb | Cm | Cm | Gsus4 | G",
    [
        Tune(BRASS, DEFIANCE),
        Tune(REED, DEFIANCE, octave=-1),
        Figure(STRINGS, "x"),
        Figure(BASS, "bBbB bBfB"),
        Beat({KICK: "XXXX", SNARE: ".X.X", OPEN_HAT: ".x.x .x.x"}, FILL),
        CRASH,
    ],
)
LAST_ATTACK = Section(
    SECOND_ATTACK.chords,
    [
        Tune(BRASS, ANSWER, octave=-1),
        Tune(BELL, ANSWER),
        Tune(REED, RETORT),
        Figure(TIMPANI, "b."),
        *BATTLE,
    ],
)

SCORE = Score(
    "Dividers Drawn",
    320,
    8,
    [ARRIVAL, ATTACK, SECOND_ATTACK, WINDING_UP, STANDING_FIRM, LAST_ATTACK],
)
