"""The one kind of error that is shown to the learner, and how to quote other programs in it."""

import textwrap


class CourseError(Exception):
    """Something that the learner can put right. Its text is the whole message."""


def quoted(text: str, max_lines: int = 8) -> str:
    """Indents another program's output, cuts it short, and removes its control characters."""
    lines = text.expandtabs().splitlines()
    kept = [line if len(line) <= 200 else line[:200] + "..." for line in lines[:max_lines]]
    if len(lines) > max_lines:
        kept.append("...")
    safe = ("".join(c if c.isprintable() else "?" for c in line) for line in kept)
    return textwrap.indent("\n".join(safe), "    ")
