"""The values that go in and out of an exercise's function.

A vec2 is kept as a Python complex number, x + yj. It adds and scales as a vector does, and abs()
is its length. harness.hpp describes the row of numbers in which values are sent.
"""

import cmath
import math
from collections.abc import Iterator, Sequence

from checker.language import tr

Value = bool | int | float | complex | Sequence[complex]


def to_row(value: Value) -> list[float]:
    if isinstance(value, Sequence):
        return [len(value), *(number for item in value for number in to_row(item))]
    return [value.real, value.imag] if isinstance(value, complex) else [value]


def from_row(cpp_type: str, row: Iterator[float]) -> Value:
    match cpp_type:
        case "bool":
            return next(row) != 0
        case "int":
            return int(next(row))
        case "float":
            return next(row)
        case "vec2":
            return complex(next(row), next(row))
        case "std::vector<int>":
            return [int(next(row)) for _ in range(int(next(row)))]
        case "std::vector<vec2>":
            return [complex(next(row), next(row)) for _ in range(int(next(row)))]
    raise ValueError(f"harness.hpp cannot send a {cpp_type}")


def is_finite(value: Value) -> bool:
    return all(map(cmath.isfinite, value if isinstance(value, Sequence) else [value]))


def same(a: Value, b: Value, tolerance: float, angles: bool = False) -> bool:
    """Whether two answers agree. Angles agree if they point the same way."""
    if isinstance(a, Sequence) and isinstance(b, Sequence):
        return len(a) == len(b) and all(same(x, y, tolerance) for x, y in zip(a, b))
    if isinstance(a, Sequence) or isinstance(b, Sequence):
        return False
    if not is_finite(a) or not is_finite(b):
        return is_finite(a) == is_finite(b)
    return abs(math.remainder((a - b).real, math.tau) if angles else a - b) <= tolerance


def describe(value: Value, angle: bool = False) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, Sequence):
        items = [describe(item) for item in value[:20]] + ["..."] * (len(value) > 20)
        return "{" + ", ".join(items) + "}"
    if isinstance(value, complex):
        return f"({describe(value.real)}, {describe(value.imag)})"
    if angle and math.isfinite(value):
        degrees = describe(round(math.degrees(value), 1))
        return tr("{degrees}° ({radians} radians)", degrees=degrees, radians=describe(value))
    return f"{round(value, 3) + 0:.7g}"  # Adding 0 turns -0 into 0.
