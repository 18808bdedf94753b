"""An exercise's task, which is the English comment at the top of its file."""

import itertools
import re

from checker.exercise import Exercise
from checker.language import is_translated, page, tr


def read_task(exercise: Exercise) -> tuple[str, list[str]]:
    """The task, with each paragraph on one line, and the pages to read first."""
    lines = exercise.file.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    comment = itertools.takewhile(lambda line: line.startswith("//"), lines)
    task, _, reading = "\n".join(line[3:].rstrip() for line in comment).partition("Read first:")
    task = re.sub(r"(?<=\S)\n(?=\S)", " ", task.strip())  # Indented code keeps its lines.
    return task, re.findall(r"docs/[\w/-]+\.md", reading)


def translated_task(exercise: Exercise) -> str | None:
    """None in English, where the learner reads the comment itself, and if the comment is gone."""
    try:
        task, pages = read_task(exercise)
    except OSError:
        return None
    if not is_translated(task):
        return None
    return tr(task) + "\n\n" + tr("Read first: {pages}", pages=", ".join(map(page, pages)))
