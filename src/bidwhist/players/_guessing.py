"""Guessing where the unseen cards lie, leaning toward what the auction has shown.

`View.sample` makes every possible deal equally likely, but a bidder is long in trumps and does
not discard them. So start from one such deal and keep swapping two unseen cards, taking each swap
with a chance that reflects how much likelier it makes the deal (the Metropolis method).
"""

import math
import random
from collections.abc import Iterator

from bidwhist import Bid, Card, View
from bidwhist.coach._discarding import discard
from bidwhist.coach._order import DEAD, NO_SUIT, SUITS, Masks, Order
from bidwhist.coach._reading import direction_shown
from bidwhist.coach._table import SEATS

PILE = len(SEATS)  # The discards come after the four holdings.
_SWAPS, _FIRST_SWAPS = 40, 400


def guesses(view: View, order: Order, rng: random.Random) -> Iterator[list[Masks]]:
    """Give deals without end: the four holdings, then the discards."""
    assert view.bidder is not None
    start, bidder = view.sample(rng), SEATS.index(view.bidder)
    places = [*(start.holding(seat) for seat in SEATS), start.discards]
    deal = [order.masks(cards) for cards in places]
    seen, leanings = {*view.holding, *view.discards}, _leanings(view, order)
    # A dead joker stays put: it takes nothing, and the table's rules may say who cannot hold it.
    unseen = [
        (place, card)
        for place, cards in enumerate(places)
        for card in cards
        if card not in seen and order.places[card][0] != DEAD
    ]
    where = [place for place, _ in unseen]
    cards = [(*order.places[card], _weights(view, order, card, leanings)) for _, card in unseen]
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
            _discard_again(guess[bidder], guess[PILE], order, leanings[bidder][1])
        yield guess


def _leanings(view: View, order: Order) -> list[tuple[float, int]]:
    """For each seat: how likely a top card is to be there, and a bit for each of its voids."""
    assert view.contract is not None
    tops = dict.fromkeys(SEATS, 0.9)
    for move in view.auction.calls:
        if move.seat is view.bidder:
            tops[move.seat] = 1.5 if view.contract.trump else 2.0
        elif isinstance(move.action, Bid):
            shown = direction_shown(move.action, view.rules)
            tops[move.seat] = 1.4 if shown in (None, view.contract.direction) else 0.9
    return [
        (tops[seat], sum(1 << SUITS.index(suit) for suit in view.voids(seat))) for seat in SEATS
    ]


def _weights(
    view: View, order: Order, card: Card, leanings: list[tuple[float, int]]
) -> list[float]:
    """Say how likely a card is to be in each place. Nought is impossible."""
    suit, bit = order.places[card]
    is_top, from_kitty = bit > order.whole[suit] >> 3, card in view.kitty
    weights = [
        0.0
        if voids >> suit & 1 or (from_kitty and seat is not view.bidder)
        else top
        if is_top
        else 1.0
        for seat, (top, voids) in zip(SEATS, leanings, strict=True)
    ]
    return [*weights, 0.001 if suit == order.trump else 0.4 if is_top else 1.0]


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
    usual = 5.2 + 0.22 * rules.kitty + 0.2 * rules.jokers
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
