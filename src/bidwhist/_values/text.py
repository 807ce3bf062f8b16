"""Text as people type it, cut down to plain lower-case words."""

import enum
import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Protocol, Self, TypeVar

from .._basics.errors import BidWhistError, instance, wrong_type
from .._basics.typed import plain_text
from .._basics.wording import quote

T = TypeVar("T")

Words = tuple[str, ...]

LONGEST_TEXT = 1000

_WORD = r"[0-9]+|[a-z]+|[^ ]"
_SEPARATORS = frozenset("-,()_")


class NotationError(BidWhistError):
    """Text that cannot be read, is ambiguous, or names no such thing."""

    __module__ = "bidwhist"


def unreadable(text: str, what: str, why: str) -> NotationError:
    return NotationError(f"Cannot read {quote(text)} as {what}: {why}")


def tidy(text: str) -> str:
    """Undo what keyboards and word processors do to case, spaces and hyphens."""
    if len(instance(text, str, "The text to read")) > LONGEST_TEXT:
        raise NotationError(
            f"Cannot read {quote(text)}: it is longer than {LONGEST_TEXT:,} characters."
        )
    return " ".join(plain_text(text).casefold().split())


def without_full_stop(text: str) -> str:
    return tidy(text).rstrip(".! ")


def split(tidied: str) -> Words:
    found = re.findall(_WORD, tidied)
    words = tuple(word for word in found if word not in _SEPARATORS)
    # A hyphen joins words, but one in front is a minus sign.
    return ("-", *words) if tidied.lstrip("(,_ ").startswith("-") else words


def words_of(text: str) -> Words:
    """Cut text into runs of letters, runs of digits, and single symbols.

    >>> words_of(" 6NT (High)! ")
    ('6', 'nt', 'high')
    """
    return split(without_full_stop(text))


def spellings(names: Mapping[T, str]) -> dict[str, T]:
    """Turn each thing's comma-separated spellings into a table to look them up in."""
    return {name: thing for thing, text in names.items() for name in text.split(", ")}


def look_up(text: str, table: Mapping[str, T], what: str, advice: str) -> T:
    if (thing := table.get(" ".join(words_of(text)))) is None:
        raise unreadable(text, what, advice)
    return thing


class _Parsable(Protocol):
    @classmethod
    def parse(cls, text: str) -> Self: ...


Value = TypeVar("Value", bound=_Parsable)


def as_value(kind: type[Value], value: Value | str) -> Value:
    """Take a value, or its text."""
    if isinstance(value, kind):
        return value
    if isinstance(value, str):
        return kind.parse(value)
    raise wrong_type(f"The {kind.__name__.lower()}", f"a {kind.__name__} or text", value)


class Named(enum.Enum):
    """An enum that prints as words. Its value is its name in lower case, with hyphens."""

    _value_: str

    # Members are singletons, and Enum's own hash is slow enough to show in a profile.
    __hash__ = object.__hash__

    if TYPE_CHECKING:  # Without this, mypy loses the type of a narrowed member's value.

        @property
        def value(self) -> str: ...

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        """Let ``Seat("South")`` read what ``Seat.parse`` does."""
        parse = getattr(cls, "parse", None)
        return parse(value) if parse and isinstance(value, str) else None

    def __str__(self) -> str:
        return self._value_.replace("-", " ").title()

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"
