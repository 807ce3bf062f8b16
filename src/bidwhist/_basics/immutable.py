"""What immutable values are built from."""

from __future__ import annotations

from typing import Generic, TypeVar


class Keyed:
    """Two are equal, and hash alike, when their keys do."""

    __slots__ = ()

    def _key(self) -> tuple[object, ...]:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, type(self)) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())


T = TypeVar("T")


class Chain(Generic[T]):
    """A list that grows and shrinks at its end in constant time, sharing the rest with its past.

    Compare and pickle its `unchained` tuple: walking the links by recursion would overflow.
    """

    __slots__ = ("before", "last")

    def __init__(self, before: Chain[T] | None, last: T) -> None:
        self.before = before
        self.last = last


def unchained(chain: Chain[T] | None) -> tuple[T, ...]:
    items = []
    while chain is not None:
        items.append(chain.last)
        chain = chain.before
    return tuple(reversed(items))
