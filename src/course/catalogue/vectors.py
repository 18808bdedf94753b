"""Vector maths for the models. A vector is a complex number: see checker/values.py."""


def dot(a: complex, b: complex) -> float:
    return (a.conjugate() * b).real


def cross(a: complex, b: complex) -> float:
    return (a.conjugate() * b).imag


def unit(v: complex) -> complex:
    return v / abs(v) if v else 0j


def swapped(v: complex) -> complex:
    return complex(v.imag, v.real)


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))
