"""Before there is a contract: dealing to fit the calls, then bidding and playing the hand out."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from bidwhist import PASS, Contract, View, deck
from bidwhist._rules.dealing import cards_each, first_leader, kitty_is_picked_up
from bidwhist._tactics.discarding import after_discards
from bidwhist._tactics.order import order_of
from bidwhist._tactics.stakes import Stakes
from bidwhist._tactics.table import Table
from bidwhist._values.bids import ALL_BOOKS
from bidwhist._values.seats import SEATS

from ._callers import NOBODY, Aim, Callers, Turn, best_aim
from ._fitted import EDGES, HABITS
from ._playout import Tally, play_out
from ._rough_count import Ranks, Way, way_of, ways_at

_TRIES: Final = 24  # Holdings dealt to a seat in search of one that fits its call.
_REAL_PLAY: Final = 0.8  # About how many books a real hand differs from a play-out of it.


class Guess:
    """One deal, and what has come of it so far."""

    def __init__(self, holdings: list[list[int]], kitty: list[int]) -> None:
        self.holdings, self.kitty = holdings, kitty
        self.counts: list[list[int]] = [[], [], [], []]
        self.luck = [0.0, 0.0, 0.0, 0.0]  # So that a seat is as bold after one call as another.
        self.ends: dict[Turn, Turn] = {}
        self.books: dict[int, int] = {}  # The number bid has no bearing on a play-out.


class Plan:
    """Where my call leaves the auction, and what I would declare, if I can know that yet."""

    def __init__(self, turn: Turn, aim: Aim | None, ranks: Ranks | None) -> None:
        self.turn, self.aim, self.ranks = turn, aim, ranks


class Heard:
    """A call that another seat has made."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.likeliest = 0.0  # The most that any holding has been found to favour it.


class WholeHands:
    """Tries one seat's calls or contracts."""

    def __init__(self, view: View, stakes: Stakes, draw: Callable[[], float]) -> None:
        assert view.seat is not None
        rules, cards = view.rules, deck(rules=view.rules)
        self._view, self._stakes, self._draw = view, stakes, draw
        self._me, self._each, self._discards = (
            SEATS.index(view.seat),
            cards_each(rules),
            rules.kitty,
        )
        self._callers = Callers(view.seat, stakes, HABITS.__getitem__)
        self._ways = list(ways_at(rules).values())
        self._mine = [at for at, card in enumerate(cards) if card in view.holding]
        self._unseen = [at for at in range(len(cards)) if at not in self._mine]
        self._leaders = [SEATS.index(first_leader(seat, view.dealer, rules)) for seat in SEATS]
        self._tallies = [Tally(seat, 0, ALL_BOOKS, rules) for seat in range(len(SEATS))]
        self._kitty_to_see = bool(rules.kitty) and kitty_is_picked_up(None, rules)
        self._worth: list[dict[Aim, list[float]]] = [{}, {}, {}, {}]  # By the bidder.

        # Bids say more than passes, so their seats have the pick of the cards.
        bids: list[Heard] = []
        passes: list[Heard] = []
        auction = view.auction
        for move in reversed(auction.calls):
            auction = auction.undo()
            if move.seat is not view.seat:
                heard = Heard(self._callers.heard(auction, move.action))
                (passes if move.action is PASS else bids).append(heard)
        self._heard = bids + passes
        spoken = [SEATS.index(move.seat) for move in view.auction.calls]
        self._to_come = [at for at in range(len(SEATS)) if at != self._me and at not in spoken]
        for heard in self._heard:
            for _ in range(_TRIES):
                chance = heard.turn.likelihood(self._counted(self._drawn(0)))
                heard.likeliest = max(heard.likeliest, chance)

    def plan(self, call: object, contract: Contract | None) -> Plan:
        """Prepare to try a call, or None once the auction is over."""
        auction, rules = self._view.auction, self._view.rules
        for each in auction.legal_actions():
            if each == call:
                auction = auction.apply(each)
        turn = self._callers.turn(auction)
        if contract is None:
            return Plan(turn, None, None)
        way = ways_at(rules)[way_of(contract)]
        ranks = way.by_suit[max(order_of(contract, rules).trump, 0)]
        return Plan(turn, Aim(way, contract.bid, True, self._stakes), ranks)

    def deal(self) -> Guess:
        guess, dealt = Guess([self._mine] * len(SEATS), []), 0
        for heard in self._heard:
            guess.holdings[heard.turn.seat] = self._fitting(heard, dealt, guess)
            dealt += self._each
        for seat in self._to_come:
            guess.holdings[seat] = self._drawn(dealt)
            guess.counts[seat], guess.luck[seat] = self._counted(guess.holdings[seat]), self._draw()
            dealt += self._each
        guess.kitty = self._unseen[dealt:]
        return guess

    def _drawn(self, dealt: int) -> list[int]:
        """Shuffle a holding into place, after the cards already dealt."""
        cards, draw = self._unseen, self._draw
        count = len(cards)
        for at in range(dealt, dealt + self._each):
            other = at + int(draw() * (count - at))
            cards[at], cards[other] = cards[other], cards[at]
        return cards[dealt : dealt + self._each]

    def _counted(self, cards: list[int]) -> list[int]:
        return [way.count(cards) for way in self._ways]

    def _fitting(self, heard: Heard, dealt: int, guess: Guess) -> list[int]:
        """Draw holdings until one is taken, or else settle for the one that fits best."""
        best, most = self._unseen, -1.0
        for _ in range(_TRIES):
            counts = self._counted(self._drawn(dealt))
            chance = heard.turn.likelihood(counts)
            is_taken = chance >= heard.likeliest * self._draw()
            if is_taken or chance > most:
                best, most, guess.counts[heard.turn.seat] = self._unseen[:], chance, counts
            if is_taken:
                break
        self._unseen = best
        return best[dealt : dealt + self._each]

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
                counts = self._counted(guess.holdings[bidder] + guess.kitty)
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
