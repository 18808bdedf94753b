"""The music, one piece a module.

Every piece quotes the leitmotif, which is the tractrix itself: a leap of an octave, then a fall
by a fourth, a third and a second, ever closer to the keynote. In D it is D4 D5 A4 F#4 E4.
"""
