"""Answers already found, each kept with just the ranks that it depends on."""

from typing import Final

from bidwhist._basics.native import i64, mypyc_attr

from ._layouts import Layout, high_part, low_part
from ._suits import DEAD, PLACES

YES: Final = 0
NO: Final = 1 << PLACES
UNKNOWN: Final = -1

_MOST_POSITIONS = 300_000

# By suit and then by n, these cover the owners of the best n cards.
_HIGH: Final = [[int(high_part(4**n - 1, suit)) for n in range(16)] for suit in range(DEAD)]
_LOW: Final = [[int(low_part(4**n - 1, suit)) for n in range(16)] for suit in range(DEAD)]


@mypyc_attr(acyclic=True)
class Entry:
    """The first team takes from ``fewest`` to ``most`` books wherever the owners of the best
    ``i``, ``j``, ``k`` and ``m`` cards of the four suits are these."""

    __slots__ = ("fewest", "high", "high_span", "i", "j", "k", "low", "low_span", "m", "most")

    def __init__(self, a: Layout, b: Layout, c: Layout, d: Layout, need: i64, answer: i64) -> None:
        self.i = i = int(answer & a.cards).bit_count()
        self.j = j = int(answer & b.cards).bit_count()
        self.k = k = int(answer & c.cards).bit_count()
        self.m = m = int(answer & d.cards).bit_count()
        self.high_span: i64 = _HIGH[0][i] | _HIGH[1][j] | _HIGH[2][k] | _HIGH[3][m]
        self.low_span: i64 = _LOW[0][i] | _LOW[1][j] | _LOW[2][k] | _LOW[3][m]
        self.high = self.high_span & (a.high_owners | b.high_owners | c.high_owners | d.high_owners)
        self.low = self.low_span and self.low_span & _low_owners(a, b, c, d)
        self.fewest: i64 = need if answer < NO else 0
        self.most: i64 = 13 if answer < NO else need - 1


def _low_owners(a: Layout, b: Layout, c: Layout, d: Layout) -> i64:
    return a.low_owners | b.low_owners | c.low_owners | d.low_owners


class Memory:
    """It knows no card by name, so one can serve many deals that are played by the same rules.

    The four suits are spelled out, because a loop here slows the whole search. Dead jokers need no
    place: they are what a short holding lacks.
    """

    def __init__(self) -> None:
        # A number for each way to share a suit's cards among the seats. There are under 2**12.
        self.shapes: dict[int, int] = {}
        self.entries: dict[int, list[Entry]] = {}  # By the suits' shapes and the leader.
        self._room: i64 = _MOST_POSITIONS

    def recall(self, shape: i64, a: Layout, b: Layout, c: Layout, d: Layout, need: i64) -> i64:
        if (entries := self.entries.get(shape)) is not None:
            owners = a.high_owners | b.high_owners | c.high_owners | d.high_owners
            for entry in entries:
                if (
                    owners & entry.high_span == entry.high
                    and not entry.fewest < need <= entry.most
                    and (
                        not entry.low_span or _low_owners(a, b, c, d) & entry.low_span == entry.low
                    )
                ):
                    ranks: i64 = (
                        a.tops[entry.i] | b.tops[entry.j] | c.tops[entry.k] | d.tops[entry.m]
                    )
                    return ranks if need <= entry.fewest else ranks | NO
        return UNKNOWN

    def keep(self, shape: i64, entry: Entry) -> None:
        if not self._room:
            self.entries.clear()
            self._room = _MOST_POSITIONS
        self._room -= 1
        self.entries.setdefault(shape, []).insert(0, entry)  # The newest is likeliest to fit.
