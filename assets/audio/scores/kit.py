"""The percussion that all the pieces share."""

from synth import drums
from synth.score import Beat, Drum, Seat

KICK = Drum(drums.kick, Seat(0, reverb=0))
SNARE = Drum(drums.snare, Seat(-4, reverb=0.5))
BRUSH = Drum(drums.brush, Seat(-11, pan=-0.1))
HAT = Drum(drums.hat, Seat(-15, pan=0.35, reverb=0.1))
OPEN_HAT = Drum(drums.open_hat, Seat(-13, pan=0.35))
CYMBAL = Drum(drums.cymbal, Seat(-11, pan=-0.3))
HIGH_TOM = Drum(drums.high_tom, Seat(-3, pan=0.3))
LOW_TOM = Drum(drums.low_tom, Seat(-2, pan=-0.3))
TICK = Drum(drums.tick, Seat(-13, pan=-0.5))
TOCK = Drum(drums.tock, Seat(-13, pan=0.5))
ANVIL = Drum(drums.anvil, Seat(-9, pan=0.25, reverb=0.6))

#: A cymbal on the first of every eight bars.
CRASH = Beat({CYMBAL: "X | . | . | . | . | . | . | ."})
