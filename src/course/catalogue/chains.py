"""The exercises on things that follow: the leash of step 10, and then its relatives."""

import itertools

from catalogue.vectors import clamp, unit
from checker.exercise import Exercise


def drag(follower: complex, parent: complex, leash: float, pull: float = 1) -> complex:
    return follower + unit(parent - follower) * max(abs(parent - follower) - leash, 0) * pull


def drag_rope(rope: list[complex], leader: complex, leash: float, pull: float) -> list[complex]:
    moved = itertools.accumulate(rope, lambda p, f: drag(f, p, leash, pull), initial=leader)
    return list(moved)[1:]


def find_on_trail(path: list[complex], distance: float) -> tuple[complex, complex, float]:
    """The stretch of the path where the walk ends, and the distance that is left to walk on it."""
    for start, end in itertools.pairwise(path):
        if distance < abs(end - start):
            return start, end, distance
        distance -= abs(end - start)
    return path[-1], path[-1], 0


def along_trail(path: list[complex], distance: float, in_pixels: bool = True) -> complex:
    start, end, left = find_on_trail(path, distance)
    return start + (unit(end - start) if in_pixels else end - start) * left


def beyond(offset: complex, box: complex) -> complex:
    """How far a point is outside a box that is centred on (0, 0)."""
    x, y = box.real / 2, box.imag / 2
    return offset - complex(clamp(offset.real, -x, x), clamp(offset.imag, -y, y))


EXERCISES = [
    Exercise(
        name="leash",
        title="Drag a follower on a leash",
        signature="vec2 drag(vec2 follower, vec2 parent, float leash)",
        lesson="leash",
        answer=drag,
        examples={
            "a follower that is too far to the left": (100 + 200j, 200 + 200j, 60),
            "a slack leash": (180 + 200j, 200 + 200j, 60),
            "a follower that is exactly on its parent": (200 + 200j, 200 + 200j, 60),
        },
        random_arguments=lambda d: (d.point(0, 200), d.point(0, 200), d.randint(20, 120)),
        mistakes={
            "You made a rod, which also pushes. A slack leash does not move the follower at all.": (
                lambda f, p, leash: p + (f - p) / abs(f - p) * leash
            ),
            "The follower jumps to the far side of its parent. Go from the parent towards the"
            " follower: follower - parent.": (
                lambda f, p, leash: f if abs(f - p) <= leash else p - unit(f - p) * leash
            ),
            "You returned the offset from the parent. Add the parent's position to it.": (
                lambda f, p, leash: f if abs(f - p) <= leash else unit(f - p) * leash
            ),
            "Give the offset a length of 1 before you multiply it by the leash.": (
                lambda f, p, leash: f if abs(f - p) <= leash else p + (f - p) * leash
            ),
        },
        hints=[
            "There are two cases. Deal first with the one in which nothing moves.",
            "glm::normalize(follower - parent) is a step of 1 from the parent to the follower.",
            "Start at the parent, and take `leash` of those steps.",
        ],
    ),
    Exercise(
        name="elastic",
        title="Let the leash stretch",
        signature="vec2 drag_elastic(vec2 follower, vec2 parent, float leash, float pull)",
        lesson="elastic",
        answer=drag,
        examples={
            "a leash that is stretched by 40": (100 + 200j, 200 + 200j, 60, 0.25),
            "a slack leash": (180 + 200j, 200 + 200j, 60, 0.25),
        },
        random_arguments=lambda d: (
            (d.point(0, 200), d.point(0, 200), d.randint(20, 120), d.number(0.05, 1))
        ),
        mistakes={
            "You went all the way, so the leash does not stretch.": (
                lambda f, p, leash, pull: drag(f, p, leash)
            ),
            "You went a fraction of the way to the parent, and not to the end of the leash.": (
                lambda f, p, leash, pull: f + (p - f) * pull
            ),
            "You left the fraction `pull` of the way. It is the fraction to go.": (
                lambda f, p, leash, pull: drag(f, p, leash, 1 - pull)
            ),
        },
        hints=[
            "Call math::drag, and keep its answer as the goal.",
            "The rest is the exercise 'lerp' again, from the follower to the goal.",
        ],
    ),
    Exercise(
        name="rope",
        title="Find why a rope comes apart",
        signature="std::vector<vec2> drag_rope(std::vector<vec2> followers, vec2 leader,"
        " float leash, float pull)",
        lesson="rope",
        answer=drag_rope,
        examples={
            "a leader that has jumped ahead": ([20 + 0j, 10 + 0j, 0j], 100 + 0j, 10, 1),
            "a rope with no followers": ([], 100 + 0j, 10, 1),
        },
        random_arguments=lambda d: (
            (d.points(1, 5, 200), d.point(0, 200), d.randint(10, 60), d.number(0.2, 1))
        ),
        mistakes={
            "Each follower chases the place where its parent was before it moved. Move the head of"
            " the rope first, and the tail last.": lambda rope, leader, leash, pull: [
                drag(f, p, leash, pull) for f, p in zip(rope, [leader, *rope])
            ],
            "Every follower is tied to the leader. Each should be tied to the one before it.": (
                lambda rope, leader, leash, pull: [drag(f, leader, leash, pull) for f in rope]
            ),
            "Nothing moved. A loop over `vec2 follower` changes only copies: write `vec2&`.": (
                lambda rope, leader, leash, pull: rope
            ),
        },
        hints=[
            "When the last follower is moved, has its parent been moved yet?",
            "Make the loop go from the first follower to the last.",
        ],
    ),
    Exercise(
        name="options",
        title="Follow the ship's own path",
        signature="vec2 along_trail(const std::vector<vec2>& path, float distance)",
        lesson="options",
        answer=along_trail,
        examples={
            "a walk that goes round a corner": ([0j, 100 + 0j, 100 + 100j], 130),
            "a path that is too short": ([0j, 100 + 0j], 130),
            "a path of one point": ([50 + 50j], 10),
            "a distance of 0": ([50 + 50j, 100 + 50j], 0),
            "a path on which the ship stood still": ([0j, 40 + 0j, 40 + 0j, 40 + 80j], 60),
        },
        random_arguments=lambda d: (d.points(2, 5, 100), d.randint(1, 180)),
        mistakes={
            "You stop at the point before the right place. Go on, part of the way to the next.": (
                lambda path, distance: find_on_trail(path, distance)[0]
            ),
            "You go on to the point after the right place. Stop part of the way to it.": (
                lambda path, distance: find_on_trail(path, distance)[1]
            ),
            "What is left to walk is in pixels. For a fraction, divide by the stretch's length.": (
                lambda path, distance: along_trail(path, distance, in_pixels=False)
            ),
        },
        hints=[
            "Go through the stretches between the points. Subtract each one's length from"
            " `distance`, until you reach one that is longer than what is left.",
            "On that stretch, go the fraction distance / length of the way.",
        ],
    ),
    Exercise(
        name="camera",
        title="Follow the ship with a camera",
        signature="vec2 follow(vec2 camera, vec2 target, vec2 dead_zone, float pull)",
        lesson="camera",
        answer=lambda camera, target, box, pull: camera + beyond(target - camera, box) * pull,
        examples={
            "a target that is 30 past the right edge": (0j, 80 + 10j, 100 + 60j, 0.5),
            "a target in the dead zone": (0j, 40 + 10j, 100 + 60j, 0.5),
        },
        random_arguments=lambda d: (
            (d.point(0, 300), d.point(0, 300), d.point(20, 200), d.number(0.05, 1))
        ),
        mistakes={
            "Your dead zone is twice as large. It reaches half of `dead_zone` to each side.": (
                lambda camera, target, box, pull: camera + beyond(target - camera, 2 * box) * pull
            ),
            "The camera moves even when the target is in the dead zone.": (
                lambda camera, target, box, pull: camera + (target - camera) * pull
            ),
            "You make the whole move at once. Multiply it by `pull`.": (
                lambda camera, target, box, pull: camera + beyond(target - camera, box)
            ),
        },
        hints=[
            "glm::clamp(target, top_left, bottom_right) is the nearest point in a box.",
            "The whole move is the target minus that point. Inside the box it is (0, 0).",
        ],
    ),
    Exercise(
        name="verlet",
        title="Keep moving without a velocity",
        signature="vec2 verlet_step(vec2 position, vec2 previous, float friction)",
        lesson="verlet",
        answer=lambda now, before, friction: now + (now - before) * (1 - friction),
        examples={
            "a point that has just moved 10 to the right": (110 + 50j, 100 + 50j, 0.1),
            "a point at rest": (100 + 50j, 100 + 50j, 0.1),
        },
        random_arguments=lambda d: (d.point(80, 120), d.point(80, 120), d.number(0, 1)),
        mistakes={
            "`friction` is the part that is lost. The part that is kept is 1 - friction.": (
                lambda now, before, friction: now + (now - before) * friction
            ),
            "The point goes backwards. Its last move was position - previous.": (
                lambda now, before, friction: now + (before - now) * (1 - friction)
            ),
            "There is no friction, so the rope would swing for ever.": (
                lambda now, before, friction: 2 * now - before
            ),
        },
        hints=[
            "The last move is the vector from `previous` to `position`.",
            "Multiply it by 1 - friction, and add it to the position.",
        ],
    ),
]
