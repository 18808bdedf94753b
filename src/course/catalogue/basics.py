"""The exercises for steps 2 to 6: vectors, time and lists."""

import itertools

from catalogue.vectors import unit
from checker.exercise import Exercise


def ticks_in_frames(frames: list[int], tick_length: int, most: int = 1000) -> list[int]:
    ticks: list[int] = []
    for time in itertools.accumulate(frames):
        ticks.append(min(max(time, 0) // tick_length - sum(ticks), most))
    return ticks


def firing_ticks(held: list[int], delay: int) -> list[int]:
    fired: list[int] = []
    for tick, key in enumerate(held):
        if key and (not fired or tick - fired[-1] >= delay):
            fired.append(tick)
    return fired


def firing_if_release_resets(held: list[int], delay: int) -> list[int]:
    in_a_row = itertools.accumulate(held, lambda count, key: (count + 1) * key)
    return [tick for tick, count in enumerate(in_a_row) if count % delay == 1]


def remove_and_skip(shots: list[complex], right_edge: float) -> list[complex]:
    shots = list(shots)
    for i, shot in enumerate(shots):  # The same bug as in C++.
        if shot.real > right_edge:
            del shots[i]
    return shots


def remove_first(shots: list[complex], right_edge: float) -> list[complex]:
    first = next((i for i, shot in enumerate(shots) if shot.real > right_edge), len(shots))
    return shots[:first] + shots[first + 1 :]


EXERCISES = [
    Exercise(
        name="lerp",
        title="Go part of the way between two numbers",
        signature="float lerp(float from, float to, float t)",
        lesson="timestep",
        answer=lambda a, b, t: a + (b - a) * t,
        examples={
            "a quarter of the way from 100 to 200": (100, 200, 0.25),
            "a t of 0": (100, 200, 0),
            "a t of 2": (100, 200, 2),
        },
        random_arguments=lambda d: (d.randint(-99, 500), d.randint(-99, 500), d.number(-0.5, 1.5)),
        mistakes={
            "You found how far to go, but did not start at `from`.": lambda a, b, t: (b - a) * t,
            "You added a fraction of `to`. Add a fraction of the way there, which is to - from.": (
                lambda a, b, t: a + b * t
            ),
            "You went from `to` back towards `from`.": lambda a, b, t: b + (a - b) * t,
            "You went away from `to`. The way there is to - from, not from - to.": (
                lambda a, b, t: a + (a - b) * t
            ),
        },
        hints=["How long is the whole way?", "Start at `from`, and add t times (to - from)."],
    ),
    Exercise(
        name="vectors",
        title="Give a vector a length of 1",
        signature="vec2 normalise(vec2 v)",
        lesson="vectors",
        answer=unit,
        tolerance=0.002,
        examples={
            "a vector of length 5": (3 + 4j,),
            "a very short vector": (0.03 - 0.04j,),
            "the zero vector": (0j,),
        },
        random_arguments=lambda d: (d.point(-200, 200),),
        mistakes={
            "The zero vector has length 0, and 0 / 0 is nan: not a number. Test for it before you"
            " divide.": lambda v: v / abs(v),
            "You divided by the square of the length. Take its square root first.": (
                lambda v: v and v / abs(v) ** 2
            ),
            "The length is not x + y. Pythagoras gives it: the square root of x * x + y * y.": (
                lambda v: v and v / (abs(v.real) + abs(v.imag))
            ),
            "v.length() is always 2, since it counts x and y. You need glm::length(v).": (
                lambda v: v / 2
            ),
        },
        hints=[
            "A vector that is divided by its own length has length 1.",
            "glm::length(v) is the length. If it is 0, return {{0, 0}} and do not divide.",
        ],
    ),
    Exercise(
        name="timestep",
        title="Find the time that a clock loses",
        signature="std::vector<int> ticks_in_frames(const std::vector<int>& frames,"
        " int tick_length)",
        answer=ticks_in_frames,
        examples={
            "frames that are shorter than a tick": ([15, 15, 30], 20),
            "frames of exactly one tick": ([20, 20, 20], 20),
        },
        random_arguments=lambda d: ([d.randint(1, 50) for _ in range(6)], d.randint(12, 25)),
        mistakes={
            "The time that is left over at the end of a frame is thrown away. Keep it for the next"
            " frame.": lambda frames, length: [frame // length for frame in frames],
            "A slow frame needs more than one tick, but you run one at most.": (
                lambda frames, length: ticks_in_frames(frames, length, most=1)
            ),
            "Exactly one tick's worth of time is enough for a tick. Compare with >=, not >.": (
                lambda frames, length: ticks_in_frames([frames[0] - 1, *frames[1:]], length)
            ),
        },
        hints=[
            "Follow `unspent` by hand through two frames of 15 ms.",
            "The first frame leaves 15 in `unspent`. What does the second frame do to that?",
        ],
    ),
    Exercise(
        name="diagonal",
        title="Find why diagonal moves are faster",
        signature="vec2 ship_velocity(vec2 keys, float speed)",
        answer=lambda keys, speed: unit(keys) * speed,
        examples={"right and down together": (1 + 1j, 5), "right": (1 + 0j, 5), "no key": (0j, 5)},
        random_arguments=lambda d: (d.point(-1, 1), d.number(1, 6)),
        tolerance=0.05,
        mistakes={
            "The vector (1, 1) has length 1.41, so a diagonal move is 41% too fast.": (
                lambda keys, speed: keys * speed
            ),
            "With no key held, you normalise (0, 0), which gives nan: not a number.": (
                lambda keys, speed: keys / abs(keys) * speed
            ),
            "Half the speed on each axis is too slow. The vector (0.5, 0.5) has length 0.71.": (
                lambda keys, speed: keys * speed / (2 if abs(keys) > 1 else 1)
            ),
        },
        hints=[
            "How long is the vector (1, 1)?",
            "glm::normalize(keys) has length 1. It must not be given (0, 0).",
        ],
    ),
    Exercise(
        name="cooldown",
        title="Find why a tap does not fire",
        signature="std::vector<int> firing_ticks(const std::vector<int>& held, int delay)",
        answer=firing_ticks,
        examples={
            "two taps with a long rest between": ([1, 0, 0, 0, 0, 0, 1], 3),
            "a key that is held": ([1] * 7, 3),
            "very quick taps": ([1, 0, 1, 0, 1], 4),
        },
        random_arguments=lambda d: (d.choices([0, 1, 1], k=14), d.randint(2, 5)),
        mistakes={
            "The cooldown counts down only while the key is held. It must count on every tick.": (
                lambda held, delay: [tick for tick, key in enumerate(held) if key][::delay]
            ),
            "Letting go of the key ends the cooldown, so quick taps fire too often.": (
                firing_if_release_resets
            ),
            "The gun waits one tick too long. Count down first, and then test for 0.": (
                lambda held, delay: firing_ticks(held, delay + 1)
            ),
        },
        hints=[
            "What happens to `cooldown` on a tick when the key is up?",
            "Move the lines that count down, so that they run on every tick.",
        ],
    ),
    Exercise(
        name="erase",
        title="Find the shot that a loop skips",
        signature="std::vector<vec2> remove_gone(std::vector<vec2> shots, float right_edge)",
        answer=lambda shots, edge: [shot for shot in shots if shot.real <= edge],
        examples={
            "two shots that leave together": ([970 + 1j, 980 + 2j, 500 + 3j], 960),
            "a shot that is exactly on the edge": ([960 + 1j], 960),
            "an empty list": ([], 960),
        },
        random_arguments=lambda d: (d.points(1, 7), d.randint(100, 400)),
        mistakes={
            "Erasing a shot moves the next one into its place. Then ++i steps over that one, and it"
            " is never tested.": remove_and_skip,
            "You stop after the first shot that you remove.": remove_first,
            "You kept the shots that have gone, and removed the others.": (
                lambda shots, edge: [shot for shot in shots if shot.real > edge]
            ),
        },
        hints=[
            "After shots[0] is erased, which shot is shots[0]? Which does the loop test next?",
            "Add 1 to i only when nothing was erased. Or copy the shots to keep into a new list.",
        ],
    ),
    Exercise(
        name="randomness",
        title="Find why a die never rolls a six",
        signature="int roll(int random, int low, int high)",
        answer=lambda random, low, high: low + random % (high - low + 1),
        examples={"the sixth face of a die": (5, 1, 6), "a range from -1 to 1": (3, -1, 1)},
        random_arguments=lambda d: (d.randint(0, 999), d.randint(-5, 3), d.randint(4, 12)),
        mistakes={
            "This is an off-by-one error. From 1 to 6 there are six numbers, but 6 - 1 is five.": (
                lambda random, low, high: low + random % (high - low)
            ),
            "There are `high` choices only when `low` is 1.": (
                lambda random, low, high: low + random % high
            ),
            "Your numbers start at 0, and not at `low`.": (
                lambda random, low, high: random % (high - low + 1)
            ),
        },
        hints=["n % 5 is 0, 1, 2, 3 or 4.", "How many numbers are there from `low` to `high`?"],
    ),
]
