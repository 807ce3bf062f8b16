"""What everyone can see during the play, in the form that the coach thinks in."""

from __future__ import annotations

from bidwhist import Seat, View

from .order import DEAD, NO_SUIT, SUITS, Masks, Order

SEATS = tuple(Seat)  # A seat is its place here, so partner is seat ^ 2.

# A suit, a card's bit, and the reason, whose blanks the coach fills in.
Choice = tuple[int, int, str]


class Table:
    """The face-up facts. It holds nobody's cards."""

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
        book, bidder = view.book, view.bidder
        assert book is not None
        assert bidder is not None
        table = cls(order, SEATS.index(bidder), (SEATS.index(book.leader) + len(book.cards)) % 4)
        for each in (*view.books, book):
            leader = SEATS.index(each.leader)
            for card in each.cards:
                suit, bit = order.places[card]
                table.left[suit] ^= bit
            if each.cards and table.first_leads[leader] == NO_SUIT:
                suit, _ = order.places[each.cards[0]]
                table.first_leads[leader] = NO_SUIT if suit in (order.trump, DEAD) else suit
        table.voids = [sum(1 << SUITS.index(suit) for suit in view.voids(seat)) for seat in SEATS]
        table.played = len(book.cards)
        if book.led_suit is not None:
            table.led, table.winner = SUITS.index(book.led_suit), SEATS.index(book.winner)
            winning = book.cards[(table.winner - SEATS.index(book.leader)) % 4]
            table.best_suit, table.best = order.places[winning]
        return table

    def copy(self) -> Table:
        twin = object.__new__(Table)
        twin.trump, twin.bidder, twin.seat = self.trump, self.bidder, self.seat
        twin.left, twin.voids, twin.first_leads = self.left[:], self.voids[:], self.first_leads[:]
        twin.played, twin.led, twin.winner = self.played, self.led, self.winner
        twin.best_suit, twin.best = self.best_suit, self.best
        return twin
