"""Puts a hand's questions to the search, and turns its counts into the bidders' books."""

from collections.abc import Callable

from bidwhist import Card, Hand
from bidwhist._values.bids import ALL_BOOKS
from bidwhist._values.seats import SEATS

from ._memory import Memory
from ._position import Position
from ._search import Search

_FIRST_TEAM = SEATS[0].team


class Analysis:
    """One hand in play. Its questions share a search, so each makes the next one cheaper."""

    def __init__(self, hand: Hand, pause: Callable[[], None]) -> None:
        self._hand = hand
        self._position = position = Position(hand)
        self.search = Search(
            position.holdings,
            Memory(),
            has_trumps=bool(position.trumps),
            may_lead_joker=position.may_lead_joker,
            must_throw_joker=position.must_throw_joker,
            pause=pause,
        )

    def best_books(self) -> int:
        return self._bidders(self._first_teams(self._hand, self._position.held, None))

    def books_by_card(self) -> dict[Card, int]:
        cards, stand_in = self._hand.legal_cards(), self._position.stand_in
        books: dict[Card, int] = {}
        latest = None
        for card in dict.fromkeys(stand_in[card] for card in cards):
            held = self._position.held ^ self._position.bits[card]
            books[card] = latest = self._first_teams(self._hand.apply(card), held, latest)
        return {card: self._bidders(books[stand_in[card]]) for card in cards}

    def _bidders(self, first_teams: int) -> int:
        return first_teams if self._hand.bidder in _FIRST_TEAM.seats else ALL_BOOKS - first_teams

    def _first_teams(self, hand: Hand, held: int, guess: int | None) -> int:
        won = hand.books_won(_FIRST_TEAM)
        if (book := hand.book) is None:
            return won
        return won + self.search.books(
            held,
            [self._position.bits[card] for card in book.cards],
            SEATS.index(book.leader),
            SEATS.index(book.winner),
            # The kitty's book is among those at stake until somebody has won it.
            stake=ALL_BOOKS - won - hand.books_won(_FIRST_TEAM.opponents),
            guess=None if guess is None else guess - won,
        )
