"""The exercises on the dot and cross products, and the shapes that they test."""

import itertools
import math

from catalogue.vectors import clamp, cross, dot, swapped
from checker.exercise import Exercise


def nearest(a: complex, b: complex, p: complex, low: float = 0, high: float = 1) -> complex:
    return a + (b - a) * clamp(dot(p - a, b - a) / abs(b - a) ** 2, low, high) if a != b else a


def straddles(a: complex, b: complex, c: complex, d: complex) -> tuple[float, float]:
    """For each segment, a number that is negative if its ends are on both sides of the other."""
    return cross(d - c, a - c) * cross(d - c, b - c), cross(b - a, c - a) * cross(b - a, d - a)


def edges(corners: list[complex]) -> list[tuple[complex, complex]]:
    return list(itertools.pairwise([*corners, corners[0]]))


def sides(a: complex, b: complex, c: complex, point: complex) -> list[float]:
    return [cross(end - start, point - start) for start, end in edges([a, b, c])]


def crossings(walls: list[tuple[complex, complex]], point: complex, ends: bool = False) -> int:
    """How many walls are crossed on the way to the right. With `ends`, both ends of one count."""
    count = 0
    for wall in walls:
        top, bottom = sorted(wall, key=lambda corner: corner.imag)
        level = top.imag <= point.imag < bottom.imag or (ends and point.imag == bottom.imag)
        count += level and top.imag != bottom.imag and cross(bottom - top, point - top) > 0
    return count


def column(x: float, origin: float, size: float) -> int:
    return math.floor((x - origin) / size)


TRIANGLE = (0j, 128 + 0j, 128j)
DIAMOND = [50 + 0j, 100 + 50j, 50 + 100j, 50j]
CUP = [0j, 30 + 0j, 30 + 70j, 70 + 70j, 70 + 0j, 100 + 0j, 100 + 100j, 100j]

EXERCISES = [
    Exercise(
        name="dot",
        title="Write the dot product",
        signature="float dot(vec2 a, vec2 b)",
        lesson="dot",
        answer=dot,
        examples={
            "vectors that point almost the same way": (2 + 3j, 4 + 5j),
            "vectors at right angles": (3 + 4j, -4 + 3j),
        },
        random_arguments=lambda d: (d.point(-40, 40) / 2, d.point(-40, 40) / 2),
        mistakes={
            "That is the cross product. The dot product multiplies x by x, and y by y.": cross,
            "Add the two products. Do not subtract them.": lambda a, b: dot(a, b.conjugate()),
            "You multiplied x by y. Multiply x by x, and y by y.": lambda a, b: dot(a, swapped(b)),
        },
        hints=["It takes two multiplications and one addition.", "2 * 4 + 3 * 5 is 23."],
    ),
    Exercise(
        name="nearest",
        title="Find why a laser reaches too far",
        signature="vec2 nearest_on_segment(vec2 from, vec2 to, vec2 point)",
        lesson="circles",
        preset=4,
        answer=nearest,
        examples={
            "a point beyond the far end": (0j, 100 + 0j, 250 + 10j),
            "a point behind the near end": (0j, 100 + 0j, -50 + 10j),
            "a point beside the middle": (0j, 100 + 0j, 50 + 10j),
            "a segment of length 0": (20 + 20j, 20 + 20j, 50 + 10j),
        },
        random_arguments=lambda d: (d.point(), d.point(), d.point()),
        mistakes={
            "That is the nearest point of an endless line. The segment is only t from 0 to 1.": (
                lambda a, b, p: nearest(a, b, p, -math.inf, math.inf)
            ),
            "You stop t at 1, but it can also be less than 0.": (
                lambda a, b, p: nearest(a, b, p, low=-math.inf)
            ),
        },
        hints=[
            "t is 0 at `from` and 1 at `to`. Where is the point when t is 2.5?",
            "std::clamp(t, 0.0f, 1.0f) keeps t between 0 and 1.",
        ],
    ),
    Exercise(
        name="cross",
        title="Write the cross product",
        signature="float cross(vec2 a, vec2 b)",
        lesson="segments",
        answer=cross,
        examples={"right, and then down": (2 + 0j, 3j), "parallel vectors": (1 + 2j, 3 + 6j)},
        random_arguments=lambda d: (d.point(-40, 40) / 2, d.point(-40, 40) / 2),
        mistakes={
            "The sign is the wrong way round. Begin with a.x * b.y.": lambda a, b: cross(b, a),
            "Subtract the two products. Do not add them.": lambda a, b: dot(a, swapped(b)),
            "That is the dot product. The cross product multiplies x by y.": dot,
        },
        hints=[
            "Multiply each vector's x by the other one's y.",
            "Subtract one product from the other, so that (2, 0) and (0, 3) give +6.",
        ],
    ),
    Exercise(
        name="segments",
        title="Find why a distant wall stops a shot",
        signature="bool segments_cross(vec2 a, vec2 b, vec2 c, vec2 d)",
        lesson="segments",
        answer=lambda *ends: max(straddles(*ends)) < 0,
        examples={
            "an X": (0j, 64 + 64j, 64j, 64 + 0j),
            "a wall that is far below the shot": (0j, 64 + 0j, 32 + 128j, 32 + 192j),
            "a shot that stops before the wall": (0j, 16 + 0j, 32 - 32j, 32 + 32j),
            "a T, whose parts only touch": (0j, 64 + 0j, 32 + 0j, 32 + 64j),
            "parallel segments": (0j, 64 + 0j, 16j, 64 + 16j),
        },
        random_arguments=lambda d: tuple(d.points(4, 4, 100)),
        is_fair=lambda *ends: all(straddles(*ends)),
        mistakes={
            "You test that a and b are on opposite sides of the endless line through c and d. Test"
            " the other way round as well.": lambda *ends: straddles(*ends)[0] < 0,
            "Both tests must be true. Use &&, not ||.": lambda *ends: min(straddles(*ends)) < 0,
            "Segments that only touch do not count. Compare with <, not <=.": (
                lambda *ends: max(straddles(*ends)) <= 0
            ),
        },
        hints=[
            "`on_opposite_sides` has no bug. Draw a case in which it is true with no crossing.",
            "c and d must also be on opposite sides of the line through a and b.",
        ],
    ),
    Exercise(
        name="triangles",
        title="Test whether a point is in a triangle",
        signature="bool in_triangle(vec2 a, vec2 b, vec2 c, vec2 point)",
        lesson="triangles",
        answer=lambda *points: min(sides(*points)) >= 0,
        examples={
            "a point well inside": (*TRIANGLE, 32 + 32j),
            "a point beyond the long edge": (*TRIANGLE, 96 + 96j),
            "a point beyond the left edge": (*TRIANGLE, -32 + 32j),
            "a point on an edge": (*TRIANGLE, 64 + 0j),
        },
        random_arguments=lambda d: (*d.points(3, 3, 200), d.point(60, 140)),
        is_fair=lambda a, b, c, p: cross(b - a, c - a) > 500 and all(sides(a, b, c, p)),
        mistakes={
            "A point on an edge counts as inside. Compare with >=, not >.": (
                lambda *points: min(sides(*points)) > 0
            ),
            "No point passes your test, so the signs may be the wrong way round. For a point"
            " inside, cross(b - a, point - a) is positive.": lambda *points: max(sides(*points))
            <= 0,
            "You did not test the third edge, from c back to a.": (
                lambda *points: min(sides(*points)[:2]) >= 0
            ),
        },
        hints=[
            "Walk clockwise round the triangle. A point inside is always on your right.",
            "math::cross(b - a, point - a) is positive if the point is right of the edge a to b.",
        ],
    ),
    Exercise(
        name="lasso",
        title="Find the gap in a lasso",
        signature="bool in_polygon(const std::vector<vec2>& corners, vec2 point)",
        lesson="lasso",
        answer=lambda corners, p: crossings(edges(corners), p) % 2 == 1,
        examples={
            "a point to the left of a diamond": (DIAMOND, -20 + 30j),
            "a point inside a diamond": (DIAMOND, 50 + 30j),
            "a point that is level with a corner": (DIAMOND, 50 + 50j),
            "a point in the hollow of a cup": (CUP, 50 + 30j),
        },
        random_arguments=lambda d: (d.points(3, 6, 100), d.point(20, 80)),
        # Lassos that wind twice round the point are fair too: the exercise says to count edges.
        is_fair=lambda corners, p: all(cross(b - a, p - a) for a, b in edges(corners)),
        mistakes={
            "The last edge is never tested. It goes from the last corner back to the first.": (
                lambda corners, p: crossings(edges(corners)[:-1], p) % 2 == 1
            ),
            "One crossing does not mean inside. Each crossing takes you in, or out again.": (
                lambda corners, p: crossings(edges(corners), p) > 0
            ),
            "A corner that is level with the point is counted twice, once for each of its edges.": (
                lambda corners, p: crossings(edges(corners), p, ends=True) % 2 == 1
            ),
        },
        hints=[
            "A polygon with four corners has four edges. How many does the loop test?",
            "The corner after corner i is number (i + 1) % corners.size().",
        ],
    ),
    Exercise(
        name="broad-phase",
        title="Find a bullet's cell in a grid",
        signature="int grid_index(float coordinate, float origin, float cell_size, int count)",
        lesson="broad-phase",
        answer=lambda x, origin, size, count: clamp(column(x, origin, size), 0, count - 1),
        examples={
            "a point near the end of column 1": (220, 100, 64, 10),
            "a point on the line between two columns": (228, 100, 64, 10),
            "a point before the grid": (-50, 100, 64, 10),
            "a point after the grid": (900, 100, 64, 10),
        },
        random_arguments=lambda d: (
            (d.randint(-150, 600) + 0.5, d.randint(-99, 99), d.randint(20, 80), d.randint(4, 12))
        ),
        mistakes={
            "You rounded to the nearest column. Round down, with std::floor.": (
                lambda x, origin, size, n: clamp(column(x + size / 2, origin, size), 0, n - 1)
            ),
            "Column 0 begins at `origin`. Subtract that before you divide.": (
                lambda x, origin, size, n: clamp(column(x, 0, size), 0, n - 1)
            ),
            "That column is not in the grid. Keep the answer between 0 and count - 1.": (
                lambda x, origin, size, n: column(x, origin, size)
            ),
            "The last column is number count - 1, since they are counted from 0.": (
                lambda x, origin, size, n: clamp(column(x, origin, size), 0, n)
            ),
        },
        hints=[
            "How many whole cells fit between the origin and the coordinate?",
            "Use std::floor, then static_cast<int>, then std::clamp.",
        ],
    ),
]
