"""Stage 5: E flat major, a broad 12/8. Each bar is cut in three, four and five at once."""

from scores.kit import CRASH, HAT, HIGH_TOM, KICK, LOW_TOM, SNARE, TICK
from synth import instruments
from synth.score import Beat, Figure, Part, Score, Seat, Section, Tune, Voice

BRASS = Voice(instruments.brass, Seat(0, reverb=0.9))
HORN = Voice(instruments.horn, Seat(-3, pan=-0.2, reverb=0.9))
VIOLINS = Voice(instruments.strings, Seat(-2, pan=0.15, reverb=1))
RIVAL = Voice(instruments.reed, Seat(-1, reverb=0.8, echo=0.15))
BELLS = Voice(instruments.bell, Seat(-9, pan=-0.6, reverb=0.8), lowest="G4")
BOX = Voice(instruments.music_box, Seat(-10, pan=0.65, reverb=0.6), lowest="Eb5")
HARP = Voice(instruments.harp, Seat(-8, pan=0.3, reverb=0.6))
ORGAN = Voice(instruments.organ, Seat(-8, pan=-0.2, reverb=1), lowest="F3")
TIMPANI = Voice(instruments.timpani, Seat(-5, reverb=0.6), lowest="F2")
BASS = Voice(instruments.round_bass, Seat(-0.5, reverb=0), lowest="Bb1")

#: Its bars are in four and in three by turns.
HYMN = """Eb4:3 Eb5:6 Bb4 G4 F4 | F4:4 A4:4 C5:4 | Eb5:3 Ab5:6 G5 F5 Eb5 | G5:4 Eb5:4 Bb4:4 |
          C5:3 C6:6 G5 Eb5 D5 | D5:4 G5:4 Bb5:4 |"""
QUESTION = HYMN + "C6:3 Bb5:3 Ab5:3 Eb5:3 | F5:9 .:3"
ANSWER = HYMN + "C6:3 Ab5:3 F5:3 D5:3 | Eb5:9 .:3"
SPHERES = """D#5:6 F#5:3 B5:3 | Bb5:4 Gb5:4 Db5:4 | D5:6 F#5:3 A5:3 | A5:4 E5:4 C#5:4 |
             C5:6 F5:3 A5:3 | G5:4 E5:4 G5:4 | Ab5:6 Eb5:3 C6:3 | Bb5:4 F5:4 D5:4"""
#: The rival has the leitmotif upside down.
MIRROR = """G5:3 G4:6 C5 Eb5 F5 | F5:8 Ab5:4 | F5:3 F4:6 Bb4 Db5 Eb5 | Eb5:8 Gb5:4 |
            Eb5:3 Eb4:6 Ab4 B4 Db5 | B4:4 E5:4 G#5:4 | F5:6 Eb5:6 | D5:4 F5:4 Ab5:4"""

THREE = Figure(BELLS, "321")
FOUR = Figure(BASS, "b-b b-- b-b f--")
FIVE = Figure(BOX, "12342")
TWELVE = Figure(HARP, "1234 2345 3432")
FILL = {KICK: "XxXx", SNARE: "x.o.o. x.o.o. xoxoxx XxXxXX", LOW_TOM: "XXX"}
PROCESSION: list[Part] = [
    THREE,
    FOUR,
    TWELVE,
    Figure(ORGAN, "x"),
    Figure(TIMPANI, "b | bfb"),
    Beat({KICK: "X.. ..x X.. ...", SNARE: ".X.X", HIGH_TOM: ".oo", HAT: "Xox" * 4}, FILL),
    CRASH,
]

TUNING = Section(
    "Eb | F/Eb | Ab/Eb | Bbsus4 Bb",
    [THREE, FOUR, FIVE, Figure(ORGAN, "x"), Beat({KICK: "Xxxx", TICK: "Xxxxx"}, FILL)],
    level=1.5,
)
FUNDAMENTAL = Section(
    "Eb | F/Eb | Ab | Eb/G | Cm | Gm | Ab | Bbsus4 Bb", [Tune(BRASS, QUESTION), *PROCESSION]
)
OVERTONES = Section(
    "B | Gb | D | A | F | C | Ab | Bb",
    [
        Tune(VIOLINS, SPHERES),
        Tune(HORN, SPHERES, octave=-1),
        FIVE,
        TWELVE,
        Figure(BASS, "bbfb | bfB"),
        Beat({KICK: "Xx", LOW_TOM: ".xx", TICK: "Xxxxx", HAT: "Xoo" * 4}, FILL),
    ],
)
DISCORD = Section(
    "Cm | Db | Bbm | B | Abm | E | Bbsus4 | Bb7",
    [
        Tune(RIVAL, MIRROR),
        FIVE,
        Figure(ORGAN, "x-. x-. x-."),
        Figure(TIMPANI, "bbb"),
        Figure(BASS, "bbB bbB bbB bfB"),
        Beat({KICK: "XXXX", SNARE: ".... X... X..o", HAT: "Xox" * 4}, FILL),
    ],
)
CONCORD = Section(
    "Eb | F/Eb | Ab | Eb/G | Cm | Gm | Ab Bb7 | Eb",
    [Tune(BRASS, ANSWER), Tune(HORN, ANSWER, octave=-1), FIVE, *PROCESSION],
)

SCORE = Score("Harmonics", 324, 12, [TUNING, FUNDAMENTAL, OVERTONES, DISCORD, CONCORD])
