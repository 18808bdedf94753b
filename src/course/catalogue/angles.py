"""The exercises for steps 8 and 9: sine, cosine and atan2."""

import cmath
import math

from catalogue.vectors import clamp, swapped
from checker.exercise import Exercise

Y_IS_DOWN = "You took y to grow upward, as on a graph, but on the screen y grows downward."
SIN_FOR_COS = "You swapped sine and cosine. The cosine gives x, and the sine gives y."
ALREADY_RADIANS = "The angle is already in radians, which is what sin and cos take. Do not convert."


def step(heading: float, length: float) -> complex:
    return cmath.rect(length, heading)


def truncated(v: complex) -> complex:
    return complex(int(v.real), int(v.imag))


def rounded(v: complex) -> complex:
    return complex(round(v.real), round(v.imag))


def atan_of_slope(v: complex) -> float:
    return math.atan(v.imag / v.real) if v.real else math.copysign(math.pi / 2, v.imag)


def short_way(heading: float, wanted: float) -> float:
    return math.remainder(wanted - heading, math.tau)


EXERCISES = [
    Exercise(
        name="wave",
        title="Swing up and down on a sine wave",
        signature="float wave(float axis, float amplitude, float phase)",
        lesson="wave",
        answer=lambda axis, size, phase: axis + size * math.sin(phase),
        examples={"a quarter of a turn": (300, 100, math.pi / 2), "a phase of 0": (300, 100, 0)},
        random_arguments=lambda d: (d.randint(50, 500), d.randint(10, 150), d.number(-7, 13)),
        mistakes={
            ALREADY_RADIANS: lambda axis, size, phase: axis + size * math.sin(math.radians(phase)),
            Y_IS_DOWN: lambda axis, size, phase: axis - size * math.sin(phase),
            "The cosine starts at its greatest value. The sine starts at 0, on the axis.": (
                lambda axis, size, phase: axis + size * math.cos(phase)
            ),
            "Your wave swings round y = 0, which is the top of the screen. Add the axis.": (
                lambda axis, size, phase: size * math.sin(phase)
            ),
        },
        hints=[
            "std::sin(phase) swings between -1 and 1.",
            "Multiply the sine by the amplitude, and add the axis.",
        ],
    ),
    Exercise(
        name="orbit",
        title="Fly in a circle",
        signature="vec2 orbit(vec2 centre, float radius, float phase)",
        lesson="orbit",
        answer=lambda centre, radius, phase: centre + step(phase, radius),
        examples={
            "a phase of 0": (300 + 200j, 100, 0),
            "a quarter of a turn": (300 + 200j, 100, math.pi / 2),
        },
        random_arguments=lambda d: (d.point(), d.randint(10, 150), d.number(-7, 13)),
        mistakes={
            SIN_FOR_COS: lambda centre, radius, phase: centre + swapped(step(phase, radius)),
            Y_IS_DOWN: lambda centre, radius, phase: centre + step(-phase, radius),
            ALREADY_RADIANS: lambda centre, radius, phase: centre
            + step(math.radians(phase), radius),
            "Your circle goes round (0, 0). Add the centre.": (
                lambda centre, radius, phase: step(phase, radius)
            ),
        },
        hints=[
            "vec2(std::cos(phase), std::sin(phase)) is on a circle of radius 1 round (0, 0).",
            "Multiply that by the radius, and add the centre.",
        ],
    ),
    Exercise(
        name="heading",
        title="Find why bullets miss",
        signature="vec2 advance(vec2 position, float heading, float speed)",
        lesson="heading",
        answer=lambda start, heading, speed: start + step(heading, speed),
        examples={"a heading of 1 radian": (0j, 1, 5), "a very slow bullet": (50 + 50j, 0, 0.4)},
        random_arguments=lambda d: (d.point(), d.angle(), d.number(0.5, 12)),
        mistakes={
            "The step is stored in an int, which drops all that comes after the decimal point.": (
                lambda start, heading, speed: start + truncated(step(heading, speed))
            ),
            "Rounding to whole pixels still bends the path. Keep the fractions, in floats.": (
                lambda start, heading, speed: start + rounded(step(heading, speed))
            ),
            SIN_FOR_COS: lambda start, heading, speed: start + swapped(step(heading, speed)),
            Y_IS_DOWN: lambda start, heading, speed: start + step(-heading, speed),
        },
        hints=["The formula is right. Look at the types.", "What is 2.7 once it is in an int?"],
    ),
    Exercise(
        name="aim",
        title="Find the angle to a target",
        signature="float aim(vec2 from, vec2 to)",
        lesson="aim",
        answer=lambda gun, target: cmath.phase(target - gun),
        returns_angle=True,
        tolerance=0.005,
        examples={
            "a target straight up": (100 + 100j, 100 + 20j),
            "a target to the right": (100 + 100j, 180 + 100j),
            "a target to the left": (100 + 100j, 20 + 100j),
            "a target below and to the left": (100 + 100j, 50 + 150j),
        },
        random_arguments=lambda d: (d.point(), d.point()),
        is_fair=lambda gun, target: gun != target,
        mistakes={
            Y_IS_DOWN: lambda gun, target: -cmath.phase(target - gun),
            "atan(y / x) cannot tell left from right, since -1 / -1 is the same as 1 / 1. Use"
            " std::atan2(y, x).": lambda gun, target: atan_of_slope(target - gun),
            "std::atan2 takes y first, and then x.": (
                lambda gun, target: cmath.phase(swapped(target - gun))
            ),
            "You aimed away from the target. The way there is to - from, not from - to.": (
                lambda gun, target: cmath.phase(gun - target)
            ),
            "You returned degrees. The game keeps its angles in radians.": (
                lambda gun, target: math.degrees(cmath.phase(target - gun))
            ),
            "You aimed from (0, 0). Subtract `from` first.": lambda gun, target: cmath.phase(
                target
            ),
        },
        hints=[
            "First find the vector that leads from `from` to `to`.",
            "std::atan2(y, x) gives the angle of the vector (x, y).",
        ],
    ),
    Exercise(
        name="homing",
        title="Find why a missile turns the long way",
        signature="float turn_towards(float heading, float wanted, float turn_rate)",
        lesson="homing",
        answer=lambda now, wanted, rate: now + clamp(short_way(now, wanted), -rate, rate),
        returns_angle=True,
        tolerance=0.005,
        examples={
            "a heading of 170° and a target at -170°": (math.radians(170), math.radians(-170), 0.1),
            "a heading of -170° and a target at 170°": (math.radians(-170), math.radians(170), 0.1),
            "a target that is almost straight ahead": (1, 1.04, 0.1),
        },
        random_arguments=lambda d: (d.angle(), d.angle(), d.number(0.03, 0.6)),
        is_fair=lambda now, wanted, rate: abs(short_way(now, wanted)) < 3.1,
        mistakes={
            "The missile turns the long way round. From 170° to -170° is a turn of only 20°, but"
            " subtracting gives -340°.": lambda now, wanted, rate: now
            + clamp(wanted - now, -rate, rate),
            "You wrap an error that is above pi, but not one that is below -pi. Note that std::fmod"
            " leaves a negative number negative.": lambda now, wanted, rate: (
                now + clamp(min(wanted - now, short_way(now, wanted)), -rate, rate)
            ),
            "You always turn by the whole turn rate, so the missile goes too far and wobbles.": (
                lambda now, wanted, rate: now + math.copysign(rate, short_way(now, wanted))
            ),
            "You turn all the way at once. Limit the turn to `turn_rate`.": (
                lambda now, wanted, rate: wanted
            ),
        },
        hints=[
            "Adding or removing a whole turn does not change where an angle points.",
            "Bring `error` between -pi and pi. std::remainder(error, math::tau) does that.",
        ],
    ),
]
