"""The exercises for step 7: collisions."""

from checker.exercise import Exercise


def overlaps(a: complex, a_size: complex, b: complex, b_size: complex) -> tuple[float, float]:
    """How far two rectangles overlap along x and along y. A gap is negative."""
    reach = (a_size + b_size) / 2
    return reach.real - abs((a - b).real), reach.imag - abs((a - b).imag)


EXERCISES = [
    Exercise(
        name="circles",
        title="Test whether two circles touch",
        signature="bool circles_touch(vec2 centre_a, float radius_a,"
        " vec2 centre_b, float radius_b)",
        lesson="circles",
        answer=lambda a, r, b, s: abs(a - b) <= r + s,
        examples={
            "circles that overlap a little": (0j, 30, 45 + 0j, 20),
            "circles with a small gap on the diagonal": (0j, 30, 40 + 40j, 20),
            "circles that only just touch": (0j, 30, 50 + 0j, 20),
            "one circle inside another": (0j, 30, 5 + 0j, 10),
        },
        random_arguments=lambda d: (
            (d.point(0, 120), d.randint(5, 50), d.point(0, 120), d.randint(5, 50))
        ),
        is_fair=lambda a, r, b, s: abs(abs(a - b) - r - s) > 0.01,
        mistakes={
            "Circles that only just touch count. Compare with <=, not <.": (
                lambda a, r, b, s: abs(a - b) < r + s
            ),
            "You squared the distance, but not the sum of the radii. Square both, or neither.": (
                lambda a, r, b, s: abs(a - b) ** 2 <= r + s
            ),
            "Add the radii first and then square. (3 + 4)² is 49, but 3² + 4² is only 25.": (
                lambda a, r, b, s: abs(a - b) ** 2 <= r * r + s * s
            ),
            "You tested the squares round the circles, whose corners stick out.": (
                lambda a, r, b, s: min(overlaps(a, r * (2 + 2j), b, s * (2 + 2j))) >= 0
            ),
        },
        hints=[
            "When two circles only just touch, how far apart are their centres?",
            "Compare glm::distance(centre_a, centre_b) with the sum of the radii.",
        ],
    ),
    Exercise(
        name="rects",
        title="Find why rectangles hit from too far away",
        signature="bool rects_touch(vec2 centre_a, vec2 size_a, vec2 centre_b, vec2 size_b)",
        lesson="rects",
        answer=lambda *rects: min(overlaps(*rects)) >= 0,
        examples={
            "squares with a gap of 10": (0j, 40 + 40j, 50 + 0j, 40 + 40j),
            "squares that share an edge": (0j, 40 + 40j, 40 + 0j, 40 + 40j),
            "bars that cross like a plus sign": (0j, 100 + 10j, 0j, 10 + 100j),
        },
        random_arguments=lambda d: (
            (d.point(0, 120), d.point(10, 100), d.point(0, 120), d.point(10, 100))
        ),
        mistakes={
            "You used the full sizes. From its centre, a rectangle reaches only half as far.": (
                lambda a, a_size, b, b_size: min(overlaps(a, 2 * a_size, b, 2 * b_size)) >= 0
            ),
            "Rectangles that share an edge count as touching. Compare with <=, not <.": (
                lambda *rects: min(overlaps(*rects)) > 0
            ),
            "They must overlap along x and also along y. Use &&, not ||.": (
                lambda *rects: max(overlaps(*rects)) >= 0
            ),
            "You took the positions for top left corners, but they are centres.": (
                lambda a, a_size, b, b_size: (
                    min(overlaps(a + a_size / 2, a_size, b + b_size / 2, b_size)) >= 0
                )
            ),
        },
        hints=[
            "Draw two squares, each 40 wide, that just touch. How far apart are their centres?",
            "`reach` is twice what it should be.",
        ],
    ),
]
