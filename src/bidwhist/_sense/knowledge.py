"""What one seat can know during the play.

Cards are the masks of `Order`, laid side by side in one number, with a lane for each suit.
"""

from bidwhist import Card, View
from bidwhist._rules.playing import ruled_out
from bidwhist._values.bids import ALL_BOOKS
from bidwhist._values.masks import cards_in
from bidwhist._values.ranking import ranking_of
from bidwhist._values.seats import SEATS

from . import seeing
from . import table as t
from .layouts import Layout, Layouts
from .networks import trained
from .order import DEAD, NO_SUIT, Masks, order_of
from .playing import scored_cards
from .table import PILE

WIDTH = 16  # A lane has room for thirteen cards and two jokers, and its last bit is never a card.
LANES = tuple((1 << WIDTH - 1) - 1 << WIDTH * suit for suit in range(DEAD + 1))


def flat(masks: Masks) -> int:
    return sum([mask << WIDTH * suit for suit, mask in enumerate(masks)])


def suit_of(bit: int) -> int:
    return bit.bit_length() // WIDTH


class Knowledge:
    """Who can still hold each card, and how many books each side needs.

    ``may`` is exact: it has a card for a seat if, and only if, some deal that fits the view does.
    """

    def __init__(self, view: View) -> None:
        assert view.contract is not None
        self.view = view
        self.order = order = order_of(view.contract, view.rules)
        self.table = table = seeing.table_in(view, order)
        self.seat, self.bidder, self.winner = table[t.SEAT], table[t.BIDDER], table[t.WINNER]
        self.played, self.led = table[t.PLAYED], table[t.LED]
        # The best card of the book in progress, or nought.
        self.winning = 0 if self.led == NO_SUIT else table[t.BEST] << WIDTH * table[t.BEST_SUIT]
        self.is_bidding = not (self.seat ^ self.bidder) & 1
        self.trumps = 0 if order.trump == NO_SUIT else LANES[order.trump]
        self.cards_left = [view.cards_left(seat) for seat in SEATS]
        room = [
            0 if seat is view.seat else n for seat, n in zip(SEATS, self.cards_left, strict=True)
        ]
        self.room = [*room, view.rules.kitty - len(view.discards)]
        self.layouts = Layouts(self._not_ruled_out(), self.room)
        self.may = self.layouts.possible()
        if view.seat is not None:
            self.may[SEATS.index(view.seat)] = flat(order.masks(view.holding))
        self.theirs = self.may[self.seat ^ 1] | self.may[self.seat ^ 3]

    def _not_ruled_out(self) -> Layout:
        view, order, table = self.view, self.order, self.table
        assert view.book is not None
        unseen = flat(table[t.LEFT : t.VOIDS]) & ~flat(order.masks(view.holding + view.discards))
        kitty = flat(order.masks(view.kitty))
        may = [
            sum(lane for suit, lane in enumerate(LANES) if not table[t.VOIDS + suit] >> seat & 1)
            & (unseen if seat == self.bidder else unseen & ~kitty)
            for seat in range(PILE)
        ]
        if order.whole[DEAD]:  # The rules about dead jokers tell more than the suits followed.
            ranking = ranking_of(view.book.contract)
            for book in (*view.books, view.book):
                for turn, card in enumerate(book.cards):
                    if card.is_joker or card.suit is not book.cards[0].suit:
                        absent = cards_in(ruled_out(card, book.cards[:turn], ranking, view.rules))
                        absent = tuple(each for each in absent if each in order.places)
                        may[(SEATS.index(book.leader) + turn) & 3] &= ~flat(order.masks(absent))
        return [*may, unseen]

    def bit(self, card: Card) -> int:
        suit, bit = self.order.places[card]
        return bit << WIDTH * suit

    def card(self, bit: int) -> Card:
        suit = suit_of(bit)
        return self.order.card(suit, bit >> WIDTH * suit)

    def beaters(self, bit: int) -> int:
        """Return the cards that would take a book from this one."""
        lane = LANES[suit_of(bit)]
        return lane & -(bit << 1) | (0 if lane == self.trumps else self.trumps)

    def choices(self) -> dict[int, float]:
        """Return the cards worth a thought, each with the network's score, best first."""
        scored = sorted(scored_cards(trained(), self.table), reverse=True)
        return {bit << WIDTH * suit: score for score, suit, bit in scored}

    @property
    def needed(self) -> int:
        """The books that the side to play still needs, to make the bid or to set it."""
        assert self.view.contract is not None
        to_make = self.view.contract.bid.books_needed
        won = self.view.books_won(SEATS[self.seat])
        return (to_make if self.is_bidding else ALL_BOOKS + 1 - to_make) - won

    def must_follow(self, seat: int, suit: int) -> bool:
        """Say whether another seat holds a card of a suit in every layout."""
        without = [cards if self.room[place] else 0 for place, cards in enumerate(self.may)]
        without[seat] &= ~LANES[suit]
        return not Layouts(without, self.room).fit()
