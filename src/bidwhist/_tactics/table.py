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

    def __init__(self, order: Order, bidder: int, seat: int) -> None:
        self.order = order
        self.trump: int = order.trump
        self.bidder = bidder
        self.seat = seat  # To play.
        self.left: Masks = order.whole[:]  # Not yet played.
        # Which of those a seat may hold, at 4 * seat + suit. The play rules out whole suits, and
        # the coach narrows its own table further.
        self.may: list[int] = order.whole[:DEAD] * 4
        self.first_leads: list[int] = [NO_SUIT] * 4  # By seat, the first plain suit led.
        # The book in progress.
        self.played = 0
        self.led: int = NO_SUIT
        self.best_suit: int = NO_SUIT
        self.best = 0
        self.winner = seat

    @classmethod
    def seen_in(cls, view: View, order: Order) -> Table:
        """Give the table as it stands, during the play."""
        book, bidder = view.book, view.bidder
        assert book is not None
        assert bidder is not None
        books = (*view.books, book)
        table = Table(order, SEATS.index(bidder), SEATS.index(books[0].leader))
        for each in books:
            for card in each.cards:
                suit, bit = order.places[card]
                table.play(suit, bit)
        return table

    def play(self, suit: int, bit: int) -> None:
        """Put down the next card. If that finishes the book, ``seat`` is who took it.

        This is `Hand`'s play on masks, for speed, and a test holds the two together.
        """
        seat, led = self.seat, self.led
        self.left[suit] ^= bit
        if led != NO_SUIT:
            if suit != led:
                self.may[4 * seat + led] = 0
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

    def unseen(self, seat: int, suit: int, own: Masks) -> int:
        """Give the cards of a suit that a seat may hold, for a player who has seen ``own``."""
        return self.left[suit] & self.may[4 * seat + suit] & ~own[suit]

    def copy(self) -> Table:
        twin = Table(self.order, self.bidder, self.seat)
        twin.left, twin.may, twin.first_leads = self.left[:], self.may[:], self.first_leads[:]
        twin.played, twin.led, twin.winner = self.played, self.led, self.winner
        twin.best_suit, twin.best = self.best_suit, self.best
        return twin
