"""Whether to outbid an opponent, settled by playing the hand out both ways.

The coach goes by its count, and bids No Trump only with every suit stopped. Play-outs also find the
thin No Trump that is worth its risk, and the bid that is better left to be set.
"""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bidwhist import PASS, Action, Bid, Card, Contract, Seat, Suit, View, deck, legal_contracts
from bidwhist._rules.dealing import cards_each, kitty_is_picked_up
from bidwhist._tactics.discarding import after_discards
from bidwhist._tactics.order import order_of
from bidwhist._tactics.stakes import Score, stakes_of
from bidwhist._values.seats import SEATS
from bidwhist.coach import count_books

from ._playout import play_whole_hand
from ._race import race

_STRETCH = 0.6  # How many books short of their bid the opponent's count may be.
_TRIES = 8  # Holdings dealt to the opponent in search of one so good.
_HOPELESS = 1.5  # A bid this many books above my count is not tried.
_SPREAD = 1.8  # About how many books wide of the mark a count is.
# Play-outs take those yet to speak to pass, and the coach does not. So for each of them, its call
# starts this far ahead in the chance of the game.
_HEAD_START = 0.025


class _Guess(NamedTuple):
    holdings: dict[Seat, list[Card]]
    kitty: list[Card]
    theirs: Contract  # What the opponent would declare, without seeing any kitty.


def overcall(view: View, advised: Action, rng: random.Random, samples: int) -> Action:
    """Choose a call, when an opponent has the best bid so far."""
    me, opponent, standing = view.seat, view.auction.bidder, view.auction.high_bid
    assert standing is not None
    assert me is not None
    assert opponent is not None
    stakes, plans = stakes_of(view.rules, Score.seen_in(view)), _plans(view, advised)
    head_start = _HEAD_START * (len(SEATS) - 1 - len(view.auction.calls))

    def trial(call: Action, guess: _Guess) -> float:
        bidder, contract = (opponent, guess.theirs) if call is PASS else (me, plans[call])
        if view.rules.kitty and kitty_is_picked_up(None, view.rules):
            bid = call if isinstance(call, Bid) else standing
            contract = _declared(view, bid, guess.holdings[bidder] + guess.kitty, bidder is me)
        chance = stakes.after(bidder is me, contract.bid)[_books(view, guess, bidder, contract)]
        return chance + head_start * (call == advised)

    calls = list(dict.fromkeys([advised, PASS, *plans]))
    return race(calls, trial, _guesses(view, me, opponent, rng), samples)


def intended(view: View, bid: Bid) -> Contract:
    """Give the contract that an overcall is played out in, and so the one to declare."""
    return _declared(view, bid, view.holding, True)


def _declared(view: View, bid: Bid, cards: Sequence[Card], ours: bool) -> Contract:
    """Give the contract that either side's winner of a bid would name, holding these cards."""
    stakes = stakes_of(view.rules, Score.seen_in(view))

    def merit(contract: Contract) -> tuple[float, float]:
        count = count_books(cards, contract, rules=view.rules)
        chance = round(stakes.expected(ours, contract.bid, count, _SPREAD), 9)
        return chance if ours else -chance, count

    return max(legal_contracts(bid, rules=view.rules), key=merit)


def _plans(view: View, advised: Action) -> dict[Action, Contract]:
    """Give the coach's bid and the cheapest of each kind, with the contract that each intends."""
    plans: dict[Action, Contract] = {}
    if isinstance(advised, Bid):
        plans[advised] = intended(view, advised)
    bids = [call for call in view.legal_actions() if isinstance(call, Bid)]
    for bid in {bid.kind: bid for bid in reversed(bids)}.values():
        contract = intended(view, bid)
        count = count_books(view.holding, contract, rules=view.rules)
        if contract not in plans.values() and bid.books_needed < count + _HOPELESS:
            plans[bid] = contract
    return plans


def _guesses(view: View, me: Seat, opponent: Seat, rng: random.Random) -> Iterator[_Guess]:
    """Give deals without end, in which the opponent has the cards for their bid.

    No other call is weighed.
    """
    rules, bid, each = view.rules, view.auction.high_bid, cards_each(view.rules)
    assert bid is not None
    unseen = [card for card in deck(rules=rules) if card not in view.holding]
    contracts = legal_contracts(bid, rules=rules)

    def dealt() -> tuple[float, list[Card], Contract]:
        cards = sorted(unseen, key=lambda _: rng.random())
        longest = max(Suit, key=[card.suit for card in cards[:each]].count)
        counts = {
            contract: count_books(cards[:each], contract, rules=rules)
            for contract in contracts
            if contract.trump in (longest, None)
        }
        return max(counts.values()), cards, max(counts, key=counts.__getitem__)

    while True:
        tries = [dealt()]
        while len(tries) < _TRIES and tries[-1][0] < bid.books_needed - _STRETCH:
            tries.append(dealt())
        _, cards, theirs = max(tries, key=lambda one: one[0])
        others = (opponent, opponent.partner, me.partner)
        holdings = {seat: cards[at * each : (at + 1) * each] for at, seat in enumerate(others)}
        yield _Guess({**holdings, me: list(view.holding)}, cards[len(others) * each :], theirs)


def _books(view: View, guess: _Guess, bidder: Seat, contract: Contract) -> int:
    order, place = order_of(contract, view.rules), SEATS.index(bidder)
    holdings = [order.masks(guess.holdings[seat]) for seat in SEATS]
    with_kitty = order.masks(guess.holdings[bidder] + guess.kitty)
    holdings[place] = after_discards(order, with_kitty, view.rules.kitty)
    return play_whole_hand(view, order, place, holdings, with_kitty)
