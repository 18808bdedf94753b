"""The title: D major, a slow 4/4. A music box states the leitmotif and the band takes it up."""

from scores.kit import BRUSH, CRASH, HAT, KICK, LOW_TOM, SNARE, TICK, TOCK
from synth import instruments
from synth.score import Beat, Figure, Score, Seat, Section, Tune, Voice

BOX = Voice(instruments.music_box, Seat(-1, pan=0.25, reverb=0.8, echo=0.15))
FLUTE = Voice(instruments.flute, Seat(0, pan=0.1, reverb=0.8))
BRASS = Voice(instruments.brass, Seat(-1, reverb=0.8))
HORN = Voice(instruments.horn, Seat(-7, pan=0.4, reverb=0.8))
HARP = Voice(instruments.harp, Seat(-7, pan=-0.5, reverb=0.6))
STRINGS = Voice(instruments.strings, Seat(-10, pan=0.3, reverb=1), lowest="A3")
BASS = Voice(instruments.round_bass, Seat(-3, reverb=0), lowest="E2")

OPENING = "D5:2 D6:3 A5 F#5 E5 | E5:6 D5 C#5 | B4:2 B5:3 F#5 D5 C#5 | C#5:6 B4 A4 |"
QUESTION = OPENING + "G4:2 G5:3 F#5 E5 D5 | A5:3 F#5 D5:2 F#5:2 | G5:2 F#5 E5 B4:2 D5:2 | E5:6 .:2"
ANSWER = OPENING + "G4:2 G5:3 A5 B5 C#6 | D6:3 A5 F#5:2 A5:2 | B5:2 G5 E5 F#5:2 E5:2 | D5:6 .:2"
DESCANT = """F#5:8 | A5:2 G5 F#5 E5:4 | D5:8 | F#5:2 E5 C#5 A4:4 |
             B4:4 D5:4 | F#5:4 A5:2 F#5:2 | G5:4 C#5:4 | F#5:2 G5 A5 F#5:4"""
FAR_STARS = """F5:3 G5 F5:2 D5:2 | E5:3 F5 G5:4 | E5:3 F5 E5:2 C5:2 | D5:3 E5 F5:4 |
               G4:2 G5:3 D5 Bb4 A4 | Bb4:2 Bb5:3 F5 D5 C5 | D5:4 E5:2 A5:2 | G5:4 E5:2 C#5:2"""
INNER_LINE = "D4:4 F4:4 | G4:4 E4:4 | C4:4 E4:4 | F4:4 D4:4 | Bb3:8 | D4:8 | E4:4 D4:4 | C#4:4 E4:4"

CLOCK = Beat({TICK: "X...x...", TOCK: "..x...x."})

WAKING = Section(
    "D | A/C# | Bm | F#m/A | G | D/F# | Em7 | Asus4 A",
    [Tune(BOX, QUESTION), Figure(HARP, "12343232"), Figure(BASS, "b"), CLOCK],
    level=1.5,
)
WANDERING = Section(
    "Bb | C/Bb | Am | Dm | Gm | Bb | Asus4 | A7",
    [
        Tune(FLUTE, FAR_STARS),
        Tune(HORN, INNER_LINE),
        Figure(HARP, "1234 5432 1234 5432"),
        Figure(STRINGS, "x"),
        Figure(BASS, "b--b f-b-"),
        Beat(
            {KICK: "x..o x...", BRUSH: "..X. ..Xo", HAT: "xoxo xoxo"},
            fill={KICK: "x.x.", SNARE: ".... o.oo oooo xxxx", LOW_TOM: ".... ..xX"},
        ),
    ],
    level=-1,
)
SETTING_OUT = Section(
    "D | A/C# | Bm | F#m/A | G | D/F# | Em7 A7 | D",
    [
        Tune(BRASS, ANSWER, octave=-1),
        Tune(BOX, ANSWER),
        Tune(HORN, DESCANT),
        Figure(HARP, "1345 6543 2345 6543"),
        Figure(STRINGS, "x"),
        Figure(BASS, "b--b b-Bf"),
        Beat({KICK: "X..x X...", SNARE: "..x. ..x. | .... x... .... x.oo", HAT: "Xoxo Xoxo"}),
        CRASH,
    ],
)
WINDING_UP = Section(
    "D | Gm/D | D | Asus4 A",
    [
        Tune(BOX, ".:2 A5:3 F#5 E5 D5 | Bb5:4 G5:4 | .:2 A5:3 F#5 E5 D5 | E5:6 A4:2"),
        Figure(HARP, "1.3.4.3."),
        Figure(STRINGS, "x"),
        Figure(BASS, "b"),
        CLOCK,
    ],
    level=1,
)

SCORE = Score("Tractrix", 192, 8, [WAKING, WANDERING, SETTING_OUT, WINDING_UP])
