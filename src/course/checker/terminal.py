"""The watcher's keyboard and screen."""

import os
import select
import shutil
import sys
import termios
import textwrap
import time
import tty
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager


def is_interactive() -> bool:
    return sys.stdin.isatty()


@contextmanager
def single_keys() -> Iterator[None]:
    """Lets keys be read as they are pressed, without waiting for Enter."""
    if not is_interactive():
        yield
        return
    settings = termios.tcgetattr(sys.stdin)
    try:
        tty.setcbreak(sys.stdin, termios.TCSANOW)
        yield
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, settings)


def read_key(seconds: float) -> str:
    """Waits a short time for a key. Returns "" if none comes."""
    if not select.select([sys.stdin], [], [], seconds)[0]:
        return ""
    key = os.read(sys.stdin.fileno(), 1)
    if key == b"\x1b":  # An arrow key is Escape and then more, and Left ends with a D.
        while select.select([sys.stdin], [], [], 0)[0] and os.read(sys.stdin.fileno(), 1):
            pass
    if not key:  # The input has ended, so select() no longer waits.
        time.sleep(seconds)
    return key.decode(errors="ignore").lower()


def clear() -> None:
    print("\x1b[H\x1b[2J" if sys.stdout.isatty() else "-" * 72 + "\n", end="")


def columns(text: str) -> int:
    """A Japanese character is two columns wide."""
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def padded(text: str, width: int) -> str:
    return text + " " * max(width - columns(text), 1)


def say(text: str) -> None:
    """Prints a message and an empty line. On a screen, sentences are wrapped and code is not."""
    width = min(shutil.get_terminal_size().columns, 100)
    for line in text.splitlines():
        # textwrap knows nothing of wide characters, so the terminal wraps those lines.
        wrap = sys.stdout.isatty() and not line.startswith(" ") and columns(line) == len(line)
        print(textwrap.fill(line, width, break_on_hyphens=False) if wrap else line)
    print(flush=True)
