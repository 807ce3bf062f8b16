"""Turns a `Hand` into the search's masks, and the search's counts into the bidders' books."""

from bidwhist import Card, Hand, Seat, Suit, sort_cards

from ._search import Search
from ._suits import LANES

_BOOKS = 13
_SEATS = tuple(Seat)


class Analysis:
    """One hand in play. Its questions share a search, so each makes the next one cheaper."""

    def __init__(self, hand: Hand, deadline: float) -> None:
        contract, book, bidder = hand.contract, hand.book, hand.bidder
        assert contract is not None
        assert book is not None
        assert bidder is not None
        self._hand = hand
        self._bidders = bidder.team

        # Cards on the table get bits too: the cards on either side of one are not yet equals.
        owners = {card: place for place, seat in enumerate(_SEATS) for card in hand.holding(seat)}
        owners.update((play.action, _SEATS.index(play.seat)) for play in book.plays)

        suits: list[Suit | None] = [*sorted(Suit, key=lambda suit: suit is contract.trump), None]
        next_bit = {suit: lane & -lane for suit, lane in zip(suits, LANES, strict=True)}
        holdings = [0] * len(_SEATS)
        self._bits: dict[Card, int] = {}
        self._stand_in: dict[Card, Card] = {}  # The worst of a card's equals, which may be itself.
        previous, stand_in = None, None
        for card in reversed(sort_cards(list(owners), contract)):
            suit, owner = contract.suit_of(card), owners[card]
            self._bits[card] = bit = next_bit[suit]
            next_bit[suit] = bit << 1
            holdings[owner] |= bit
            if stand_in is None or (suit, owner) != previous:
                previous, stand_in = (suit, owner), card
            self._stand_in[card] = stand_in

        self._held = sum(holdings) - sum(self._bits[card] for card in book.cards)
        self._search = Search(
            holdings,
            has_trumps=contract.trump is not None,
            may_lead_joker=hand.rules.lead_dead_joker,
            must_throw_joker=hand.rules.no_trump_jokers == "first-void",
            deadline=deadline,
        )

    def best_books(self) -> int:
        return self._books(self._hand, self._held, None)

    def books_by_card(self) -> dict[Card, int]:
        cards = self._hand.legal_cards()
        books: dict[Card, int] = {}
        latest = None
        for card in dict.fromkeys(self._stand_in[card] for card in cards):
            held = self._held ^ self._bits[card]
            books[card] = latest = self._books(self._hand.apply(card), held, latest)
        return {card: books[self._stand_in[card]] for card in cards}

    def _books(self, hand: Hand, held: int, guess: int | None) -> int:
        won = hand.books_won(self._bidders)
        book, seat = hand.book, hand.to_act
        if book is None or seat is None:
            return won
        # The kitty's book is among those at stake until somebody has won it.
        most = _BOOKS - hand.books_won(self._bidders.opponents)
        if guess is None:
            guess = (won + most + 1) // 2
        bidding = seat.team is self._bidders
        books = self._search.books(
            held,
            [self._bits[card] for card in book.cards],
            _SEATS.index(book.leader),
            _SEATS.index(book.winner),
            stake=most - won,
            guess=guess - won if bidding else most - guess,
        )
        return won + books if bidding else most - books
