"""Reading plain data that was saved as JSON, and may have been changed since."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from .errors import BidWhistError, RecordError
from .keyed import Keyed
from .wording import quote

T = TypeVar("T")

Data = Mapping[str, Any]
# The keys of a mapping, each with the shape of the mapping, or list of them, that it may hold.
Shape = Mapping[str, "Shape | None"]

TAGS = "tags"

_KIND_NAMES: dict[type, str] = {
    str: "text",
    bool: "true or false",
    int: "a whole number",
    list: "a list",
    dict: "a mapping",
}


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Report whatever is refused inside as a `RecordError` that names the place."""
    try:
        yield
    except BidWhistError as error:
        raise RecordError(f"{place}: {error}") from error


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return list(value)
    return dict(value) if isinstance(value, Mapping) else value


def expect(value: object, kind: type[T], what: str) -> T:
    value = _plain(value)
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise RecordError(f"{what} must be {_KIND_NAMES[kind]}, not {quote(value)}.")
    return value


def _lookup(data: Data, key: str) -> object:
    if key not in data:
        raise RecordError(f"'{key}' is missing.")
    return data[key]


def entry(data: Data, key: str, kind: type[T]) -> T:
    return expect(_lookup(data, key), kind, f"'{key}'")


def optional_entry(data: Data, key: str, kind: type[T]) -> T | None:
    return None if _lookup(data, key) is None else entry(data, key, kind)


def entries(data: Data, key: str, kind: type[T]) -> list[T]:
    what = f"Each item of '{key}'"
    return [expect(item, kind, what) for item in entry(data, key, list)]


def shape(plain: str, **nested: Shape) -> Shape:
    """Name the keys of a mapping: those with plain values, then those with a shape of their own."""
    return {**dict.fromkeys(plain.split()), **nested}


def check_shape(data: Data, keys: Shape) -> None:
    """Refuse a missing key, and one that would be lost by reading the data and saving it again."""
    for key in data:
        if key not in keys:
            raise RecordError(f"The key {quote(key)} is not part of the format.")
    for key, inner in keys.items():
        value = _plain(_lookup(data, key))
        if inner is None or value is None:
            continue
        if isinstance(value, list):
            for number, item in enumerate(value, start=1):
                with reading(f"item {number} of '{key}'"):
                    check_shape(expect(item, dict, "It"), inner)
        else:
            check_shape(expect(value, dict, f"'{key}'"), inner)


def tags_in(data: Data) -> dict[str, str]:
    """Give the caller's own notes, which may lie beside any version of any format."""
    tags = expect(data.get(TAGS, {}), dict, f"'{TAGS}'")
    return {expect(name, str, "A tag's name"): expect(tags[name], str, "A tag") for name in tags}


class Format(NamedTuple):
    """A kind of saved data. A released version's shape is never changed: add the next one."""

    name: str
    noun: str
    versions: Mapping[int, Shape]  # Without the header.

    def header(self) -> dict[str, Any]:
        return {"format": self.name, "version": max(self.versions)}

    def opened(self, data: object) -> tuple[Data, int]:
        """Give what is under the header, and the version whose shape it has been found to have."""
        mapping = expect(data, dict, "The data")
        if (found := entry(mapping, "format", str)) != self.name:
            raise RecordError(f"Its format is {quote(found)}, not '{self.name}'.")
        version, newest = entry(mapping, "version", int), max(self.versions)
        if version > newest:
            raise RecordError(
                f"It is version {quote(version)}, newer than the version {newest} that this "
                "release reads. Upgrade bidwhist to open it."
            )
        if version not in self.versions:
            raise RecordError(f"There is no version {quote(version)} of this format.")
        tags_in(mapping)
        body = without(mapping, "format", "version", TAGS)
        check_shape(body, self.versions[version])
        return body, version


class Saved(Keyed):
    """A value that ``records`` can save and load."""

    __slots__ = ()
    _FORMAT: ClassVar[Format]

    def to_dict(self) -> dict[str, Any]:
        raise NotImplementedError

    @classmethod
    def _loaded(cls, data: Data, custom_scoring: Any) -> Self:
        """Call ``from_dict``, with the custom scoring if it takes one."""
        raise NotImplementedError


def without(data: Data, *keys: str) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key not in keys}


def check_agrees(saved: object, replayed: object, what: str = "The data") -> None:
    """Make sure that a replay gives each total and summary that was saved. It may give more."""
    if isinstance(replayed, dict):
        for key, value in expect(saved, dict, what).items():
            check_agrees(value, _lookup(replayed, key), f"'{key}'")
    elif isinstance(replayed, list):
        items = expect(saved, list, what)
        if len(items) != len(replayed):
            raise RecordError(f"{what} has {len(items)} items, but the rest gives {len(replayed)}.")
        for item, value in zip(items, replayed, strict=True):
            check_agrees(item, value, what)
    elif type(saved) is not type(replayed) or saved != replayed:
        raise RecordError(f"{what} is {quote(saved)}, but the rest gives {quote(replayed)}.")
