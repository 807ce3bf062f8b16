"""What the search needs to know of one suit, worked out once for each set of cards left in it."""

from __future__ import annotations

from typing import Final

from bidwhist._basics.native import i64, mypyc_attr

from ._suits import DEAD, LANES, PLACES, STARTS, TRUMP, WIDTH, Holding, Run, Scored

_MOST_LAYOUTS = 8_000
_HIGH_CARDS: Final = 7  # The owners of this many cards of every suit fit in one word.
_NEVER_SURE: Final[list[list[int]]] = [[], []]


def high_part(owners: i64, suit: i64) -> i64:
    """Shift the owners of a suit's best cards clear of the other suits'."""
    return (owners & ((1 << 2 * _HIGH_CARDS) - 1)) << (2 * _HIGH_CARDS * suit)


def low_part(owners: i64, suit: i64) -> i64:
    """Do the same for the rest of its cards."""
    return owners >> (2 * _HIGH_CARDS) << (2 * (WIDTH - _HIGH_CARDS) * suit)


@mypyc_attr(acyclic=True)
class Layout:
    """Who holds what is left of one suit, when a book begins."""

    __slots__ = (
        "cards",
        "cash",
        "follows",
        "high_owners",
        "holders",
        "holdings",
        "longest",
        "low_owners",
        "master",
        "quick_for_first",
        "quick_for_second",
        "rivals",
        "scores",
        "shape",
        "sure",
        "sure_for_first",
        "sure_for_second",
        "tops",
    )

    def __init__(self, suit: i64, cards: i64, source: Layouts) -> None:
        lane: i64 = LANES[suit]
        tops: list[int] = [0]
        owners: i64 = 0  # Two bits a card, best card first.
        run_tops: i64 = 0
        previous: i64 = -1
        shift: i64 = 0
        rest = cards
        while rest:
            place: i64 = int(rest).bit_length() - 1
            card: i64 = 1 << place
            seat: i64 = source.owner_of[place]
            if seat != previous:
                previous = seat
                run_tops |= card
            owners |= seat << shift
            shift += 2
            tops.append(lane & -card)
            rest ^= card

        master = longest = owners & 3
        holdings = source.holdings(suit, cards, run_tops)
        lengths: i64 = 0
        holders: i64 = 0
        rivals: i64 = 0
        for seat in range(4):
            if length := holdings[seat].length:
                holders |= 1 << seat
                lengths |= length << 4 * seat
                if length > rivals and seat != master:
                    rivals = length
                if length > holdings[longest].length:
                    longest = seat

        self.cards, self.holdings, self.longest = cards, holdings, longest
        self.holders = holders  # A bit for each seat that has any.
        self.tops = tops  # tops[n] covers the best n cards.

        # These say nothing of the cards that are gone, so like positions look alike.
        self.high_owners = high_part(owners, suit % DEAD)
        self.low_owners = low_part(owners, suit % DEAD)
        shape: i64 = source.shapes.setdefault(lengths, len(source.shapes))
        self.shape = shape << (12 * (suit % DEAD) + 2)  # Clear of the others', and of the leader.

        # The seat with the best card can cash its top run, or all it has if that draws the rest.
        self.master, self.rivals = master, rivals
        winners: i64 = int(cards & holdings[master].runs[-1].ranks).bit_count() if cards else 0
        self.cash = holdings[master].length if winners >= rivals else winners

        is_trump = suit == TRUMP and source.has_trumps
        self.sure = sure = _sure_trumps(holdings, owners, tops) if is_trump else _NEVER_SURE
        self.sure_for_first: i64 = len(sure[0])
        self.sure_for_second: i64 = len(sure[1])
        # The most that the suit can add to a team's quick books.
        quick: i64 = max(self.cash, len(sure[master & 1]))
        self.quick_for_first: i64 = self.sure_for_first if master & 1 else quick
        self.quick_for_second: i64 = quick if master & 1 else self.sure_for_second

        # Filled in by the ordering, when it first needs them.
        self.scores: dict[int, list[Scored]] = {}
        self.follows: dict[int, list[Run]] = {}


def _sure_trumps(holdings: list[Holding], owners: i64, tops: list[int]) -> list[list[int]]:
    """List for each team the ranks that make it sure of one book, of two, and so on.

    One seat's trumps fall on separate books, and each takes its book unless an opponent spends a
    better trump on it. So its best n trumps take n books, less the opposing trumps above the last.
    """
    north, east, south, west = [int(holding.length) for holding in holdings]
    sure = [[0] * (max(north, south) - east - west), [0] * (max(east, west) - north - south)]
    ahead = [0, 0, 0, 0]
    for top in tops[1:]:
        owner = owners & 3
        owners >>= 2
        ahead[owner] += 1
        ahead[owner - 1] -= 1
        ahead[owner - 3] -= 1
        if ahead[owner] > len(sure[owner & 1]):
            sure[owner & 1].append(top)
    return sure


class Layouts:
    """The layouts of one deal. Each is made when it is first wanted."""

    def __init__(self, dealt: list[int], has_trumps: bool, shapes: dict[int, int]) -> None:
        self.dealt, self.has_trumps, self.shapes = dealt, has_trumps, shapes
        self.owner_of = [0] * PLACES
        for seat, cards in enumerate(dealt):
            while cards:
                place = cards.bit_length() - 1
                self.owner_of[place] = seat
                cards ^= 1 << place
        # By suit, and then by the cards left in it, shifted down to the start of a word.
        self.made: list[list[Layout | None]] = [
            [None] * (((sum(dealt) & LANES[suit]) >> STARTS[suit]) + 1) for suit in range(DEAD + 1)
        ]
        self._holdings: dict[int, Holding] = {}
        self._room = _MOST_LAYOUTS

    def of(self, suit: i64, held: i64) -> Layout:
        cards = held & LANES[suit]
        index = cards >> STARTS[suit]
        if (layout := self.made[suit][index]) is None:
            if not self._room:
                self._forget()
            self._room -= 1
            layout = self.made[suit][index] = Layout(suit, cards, self)
        return layout

    def _forget(self) -> None:
        for layouts in self.made:
            layouts[:] = [None] * len(layouts)
        self._holdings.clear()
        self._room = _MOST_LAYOUTS

    def holdings(self, suit: i64, cards: i64, run_tops: i64) -> list[Holding]:
        """Return each seat's share of a suit. Many layouts have one in common."""
        start: i64 = STARTS[suit]
        shares = []
        for seat, dealt in enumerate(self.dealt):
            mine = cards & dealt
            key = mine >> start << 18 | (run_tops & mine) >> start << 3 | suit
            if (holding := self._holdings.get(key)) is None:
                holding = self._holdings[key] = Holding(seat, suit, mine, run_tops & mine)
            shares.append(holding)
        return shares
