"""Puts a hand's questions to the search, and turns its counts into the bidders' books."""

from bidwhist import Card, Hand

from ._position import SEATS, Position
from ._search import Search

_BOOKS = 13


class Analysis:
    """One hand in play. Its questions share a search, so each makes the next one cheaper."""

    def __init__(self, hand: Hand, deadline: float) -> None:
        assert hand.bidder is not None
        self._hand = hand
        self._bidders = hand.bidder.team
        position = Position(hand)
        self._bits, self._stand_in, self._held = position.bits, position.stand_in, position.held
        self._search = Search(
            position.holdings,
            has_trumps=bool(position.trumps),
            may_lead_joker=position.may_lead_joker,
            must_throw_joker=position.must_throw_joker,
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
            SEATS.index(book.leader),
            SEATS.index(book.winner),
            stake=most - won,
            guess=guess - won if bidding else most - guess,
        )
        return won + books if bidding else most - books
