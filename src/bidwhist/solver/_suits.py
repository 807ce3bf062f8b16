"""Cards as bits, and what the search needs to know of one suit.

Each suit has a lane of bits, in which better cards are higher. Seats are 0 to 3, clockwise, so
``seat ^ 2`` is a partner and ``seat & 1`` a team. In a list by seat, ``seat - 3`` is the left-hand
opponent and ``seat - 1`` the right-hand one.
"""

from collections.abc import Sequence

WIDTH = 15  # Thirteen trumps and two jokers.
LANES = tuple(((1 << WIDTH) - 1) << (WIDTH * index) for index in range(5))
TRUMP = 3  # Above the other suits, so that any trump is the greater number.
DEAD = 4  # Jokers in No Trump.

_MOST_LAYOUTS = 2_000  # Of each suit.

# Cards in one holding with no other card between them are equals, so one can stand for all.
# A run is the worst of them, the best of them, and the index of their lane.
Run = tuple[int, int, int]
Scored = list[tuple[int, Run]]


class Layout:
    """Who holds what is left of one suit, when a book begins."""

    __slots__ = (
        "best",
        "cards",
        "cash",
        "discards",
        "leads",
        "lengths",
        "master",
        "owners",
        "rivals",
        "runs",
        "shape",
        "sure",
        "tops",
    )

    def __init__(self, index: int, cards: int, owner_of: Sequence[int]) -> None:
        self.cards = cards
        lane = LANES[index]
        runs: list[list[Run]] = [[], [], [], []]
        lengths, best, tops = [0, 0, 0, 0], [0, 0, 0, 0], [0]
        owners = shape = shift = top = 0
        previous = None
        while cards:
            place = cards.bit_length() - 1
            card, seat = 1 << place, owner_of[place]
            cards ^= card
            if seat == previous:
                runs[seat][0] = card, top, index
            else:
                previous, top = seat, card
                runs[seat].insert(0, (card, card, index))
                best[seat] = best[seat] or card
            lengths[seat] += 1
            shape += 1 << (4 * seat)
            owners |= seat << shift
            shift += 2
            tops.append(lane & -card)

        self.runs, self.lengths, self.best = runs, lengths, best  # By seat. Runs go worst first.
        self.tops = tops  # tops[n] covers the best n cards.

        # These two say nothing of the cards that are gone, so like positions look alike.
        # Each is shifted clear of the other suits', and the shape of two bits for the leader too.
        self.owners = owners << (2 * WIDTH * index)  # Two bits a card, best card first.
        self.shape = shape << (16 * index + 2)  # Four bits for each seat's length.

        # The seat with the best card can cash its top run, or all it has if that draws the rest.
        self.master = master = owners & 3
        self.rivals = max(lengths[master - 1], lengths[master - 2], lengths[master - 3])
        winners = (self.cards & -runs[master][-1][0]).bit_count() if self.cards else 0
        self.cash = lengths[master] if winners >= self.rivals else winners

        # Filled in by the bounds and the ordering, when they first need them.
        self.sure: tuple[list[int], list[int]] | None = None
        self.leads: dict[int, Scored] = {}
        self.discards: dict[int, Scored] = {}


class Layouts(dict[int, Layout]):
    """The layouts of one suit, by the cards left in it. Each is made when it is first wanted."""

    def __init__(self, index: int, owner_of: Sequence[int]) -> None:
        self._index, self._owner_of = index, owner_of

    def __missing__(self, cards: int) -> Layout:
        if len(self) >= _MOST_LAYOUTS:
            self.clear()
        layout = self[cards] = Layout(self._index, cards, self._owner_of)
        return layout
