"""Cards as bits, and what the search needs to know of one suit.

Each suit has a lane of bits in which better cards are higher. Seats are 0 to 3, clockwise, so
``seat ^ 2`` is a partner and ``seat & 1`` a team.
"""

from collections.abc import Sequence

_WIDTH = 15  # Thirteen trumps and two jokers.
LANES = tuple((1 << _WIDTH) - 1 << _WIDTH * index for index in range(5))
TRUMP = 3  # Above the other suits, so that any trump is the greater number.
DEAD = 4  # Jokers in No Trump.

Run = tuple[int, int, int]
"""Cards in one holding with no other card between them, so that any one can stand for all.

It is the worst of them, the best of them, and their lane.
"""


class Layout:
    """Who holds what is left of one suit, when a book begins."""

    __slots__ = (
        "cards",
        "cash",
        "high",
        "lane",
        "leads",
        "lengths",
        "master",
        "owners",
        "rivals",
        "runs",
        "shape",
        "sure",
        "tops",
        "spans",
    )

    def __init__(self, index: int, cards: int, owner_of: Sequence[int]) -> None:
        self.cards = cards
        self.lane = lane = LANES[index]
        runs: list[list[Run]] = [[], [], [], []]
        lengths, high, tops = [0, 0, 0, 0], [0, 0, 0, 0], [0]
        owners = shift = top = 0
        last = -1
        while cards:
            place = cards.bit_length() - 1
            card, seat = 1 << place, owner_of[place]
            cards ^= card
            if seat == last:
                runs[seat][0] = card, top, lane
            else:
                last, top = seat, card
                runs[seat].insert(0, (card, card, lane))
                high[seat] = high[seat] or card
            lengths[seat] += 1
            owners |= seat << shift
            shift += 2
            tops.append(lane & -card)
        self.runs, self.lengths, self.high, self.tops = runs, lengths, high, tops
        self.owners = owners << 30 * index
        a, b, c, d = lengths
        self.shape = (a | b << 4 | c << 8 | d << 12) << 16 * index + 2
        self.master = master = owners & 3
        self.cash = self.rivals = 0
        if self.cards:
            self.rivals = max(lengths[master - 1], lengths[master - 2], lengths[master - 3])
            winners = (self.cards & -runs[master][-1][0]).bit_count()
            self.cash = lengths[master] if winners >= self.rivals else winners
        self.leads: dict[int, list[tuple[int, Run]]] = {}
        self.sure: list[list[int]] | None = None
