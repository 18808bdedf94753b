"""What the learner has done so far. Each fact is an empty file, so there is nothing to corrupt."""

from pathlib import Path

from checker.exercise import Exercise
from checker.language import tr
from checker.paths import PROGRESS, shown
from checker.terminal import padded


def marker(exercise: Exercise, fact: str) -> Path:
    return PROGRESS / f"{exercise.name}.{fact}"


def mark(exercise: Exercise, fact: str) -> None:
    PROGRESS.mkdir(exist_ok=True)
    marker(exercise, fact).touch()


def is_solved(exercise: Exercise) -> bool:
    return marker(exercise, "solved").exists()


def record(exercise: Exercise, solved: bool) -> None:
    if solved:
        mark(exercise, "solved")
    else:
        marker(exercise, "solved").unlink(missing_ok=True)


def next_unsolved(exercises: list[Exercise], after: Exercise | None = None) -> Exercise | None:
    """The first one that is not solved. After the end of the list, it looks at the beginning."""
    start = 0 if after is None else exercises.index(after) + 1
    return next((e for e in exercises[start:] + exercises[:start] if not is_solved(e)), None)


def take_hint(exercise: Exercise) -> str:
    """The hints that the learner has seen, and one more. After the last comes the solution."""
    lines = []
    for number, hint in enumerate(exercise.hints, 1):
        lines.append(
            tr(
                "Hint {number} of {count}: {hint}",
                number=number,
                count=len(exercise.hints),
                hint=tr(hint),
            )
        )
        if not marker(exercise, f"hint{number}").exists():
            mark(exercise, f"hint{number}")
            break
    else:
        lines.append(
            tr("There are no more hints. One answer is in {file}.", file=shown(exercise.solution))
        )
    return "\n".join(lines)


def table(exercises: list[Exercise]) -> str:
    return "\n".join(
        padded(e.name, 13) + padded(tr("solved") if is_solved(e) else "-", 8) + tr(e.title)
        for e in exercises
    )
