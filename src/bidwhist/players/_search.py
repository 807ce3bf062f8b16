"""A player that tries each card on deals that fit what it has seen."""

import random
from typing import SupportsIndex

from bidwhist import Action, BidWhistError, Phase, Seat, View
from bidwhist._basics.arguments import whole_number
from bidwhist.coach import advise
from bidwhist.coach._order import order_of
from bidwhist.coach._table import Table

from ._playout import play_out
from ._simple import own_rng


class SearchPlayer:
    """Deals the unseen cards ``samples`` times, and plays the card that does best."""

    def __init__(self, rng: random.Random | None = None, *, samples: SupportsIndex = 40) -> None:
        self._rng = own_rng(rng)
        self._samples = whole_number(samples, "samples")
        if self._samples < 1:
            raise BidWhistError(f"samples must be 1 or more, not {self._samples}.")

    def __call__(self, view: View) -> Action:
        advised = advise(view).action
        if view.phase is not Phase.PLAYING or len(view.legal_cards()) == 1:
            return advised
        assert view.contract is not None
        order = order_of(view.contract, view.rules)
        table = Table.seen_in(view, order)
        books = {card: self._samples * 0.1 * (card == advised) for card in view.legal_cards()}
        for _ in range(self._samples):
            hand = view.sample(self._rng)
            holdings = [order.masks(hand.holding(seat)) for seat in Seat]
            for card in books:
                winners = play_out(table, holdings, order.masks(hand.discards), order.places[card])
                books[card] += sum((seat ^ table.seat) & 1 == 0 for seat in winners)
        return max(books, key=books.__getitem__)

    def __repr__(self) -> str:
        return f"SearchPlayer(samples={self._samples})"
