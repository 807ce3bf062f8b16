"""A `Hand` in play, as the masks that the searches work on."""

from bidwhist import Card, Hand, Suit, sort_cards
from bidwhist._values.seats import SEATS

from ._suits import LANES, TRUMP


class Position:
    """Each card still in play as a bit in its suit's lane, and the rules that bear on them."""

    def __init__(self, hand: Hand) -> None:
        contract, book = hand.contract, hand.book
        assert contract is not None
        assert book is not None
        self.trumps = LANES[TRUMP] if contract.trump else 0
        self.may_lead_joker = hand.rules.lead_dead_joker
        self.must_throw_joker = hand.rules.no_trump_jokers == "first-void"

        # Cards on the table get bits too: the cards on either side of one are not yet equals.
        owners = {card: place for place, seat in enumerate(SEATS) for card in hand.holding(seat)}
        owners.update((play.action, SEATS.index(play.seat)) for play in book.plays)

        suits: list[Suit | None] = [*sorted(Suit, key=lambda suit: suit is contract.trump), None]
        next_bit = {suit: lane & -lane for suit, lane in zip(suits, LANES, strict=True)}
        self.holdings = [0] * len(SEATS)  # As they were when this book began.
        self.bits: dict[Card, int] = {}
        self.stand_in: dict[Card, Card] = {}  # The worst of a card's equals, which may be itself.
        previous, stand_in = None, None
        for card in reversed(sort_cards(list(owners), contract)):
            suit, owner = contract.suit_of(card), owners[card]
            self.bits[card] = bit = next_bit[suit]
            next_bit[suit] = bit << 1
            self.holdings[owner] |= bit
            if stand_in is None or (suit, owner) != previous:
                previous, stand_in = (suit, owner), card
            self.stand_in[card] = stand_in

        self.table = [self.bits[card] for card in book.cards]
        self.held = sum(self.holdings) - sum(self.table)
        self.leader, self.winner = SEATS.index(book.leader), SEATS.index(book.winner)
