"""The books that a seat is sure of, however the unseen cards lie and whatever the other side does.

Partner is taken not to overtake when there is a choice.
"""

from typing import NamedTuple

from bidwhist._sense.knowledge import LANES, Knowledge, suit_of
from bidwhist._sense.layouts import bits_of
from bidwhist._sense.order import DEAD, NO_SUIT, above, best
from bidwhist._values.bids import ALL_BOOKS
from bidwhist._values.seats import TEAMS


class Sure(NamedTuple):
    """What playing one card makes sure of."""

    this_book: int  # Two if the kitty's book goes with it, and nought if it may be lost.
    later: list[int]  # The cards that then take a book each.

    @property
    def books(self) -> int:
        return self.this_book + len(self.later)


class _Run:
    """The other seats, as a run of winners is led through them."""

    def __init__(self, known: Knowledge) -> None:
        self._known, self._me = known, known.seat
        self._cards_left = known.cards_left[:]
        # The most cards that each seat can hold in each suit.
        self._most = [
            [min((known.may[seat] & lane).bit_count(), count) for lane in LANES]
            for seat, count in enumerate(self._cards_left)
        ]

    def may_hold(self, seat: int, cards: int) -> int:
        """Return those of some cards of one suit that a seat may still hold."""
        return cards & self._known.may[seat] if cards and self._most[seat][suit_of(cards)] else 0

    def may_beat(self, seat: int, winning: int, led: int, is_now: bool = False) -> bool:
        """Say whether an opponent may be able to beat a card, or partner may have to."""
        known = self._known
        beaters = known.beaters(winning)
        if self.may_hold(seat, beaters & LANES[led]):
            return True
        if not self.may_hold(seat, beaters & known.trumps):
            return False
        if seat == self._me ^ 2:
            return self._most[seat][known.order.trump] >= self._cards_left[seat]
        return not (is_now and known.must_follow(seat, led))

    def follow(self, seats: list[int], led: int) -> None:
        for seat in seats:
            self._cards_left[seat] -= 1
            self._most[seat][led] = max(self._most[seat][led] - 1, 0)

    def cash(self, mine: int) -> list[int]:
        """Lead winners for as long as they keep the lead, trumps first, and then one more."""
        me, trump = self._me, self._known.order.trump
        others, run = [me ^ 1, me ^ 2, me ^ 3], list[int]()
        while True:
            winners = [
                bit
                for suit in sorted(range(DEAD), key=lambda suit: suit != trump)
                if (bit := best(mine & LANES[suit]))
                and not (self.may_beat(me ^ 1, bit, suit) or self.may_beat(me ^ 3, bit, suit))
            ]
            keepers = [bit for bit in winners if not self.may_beat(me ^ 2, bit, suit_of(bit))]
            if not keepers:
                last = [bit for bit in winners if suit_of(bit) != trump][-1:]
                return run + last + self.top_trumps(mine)
            run.append(keepers[0])
            mine ^= keepers[0]
            self.follow(others, suit_of(keepers[0]))

    def top_trumps(self, mine: int) -> list[int]:
        """Return the trumps that take a book whoever leads."""
        trumps = self._known.trumps
        theirs = self.may_hold(self._me ^ 1, trumps) | self.may_hold(self._me ^ 3, trumps)
        return list(bits_of(above(mine & trumps, theirs)))[::-1]


def sure_after(known: Knowledge, bit: int) -> Sure:
    """Count what the side to play is sure of, if it plays this card."""
    run, me, rest = _Run(known), known.seat, known.may[known.seat] ^ bit
    winning, winner, led = known.winning, known.winner, known.led
    if led == NO_SUIT:
        if suit_of(bit) == DEAD:
            return Sure(0, [])
        winning, winner, led = bit, me, suit_of(bit)
    elif bit & known.beaters(winning):
        winning, winner = bit, me
    to_play = [(me + turn) & 3 for turn in range(1, 4 - known.played)]
    may_beat = [seat for seat in to_play if run.may_beat(seat, winning, led, is_now=True)]
    run.follow(to_play, led)
    if any((seat ^ me) & 1 for seat in (winner, *may_beat)):
        return Sure(0, run.top_trumps(rest))
    unclaimed = ALL_BOOKS - sum(map(known.view.books_won, TEAMS))
    this_book = unclaimed - rest.bit_count()
    return Sure(
        this_book, run.cash(rest) if winner == me and not may_beat else run.top_trumps(rest)
    )
