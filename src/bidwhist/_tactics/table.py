"""What everyone can see during the play, in the form that the coach thinks in."""

from __future__ import annotations

from bidwhist import View
from bidwhist._values.seats import SEATS

from .order import DEAD, NO_SUIT, Masks, Order

# A suit, a card's bit, and the reason, whose blanks the coach fills in.
Choice = tuple[int, int, str]


class Table:
    """The face-up facts. It holds nobody's cards.

    A seat is its place in ``SEATS``, so partner is ``seat ^ 2``.
    """

    __slots__ = (
        "best",
        "best_suit",
        "bidder",
        "first_leads",
        "led",
        "left",
        "played",
        "seat",
        "trump",
        "voids",
        "winner",
    )

    def __init__(self, order: Order, bidder: int, seat: int) -> None:
        self.trump = order.trump
        self.bidder = bidder
        self.seat = seat  # To play.
        self.left: Masks = order.whole[:]  # Not yet played.
        self.voids = [0] * len(SEATS)  # By seat, a bit for each suit.
        self.first_leads = [NO_SUIT] * len(SEATS)  # By seat, the first plain suit led.
        # The book in progress.
        self.played = 0
        self.led = self.best_suit = NO_SUIT
        self.best = 0
        self.winner = seat

    @classmethod
    def seen_in(cls, view: View, order: Order) -> Table:
        """Give the table as it stands, during the play."""
        book, bidder = view.book, view.bidder
        assert book is not None
        assert bidder is not None
        books = (*view.books, book)
        table = cls(order, SEATS.index(bidder), SEATS.index(books[0].leader))
        for each in books:
            for card in each.cards:
                table.play(*order.places[card])
        return table

    def play(self, suit: int, bit: int) -> None:
        """Put down the next card. If that finishes the book, ``seat`` is who took it.

        This is `Hand`'s play on masks, for speed, and a test holds the two together.
        """
        seat, led = self.seat, self.led
        self.left[suit] ^= bit
        if led != NO_SUIT:
            if suit != led:
                self.voids[seat] |= 1 << led
            if bit > self.best if suit == self.best_suit else suit == self.trump:
                self.best_suit, self.best, self.winner = suit, bit, seat
        elif suit != DEAD:
            self.led = self.best_suit = suit
            self.best, self.winner = bit, seat
            if not self.played and suit != self.trump and self.first_leads[seat] == NO_SUIT:
                self.first_leads[seat] = suit
        if self.played == 3:
            self.seat, self.played, self.led = self.winner, 0, NO_SUIT
        else:
            self.seat = (seat + 1) & 3
            self.played += 1

    def copy(self) -> Table:
        twin = object.__new__(Table)
        twin.trump, twin.bidder, twin.seat = self.trump, self.bidder, self.seat
        twin.left, twin.voids, twin.first_leads = self.left[:], self.voids[:], self.first_leads[:]
        twin.played, twin.led, twin.winner = self.played, self.led, self.winner
        twin.best_suit, twin.best = self.best_suit, self.best
        return twin
