"""What the learner has done so far. Each fact is an empty file, so there is nothing to corrupt."""

from pathlib import Path

from checker.exercise import Exercise
from checker.paths import PROGRESS, shown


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
        lines.append(f"Hint {number} of {len(exercise.hints)}: {hint}")
        if not marker(exercise, f"hint{number}").exists():
            mark(exercise, f"hint{number}")
            break
    else:
        lines.append(f"There are no more hints. One answer is in {shown(exercise.solution)}.")
    return "\n".join(lines)


def table(exercises: list[Exercise]) -> str:
    return "\n".join(
        f"{e.name:<13}{'solved' if is_solved(e) else '-':<8}{e.title}" for e in exercises
    )
