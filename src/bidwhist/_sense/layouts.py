"""The ways that the unseen cards can lie.

A card lies in one of five places: the four holdings, or the bidder's discards. A set of places is
a mask too. The cards fit if no set of places has more cards confined to it than it has room for
(Hall's theorem), so counting each set's spare room keeps every choice clear of a dead end.
"""

import functools
import random
from collections.abc import Callable, Iterator

from .table import PILE

_PLACES = range(PILE + 1)

Layout = list[int]  # The cards in each place.


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit


@functools.cache
def _squeezed(open_to: int, in_use: int) -> tuple[tuple[int, tuple[int, ...]], ...]:
    """Return each place open to a card, and the sets that lose spare room if it goes there."""
    sets = [each for each in range(in_use) if not each & ~in_use and open_to & ~each]
    return tuple(
        (place, tuple(each for each in sets if each >> place & 1))
        for place in _PLACES
        if open_to >> place & 1
    )


class Layouts:
    """Every way to share out some cards, given which each place may take, and how many."""

    def __init__(self, may: Layout, room: list[int]) -> None:
        self._room = room
        self._in_use = in_use = sum(1 << place for place in _PLACES if room[place])
        self._groups = {0: functools.reduce(int.__or__, may)}  # Cards, by the places open to them.
        for place in _PLACES:
            if room[place]:
                self._groups = {
                    open_to: cards
                    for before, group in self._groups.items()
                    for open_to, cards in (
                        (before | 1 << place, group & may[place]),
                        (before, group & ~may[place]),
                    )
                    if cards
                }
        self._spare = spare = [0]
        for count in room:
            spare += [each + count for each in spare]
        for open_to, cards in self._groups.items():
            for each in range(open_to, in_use):
                if each & open_to == open_to:
                    spare[each] -= cards.bit_count()

    def _choices(self, open_to: int, spare: list[int]) -> list[tuple[int, tuple[int, ...]]]:
        return [
            (place, sets)
            for place, sets in _squeezed(open_to, self._in_use)
            if all(map(spare.__getitem__, sets))
        ]

    def fit(self) -> bool:
        """Say whether there is any layout."""
        count = sum(cards.bit_count() for cards in self._groups.values())
        return count == sum(self._room) and min(self._spare) >= 0

    def possible(self) -> Layout:
        """Return the cards that each place holds in at least one layout."""
        may = [0] * len(_PLACES)
        for open_to, cards in self._groups.items():
            for place, _ in self._choices(open_to, self._spare):
                may[place] |= cards
        return may

    def draw(self, rng: random.Random, leaning: Callable[[int, int], float]) -> Layout:
        """Deal one layout. ``leaning`` weighs a card's going to a place, where 1 is usual."""
        layout, room, spare = [0] * len(_PLACES), self._room[:], self._spare[:]
        cards = [
            (bit, open_to) for open_to, group in self._groups.items() for bit in bits_of(group)
        ]
        for bit, open_to in sorted(cards, key=lambda card: card[1].bit_count() + rng.random()):
            choices = self._choices(open_to, spare)
            weights = [room[place] * leaning(bit, place) for place, _ in choices]
            ticket = rng.random() * sum(weights)
            while len(choices) > 1 and (ticket := ticket - weights.pop()) >= 0:
                choices.pop()
            place, sets = choices[-1]
            layout[place] |= bit
            room[place] -= 1
            for each in sets:
                spare[each] -= 1
        return layout
