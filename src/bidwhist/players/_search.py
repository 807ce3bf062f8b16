"""A player that tries its choices on deals that fit what it has seen."""

import itertools
import random
from typing import SupportsIndex

from bidwhist import Action, BidWhistError, Card, Contract, Phase, View
from bidwhist._basics.errors import whole_number
from bidwhist._tactics.discarding import after_discards
from bidwhist._tactics.order import DEAD, Masks, Order, above, order_of, size, worst
from bidwhist._tactics.stakes import Score, stakes_of
from bidwhist._tactics.table import Table
from bidwhist._values.bids import ALL_BOOKS
from bidwhist._values.seats import SEATS
from bidwhist.coach import advise

from ._bidding import choose_call, choose_contract
from ._endings import Endings
from ._guessing import Guesser
from ._playout import Tally, play_out, play_whole_hand
from ._race import Pace, race
from ._simple import own_rng
from ._tells import PILE

# benchmarks/tune_search.py shows what a quicker or slower pace would lose or gain.
PLAYING = Pace(deals=1, trials=7, first_look=32, behind=1.7)
SOLVING = Pace(deals=0.2, trials=1, first_look=8, behind=2.0)
ENDING = 4  # With this many cards or fewer, the solver takes over from the play-outs.

# Added to the chance of the game after a play-out, which may be wrong about a book to spare.
_A_BOOK = 0.02
_WAYS_TO_DISCARD = 16


class SearchPlayer:
    """Guesses at the unseen cards, plays each guess out, and picks what wins the game most often.

    Each call, contract, discard and card is tried on at most ``samples`` deals, and the last few
    cards with the solver. Where the deals show no clear difference, it does as the coach does. The
    clock plays no part, so the same ``rng`` gives the same moves.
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
        if view.phase is Phase.BIDDING:
            return choose_call(view, advised, self._rng, self._samples)
        if isinstance(advised, Contract):
            return choose_contract(view, advised, self._rng, self._samples)
        assert view.contract is not None
        assert isinstance(advised, Card)
        order = order_of(view.contract, view.rules)
        return self._discard(view, order) if view.book is None else self._play(view, order, advised)

    def _play(self, view: View, order: Order, advised: Card) -> Card:
        assert view.bidder is not None
        gone = [*view.discards, *(card for book in view.books for card in book.cards)]
        others = [run[0] for run in order.equals(view.legal_cards(), gone) if advised not in run]
        won, chances = view.books_won(view.bidder), _chances(view)
        unclaimed = ALL_BOOKS - won - view.books_won(view.bidder.left)
        if not others or len(set(chances[won : won + unclaimed + 1])) == 1:
            return advised
        is_ending = len(view.holding) <= ENDING
        # Play-outs would keep a dead joker, only because it spares their next throw a blunder.
        if order.places[advised][0] == DEAD and not is_ending:
            return advised
        cards, guesser = [advised, *others], Guesser(view, order, self._rng)
        if is_ending:
            solved = Endings(view, order, guesser).books_by_card
            return race(cards, lambda card, by: chances[by[card]], solved, self._samples, SOLVING)
        table, worth = Table.seen_in(view, order), _worth(view)
        tally = Tally(table.bidder, won, unclaimed, view.rules)

        def trial(first: tuple[int, int], deal: list[Masks]) -> float:
            return worth[tally.books(play_out(table, deal[:PILE], deal[PILE], first))]

        firsts = [order.places[card] for card in cards]
        return order.card(*race(firsts, trial, guesser.guess, self._samples, PLAYING))

    def _discard(self, view: View, order: Order) -> Card:
        position, cards = self._plan  # Read once, since another thread may replace it.
        if position != (view.contract, view.rules.kitty, view.holding) or not cards:
            held, kept = order.masks(view.holding), self._best_to_keep(view, order)
            cards = [
                card
                for suit in range(DEAD + 1)
                for card in order.cards(suit, held[suit] ^ kept[suit])
            ]
        card, *rest = cards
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
        return race(ways, trial, Guesser(view, order, self._rng).guess, self._samples, PLAYING)

    def __repr__(self) -> str:
        return f"SearchPlayer(samples={self._samples})"


def _is_bidding(view: View) -> bool:
    assert view.seat is not None
    return view.bidder in view.seat.team.seats


def _chances(view: View) -> tuple[float, ...]:
    """Give the seat's chance of the game, for each number of books that the bidders end with."""
    assert view.contract is not None
    return stakes_of(view.rules, Score.seen_in(view)).after(_is_bidding(view), view.contract.bid)


def _worth(view: View) -> list[float]:
    a_book = _A_BOOK if _is_bidding(view) else -_A_BOOK
    return [chance + a_book * books for books, chance in enumerate(_chances(view))]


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
            if kept not in ways and not kept[DEAD] and size(kept) == size(advised):
                ways.append(kept)
    ways.sort(key=lambda kept: size([a ^ b for a, b in zip(kept, advised, strict=True)]))
    return ways[:_WAYS_TO_DISCARD]
