"""Trying a call or a contract on one deal: the auction is finished, and the hand played out."""

from collections.abc import Callable
from typing import Final

from bidwhist import Action, Bid, Contract, Pass, View
from bidwhist._rules.dealing import first_leader, kitty_is_picked_up
from bidwhist._tactics.discarding import after_discards
from bidwhist._tactics.order import order_of
from bidwhist._tactics.stakes import Stakes
from bidwhist._tactics.table import Table
from bidwhist._values.bids import ALL_BOOKS
from bidwhist._values.seats import SEATS

from ._callers import NOBODY, Aim, Callers, Turn, best_aim
from ._dealing import Dealer, Guess
from ._fitted import EDGES, HABITS
from ._playout import Tally, play_out
from ._rough_count import Ranks, Way, way_of, ways_at

_REAL_PLAY: Final = 0.8  # About how many books a real hand differs from a play-out of it.


class Plan:
    """Where my call leaves the auction, and what I would declare, if I can know that yet."""

    def __init__(self, turn: Turn, aim: Aim | None, ranks: Ranks | None) -> None:
        self.turn, self.aim, self.ranks = turn, aim, ranks


class WholeHands:
    """Tries one seat's calls or contracts."""

    def __init__(self, view: View, stakes: Stakes, draw: Callable[[], float]) -> None:
        assert view.seat is not None
        rules = view.rules
        self._view, self._stakes = view, stakes
        self._me, self._discards = SEATS.index(view.seat), rules.kitty
        self._callers = Callers(view.seat, stakes, HABITS.__getitem__)
        self.dealer = Dealer(view, self._callers, draw)
        self._leaders = [SEATS.index(first_leader(seat, view.dealer, rules)) for seat in SEATS]
        self._tallies = [Tally(seat, 0, ALL_BOOKS, rules) for seat in range(len(SEATS))]
        self._kitty_to_see = bool(rules.kitty) and kitty_is_picked_up(None, rules)
        self._worth: list[dict[Aim, list[float]]] = [{}, {}, {}, {}]  # By the bidder.

    def plan(self, call: Action | None, contract: Contract | None) -> Plan:
        """Prepare to try a call, with the contract that it has in mind, or a contract alone."""
        auction, rules = self._view.auction, self._view.rules
        turn = self._callers.turn(auction.apply(call) if isinstance(call, (Bid, Pass)) else auction)
        if contract is None:
            return Plan(turn, None, None)
        way = ways_at(rules)[way_of(contract)]
        ranks = way.by_suit[max(order_of(contract, rules).trump, 0)]
        return Plan(turn, Aim(way, contract.bid, True, self._stakes), ranks)

    def trial(self, plan: Plan, guess: Guess) -> float:
        """Give our chance of the game once the hand is over."""
        end = guess.ends.get(plan.turn)
        if end is None:
            end = guess.ends[plan.turn] = self._callers.finish(plan.turn, guess.counts, guess.luck)
        if end.bidder == NOBODY:
            return self._stakes.now
        aim, books = self.played(plan, end, guess)
        worth = self._worth[end.bidder].get(aim)
        if worth is None:
            worth = self._worth[end.bidder][aim] = [-1.0] * (ALL_BOOKS + 1)
        if worth[books] < 0:
            edge = EDGES.get(edge_name(aim.way, end.bidder == self._me), 0.0)
            worth[books] = self._stakes.expected(aim.ours, aim.bid, books + edge, _REAL_PLAY)
        return worth[books]

    def played(self, plan: Plan, end: Turn, guess: Guess) -> tuple[Aim, int]:
        """Give what the winner of an auction aims at, and the books that their side takes."""
        bidder, aim, ranks = end.bidder, plan.aim, plan.ranks
        if bidder != self._me or aim is None or ranks is None:
            counts = guess.counts[bidder]
            if self._kitty_to_see or not counts:
                counts = self.dealer.counted(guess.holdings[bidder] + guess.kitty)
            aim = best_aim(end.aims, counts)
            ranks = aim.way.by_suit[counts[aim.way.number] & 3]
        key = 4 * ranks.number + bidder
        books = guess.books.get(key)
        if books is None:
            holdings = [ranks.masks(cards) for cards in guess.holdings]
            seen = holdings[bidder]
            if self._discards:
                seen = ranks.masks(guess.holdings[bidder] + guess.kitty)
                holdings[bidder] = after_discards(ranks.order, seen, self._discards)
            winners = play_out(Table(ranks.order, bidder, self._leaders[bidder]), holdings, seen)
            books = guess.books[key] = self._tallies[bidder].books(winners)
        return aim, books


def edge_name(way: Way, is_mine: bool) -> str:
    """Name the entry of EDGES that says how many books the real hand takes over the play-out."""
    return ("my " if is_mine else "another's ") + ("trump" if way.has_trump else "no trump")
