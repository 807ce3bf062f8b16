"""Saved data: the formats, and reading JSON that may have been changed since it was written.

``shapes`` has every key, in TypedDicts. A format checks data against one, so its reader can trust
the keys and their types, and need only replay the contents through the rules.
"""

import functools
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from types import UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    NamedTuple,
    Self,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from .._basics.errors import BidWhistError, RecordError
from .._basics.immutable import Keyed
from .._basics.wording import listed, quote
from .._rules.endings import Outcome
from .._rules.keyword_types import RulesData
from .._values.books import Book
from .._values.moves import Move

TAGS = "tags"

_Check = Callable[[object, str], None]  # It takes a value, and the words for where that is.
_KINDS: dict[object, tuple[Any, str]] = {
    str: (str, "text"),
    bool: (bool, "true or false"),
    int: (int, "a whole number"),
    list: (list | tuple, "a list"),
    dict: (Mapping, "a mapping"),
}


class Since(NamedTuple):
    """Marks a key that earlier versions lack."""

    version: int


class Format(NamedTuple):
    """A kind of saved data. A released version never changes: mark new keys with `Since`."""

    name: str
    noun: str
    shape: str  # Its name in ``shapes``, which is imported only to read.
    # For each version, how many of the first keywords it must hold. Later ones may be left out.
    keywords: tuple[int, ...]

    @property
    def version(self) -> int:
        return len(self.keywords)

    def header(self) -> dict[str, Any]:
        return {"format": self.name, "version": self.version}

    def checked(self, data: object) -> Any:
        """Return the data without its tags, if it has the shape of the version that it names."""
        from . import shapes

        body = without(mapping := expect(data, dict, "The data"), TAGS)
        if (found := expect(_lookup(body, "format"), str, "'format'")) != self.name:
            raise RecordError(f"Its format is {quote(found)}, not '{self.name}'.")
        version = expect(_lookup(body, "version"), int, "'version'")
        if version > self.version:
            raise RecordError(
                f"It is version {quote(version)}, newer than the version {self.version} that this "
                "release reads. Upgrade bidwhist to open it."
            )
        if version < 1:
            raise RecordError(f"There is no version {quote(version)} of this format.")
        tags_in(mapping)
        _mapping_check(getattr(shapes, self.shape), version, self.keywords[version - 1])(body, "It")
        return body


GAME = Format("bidwhist-game", "saved game", "GameData", (28, 37))
VIEW = Format("bidwhist-view", "view", "ViewData", (28, 37))
SCOREBOARD = Format("bidwhist-scoreboard", "scoreboard", "ScoreboardData", (28, 37))
SCORE_SHEET = Format("bidwhist-score-sheet", "score sheet", "SheetData", (37,))
TOURNAMENT = Format("bidwhist-tournament", "tournament", "TournamentData", (37, 40))
PARTY = Format("bidwhist-rise-and-fly", "party", "PartyData", (0,))


class Saved(Keyed):
    """A value that ``records`` can save and load."""

    __slots__ = ()
    _FORMAT: ClassVar[Format]

    def to_dict(self) -> dict[str, Any]:
        raise NotImplementedError

    @classmethod
    def from_dict(cls, mapping: Mapping[str, Any]) -> Self:
        raise NotImplementedError


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Report whatever is refused inside as a `RecordError` that names the place."""
    try:
        yield
    except BidWhistError as error:
        raise RecordError(f"{place}: {error}") from error


def expect(value: object, kind: type, what: str) -> Any:
    allowed, words = _KINDS[kind]
    if not isinstance(value, allowed) or (isinstance(value, bool) and kind is not bool):
        raise RecordError(f"{what} must be {words}, not {quote(value)}.")
    return value


def _lookup(data: Mapping[str, Any], key: str) -> object:
    if key not in data:
        raise RecordError(f"'{key}' is missing.")
    return data[key]


def _check_of(hint: Any, version: int, keywords: int) -> _Check:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is dict:
        hint, origin = Mapping, None
    elif origin is None and hint not in _KINDS and "format" not in get_type_hints(hint):
        return _mapping_check(hint, version, keywords)
    is_optional = origin in (Union, UnionType)
    inner = _check_of(parts[0], version, keywords) if is_optional or origin is list else None

    def check(value: Any, what: str) -> None:
        if origin is Literal:
            if value not in parts:
                choices = listed(map(repr, parts), "or")
                raise RecordError(f"{what} must be {choices}, not {quote(value)}.")
        elif inner is None:  # Another format is left to its own reader.
            expect(value, hint if hint in _KINDS else dict, what)
            if hint not in _KINDS and TAGS in value:
                raise RecordError(f"{what} has '{TAGS}', which belong at the top.")
        elif is_optional:
            if value is not None:
                inner(value, what)
        else:
            for number, item in enumerate(expect(value, list, what), start=1):
                try:
                    inner(item, "It")
                except RecordError as error:
                    raise RecordError(f"item {number} of {what}: {error}") from None

    return check


@functools.cache
def _mapping_check(shape: Any, version: int, keywords: int) -> _Check:
    checks: dict[str, _Check | None] = {}
    for key, hint in get_type_hints(shape, include_extras=True).items():
        kind, mark = get_args(hint) if get_origin(hint) is Annotated else (hint, Since(1))
        if version >= mark.version:
            # HouseRules has better words for a wrong value.
            checks[key] = None if shape is RulesData else _check_of(kind, version, keywords)
    needed = [*checks][: keywords if shape is RulesData else None]

    def check(value: object, what: str) -> None:
        data = expect(value, dict, what)
        for key, item in data.items():
            if key not in checks:  # It would be lost by loading and saving again.
                later = " If it is from a later release, upgrade bidwhist." * (shape is RulesData)
                raise RecordError(f"The key {quote(key)} is not part of the format.{later}")
            if inner := checks[key]:
                inner(item, f"'{key}'" if what == "It" else f"'{key}' in {what}")
        if len(data) < len(checks):
            for key in needed:
                _lookup(data, key)

    return check


def given(data: Mapping[str, Any], key: str) -> Any:
    """Return a value that is null for some kinds of entry, but must not be for this one."""
    if data[key] is None:
        raise RecordError(f"'{key}' must not be null here.")
    return data[key]


def tags_in(data: Mapping[str, Any]) -> dict[str, str]:
    """Return the caller's own tags, which any version of any format may have."""
    tags = expect(data.get(TAGS, {}), dict, f"'{TAGS}'")
    return {
        expect(name, str, "A tag's name"): expect(tags[name], str, f"The tag {quote(name)}")
        for name in tags
    }


def without(data: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key not in keys}


def check_agrees(saved: Any, replayed: Any, what: str = "") -> None:
    """Make sure that a replay gives each total and summary that was saved. It may give more."""
    if isinstance(replayed, dict) and isinstance(saved, Mapping):
        for key, value in without(saved, "version").items():
            check_agrees(value, replayed[key], f"'{key}' in {what}" if what else f"'{key}'")
    elif isinstance(replayed, list) and isinstance(saved, list | tuple):
        if len(saved) != len(replayed):
            raise RecordError(f"{what} has {len(saved)} items, but the rest gives {len(replayed)}.")
        for item, value in zip(saved, replayed, strict=True):
            check_agrees(item, value, what)
    elif saved != replayed:
        raise RecordError(f"{what} is {quote(saved)}, but the rest gives {quote(replayed)}.")


def move_data(move: Move) -> dict[str, str]:
    return {"seat": move.seat.value, "action": str(move.action)}


def book_data(book: Book) -> dict[str, Any]:
    plays = [*map(move_data, book.plays)]
    return {"leader": book.leader.value, "plays": plays, "winner": book.winner.value}


def outcome_data(outcome: Outcome) -> dict[str, Any]:
    return {"winner": outcome.winner.value, "endings": [each.value for each in outcome.endings]}
