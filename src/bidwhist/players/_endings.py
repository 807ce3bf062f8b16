"""The last few cards, where the solver can say exactly what each takes on a guess."""

from collections.abc import Mapping

from bidwhist import Card, Deal, Hand, View
from bidwhist._tactics.order import Masks, Order
from bidwhist._values.seats import SEATS
from bidwhist.solver import solve

from ._guessing import Guesser
from ._tells import PILE


class Endings:
    """Solves one guess after another. So few cards are left that many come up again."""

    def __init__(self, view: View, order: Order, guesser: Guesser) -> None:
        self._view, self._order, self._guesser = view, order, guesser
        self._plays = [
            move for book in (*view.books, view.book) if book is not None for move in book.plays
        ]
        self._played = {
            seat: [move.action for move in self._plays if move.seat is seat] for seat in SEATS
        }
        self._solved: dict[object, Mapping[Card, int]] = {}

    def books_by_card(self) -> Mapping[Card, int]:
        guess = self._guesser.guess()
        if (key := tuple(map(tuple, guess))) not in self._solved:
            self._solved[key] = solve(self._hand(guess))
        return self._solved[key]

    def _hand(self, guess: list[Masks]) -> Hand:
        """Play a guess up to the present. The discards will do for the kitty."""
        view, discards = self._view, self._cards(guess[PILE])
        assert view.contract is not None
        dealt = {seat: self._played[seat] + self._cards(guess[at]) for at, seat in enumerate(SEATS)}
        hand = Hand(Deal(dealt, discards), dealer=view.dealer, rules=view.rules)
        for call in view.auction.calls:
            hand = hand.apply(call.action)
        hand = hand.apply(view.contract)
        for card in discards + [move.action for move in self._plays]:
            hand = hand.apply(card)
        return hand

    def _cards(self, masks: Masks) -> list[Card]:
        return [
            card
            for suit, mask in enumerate(masks)
            if mask
            for card in self._order.cards(suit, mask)
        ]
