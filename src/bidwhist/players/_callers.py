"""How likely another seat is to make each call, given its cards and the score.

The one model both reads the calls that were made and guesses those to come. A call has an appeal,
which is a weighted sum, and its chance goes with the exponential of that (a multinomial logit).
``counts`` is always a holding's `Way.count` for each way that the table has.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Final

from bidwhist import PASS, Auction, Bid, BidKind, Pass, Seat, legal_contracts
from bidwhist._tactics.stakes import Stakes
from bidwhist._values.bids import ALL_BOOKS
from bidwhist._values.seats import SEATS

from ._rough_count import A_BOOK, Way, way_of, ways_at

NOBODY: Final = -1

_MOST_JUMP: Final = 2  # Bids further above the cheapest of their kind are not expected.
_SPREAD: Final = 1.8  # About how many books wide of the mark a count is.
_STEPS: Final = 4  # Chances are worked out for counts that are this many to a book.
_STEP: Final = 4 * A_BOOK // _STEPS
_USUAL_BOOKS: Final = 8.0, 9.5  # A fair holding's count, without a kitty and with one.


class Aim:
    """One way for a side to play a bid."""

    def __init__(self, way: Way, bid: Bid, ours: bool, stakes: Stakes) -> None:
        self.way, self.bid, self.ours, self._stakes = way, bid, ours, stakes
        self.needed = bid.books_needed
        self._chances = [-1.0] * (_STEPS * ALL_BOOKS + 1)

    def chance(self, counts: list[int]) -> float:
        """Give that side's chance of the game, as its bidder would reckon it."""
        step = min(counts[self.way.number] // _STEP, _STEPS * ALL_BOOKS)
        chance = self._chances[step]
        if chance < 0:
            chance = self._stakes.expected(self.ours, self.bid, step / _STEPS, _SPREAD)
            chance = self._chances[step] = max(chance if self.ours else 1 - chance, 0.0)
        return chance

    def spare(self, counts: list[int]) -> float:
        """Give the books counted over those needed."""
        return (counts[self.way.number] >> 2) / A_BOOK - self.needed


def best_aim(aims: list[Aim], counts: list[int]) -> Aim:
    best = aims[0]
    for aim in aims:
        if aim is not best and (
            counts[aim.way.number] > counts[best.way.number]
            if aim.way.has_trump == best.way.has_trump
            else aim.chance(counts) > best.chance(counts)
        ):
            best = aim
    return best


class Offer:
    """A call that a seat may make. The aims of a pass are those of the bid that it leaves."""

    def __init__(
        self, call: Bid | Pass, aims: list[Aim], base: float, by_chance: float, by_spare: float
    ) -> None:
        self.call, self._aims = call, aims
        self._base, self._by_chance, self._by_spare = base, by_chance, by_spare
        self.then: Turn | None = None

    def appeal(self, counts: list[int]) -> float:
        aims = self._aims
        if not aims:
            return self._base
        aim = aims[0] if len(aims) == 1 else best_aim(aims, counts)
        return (
            self._base + self._by_chance * aim.chance(counts) + self._by_spare * aim.spare(counts)
        )


class Turn:
    """A point in an auction. At its end, ``seat`` is nobody."""

    def __init__(self, auction: Auction, aims: list[Aim], offers: list[Offer]) -> None:
        self.auction, self.aims, self.offers = auction, aims, offers
        self.seat: int = NOBODY if auction.to_act is None else SEATS.index(auction.to_act)
        self.bidder: int = NOBODY if auction.bidder is None else SEATS.index(auction.bidder)

    def odds(self, counts: list[int]) -> list[float]:
        return [math.exp(offer.appeal(counts)) for offer in self.offers]

    def likelihood(self, counts: list[int]) -> float:
        """Give the chance of the last offer."""
        total = last = 0.0
        for offer in self.offers:
            last = math.exp(offer.appeal(counts))
            total += last
        return last / total

    def choice(self, counts: list[int], luck: float) -> Offer:
        odds, total = self.odds(counts), 0.0
        for each in odds:
            total += each
        ticket, at = luck * total, 0
        while at < len(odds) - 1 and ticket >= odds[at]:
            ticket -= odds[at]
            at += 1
        return self.offers[at]


class Callers:
    """The seats at one table and score, as one of them pictures the others."""

    def __init__(self, me: Seat, stakes: Stakes, habit: Callable[[str], float]) -> None:
        self._me, self._stakes, self._habit = me, stakes, habit
        self._aims: dict[tuple[Bid, bool], list[Aim]] = {}
        self._turns: dict[tuple[object, ...], Turn] = {}

    def turn(self, auction: Auction) -> Turn:
        """Give a turn that is still to come."""
        key = auction.to_act, auction.bidder, auction.high_bid, min(len(auction.calls), len(SEATS))
        if key not in self._turns:
            self._turns[key] = self.heard(auction, None)
        return self._turns[key]

    def heard(self, auction: Auction, call: Bid | Pass | None) -> Turn:
        """Give a turn whose last offer is the call that was made, however odd."""
        legal = auction.legal_actions()
        bids = [each for each in legal if isinstance(each, Bid)]
        lowest = {bid.kind: bid.number for bid in reversed(bids)}
        offers = [self._a_pass(auction)] if PASS in legal else []
        for bid in bids:
            jump = bid.number - lowest[bid.kind]
            if jump <= _MOST_JUMP or bid == call:
                offers.append(self._a_bid(auction, bid, jump))
        offers.sort(key=lambda offer: offer.call == call)
        return Turn(auction, self._aims_of(auction.high_bid, auction.bidder), offers)

    def finish(self, turn: Turn, counts: list[list[int]], luck: list[float]) -> Turn:
        """Let each seat that is left make a call."""
        while turn.seat != NOBODY:
            offer = turn.choice(counts[turn.seat], luck[turn.seat])
            then = offer.then
            if then is None:
                then = offer.then = self.turn(turn.auction.apply(offer.call))
            turn = then
        return turn

    def _aims_of(self, bid: Bid | None, bidder: Seat | None) -> list[Aim]:
        if bid is None:
            return []
        ours, rules = self._is_ours(bidder), self._stakes.rules
        if (bid, ours) not in self._aims:
            bids = {way_of(each): each.bid for each in legal_contracts(bid, rules=rules)}
            self._aims[bid, ours] = [
                Aim(ways_at(rules)[way], each, ours, self._stakes) for way, each in bids.items()
            ]
        return self._aims[bid, ours]

    def _is_ours(self, seat: Seat | None) -> bool:
        return seat in self._me.team.seats

    def _over(self, auction: Auction) -> str:
        if auction.bidder is None:
            return "nobody"
        return "partner" if auction.bidder.partner is auction.to_act else "an opponent"

    def _a_pass(self, auction: Auction) -> Offer:
        stakes, bid, over = self._stakes, auction.high_bid, self._over(auction)
        chance = stakes.now
        if bid is not None:
            books = (_USUAL_BOOKS[bool(stakes.rules.kitty)] + bid.books_needed) / 2
            chance = stakes.expected(self._is_ours(auction.bidder), bid, books, _SPREAD)
        base = self._habit("chance") * (chance if self._is_ours(auction.to_act) else 1 - chance)
        base += self._habit(f"pass over {over}")
        if bid is None:
            base += self._habit("pass first, kitty") if stakes.rules.kitty else 0.0
            return Offer(PASS, [], base, 0.0, 0.0)
        if bid.kind is BidKind.NO_TRUMP:
            base += self._habit(f"pass over {over} in no trump")
        by_spare = self._habit(f"good cards for {over}")
        return Offer(PASS, self._aims_of(bid, auction.bidder), base, 0.0, by_spare)

    def _a_bid(self, auction: Auction, bid: Bid, jump: int) -> Offer:
        kind = "no trump" if bid.kind is BidKind.NO_TRUMP else "trump"
        base = self._habit("no trump") if bid.kind is BidKind.NO_TRUMP else 0.0
        base += jump * self._habit("jump as dealer" if auction.to_act is auction.dealer else "jump")
        aims = self._aims_of(bid, auction.to_act)
        return Offer(bid, aims, base, self._habit("chance"), self._habit(f"spare books, {kind}"))
