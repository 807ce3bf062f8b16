"""A list that grows and shrinks at its end in constant time, sharing the rest with its past."""

from __future__ import annotations

from typing import Generic, TypeVar

T = TypeVar("T")


class Chain(Generic[T]):
    """Compare and pickle its `unchained` tuple: walking the links by recursion would overflow."""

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
