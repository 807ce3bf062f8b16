"""Weighing calls and contracts, by the chance of winning the game after each."""

from collections.abc import Iterable
from typing import NamedTuple

from bidwhist import PASS, Bid, BidKind, Contract, Pass, View, legal_bids, legal_contracts
from bidwhist._rules.bidding import still_to_call
from bidwhist._tactics.bids import trump_bids
from bidwhist._tactics.stakes import Stakes

from ._appraisal import Appraisal

_HOPELESS = 2.0  # A bid this many books above the count is made only when there is no other call.

_HARDLY_ANY, _AMONG_THE_BEST = 0.02, 0.3  # Shares of all hands.


class Candidate(NamedTuple):
    """A call, with the contract that it has in mind, and our chance of the game after it."""

    call: Bid | Pass
    contract: Contract | None
    chance: float


def declarations(view: View, cards: Appraisal, stakes: Stakes) -> list[Candidate]:
    """Weigh the contracts open to the bid winner, best first."""
    legal = view.legal_contracts()
    contracts = [each for each in legal if not cards.open_suits(each)] or legal
    options = (Candidate(each.bid, each, _playing(each, cards, stakes)) for each in contracts)
    return _best_first(options, cards)


def calls(view: View, cards: Appraisal, stakes: Stakes) -> list[Candidate]:
    """Weigh the calls open to the seat to act, best first."""
    assert view.seat is not None
    later = _LaterSeats(view, cards, stakes)
    bonus = cards.by.left_alone * sum(seat is not view.seat.partner for seat in later.seats)
    legal, options = view.auction.legal_actions(), []
    may_pass = PASS in legal and not breaks_a_deadlock(view, cards)
    if may_pass:
        standing, ours = view.auction.high_bid, view.auction.bidder is view.seat.partner
        chance = stakes.now
        if standing is not None:
            books = cards.behind(standing, ours) + bonus * ours
            chance = stakes.expected(ours, standing, books, cards.blind_spread)
        options.append(Candidate(PASS, None, later.finish(standing, ours, chance)))
    if view.auction.bidder is view.seat.partner:
        bonus -= cards.by.taken_from_partner
    elif view.auction.bidder is not None:
        bonus -= cards.by.taken_from_opponent
    bids = [call for call in legal if isinstance(call, Bid)]
    for bid in bids:
        forced = not may_pass and bid.number <= view.rules.min_bid
        plays = [
            Candidate(bid, contract, _playing(contract, cards, stakes, bonus))
            for contract in safe_contracts(bid, cards)
            if forced or bid.books_needed < cards.books(contract) + _HOPELESS
        ]
        if plays:
            play = _best_first(plays, cards)[0]
            options.append(play._replace(chance=later.finish(bid, True, play.chance)))
    return _best_first(options, cards)


def breaks_a_deadlock(view: View, cards: Appraisal) -> bool:
    """Say whether to bid a good hand as dealer, at a table where no hand is good enough."""
    if view.seat is not view.dealer or view.auction.high_bid is not None:
        return False
    lowest = Bid(view.rules.min_bid, BidKind.UPTOWN)
    share_that_bid, _ = cards.stronger_than(
        lowest.books_needed - cards.by.stretch, is_partner=False
    )
    if share_that_bid > _HARDLY_ANY:
        return False
    either_way = trump_bids(lowest.number, view.rules)
    best = max(cards.books(each) for bid in either_way for each in safe_contracts(bid, cards))
    share_as_good, _ = cards.stronger_than(best, is_partner=False)
    return share_as_good < _AMONG_THE_BEST


def safe_contracts(bid: Bid, cards: Appraisal) -> list[Contract]:
    """Give a bid's best contract of each kind. No Trump needs every suit stopped."""
    best: dict[BidKind, Contract] = {}
    for contract in sorted(legal_contracts(bid, rules=cards.rules), key=cards.books):
        if not cards.open_suits(contract):
            best[contract.bid.kind] = contract
    return list(best.values())


def _playing(contract: Contract, cards: Appraisal, stakes: Stakes, bonus: float = 0.0) -> float:
    books, spread = cards.books(contract) + bonus, cards.count(contract).spread
    books += 0 if contract.trump else cards.by.no_trump_edge
    return stakes.expected(True, contract.bid, books, spread)


def _best_first(options: Iterable[Candidate], cards: Appraisal) -> list[Candidate]:
    def merit(option: Candidate) -> tuple[float, float, bool]:
        call, contract, chance = option
        if contract is None:
            return -round(chance, 9), 0.0, False
        return -round(chance, 9), -cards.books(contract), contract.bid != call

    return sorted(options, key=merit)


class _LaterSeats:
    """Those still to speak, each taken to make one likely bid if their hand is good enough."""

    def __init__(self, view: View, cards: Appraisal, stakes: Stakes) -> None:
        assert view.seat is not None
        self._view, self._partner, self._cards, self._stakes = (
            view,
            view.seat.partner,
            cards,
            stakes,
        )
        made = tuple(move.action for move in view.auction.calls)
        self.seats = still_to_call(view.seat, (*made, PASS), view.rules)

    def finish(self, bid: Bid | None, ours: bool, chance: float, turn: int = 0) -> float:
        """Give our chance once the auction is over. ``chance`` is ours if nobody else bids."""
        if turn == len(self.seats):
            return chance
        rules, seat = self._view.rules, self.seats[turn]
        is_dealer, is_partner = seat is self._view.dealer, seat is self._partner
        if_passed = self.finish(bid, ours, chance, turn + 1)
        if (likely := self._likely_bid(bid, is_dealer)) is None:
            return if_passed
        least = likely.books_needed - self._cards.by.stretch
        if bid is not None and ours == is_partner:
            least += self._cards.by.over_partner
        elif bid is None and is_dealer and rules.dealer_must_bid:
            least = 0.0
        share, books = self._cards.stronger_than(least, is_partner)
        taken = self._stakes.expected(is_partner, likely, books, self._cards.blind_spread)
        return share * self.finish(likely, is_partner, taken, turn + 1) + (1 - share) * if_passed

    def _likely_bid(self, over: Bid | None, is_dealer: bool) -> Bid | None:
        """Give the cheapest bid. Only the dealer can afford one that any hand could outbid."""
        least = 0 if is_dealer else int(self._cards.ordinary)
        open_bids = legal_bids(over=over, by_dealer=is_dealer, rules=self._view.rules)
        likely = None
        for bid in open_bids:
            if bid.kind is not BidKind.NO_TRUMP and (likely := bid).books_needed >= least:
                break
        return likely
