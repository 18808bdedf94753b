"""Stage 2: A minor, a 6/8 that goes round the circle of fifths. The leitmotif is its far side."""

from scores.kit import BRUSH, CRASH, HAT, HIGH_TOM, KICK, LOW_TOM, SNARE, TICK, TOCK
from synth import instruments
from synth.score import Beat, Figure, Part, Score, Seat, Section, Tune, Voice

REED = Voice(instruments.reed, Seat(0, reverb=0.7))
GLASS = Voice(instruments.glass_harmonica, Seat(-1, pan=0.1, reverb=1))
BELL = Voice(instruments.bell, Seat(-3, pan=-0.15, reverb=0.9))
HORN = Voice(instruments.horn, Seat(-5, pan=-0.3, reverb=0.7))
INNER_MOON = Voice(instruments.music_box, Seat(-8, pan=0.6, reverb=0.7), lowest="A4")
OUTER_MOON = Voice(instruments.harp, Seat(-7, pan=-0.6, reverb=0.6), lowest="E3")
HALO = Voice(instruments.strings, Seat(-11, pan=0.3, reverb=1))
BASS = Voice(instruments.round_bass, Seat(-1.5, reverb=0), lowest="C2")

CIRCLE = """E5:2 A5 C6 B5 A5 | F5:4 E5 F5 | D5:2 G5 B5 A5 G5 | E5:4 D5 E5 |
            C5:2 F5 A5 G5 F5 | D5:2 F5 B5:2 A5 |"""
QUESTION = CIRCLE + "G#5:2 E5 B4 C5 D5 | E5:5 ."
ANSWER = CIRCLE + "G#5:2 B5 E5 F#5 G#5 | A5:5 ."
#: Moves while the melody rests, and rests while it moves.
COUNTERWEIGHT = """C5:6 | A4:2 D5 C5 B4 A4 | B4:6 | G4:2 C5 B4 A4 G4 |
                   A4:6 | F4:3 D4:3 | E4:3 D4:3 | C4:2 E4 A4:3"""
#: Three beats against the band's two.
PRECESSION = """A5:2 G5:2 F5:2 | B5:3 D6:3 | B5:2 G5:2 E5:2 | A5:3 C6:3 |
                A5:2 F5:2 D5:2 | F5:2 Bb5:2 D6:2 | B5:3 A5:3 | G#5:5 ."""
FAR_SIDE = """A4:3 A5:3 | -:3 E5 C#5 B4 | B4:3 B5:3 | -:3 F#5 D#5 B4 |
              C5:3 C6:3 | -:3 A5 F5 E5 | D5:3 B5:3 | G#5:3 E5 D5 B4"""

MOONS: list[Part] = [
    Figure(INNER_MOON, "1234 32 | 2343 21"),
    Figure(OUTER_MOON, "1.3.5. | 4.3.2."),
]
SWING = Figure(BASS, "b-bf-B | b--Bfb")
FILL = {KICK: "Xx", SNARE: "...xox ......", HIGH_TOM: "...... X.xx..", LOW_TOM: "...... ....Xx"}
LILT = Beat({KICK: "X....o | X.o...", BRUSH: "..o X.o", TICK: "X.x ...", TOCK: "... X.x"}, FILL)
REEL = Beat({KICK: "X.x ..x", SNARE: "... X.. | ...... X...oo", HAT: "X.xoxo X.xoxo"}, FILL)

CAPTURE = Section("Am | F/A | Dm/A | E7", [*MOONS, SWING, LILT], level=2)
FIRST_ORBIT = Section(
    "Am | Dm7 | G | Cmaj7 | F | Bdim | E7 | E", [Tune(REED, QUESTION), *MOONS, SWING, LILT]
)
SECOND_ORBIT = Section(
    "Am | Dm7 | G | Cmaj7 | F | Bdim | E7 | Am",
    [Tune(REED, ANSWER), Tune(HORN, COUNTERWEIGHT), *MOONS, SWING, REEL, CRASH],
)
DRIFT = Section(
    "F | G/F | Em | Am | Dm | Bb | Esus4 | E",
    [
        Tune(BELL, PRECESSION),
        Figure(OUTER_MOON, "123456 765432"),
        Figure(HALO, "x"),
        Figure(BASS, "bfB | bf"),
        Beat({KICK: "Xxx | Xx", HAT: "Xox Xox", BRUSH: ".X"}, FILL),
    ],
    level=1,
)
APOGEE = Section(
    "A | A | B/A | B/A | F | F | G | E7",
    [
        Tune(GLASS, FAR_SIDE),
        Tune(HORN, FAR_SIDE, octave=-1),
        Figure(HALO, "x"),
        *MOONS,
        Figure(BASS, "b-bb-B"),
        REEL,
        CRASH,
    ],
)
ECLIPSE = Section(
    FIRST_ORBIT.chords,
    [Tune(GLASS, QUESTION), Figure(OUTER_MOON, "123432"), Figure(BASS, "b"), LILT],
)
LAST_ORBIT = Section(
    SECOND_ORBIT.chords, [Tune(BELL, ANSWER), Figure(HALO, "x"), *SECOND_ORBIT.parts]
)

SCORE = Score(
    "Orbits", 258, 6, [CAPTURE, FIRST_ORBIT, SECOND_ORBIT, DRIFT, APOGEE, ECLIPSE, LAST_ORBIT]
)
