"""Guessing where the unseen cards lie, leaning toward what the auction and play have shown.

`View.sample` makes every possible deal equally likely, but a bidder is long in trumps and does
not discard them. So start from one such deal and keep swapping two unseen cards, taking each swap
with a chance that reflects how much likelier it makes the deal (the Metropolis method).
"""

import math
import random
from typing import Final

from bidwhist import View
from bidwhist._rules.playing import ruled_out
from bidwhist._tactics.discarding import discard
from bidwhist._tactics.order import DEAD, NO_SUIT, Masks, Order
from bidwhist._values.masks import NO_CARDS, cards_in
from bidwhist._values.ranking import ranking_of
from bidwhist._values.seats import SEATS

from ._fitted import TELLS
from ._tells import PILE, tells_in

_FIRST_SWAPS: Final = 10  # For each unseen card. After the first guess, it is one.
_LEAST: Final = 0.003  # However many tells agree, a place that is possible keeps this weight.


class _Unseen:
    """A card, where it now lies, and how likely it is to be in each place."""

    def __init__(self, suit: int, bit: int, place: int) -> None:
        self.suit, self.bit, self.place = suit, bit, place
        self.weights = [1.0] * (PILE + 1)


class Guesser:
    """Gives deals that fit a view: the four holdings, then the discards."""

    def __init__(self, view: View, order: Order, rng: random.Random) -> None:
        assert view.bidder is not None
        start, seen = view.sample(rng), {*view.holding, *view.discards}
        places = [*[start.holding(seat) for seat in SEATS], start.discards]
        self._order, self._draw, self._bidder = order, rng.random, SEATS.index(view.bidder)
        self._deal = [order.masks(cards) for cards in places]
        self._cards = [
            _Unseen(order.places[card][0], order.places[card][1], place)
            for place, cards in enumerate(places)
            for card in cards
            if card not in seen
        ]
        self._barred = barred_from(view, order)
        self._weigh(view)
        self._longer = one_more_trump(view, order, TELLS)
        self._hides_discards = bool(view.rules.kitty) and view.seat is not view.bidder
        self._swap(_FIRST_SWAPS * len(self._cards))

    def _weigh(self, view: View) -> None:
        by_suit = [[card for card in self._cards if card.suit == suit] for suit in range(DEAD + 1)]
        for name, place, suit, cards in tells_in(view, self._order):
            factor = TELLS.get(name, 1.0)
            for card in by_suit[suit]:
                if card.bit & cards:
                    card.weights[place] *= factor
        for card in self._cards:
            for place in range(PILE + 1):
                is_barred = card.bit & self._barred[place][card.suit]
                card.weights[place] = 0.0 if is_barred else max(card.weights[place], _LEAST)

    def guess(self) -> list[Masks]:
        self._swap(len(self._cards))
        guess = [masks[:] for masks in self._deal]
        if self._hides_discards:
            self._discard_again(guess[self._bidder], guess[PILE])
        return guess

    def _swap(self, times: int) -> None:
        cards, deal, draw, longer = self._cards, self._deal, self._draw, self._longer
        count, trump, bidder = len(cards), self._order.trump, self._bidder
        trumps = 0 if trump == NO_SUIT else deal[bidder][trump].bit_count()
        for _ in range(times):
            pair = int(draw() * (count * count))
            one, other = cards[pair // count], cards[pair % count]
            here, there = one.place, other.place
            if here == there:
                continue
            odds = one.weights[there] * other.weights[here]
            odds /= one.weights[here] * other.weights[there]
            gain = 0  # In the bidder's trumps.
            if (one.suit == trump) != (other.suit == trump) and (here == bidder or there == bidder):
                gain = 1 if (one.suit == trump) == (there == bidder) else -1
                odds *= longer[trumps] if gain > 0 else 1 / longer[trumps - 1]
            if odds >= 1 or draw() < odds:
                one.place, other.place, trumps = there, here, trumps + gain
                deal[here][one.suit] ^= one.bit
                deal[there][one.suit] ^= one.bit
                deal[here][other.suit] ^= other.bit
                deal[there][other.suit] ^= other.bit

    def _discard_again(self, kept: Masks, pile: Masks) -> None:
        """Share the bidder's unseen cards between holding and discards as the coach would have."""
        count = 0
        for suit in range(DEAD + 1):
            if pile[suit] and not self._barred[self._bidder][suit]:
                count += pile[suit].bit_count()
                kept[suit], pile[suit] = kept[suit] | pile[suit], 0
        for _ in range(count):
            suit, bit, _why = discard(self._order, kept)
            kept[suit] ^= bit
            pile[suit] |= bit


def barred_from(view: View, order: Order) -> list[Masks]:
    """Give the cards that each place is known not to have."""
    assert view.contract is not None
    ranking, absent = ranking_of(view.contract), [NO_CARDS] * len(SEATS)
    for book in [*view.books, *([view.book] if view.book else [])]:
        cards, leader = book.cards, SEATS.index(book.leader)
        for turn, card in enumerate(cards):
            if card.is_joker or card.suit is not cards[0].suit:
                absent[(leader + turn) & 3] |= ruled_out(card, cards[:turn], ranking, view.rules)
    barred = []
    for at, seat in enumerate(SEATS):
        elsewhere = [card for card in cards_in(absent[at]) if card in order.places]
        barred.append(order.masks(elsewhere if seat is view.bidder else [*elsewhere, *view.kitty]))
    return [*barred, order.masks([])]


def one_more_trump(view: View, order: Order, tells: dict[str, float]) -> list[float]:
    """Give the odds on the bidder holding one more trump, for each number that they hold now.

    The tells favour the bidder for every trump alike. These odds say that there is a usual length.
    """
    if order.trump == NO_SUIT:
        return []
    played = 0
    for book in [*view.books, *([view.book] if view.book else [])]:
        for move in book.plays:
            played += move.seat is view.bidder and order.places[move.action][0] == order.trump
    kitty = ", kitty" if view.rules.kitty else ""
    firmness = tells.get(f"bidder{kitty}: trumps past the usual", 1.0)
    usual = 5 + 0.2 * (view.rules.kitty + view.rules.jokers)
    lengths = range(played, played + order.whole[order.trump].bit_count() + 1)
    return [math.pow(firmness, length - usual) for length in lengths]
