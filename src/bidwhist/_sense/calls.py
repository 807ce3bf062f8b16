"""One seat's calls or contracts, each with the chance of winning the game after it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bidwhist import PASS, Action, Bid, Card, Contract, HouseRules, Pass, View, legal_bids
from bidwhist._rules.dealing import cards_each
from bidwhist._values.bids import ALL_BOOKS, BIDS

from . import bidding, seeing
from .bidding import NONE, WAYS
from .networks import trained
from .stakes import Score, Stakes, stakes_of

# A good holding counts this many books, and this many more for each card of the kitty.
_A_GOOD_HAND, _A_KITTY_CARD = 8.6, 0.3
_FAR_TOO_HIGH = 2


class Candidate(NamedTuple):
    """A call, with the contract that it has in mind and its count."""

    chance: float
    books: float
    call: Bid | Pass
    contract: Contract | None


def count(holding: Sequence[Card], way: int, rules: HouseRules, turn: int = 0) -> float:
    """Count the bidders' books from one holding, with no call heard. The dealer's turn is 3."""
    weights, talk = trained(), seeing.silence(rules)
    talk[bidding.DEALER], talk[bidding.SEAT] = 3, turn
    talk[bidding.PICKED_UP] = len(holding) > cards_each(rules)
    cards = bidding.my_cards(weights, talk, seeing.held_in(holding, rules), way)
    return min(bidding.my_books(weights, cards, talk, way, 0), ALL_BOOKS)


class Calls:
    """Weighs what the seat to act may call or declare."""

    def __init__(self, view: View) -> None:
        self.view, self.stakes = view, stakes_of(view.rules, Score.seen_in(view))
        self.talk, self._held = seeing.talk_in(view), seeing.held_in(view.holding, view.rules)
        auction = view.auction
        self.is_declaring = auction.is_over
        self._legal = [auction.high_bid] if auction.is_over else auction.legal_actions()

    def weighed(
        self,
        *,
        stakes: Stakes | None = None,
        talk: bidding.Talk | None = None,
        allowed: Callable[[int], bool] = lambda way: True,
        extra: Sequence[float] = (0.0,) * WAYS,
    ) -> list[Candidate]:
        """List the calls, best first. A way that is not ``allowed`` is only a last resort."""
        rules, stakes = self.view.rules, stakes or self.stakes
        ways = {
            BIDS.index(call): seeing.contracts_by_way(call, rules)
            for call in self._legal
            if isinstance(call, Bid)
        }
        is_allowed, every = [*map(allowed, range(WAYS))], [(n, w) for n in ways for w in ways[n]]
        options = [(NONE, 0)] * (PASS in self._legal) + [n for n in every if is_allowed[n[1]]]
        found = bidding.weighed(
            trained(), stakes, talk or self.talk, self._held, options or every, [*extra], stakes.now
        )
        calls = [
            Candidate(chance, books, PASS, None)
            if bid == NONE
            else Candidate(chance, min(books, ALL_BOOKS), BIDS[bid], ways[bid][way])
            for chance, books, bid, way in found
        ]
        if self.breaks_a_deadlock(calls):
            calls = [each for each in calls if each.contract]
        # Of calls that are as good as each other, the lowest bid keeps the game moving.
        return sorted(calls, key=lambda each: (-round(each.chance, 6), each.call is PASS))

    def breaks_a_deadlock(self, calls: Sequence[Candidate]) -> bool:
        """Say whether to bid a good hand as dealer, at a table where no hand is good enough."""
        view, good = self.view, _A_GOOD_HAND + _A_KITTY_CARD * self.view.rules.kitty
        if view.seat is not view.dealer or view.auction.high_bid is not None:
            return False
        lowest = legal_bids(rules=view.rules)[0].books_needed
        return lowest >= good + _FAR_TOO_HIGH and any(each.books >= good for each in calls)

    def action(self, chosen: Candidate) -> Action:
        return chosen.contract if chosen.contract and self.is_declaring else chosen.call

    def books(self, contract: Contract) -> float:
        """Count a contract of mine, with what the calls have shown."""
        weights, way = trained(), seeing.way_of(contract)
        cards = bidding.my_cards(weights, self.talk, self._held, way)
        books = bidding.my_books(weights, cards, self.talk, way, contract.bid.number)
        return min(books, ALL_BOOKS)

    def chance_of_making(self, contract: Contract | None) -> float:
        """Return the chance that a contract of mine is made or, with None, the standing bid."""
        if contract:
            bid, books = BIDS.index(contract.bid), self.books(contract)
        else:
            bid = self.talk[bidding.STANDING]
            books = bidding.standing_books(trained(), self.talk, self._held)
        off_by = bidding.spread(trained(), self.talk, books, bid, bool(contract))
        return bidding.at_least(BIDS[bid].books_needed, books, off_by)
