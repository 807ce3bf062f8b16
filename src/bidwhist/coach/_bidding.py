"""Choosing a call or a contract: whichever gives the best chance of winning the game."""

from __future__ import annotations

from typing import NamedTuple

from bidwhist import (
    PASS,
    Bid,
    BidKind,
    Contract,
    Direction,
    Pass,
    Seat,
    Suit,
    View,
    legal_bids,
    legal_contracts,
)

from ._counting import Count, count, unstopped
from ._order import order_of
from ._reading import direction_shown, hints
from ._stakes import Stakes
from ._weights import WEIGHTS

# An unseen hand's best count, in standard deviations: the middle of each seventh of all hands.
_STRENGTHS = (-1.35, -0.8, -0.4, -0.05, 0.35, 0.85, 1.7)
# A player is taken to bid on a count this far above the books needed.
_MARGIN = 0.0
_PARTNER_MARGIN = 0.8
# What a book's worth of my own top cards does to another seat's contract.
_SUPPORT, _DEFENCE = 0.9, 0.7
_UNOPPOSED = 0.15


class Option(NamedTuple):
    """A call or contract, with the chance of winning the game after it."""

    chance: float
    call: Bid | Pass
    counted: Count | None = None
    books: float = 0.0  # The count, with what the other calls have shown.


class Appraisal:
    """One seat's cards, counted for every contract, and the auction as that seat sees it."""

    def __init__(self, view: View, *, listening: bool = True, needs_stoppers: bool = True) -> None:
        assert view.seat is not None
        self.view, self.seat, self.rules = view, view.seat, view.rules
        self._needs_stoppers = needs_stoppers
        self._holding = view.holding
        self._counts: dict[tuple[Suit | None, Direction, bool], Count] = {}
        self._hinted = {
            way: sum(hint.books for hint in hints(view, way)) if listening else 0.0
            for way in Direction
        }
        self._usual = WEIGHTS[f"trump, kitty {self.rules.kitty}"]
        self._edges: dict[Direction | None, float] = {}

    def count(self, contract: Contract) -> Count:
        key = contract.trump, contract.direction, contract.aces_good
        if key not in self._counts:
            picked_up = bool(self.view.kitty)
            self._counts[key] = count(self._holding, contract, self.rules, picked_up)
        return self._counts[key]

    def books(self, contract: Contract) -> float:
        return min(self.count(contract).books + self._hinted[contract.direction], 13.0)

    def open_suits(self, contract: Contract) -> list[str]:
        """Name the suits that make a No Trump contract unsafe."""
        if contract.trump:
            return []
        return unstopped(self.count(contract).held, order_of(contract, self.rules))

    def contracts(self, bid: Bid) -> list[Contract]:
        """Give the best contract of each kind that a bid allows, leaving out unsafe No Trump."""
        best: dict[BidKind, Contract] = {}
        for contract in sorted(legal_contracts(bid, rules=self.rules), key=self.books):
            if not (self._needs_stoppers and self.open_suits(contract)):
                best[contract.bid.kind] = contract
        return list(best.values())

    def playing(self, stakes: Stakes, call: Bid, contract: Contract, bonus: float = 0.0) -> Option:
        """Weigh being left to play a contract."""
        counted, books = self.count(contract), self.books(contract)
        chance = stakes.expected(True, contract.bid, books + bonus, counted.spread)
        return Option(chance, call, counted._replace(contract=contract), books)

    def declarations(self, stakes: Stakes) -> list[Option]:
        """Weigh the contracts open to the bid winner, best first."""
        bid = self.view.auction.high_bid
        assert bid is not None
        legal = self.view.legal_contracts()
        safe = [each for each in legal if not (self._needs_stoppers and self.open_suits(each))]
        if not any(each.trump for each in legal):
            safe = list(legal)
        options = [self.playing(stakes, bid, contract) for contract in safe]
        return sorted(options, key=lambda option: (-option.chance, -option.books))

    def calls(self, stakes: Stakes) -> list[Option]:
        """Weigh the calls open to this seat, best first."""
        auction, later = self.view.auction, self._later_seats()
        bonus = _UNOPPOSED * sum(seat is not self.seat.partner for seat in later)
        options = []
        for call in auction.legal_actions():
            if not isinstance(call, Bid):
                options.append(Option(self._passing(stakes, later), PASS))
            elif not options or call.books_needed < self._ceiling():
                plays = [self.playing(stakes, call, each, bonus) for each in self.contracts(call)]
                if plays:
                    mine = max(plays, key=lambda option: (option.chance, option.books))
                    chance = self._finish(stakes, later, call, True, mine.chance)
                    options.append(mine._replace(chance=chance))
        return sorted(options, key=lambda option: (-round(option.chance, 9), -option.books))

    def _ceiling(self) -> float:
        return 99.0

    def _later_seats(self) -> list[Seat]:
        seats, seat = [], self.seat
        while seat is not self.view.dealer:
            seat = seat.left
            seats.append(seat)
        return seats

    def _passing(self, stakes: Stakes, later: list[Seat]) -> float:
        auction = self.view.auction
        if (bid := auction.high_bid) is None:
            return self._finish(stakes, later, None, False, stakes.now)
        ours = auction.bidder is self.seat.partner
        chance = stakes.expected(ours, bid, self.standing_books(), self.spread())
        return self._finish(stakes, later, bid, ours, chance)

    def spread(self) -> float:
        """Give how far off a guess at another seat's books tends to be."""
        return self._usual["spread"]

    def standing_books(self) -> float:
        """Guess the books behind the best bid so far, given my own cards."""
        bid, bidder = self.view.auction.high_bid, self.view.auction.bidder
        assert bid is not None
        strengths = self._strengths()
        enough = [books for books in strengths if books >= bid.books_needed + _MARGIN]
        books = sum(enough) / len(enough) if enough else strengths[-1]
        edge = self._edge(direction_shown(bid, self.rules))
        return books + (_SUPPORT if bidder is self.seat.partner else -_DEFENCE) * edge

    def _strengths(self) -> list[float]:
        return [self._usual["best"] + self._usual["best spread"] * each for each in _STRENGTHS]

    def _edge(self, direction: Direction | None) -> float:
        """Give the books by which my cards beat an average hand's, whatever is trump."""
        if direction not in self._edges:
            if direction is None:
                edge = sum(self._edge(way) for way in Direction) / 2
            else:
                kind = BidKind.UPTOWN if direction is Direction.UPTOWN else BidKind.DOWNTOWN
                contracts = legal_contracts(Bid(self.rules.max_bid, kind), rules=self.rules)
                counts = [
                    self.count(each).books
                    for each in contracts
                    if each.trump and each.direction is direction
                ]
                edge = sum(counts) / len(counts) - self._usual["average"]
            self._edges[direction] = edge
        return self._edges[direction]

    def _finish(
        self, stakes: Stakes, later: list[Seat], bid: Bid | None, ours: bool, chance: float
    ) -> float:
        """Give our chance once the later seats have spoken. ``chance`` is ours if none bids."""
        if not later:
            return chance
        seat, rest = later[0], later[1:]
        unchanged = self._finish(stakes, rest, bid, ours, chance)
        is_dealer, is_partner = seat is self.view.dealer, seat is self.seat.partner
        open_bids = legal_bids(over=bid, by_dealer=is_dealer, rules=self.rules)
        cheapest = next((each for each in open_bids if each.kind is not BidKind.NO_TRUMP), None)
        if cheapest is None:
            return unchanged
        strengths = self._strengths()
        needed = cheapest.books_needed + (
            _PARTNER_MARGIN if bid and ours == is_partner else _MARGIN
        )
        forced = bid is None and is_dealer and self.rules.dealer_must_bid
        enough = [books for books in strengths if forced or books >= needed]
        if not enough:
            return unchanged
        books = sum(enough) / len(enough) + (_SUPPORT if is_partner else -_DEFENCE) * self._edge(
            None
        )
        taken = stakes.expected(is_partner, cheapest, books, self.spread())
        share = len(enough) / len(strengths)
        outbid = self._finish(stakes, rest, cheapest, is_partner, taken)
        return share * outbid + (1 - share) * unchanged
