"""Regenerates the game's sound effects."""

from pathlib import Path

from effects import EFFECTS, render_effect
from synth.files import write_wav

ASSETS = Path(__file__).resolve().parent.parent

if __name__ == "__main__":
    for name in EFFECTS:
        write_wav(ASSETS / "base" / "sounds" / f"{name}.wav", render_effect(name))
