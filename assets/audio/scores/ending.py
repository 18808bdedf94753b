"""The ending: F major, a waltz. It recalls the first stages, and the leitmotif comes home."""

from scores.kit import BRUSH, CRASH, HAT, KICK, LOW_TOM, TICK, TOCK
from synth import instruments
from synth.score import Beat, Figure, Part, Score, Seat, Section, Tune, Voice

HORN = Voice(instruments.horn, Seat(-1, pan=0.15, reverb=0.9))
FLUTE = Voice(instruments.flute, Seat(-1, pan=0.1, reverb=0.9))
VIOLINS = Voice(instruments.strings, Seat(-1, reverb=1))
BOX = Voice(instruments.music_box, Seat(-4, pan=0.3, reverb=0.9, echo=0.1), lowest="C5")
CELLO = Voice(instruments.strings, Seat(-8, pan=0.45, reverb=0.8))
HARP = Voice(instruments.harp, Seat(-6, pan=-0.35, reverb=0.7), lowest="F3")
BASS = Voice(instruments.round_bass, Seat(-2, reverb=0), lowest="C2")

LOOKING_BACK = """F4:2 F5:4 | -:2 C5:2 A4:2 | G4:6 | -:2 F4:2 E4:2 |
                  D4:2 D5:4 | -:2 A4:2 F4:2 | E4:4 A4:2 | C5:4 .:2"""
LOOKING_UP = """Bb4:2 Bb5:4 | -:2 F5:2 D5:2 | C5:3 F5 A5:2 | F#5:4 D5:2 |
                G5:3 F5 D5:2 | Bb4:2 D5:2 F5:2 | G5:6 | E5:4 .:2"""
TENOR = "A3:6 | C4:4 F4:2 | E4:2 D4:2 C4:2 | G3:6 | F3:6 | A3:4 D4:2 | C4:6 | A3:2 C4:2 E4:2"
WAVES_AND_ORBITS = """C5:2 F5:3 A5 | G5:2 D5:3 B4 | D5:2 F5:3 A5 | G5 F5 C5:4 |
                      A4:2 D5 F5 E5 D5 | Bb4:4 A4 Bb4 | G4:2 C5 E5 D5 C5 | Bb4:4 G4:2"""
HOME = """F4:2 F5:4 | -:2 C5:2 A4:2 | Bb4:2 Bb5:4 | -:2 F5:2 Db5:2 |
          C5:2 A5:4 | G5:6 | F5:6 | -:4 .:2"""

FIRST_HALF = "F | F | C/E | C | Dm | Dm | Am/C | Am"
SECOND_HALF = "Bb | Bb | F/A | D7 | Gm | Gm7 | Csus4 | C"
CLOCK = Beat({TICK: ".x.", TOCK: "..x"})
WALTZ: list[Part] = [Figure(HARP, ".xx"), Figure(BASS, "b-- | b-f")]
BRUSHES = Beat(
    {KICK: "x..", BRUSH: "..x.x. | ..x.xo", HAT: "x.ooo."},
    fill={KICK: "x..", BRUSH: "..oo xoxo XxXx", LOW_TOM: ".... .o"},
)
FLOWING: list[Part] = [Figure(HARP, "123456 765432"), Figure(BASS, "b--bf-"), BRUSHES]

SCORE = Score(
    "The Chart Is Drawn",
    228,
    6,
    [
        Section(FIRST_HALF, [Tune(HORN, LOOKING_BACK), *WALTZ, CLOCK], level=1),
        Section(SECOND_HALF, [Tune(HORN, LOOKING_UP), Tune(BOX, LOOKING_UP), *WALTZ, BRUSHES]),
        Section(
            "F | G/F | Bb | F/A | Dm | Gm | C | C7",
            [Tune(FLUTE, WAVES_AND_ORBITS), Figure(HARP, "123432"), Figure(BASS, "b"), BRUSHES],
            level=1,
        ),
        Section(
            FIRST_HALF,
            [Tune(VIOLINS, LOOKING_BACK, octave=1), Tune(CELLO, TENOR), *FLOWING, CRASH],
            level=1,
        ),
        Section(
            SECOND_HALF,
            [Tune(VIOLINS, LOOKING_UP), Tune(HORN, LOOKING_UP, octave=-1), *FLOWING],
            level=1,
        ),
        Section(
            "F | F7/Eb | Bb/D | Bbm/Db | F/C | C7 | F | F",
            [Tune(FLUTE, HOME), Tune(BOX, HOME, octave=1), Figure(CELLO, "x"), *WALTZ, CLOCK],
        ),
    ],
)
