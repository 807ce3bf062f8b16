"""The root of the library's errors, and checks on the types of what callers pass."""

import math
import operator
from collections.abc import Iterable
from typing import Protocol, SupportsFloat, SupportsIndex, TypeVar

from .wording import quote


class BidWhistError(ValueError):
    """Input that the library cannot accept. Every other error here is one of these."""

    __module__ = "bidwhist"  # A traceback should name the place to import it from.


class RecordError(BidWhistError):
    """Saved data that is damaged, too large, from a newer version, or not a legal game."""

    __module__ = "bidwhist"


T = TypeVar("T")
Key_co = TypeVar("Key_co", covariant=True)
Value_co = TypeVar("Value_co", covariant=True)

# Python refuses to print far longer numbers, and scoring multiplies these together.
_MOST_DIGITS = 100
_TOO_LARGE = 10**_MOST_DIGITS


class Pairs(Protocol[Key_co, Value_co]):
    """Any mapping. Unlike ``Mapping``, it lets a dict with narrower keys pass a type checker."""

    def items(self) -> Iterable[tuple[Key_co, Value_co]]: ...


def wrong_type(what: str, expected: str, value: object) -> TypeError:
    return TypeError(f"{what} must be {expected}, not {quote(value)}.")


def instance(value: object, kind: type[T], what: str) -> T:
    if not isinstance(value, kind):
        raise wrong_type(what, f"a {kind.__name__}", value)
    return value


def whole_number(value: SupportsIndex, what: str) -> int:
    """Take any integer, NumPy's included, but not a bool."""
    if isinstance(value, bool):
        raise wrong_type(what, "a whole number", value)
    try:
        number = operator.index(value)
    except TypeError:
        raise wrong_type(what, "a whole number", value) from None
    if abs(number) >= _TOO_LARGE:
        raise BidWhistError(f"{what} is too large: the limit is {_MOST_DIGITS} digits.")
    return number


def time_allowed(seconds: object) -> float:
    """Take a limit in seconds, where None is no limit."""
    if seconds is None:
        return math.inf
    if isinstance(seconds, bool) or not isinstance(seconds, SupportsFloat):
        raise wrong_type("seconds", "a number or None", seconds)
    allowed = float(max(-1, min(seconds, _TOO_LARGE)) if isinstance(seconds, int) else seconds)
    if not allowed >= 0:
        raise BidWhistError(
            f"seconds must be 0 or more, or None for no limit, not {quote(seconds)}."
        )
    return allowed


def pairs_of(mapping: Pairs[Key_co, Value_co], what: str) -> Iterable[tuple[Key_co, Value_co]]:
    if not hasattr(mapping, "items"):
        raise wrong_type(what, "a mapping", mapping)
    return mapping.items()
