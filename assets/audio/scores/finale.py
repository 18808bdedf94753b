"""The last boss: B minor, a toccata in 5/4 (3+3+2+2). The bosses' theme meets the title's."""

from scores.kit import ANVIL, CRASH, HAT, HIGH_TOM, KICK, LOW_TOM, OPEN_HAT, SNARE
from synth import instruments
from synth.score import Beat, Figure, Part, Score, Seat, Section, Tune, Voice

GREAT_ORGAN = Voice(instruments.organ, Seat(-1, reverb=0.9))
BRASS = Voice(instruments.brass, Seat(-1, pan=0.1, reverb=0.7))
BELL = Voice(instruments.bell, Seat(-5, pan=-0.25, reverb=0.9))
TOCCATA = Voice(instruments.harpsichord, Seat(-7, pan=-0.5, reverb=0.5), lowest="F#3")
STRINGS = Voice(instruments.strings, Seat(-8, pan=0.5, reverb=0.9), lowest="A3")
TIMPANI = Voice(instruments.timpani, Seat(-5, reverb=0.5), lowest="F2")
BASS = Voice(instruments.spring_bass, Seat(-0.5, reverb=0), lowest="A1")

#: The leitmotif in the minor, wrenched onto the flat second.
DOOM = """B4:3 B5:3 F#5:2 D5 C#5 | C5:3 E5:3 G5:2 E5:2 | F#5:3 B4:3 D5:2 F#5:2 |
          G5:6 F#5 G5 A5 B5 | B5:3 G5:3 E5:2 G5 F#5 | E5:3 C6:3 G5:2 E5 D5 |"""
QUESTION = DOOM + "C#5:3 E5:3 G5:2 E5:2 | F#5:6 C#5:2 A#4:2"
ANSWER = DOOM + "C#5:3 F#5:3 E5:2 A#4:2 | B4:8 .:2"
OLD_ENEMY = """E5 . E5 B5:3 A#5:2 B5:2 | G5:3 F#5:3 E5:2 B4:2 | F5 . F5 C6:3 B5:2 A5:2 | B5:8 .:2 |
               G5 . G5 D6:3 C6:2 Bb5:2 | Bb5:3 G5:3 F5:2 D5:2 |
               D5:3 E5:3 A5:4 | G5:3 E5:3 C#5:2 A4:2"""
BREATH = "B4:3 B5:7 | G5:3 D5:3 B4:4 | E5:3 G5:3 Bb5:4 | A5:10"
HOPE = """D5:3 D6:3 A5:2 F#5 E5 | E5:6 D5:2 C#5:2 | B4:3 B5:3 F#5:2 D5 C#5 | C#5:6 B4:2 A4:2 |
          G4:3 G5:3 A5:2 B5 C#6 | D6:3 A5:3 F#5:2 A5:2 | B5:3 G5:3 E5:2 G5:2 | F#5:6 A#5:4"""

WHIRL = Figure(TOCCATA, "432343 432343 5343 5343")
POUND = Figure(BASS, "bbB bbB bB fB")
FILL = {
    KICK: "X.. X.. X. X.",
    SNARE: "X.ooxo X.ooxx .... ..XX",
    HIGH_TOM: "...... ...... Xxx. ....",
    LOW_TOM: "...... ...... ...x Xx..",
}
ONSLAUGHT: list[Part] = [
    WHIRL,
    POUND,
    Figure(TIMPANI, "b.. b.. .. .."),
    Beat({KICK: "X.x ..x X. .x", SNARE: "... X.. .. X.", HAT: "Xoxoxo Xoxoxo Xoxo Xoxo"}, FILL),
    CRASH,
]

UNVEILING = Section(
    "Bm | C/B | Bdim | F#7", [Figure(GREAT_ORGAN, "x-- ... x. x."), *ONSLAUGHT], level=-1
)
FIRST_BLOW = Section(
    "Bm | C/B | Bm | G | Em | C | C#dim | F#", [Tune(GREAT_ORGAN, QUESTION), *ONSLAUGHT]
)
SECOND_BLOW = Section(
    "Bm | C/B | Bm | G | Em | C | F#7 | Bm",
    [Tune(GREAT_ORGAN, ANSWER), Tune(BRASS, ANSWER, octave=-1), Figure(STRINGS, "x"), *ONSLAUGHT],
    level=-0.5,
)
RECKONING = Section(
    "Em | Em | F | Em | Gm | Bb | Asus4 | A7",
    [
        Tune(BRASS, OLD_ENEMY),
        Figure(STRINGS, "x-. x-. x. x."),
        Figure(BASS, "b.bbb. b.bbb. b.B. b.f."),
        Beat({KICK: "X.. X.. X. X.", SNARE: "..x ..x .X .X", ANVIL: "X.. X.. X. X."}, FILL),
        CRASH,
    ],
)
EYE_OF_THE_STORM = Section(
    "Bm | G | Gm | Asus4 A",
    [
        Tune(BELL, BREATH),
        WHIRL,
        Figure(STRINGS, "x"),
        Figure(BASS, "b"),
        Beat({LOW_TOM: "x.. x.. o. o."}, {SNARE: "oooooo ooooxx xxxx XXXX"}),
    ],
    level=1.5,
)
LAST_STAND = Section(
    "D | A/C# | Bm | F#m/A | G | D/F# | Em7 | F#sus4 F#",
    [
        Tune(BRASS, HOPE),
        Tune(BELL, HOPE),
        Tune(GREAT_ORGAN, HOPE, octave=-1),
        Figure(TOCCATA, "123456 123456 1234 5432"),
        Figure(STRINGS, "x"),
        POUND,
        Beat({KICK: "X.x X.x X. X.", SNARE: "... X.. .. X.", OPEN_HAT: ".x. .x. .x .x"}, FILL),
        CRASH,
    ],
)

SCORE = Score(
    "The Last Curve",
    336,
    10,
    [UNVEILING, FIRST_BLOW, SECOND_BLOW, RECKONING, EYE_OF_THE_STORM, LAST_STAND],
)
