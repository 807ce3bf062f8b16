"""A player that tries each card on deals that fit what it has seen."""

import itertools
import math
import random
from collections.abc import Callable, Iterator
from typing import SupportsIndex

from bidwhist import Action, BidWhistError, Card, View
from bidwhist._basics.arguments import whole_number
from bidwhist.coach import advise
from bidwhist.coach._counting import ALL_BOOKS
from bidwhist.coach._discarding import after_discards
from bidwhist.coach._order import DEAD, Masks, Order, order_of, worst
from bidwhist.coach._stakes import Score, stakes_of
from bidwhist.coach._table import SEATS, Table

from ._guessing import PILE, guesses
from ._playout import bidders_books, play_out
from ._simple import own_rng

# Plays a card on a guessed deal, and gives the books that the bidders end with.
Trial = Callable[[list[Masks], Card], int]

_BATCH = 12  # Deals between looks at which cards are still in the running.
_BEHIND = 1.5  # A card drops out when it trails by this many standard errors.
_A_BOOK = 0.02  # Added to the chance of the game, so that books matter when it is out of reach.


class SearchPlayer:
    """Guesses at the unseen cards, plays each guess out, and picks the card that does best.

    It calls and declares as the coach does. A card or discard is tried on at most ``samples``
    deals, so the time that a move takes grows with ``samples``, and the same ``rng`` gives the
    same moves on any machine. The best card is the one likeliest to win the game.
    """

    def __init__(self, rng: random.Random | None = None, *, samples: SupportsIndex = 120) -> None:
        self._rng = own_rng(rng)
        self._samples = whole_number(samples, "samples")
        if self._samples < 1:
            raise BidWhistError(f"samples must be 1 or more, not {self._samples}.")

    def __call__(self, view: View) -> Action:
        advised = advise(view).action
        if view.contract is None or not isinstance(advised, Card):
            return advised
        order = order_of(view.contract, view.rules)
        cards, trial = (
            _plays(view, order, advised) if view.book else _discards(view, order, advised)
        )
        if len(cards) == 1:
            return advised
        return _race(cards, trial, _worth(view), guesses(view, order, self._rng), self._samples)

    def __repr__(self) -> str:
        return f"SearchPlayer(samples={self._samples})"


def _worth(view: View) -> list[float]:
    """Value each number of books that the bidders may end with, for the seat to act."""
    assert view.contract is not None
    assert view.seat is not None
    ours = view.bidder in view.seat.team.seats
    chances = stakes_of(view.rules, Score.seen_in(view)).after(ours, view.contract.bid)
    return [
        chance + (_A_BOOK if ours else -_A_BOOK) * books for books, chance in enumerate(chances)
    ]


def _plays(view: View, order: Order, advised: Card) -> tuple[list[Card], Trial]:
    assert view.book is not None
    assert view.bidder is not None
    table, won = Table.seen_in(view, order), view.books_won(view.bidder)
    unclaimed = ALL_BOOKS - won - view.books_won(view.bidder.left)

    def trial(deal: list[Masks], card: Card) -> int:
        winners = play_out(table, deal[:PILE], deal[PILE], order.places[card])
        return won + bidders_books(winners, table.bidder, unclaimed)

    gone = [*view.discards, *(card for book in view.books for card in book.cards)]
    runs = order.equals(view.legal_cards(), gone)
    return [advised, *(run[0] for run in runs if advised not in run)], trial


def _discards(view: View, order: Order, advised: Card) -> tuple[list[Card], Trial]:
    assert view.seat is not None
    rules, me, held = view.rules, SEATS.index(view.seat), order.masks(view.holding)
    own = order.masks(view.holding + view.discards)
    leader = me if rules.first_lead == "bidder" else SEATS.index(view.dealer.left)
    table, won = Table(order, me, leader), int(rules.kitty_book == "bidders")
    # Each suit's weakest card, with the rest of the discards left to the coach.
    kept = {}
    for suit in range(DEAD + 1):
        if held[suit] and (suit != order.trump or order.places[advised][0] == suit):
            card = order.card(suit, worst(held[suit]))
            rest = order.masks(each for each in view.holding if each != card)
            kept[card] = after_discards(order, rest, rules.kitty - len(view.discards) - 1)

    def trial(deal: list[Masks], card: Card) -> int:
        holdings = [kept[card] if seat == me else deal[seat] for seat in range(PILE)]
        return won + bidders_books(play_out(table, holdings, own), me, ALL_BOOKS - won)

    cards = [advised]
    for card in kept:
        if all(kept[card] != kept[other] for other in cards):
            cards.append(card)
    return cards, trial


def _race(
    cards: list[Card], trial: Trial, worth: list[float], deals: Iterator[list[Masks]], samples: int
) -> Card:
    """Try the cards on the same deals, dropping those that fall behind. The first wins a tie."""
    values: dict[Card, list[float]] = {card: [] for card in cards}
    for tried, deal in enumerate(itertools.islice(deals, samples), start=1):
        for card, found in values.items():
            found.append(worth[trial(deal, card)])
        if tried % _BATCH == 0 and tried > _BATCH:
            leader = max(values.values(), key=math.fsum)
            values = {
                card: found
                for card, found in values.items()
                if found is leader or not _is_behind(found, leader)
            }
            if len(values) == 1:
                break
    return max(values, key=lambda card: math.fsum(values[card]))


def _is_behind(values: list[float], leader: list[float]) -> bool:
    gaps = [ahead - value for ahead, value in zip(leader, values, strict=True)]
    mean = math.fsum(gaps) / len(gaps)
    error = math.sqrt(math.fsum([(gap - mean) ** 2 for gap in gaps])) / len(gaps)
    return mean >= _BEHIND * error
