"""Guessing where the unseen cards lie, leaning toward what the auction and play have shown.

`View.sample` makes every possible deal equally likely, but a bidder is long in trumps and does
not discard them. So start from one such deal and keep swapping two unseen cards, taking each swap
with a chance that reflects how much likelier it makes the deal (the Metropolis method).
"""

import math
import random
from collections.abc import Iterator

from bidwhist import Card, View
from bidwhist._tactics.discarding import discard
from bidwhist._tactics.order import DEAD, NO_SUIT, SUITS, Masks, Order
from bidwhist._values.seats import SEATS

from ._tells import likelihoods

PILE = len(SEATS)  # The discards come after the four holdings.
_SWAPS, _FIRST_SWAPS = 40, 400


def guesses(view: View, order: Order, rng: random.Random) -> Iterator[list[Masks]]:
    """Give deals without end: the four holdings, then the discards."""
    assert view.bidder is not None
    start, bidder = view.sample(rng), SEATS.index(view.bidder)
    places = [*(start.holding(seat) for seat in SEATS), start.discards]
    deal = [order.masks(cards) for cards in places]
    seen = {*view.holding, *view.discards}
    # A dead joker stays put: it takes nothing, and the table's rules may say who cannot hold it.
    unseen = [
        (place, card)
        for place, cards in enumerate(places)
        for card in cards
        if card not in seen and order.places[card][0] != DEAD
    ]
    where = [place for place, _ in unseen]
    weighed = zip(unseen, _weights(view, order, [card for _, card in unseen]), strict=True)
    cards = [(*order.places[card], weights) for (_, card), weights in weighed]
    voids = sum(1 << SUITS.index(suit) for suit in view.voids(view.bidder))
    trump, longer = order.trump, _one_more_trump(view, order)
    draw, count, swaps = rng.random, len(cards), _FIRST_SWAPS
    while True:
        for _ in range(swaps if count else 0):
            one, other = int(draw() * count), int(draw() * count)
            here, there = where[one], where[other]
            if here == there:
                continue
            suit, bit, weights = cards[one]
            other_suit, other_bit, other_weights = cards[other]
            odds = weights[there] * other_weights[here] / (weights[here] * other_weights[there])
            if (suit == trump) != (other_suit == trump) and bidder in (here, there):
                length = deal[bidder][trump].bit_count()
                gains = (suit == trump) == (there == bidder)
                odds *= longer[length] if gains else 1 / longer[length - 1]
            if odds >= 1 or draw() < odds:
                where[one], where[other] = there, here
                for masks in (deal[here], deal[there]):
                    masks[suit] ^= bit
                    masks[other_suit] ^= other_bit
        swaps = _SWAPS
        guess = [masks[:] for masks in deal]
        if view.rules.kitty and view.seat is not view.bidder:
            _discard_again(guess[bidder], guess[PILE], order, voids)
        yield guess


def _weights(view: View, order: Order, cards: list[Card]) -> Iterator[list[float]]:
    """Say how likely each card is to be in each place. Nought is impossible."""
    likely, kitty = likelihoods(view, order), view.kitty
    voids = {seat: view.voids(seat) for seat in SEATS}
    for card in cards:
        suit, bit = order.places[card]
        held = [
            0.0
            if SUITS[suit] in voids[seat] or (card in kitty and seat is not view.bidder)
            else likely[seat][card]
            for seat in SEATS
        ]
        yield [*held, 0.001 if suit == order.trump else 0.3 if bit & order.tops(suit) else 1.0]


def _one_more_trump(view: View, order: Order) -> list[float]:
    """Give the odds on the bidder holding one more trump, for each number that they hold now."""
    assert view.contract is not None
    if order.trump == NO_SUIT:
        return []
    rules, trumps = view.rules, order.whole[order.trump].bit_count()
    played = sum(
        move.seat is view.bidder and order.places[move.action][0] == order.trump
        for book in (*view.books, *([view.book] if view.book else []))
        for move in book.plays
    )
    # The length that a bidder usually starts with, the odds that centre a deal on it, and how
    # firmly. A kitty adds trumps, and makes their number less certain.
    usual = 5.7 + 0.2 * rules.kitty + 0.2 * rules.jokers
    odds, firmness = (4.5, 0.35) if rules.kitty else (2.7, 0.8)
    return [odds * math.exp(firmness * (usual - played - held - 0.5)) for held in range(trumps + 1)]


def _discard_again(kept: Masks, pile: Masks, order: Order, voids: int) -> None:
    """Share the bidder's unseen cards between holding and discards as the coach would have."""
    count = 0
    for suit in range(DEAD):
        if not voids >> suit & 1:
            count += pile[suit].bit_count()
            kept[suit], pile[suit] = kept[suit] | pile[suit], 0
    jokers, kept[DEAD] = kept[DEAD], 0
    for _ in range(count):
        suit, bit, _ = discard(order, kept)
        kept[suit] ^= bit
        pile[suit] |= bit
    kept[DEAD] = jokers
