"""A player that tries its choices on deals that fit what it has seen."""

import itertools
import random
from typing import SupportsIndex

from bidwhist import PASS, Action, BidWhistError, Card, Phase, View
from bidwhist._basics.arguments import whole_number
from bidwhist._tactics.discarding import after_discards
from bidwhist._tactics.order import DEAD, Masks, Order, above, order_of, worst
from bidwhist._tactics.stakes import Score, stakes_of
from bidwhist._tactics.table import Table
from bidwhist._values.bids import ALL_BOOKS
from bidwhist._values.seats import SEATS
from bidwhist.coach import advise

from ._guessing import PILE, guesses
from ._overcalling import intended, overcall
from ._playout import bidders_books, play_out, play_whole_hand
from ._race import race
from ._simple import own_rng

_A_BOOK = 0.02  # Added to the chance of the game, so that books matter when it is out of reach.
_WAYS_TO_DISCARD = 16


class SearchPlayer:
    """Guesses at the unseen cards, plays each guess out, and picks what wins the game most often.

    Its cards, its discards and its calls over an opponent's bid are tried on at most ``samples``
    deals. Having outbid an opponent, it declares the contract that it tried, unless it has seen the
    kitty since. For the rest it follows the coach. The clock plays no part, so the same ``rng``
    gives the same moves.
    """

    def __init__(self, rng: random.Random | None = None, *, samples: SupportsIndex = 300) -> None:
        self._rng = own_rng(rng)
        self._samples = whole_number(samples, "samples")
        if self._samples < 1:
            raise BidWhistError(f"samples must be 1 or more, not {self._samples}.")
        # Discards are chosen all together, but asked for one at a time.
        self._plan: tuple[object, list[Card]] = None, []

    def __call__(self, view: View) -> Action:
        advised = advise(view).action
        if view.phase is Phase.BIDDING and _speaks_over_an_opponent(view):
            # Half as many deals, since each is a whole hand and takes longer to guess.
            return overcall(view, advised, self._rng, (self._samples + 1) // 2)
        # A kitty in hand is news since the call, which the coach can weigh.
        if view.phase is Phase.DECLARING and _speaks_over_an_opponent(view) and not view.kitty:
            assert view.auction.high_bid is not None
            return intended(view, view.auction.high_bid)
        if view.contract is None or not isinstance(advised, Card):
            return advised
        order = order_of(view.contract, view.rules)
        return self._discard(view, order) if view.book is None else self._play(view, order, advised)

    def _play(self, view: View, order: Order, advised: Card) -> Card:
        assert view.bidder is not None
        gone = [*view.discards, *(card for book in view.books for card in book.cards)]
        others = [run[0] for run in order.equals(view.legal_cards(), gone) if advised not in run]
        table, won, worth = Table.seen_in(view, order), view.books_won(view.bidder), _worth(view)
        unclaimed = ALL_BOOKS - won - view.books_won(view.bidder.left)

        def trial(card: Card, deal: list[Masks]) -> float:
            winners = play_out(table, deal[:PILE], deal[PILE], order.places[card])
            return worth[won + bidders_books(winners, table.bidder, unclaimed, view.rules)]

        return race([advised, *others], trial, guesses(view, order, self._rng), self._samples)

    def _discard(self, view: View, order: Order) -> Card:
        position = view.contract, view.rules.kitty, view.holding
        if self._plan[0] != position or not self._plan[1]:
            kept = self._best_to_keep(view, order)
            held = order.masks(view.holding)
            cards = (order.cards(suit, held[suit] ^ kept[suit]) for suit in range(DEAD + 1))
            self._plan = position, list(itertools.chain(*cards))
        card, *rest = self._plan[1]
        holding = tuple(each for each in view.holding if each != card)
        self._plan = (view.contract, view.rules.kitty, holding), rest
        return card

    def _best_to_keep(self, view: View, order: Order) -> Masks:
        assert view.seat is not None
        rules, me, worth = view.rules, SEATS.index(view.seat), _worth(view)
        own = order.masks(view.holding + view.discards)

        def trial(kept: Masks, deal: list[Masks]) -> float:
            holdings = [kept if seat == me else deal[seat] for seat in range(PILE)]
            return worth[play_whole_hand(view, order, me, holdings, own)]

        ways = _ways_to_keep(order, order.masks(view.holding), rules.kitty - len(view.discards))
        return race(ways, trial, guesses(view, order, self._rng), self._samples)

    def __repr__(self) -> str:
        return f"SearchPlayer(samples={self._samples})"


def _speaks_over_an_opponent(view: View) -> bool:
    """Say whether the best bid by any other seat is an opponent's."""
    assert view.seat is not None
    calls = view.auction.calls
    others = [move.seat for move in calls if move.action is not PASS and move.seat is not view.seat]
    return bool(others) and others[-1] is not view.seat.partner


def _worth(view: View) -> list[float]:
    """Value each number of books that the bidders may end with, for the seat to act."""
    assert view.contract is not None
    assert view.seat is not None
    ours = view.bidder in view.seat.team.seats
    chances = stakes_of(view.rules, Score.seen_in(view)).after(ours, view.contract.bid)
    a_book = _A_BOOK if ours else -_A_BOOK
    return [chance + a_book * books for books, chance in enumerate(chances)]


def _ways_to_keep(order: Order, held: Masks, discards: int) -> list[Masks]:
    """Give the coach's way, then those most like it that throw only losers from plain suits."""
    advised = after_discards(order, held, discards)
    ways = [advised]
    plain = [suit for suit in range(DEAD + 1) if held[suit] and suit != order.trump]
    for suits in itertools.combinations_with_replacement(plain, discards):
        kept = held[:]
        for suit in suits:
            if suit != DEAD and kept[suit] == above(kept[suit], order.whole[suit] & ~held[suit]):
                break
            kept[suit] ^= worst(kept[suit])
        else:
            if kept not in ways and not kept[DEAD] and _size(kept) == _size(advised):
                ways.append(kept)
    ways.sort(key=lambda kept: _size([a ^ b for a, b in zip(kept, advised, strict=True)]))
    return ways[:_WAYS_TO_DISCARD]


def _size(masks: Masks) -> int:
    return sum(mask.bit_count() for mask in masks)
