"""What the checker knows about an exercise. The exercises themselves are listed in catalogue/.

Titles, descriptions, messages and hints go through tr() when they are shown.
"""

import math
import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from checker.paths import COURSE
from checker.values import Value

Arguments = tuple[Value, ...]
Model = Callable[..., Any]  # A Python function that stands for a C++ one. It returns a Value.


class Dice(random.Random):
    """Makes random arguments. They are round numbers, so that a learner can check them by hand."""

    def point(self, low: int = 0, high: int = 500) -> complex:
        return complex(self.randint(low, high), self.randint(low, high))

    def points(self, fewest: int, most: int, size: int = 500) -> list[complex]:
        return [self.point(0, size) for _ in range(self.randint(fewest, most))]

    def number(self, low: float, high: float) -> float:
        return round(self.uniform(low, high), 2)

    def angle(self) -> float:
        return self.number(-math.pi, math.pi)


@dataclass(frozen=True)
class Case:
    description: str  # Completes "For ... you gave". It is empty for a random case.
    arguments: Arguments


@dataclass(frozen=True)
class Exercise:
    name: str
    title: str
    signature: str  # As it is in the exercise's file.
    answer: Model
    examples: dict[str, Arguments]  # Tried first, so the plainest ones go at the top.
    random_arguments: Callable[[Dice], Arguments]
    # The usual wrong answers. A function that behaves like a model is told that model's message.
    # If the exercise has a bug to find, that bug comes first.
    mistakes: dict[str, Model]
    hints: list[str]
    # Rejects random arguments for which rounding could change a right function's answer.
    is_fair: Callable[..., object] = lambda *_: True
    tolerance: float = 0.02
    returns_angle: bool = False
    lesson: str | None = None  # The lesson whose diagram the function can drive.
    preset: int = 1

    @property
    def file(self) -> Path:
        return COURSE / "exercises" / f"{self.name}.cpp"

    @property
    def solution(self) -> Path:
        return COURSE / "solutions" / f"{self.name}.cpp"

    @property
    def return_type(self) -> str:
        return self.signature.split()[0]

    @property
    def function(self) -> str:
        return self.signature.split("(")[0].split()[1]

    @property
    def parameters(self) -> dict[str, str]:
        """The type of each parameter, by its name."""
        return {
            name: kind for kind, name in re.findall(r"([^(, ][^(,]*) (\w+)[,)]", self.signature)
        }

    def cases(self, seed: str, count: int = 200) -> list[Case]:
        dice = Dice(seed)
        cases = [Case(*example) for example in self.examples.items()]
        while len(cases) < count:
            arguments = self.random_arguments(dice)
            if self.is_fair(*arguments):
                cases.append(Case("", arguments))
        return cases
