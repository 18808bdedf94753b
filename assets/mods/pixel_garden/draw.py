"""Makes this pack's PNGs and WAVs, with the standard library alone: python3 draw.py"""

import math
import struct
import wave
import zlib
from pathlib import Path

HERE = Path(__file__).parent
RATE = 22050
PALETTE = {
    ".": "00000000",
    "k": "1a1226ff",
    "w": "ffffffff",
    "y": "ffd23cff",
    "o": "f08428ff",
    "c": "45dcffff",
    "m": "7dffc4ff",
    "s": "93a7d8ff",
    "t": "d9b98aff",
    "b": "8a5f3cff",
    "g": "0e2626ff",
}

Frame = list[str]

BEE_BODY = """
...kkkkkkkkk...
..kyykyykyyyk..
kkyyykyykyywkk.
..kookookoyyyk.
...kkkkkkkkkk..
.....k..k......
...............
""".split()
WINGS_UP = """
....ww..ww.....
....wcw.wcw....
.....wcwcw.....
""".split()
WINGS_DOWN = """
...............
..www..........
...wccwwww.....
""".split()

# Top halves, down to the middle row.
MOTH_OPEN = """
.....kkkk....
....kttttk...
....ktootk.kk
.k..ktootkktk
..k..ktttkttk
...kkkbbbkbk.
..kowbbbbbbbk
""".split()
MOTH_HALF = """
.............
.............
.....kkkkk...
.k..ktootkkkk
..k.kttttkttk
...kkkbbbkbk.
..kowbbbbbbbk
""".split()
MOTH_SHUT = """
.............
.............
.............
.k...........
..k..kkkkkkk.
...kkttottttk
..kowbbbbbbbk
""".split()
FIREFLY = ["...X...", "..XXX..", ".XXwXX.", "XXwwwXX"]


def mirrored(top: Frame) -> Frame:
    return top + top[-2::-1]


def flower(twist: float) -> Frame:
    def ink(x: int, y: int) -> str:
        out = math.hypot(x, y)
        edge = 8 + 1.8 * math.cos(6 * math.atan2(y, x) + twist)
        bands = [(2.5, "b"), (4, "y"), (edge - 2.5, "o"), (edge - 1, "t"), (edge, "k")]
        return next((colour for reach, colour in bands if out < reach), ".")

    return ["".join(ink(x, y) for x in range(-10, 11)) for y in range(-10, 11)]


def grass() -> Frame:
    heights = [8 + blade * blade * 7 % 23 for blade in range(80)]
    return ["".join("g" if row < h else "." for h in heights) for row in range(31, -1, -1)]


def write_png(name: str, frames: list[Frame], zoom: int = 3) -> None:
    """The game smooths what it scales, so each dot is written as a block of pixels."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    rows = ["".join(parts) for parts in zip(*frames)]
    lines = [b"\0" + bytes.fromhex("".join(PALETTE[dot] * zoom for dot in row)) for row in rows]
    header = struct.pack(">IIBBBBB", len(rows[0]) * zoom, len(rows) * zoom, 8, 6, 0, 0, 0)
    pixels = zlib.compress(b"".join(line * zoom for line in lines), 9)
    png = chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    (HERE / "looks" / f"{name}.png").write_bytes(b"\x89PNG\r\n\x1a\n" + png)


def write_chirp(name: str, notes: list[float], seconds_each: float) -> None:
    """A square wave that steps through the notes, in hertz, and fades as it goes."""
    pitches = [note for note in notes for _ in range(int(seconds_each * RATE))]
    turns, samples = 0.0, []
    for i, pitch in enumerate(pitches):
        turns += pitch / RATE
        samples.append(int((4500 if turns % 1 < 0.5 else -4500) * (1 - i / len(pitches))))
    with wave.open(str(HERE / "sounds" / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


def main() -> None:
    write_png("ship", [WINGS_UP + BEE_BODY, WINGS_DOWN + BEE_BODY])
    write_png("moth", [mirrored(top) for top in (MOTH_OPEN, MOTH_HALF, MOTH_SHUT, MOTH_HALF)])
    write_png("flower", [flower(0), flower(math.pi)])
    write_png("grass", [grass()])
    write_png("shot", [["c.c.cccw", "c.c.cccw"]])
    for state, colour in (("dragged", "c"), ("resting", "s"), ("planted", "m")):
        write_png(f"option_{state}", [mirrored([row.replace("X", colour) for row in FIREFLY])])
    write_chirp("kill", [784, 523, 392, 262], 0.035)
    write_chirp("bloom", [523, 659, 784, 1047, 1319], 0.06)


if __name__ == "__main__":
    main()
