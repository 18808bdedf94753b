"""The exercises on how enemies fire and move: patterns, leading, easing, splines and scripts."""

import functools
import itertools
import math

from catalogue.vectors import dot
from checker.exercise import Exercise


def quadratic(
    gun: complex, target: complex, velocity: complex, speed: float
) -> tuple[float, float, float]:
    """a, b and the discriminant of the equation for the time at which shot and target meet."""
    a, b = dot(velocity, velocity) - speed**2, 2 * dot(target - gun, velocity)
    return a, b, b * b - 4 * a * dot(target - gun, target - gun)


def meetings(gun: complex, target: complex, velocity: complex, speed: float) -> list[float]:
    """The times, past and future, at which shot and target are in the same place."""
    a, b, discriminant = quadratic(gun, target, velocity, speed)
    if a == 0:
        return [-abs(target - gun) ** 2 / b] if b else []
    if discriminant < 0:
        return []
    return sorted((-b + sign * math.sqrt(discriminant)) / (2 * a) for sign in (-1, 1))


def lead(gun: complex, target: complex, velocity: complex, speed: float, which: int = 0) -> complex:
    future = [time for time in meetings(gun, target, velocity, speed) if time > 0]
    return target + velocity * future[which] if future else target


def is_clear_shot(gun: complex, target: complex, velocity: complex, speed: float) -> bool:
    a, b, discriminant = quadratic(gun, target, velocity, speed)
    soon = all(abs(time) < 300 for time in meetings(gun, target, velocity, speed))
    return soon and abs(a) > 8 and abs(discriminant) > 0.1 * b * b


def spline(points: list[complex], t: float, tension: float = 0.5) -> complex:
    i = min(int(t * (len(points) - 1)), len(points) - 2)
    s = t * (len(points) - 1) - i
    p0, p1, p2, p3 = [points[0], *points, points[-1]][i : i + 4]
    ends = p1 * (2 * s**3 - 3 * s**2 + 1) + p2 * (3 * s**2 - 2 * s**3)
    return ends + tension * ((p2 - p0) * (s**3 - 2 * s**2 + s) + (p3 - p1) * (s**3 - s**2))


def run_script(gap: int, rest: int, ticks: int) -> list[int]:
    times = itertools.accumulate(itertools.cycle([gap, rest]), initial=0)
    return list(itertools.takewhile(lambda time: time < ticks, times))


EXERCISES = [
    Exercise(
        name="ring",
        title="Find why a ring of bullets is a line",
        signature="float ring_heading(float first, int index, int count)",
        lesson="patterns",
        answer=lambda first, i, count: first + math.tau * i / count,
        returns_angle=True,
        tolerance=0.005,
        examples={"the second bullet of four": (0, 1, 4), "a ring of one bullet": (1, 0, 1)},
        random_arguments=lambda d: (d.angle(), d.randint(0, 15), d.randint(2, 16)),
        is_fair=lambda first, i, count: i < count,
        mistakes={
            "An int divided by an int is an int, so 1 / 4 is 0. Convert them to floats first.": (
                lambda first, i, count: first
            ),
            "Dividing by count - 1 puts the last bullet on top of the first. A ring of four has"
            " four gaps.": lambda first, i, count: first + math.tau * i / (count - 1),
            "A whole turn is tau radians, not 360.": lambda first, i, count: first
            + 360 * i / count,
        },
        hints=["Print `fraction`.", "static_cast<float>(index) is `index` as a float."],
    ),
    Exercise(
        name="fan",
        title="Spread bullets in a fan",
        signature="float fan_heading(float middle, float arc, int index, int count)",
        lesson="patterns",
        preset=2,
        answer=lambda middle, arc, i, n: middle + arc * (i / (n - 1) - 0.5) if n > 1 else middle,
        returns_angle=True,
        tolerance=0.005,
        examples={
            "the last bullet of three, in a fan of 90°": (0, math.pi / 2, 2, 3),
            "the middle bullet of three": (0, math.pi / 2, 1, 3),
            "a fan of one bullet": (1, math.pi / 2, 0, 1),
        },
        random_arguments=lambda d: (d.angle(), d.number(0.2, 3), d.randint(0, 8), d.randint(2, 9)),
        is_fair=lambda middle, arc, i, n: i < n,
        mistakes={
            "A fan of three bullets has two gaps. Divide by count - 1, not by count.": (
                lambda middle, arc, i, n: middle + arc * (i / n - 0.5)
            ),
            "Your fan begins at `middle`. It should begin half of the arc before that.": (
                lambda middle, arc, i, n: middle + arc * i / max(n - 1, 1)
            ),
            "With one bullet, count - 1 is 0, and you divide by it. Deal with that case first.": (
                lambda middle, arc, i, n: middle + arc * (i / (n - 1) - 0.5)
            ),
            "An int divided by an int is an int, so 1 / 2 is 0. Convert them to floats first.": (
                lambda middle, arc, i, n: middle + arc * (i // (n - 1) - 0.5) if n > 1 else middle
            ),
        },
        hints=[
            "The first bullet's heading is middle - arc / 2.",
            "There are count - 1 gaps, so each is arc / (count - 1), unless count is 1.",
        ],
    ),
    Exercise(
        name="easing",
        title="Start and stop gently",
        signature="float ease_in_out(float t)",
        lesson="easing",
        answer=lambda t: 3 * t**2 - 2 * t**3,
        tolerance=0.001,
        examples={"a quarter of the time": (0.25,), "the start": (0,), "the end": (1,)},
        random_arguments=lambda d: (round(d.random(), 3),),
        mistakes={
            "That is a constant speed, with no easing. The plain average of the two curves gives"
            " this too: blend them by t.": lambda t: t,
            "That starts slowly, but ends at full speed.": lambda t: t * t,
            "You blended from the second curve to the first, so it is slowest in the middle.": (
                lambda t: 2 * t - 3 * t**2 + 2 * t**3
            ),
        },
        hints=[
            "Work out both curves. Call them `in` and `out`.",
            "Then lerp between them: in + (out - in) * t.",
        ],
    ),
    Exercise(
        name="splines",
        title="Find why a curve swings too wide",
        signature="vec2 spline(const std::vector<vec2>& points, float t)",
        lesson="splines",
        answer=spline,
        examples={
            "the middle of a square's second side": ([0j, 100j, 100 + 100j, 100 + 0j], 0.5),
            "the very end": ([0j, 100j, 100 + 100j], 1),
        },
        random_arguments=lambda d: (d.points(2, 6), d.number(0, 1)),
        mistakes={
            "The velocities are twice what they should be. From p0 to p2 is two steps, not one.": (
                lambda points, t: spline(points, t, tension=1)
            ),
            "The velocities are 0, so the enemy stops at each point. In C++, 1 / 2 is 0.": (
                lambda points, t: spline(points, t, tension=0)
            ),
        },
        hints=[
            "The step to p1 is p1 - p0, and the step from it is p2 - p1. What is their average?",
            "Both `leaving` and `arriving` need the same change.",
        ],
    ),
    Exercise(
        name="coroutines",
        title="Find why a script forgets its place",
        signature="std::vector<int> run_script(int gap, int rest, int ticks)",
        answer=run_script,
        examples={"a gap of 2 and a rest of 5": (2, 5, 12), "a gap of 1": (1, 3, 10)},
        random_arguments=lambda d: (d.randint(1, 4), d.randint(3, 12), d.randint(1, 30)),
        mistakes={
            "The script starts again on every tick. `resume` changes a copy of the task, which is"
            " then thrown away.": lambda gap, rest, ticks: list(range(ticks)),
            "The script never reaches its second line.": (
                lambda gap, rest, ticks: run_script(gap, gap, ticks)
            ),
            "Each wait is one tick too long.": (
                lambda gap, rest, ticks: run_script(gap + 1, rest + 1, ticks)
            ),
        },
        hints=[
            "Print task.sleep in `run_script`, after each call of `resume`.",
            "A parameter is a copy, unless its type has an & after it.",
        ],
    ),
    Exercise(
        name="leading",
        title="Aim where the target will be",
        signature="vec2 lead(vec2 gun, vec2 target, vec2 target_velocity, float shot_speed)",
        lesson="leading",
        answer=lead,
        tolerance=0.5,
        examples={
            "a target that flies across": (0j, 400 + 0j, 3j, 5),
            "a target that stands still": (0j, 400 + 0j, 0j, 5),
            "a fast target that comes towards the gun": (0j, 400 + 0j, -6 + 0j, 2),
            "a fast target that flies away": (0j, 400 + 0j, 6 + 0j, 2),
            "a fast target that flies across": (0j, 400 + 0j, 6j, 2),
            "a target that is exactly as fast as the shot": (0j, 400 + 0j, -4 + 3j, 5),
        },
        random_arguments=lambda d: (d.point(), d.point(), d.point(-6, 6), d.randint(3, 12)),
        is_fair=is_clear_shot,
        mistakes={
            "You used the time that the shot needs to reach where the target is now. But the"
            " meeting point is at another distance.": (
                lambda gun, target, velocity, speed: target + velocity * abs(target - gun) / speed
            ),
            "They can meet at two times, and you chose the later one.": (
                functools.partial(lead, which=-1)
            ),
            "When the two speeds are equal, a is 0, and you divide by it. The equation is then"
            " only b t + c = 0.": lambda *shot: lead(*shot)
            if quadratic(*shot)[0]
            else math.nan,
        },
        hints=[
            "After t ticks the target is at target + target_velocity * t. They meet if that is"
            " shot_speed * t from the gun.",
            "Square both distances. With d = target - gun and v = target_velocity, you get"
            " a t² + b t + c = 0, where a = dot(v, v) - shot_speed²,"
            " b = 2 dot(d, v), c = dot(d, d).",
            "Take the smallest t that is above 0. There may be none, and a may be 0.",
        ],
    ),
]
