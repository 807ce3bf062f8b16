"""Reading plain data that was saved as JSON, and may have been changed since."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from .errors import BidWhistError, RecordError
from .wording import quote

T = TypeVar("T")

Data = Mapping[str, Any]

_KIND_NAMES: dict[type, str] = {
    str: "text",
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
    if not isinstance(value, kind) or isinstance(value, bool):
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


def header(name: str, version: int) -> dict[str, Any]:
    return {"format": name, "version": version}


def check_header(data: object, name: str, version: int) -> Data:
    """Make sure that the data is of this format, in a version that can be read."""
    mapping = expect(data, dict, "The data")
    if (found := entry(mapping, "format", str)) != name:
        raise RecordError(f"Its format is {quote(found)}, not '{name}'.")
    saved = entry(mapping, "version", int)
    if saved > version:
        raise RecordError(
            f"It is version {quote(saved)}, newer than the version {version} that this release "
            "reads. Upgrade bidwhist to open it."
        )
    if saved < 1:
        raise RecordError(f"There is no version {quote(saved)} of this format.")
    return mapping


def check_keys(data: Data, known: Collection[str]) -> None:
    """Refuse a key that would be lost by reading the data and saving it again."""
    for key in data:
        if key not in known:
            raise RecordError(f"The key {quote(key)} is not part of the format.")


def check_agrees(saved: object, replayed: object, what: str = "The data") -> None:
    """Make sure that the saved totals and summaries are the ones that a replay gives."""
    if isinstance(replayed, dict):
        mapping = expect(saved, dict, what)
        check_keys(mapping, replayed)
        for key, value in replayed.items():
            # Rules are read, not derived, and older data lacks the newer keywords.
            if key != "rules":
                check_agrees(_lookup(mapping, key), value, f"'{key}'")
    elif isinstance(replayed, list):
        items = expect(saved, list, what)
        if len(items) != len(replayed):
            raise RecordError(f"{what} has {len(items)} items, but the rest gives {len(replayed)}.")
        for item, value in zip(items, replayed, strict=True):
            check_agrees(item, value, what)
    elif type(saved) is not type(replayed) or saved != replayed:
        raise RecordError(f"{what} is {quote(saved)}, but the rest gives {quote(replayed)}.")
