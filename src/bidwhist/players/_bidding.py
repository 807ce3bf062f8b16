"""Choosing a call or a contract, by trying each that is worth a thought on whole hands."""

import random

from bidwhist import PASS, Action, Bid, Contract, View, legal_contracts
from bidwhist._rules.dealing import kitty_is_picked_up
from bidwhist._tactics.stakes import Score, stakes_of
from bidwhist.coach import count_books

from ._race import Pace, race
from ._rough_count import way_of
from ._whole_hands import WholeHands

PACE = Pace(deals=1, trials=12, first_look=24, behind=1.8)

_HOPELESS = 2.0  # A bid this many books above my count is not tried.
_OUTCLASSED = 0.8  # Nor is a contract that counts this many fewer than another of its kind.

_Option = tuple[Action, Contract | None]  # With the contract that a bid has in mind.


def choose_call(view: View, advised: Action, rng: random.Random, samples: int) -> Action:
    counts, legal = _Counts(view), view.legal_actions()
    options: list[_Option] = []
    for call in dict.fromkeys([advised, *legal]):
        if isinstance(call, Bid):
            least = 0 if call == advised else call.books_needed - _HOPELESS
            contracts = [each for each in counts.promising(call) if counts.of(each) >= least]
            if view.rules.kitty and kitty_is_picked_up(None, view.rules):
                options += [(call, None)] * bool(contracts)  # The kitty will decide.
            else:
                options += [(call, contract) for contract in contracts]
        elif call is advised or not _would_throw_in(view):
            options.append((PASS, None))
    return _best(view, options, rng, samples)


def choose_contract(view: View, advised: Contract, rng: random.Random, samples: int) -> Action:
    assert view.auction.high_bid is not None
    contracts = dict.fromkeys([advised, *_Counts(view).promising(view.auction.high_bid)])
    return _best(view, [(each, each) for each in contracts], rng, samples)


def _would_throw_in(view: View) -> bool:
    """At some tables no hand is worth the lowest bid, and the coach bids so that games end."""
    passed = view.auction.apply(PASS)
    return passed.is_over and passed.bidder is None


def _best(view: View, options: list[_Option], rng: random.Random, samples: int) -> Action:
    if len({action for action, _ in options}) == 1:
        return options[0][0]
    hands = WholeHands(view, stakes_of(view.rules, Score.seen_in(view)), rng.random)
    plans = {hands.plan(action, contract): action for action, contract in options}
    return plans[race(list(plans), hands.trial, hands.dealer.deal, samples, PACE)]


class _Counts:
    """The coach's count of a holding, which is the same at every number."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._known: dict[object, float] = {}

    def of(self, contract: Contract) -> float:
        if (key := (contract.trump, way_of(contract))) not in self._known:
            self._known[key] = count_books(self._view.holding, contract, rules=self._view.rules)
        return self._known[key]

    def promising(self, bid: Bid) -> list[Contract]:
        """List the contracts worth trying after a bid, best count first."""
        contracts = sorted(legal_contracts(bid, rules=self._view.rules), key=self.of, reverse=True)
        best = {each.bid.kind: self.of(each) for each in reversed(contracts)}
        return [each for each in contracts if self.of(each) > best[each.bid.kind] - _OUTCLASSED]
