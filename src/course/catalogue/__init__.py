"""Every exercise's cases, usual mistakes and hints, in the order in which they are set."""

import difflib

from catalogue import angles, basics, chains, curves, hits, shapes
from checker.errors import CourseError
from checker.exercise import Exercise
from checker.language import tr

EXERCISES = [
    *basics.EXERCISES,
    *hits.EXERCISES,
    *angles.EXERCISES,
    *chains.EXERCISES,
    *shapes.EXERCISES,
    *curves.EXERCISES,
]


def find(name: str) -> Exercise:
    by_name = {exercise.name: exercise for exercise in EXERCISES}
    if name in by_name:
        return by_name[name]
    lines = [
        tr("There is no exercise called {name}. ./run course list shows them all.", name=repr(name))
    ]
    lines += [
        tr("Did you mean {name}?", name=near)
        for near in difflib.get_close_matches(name, by_name, n=1)
    ]
    raise CourseError("\n".join(lines))
