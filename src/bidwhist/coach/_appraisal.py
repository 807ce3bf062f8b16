"""One seat's cards, counted for every contract, and what they say of the other seats' chances."""

from statistics import NormalDist, fmean

from bidwhist import Bid, BidKind, Contract, Direction, Suit, View, legal_bids, legal_contracts
from bidwhist._rules.kinds_of_bid import has_kind
from bidwhist._tactics.bids import direction_shown, trump_bids
from bidwhist._tactics.order import order_of
from bidwhist._values.bids import ALL_BOOKS

from ._counting import Count, count, model_name, unstopped
from ._judgement import TUNED, Judgement
from ._reading import hints
from ._weights import WEIGHTS

_BELL = NormalDist()


class Appraisal:
    """The counts behind a call. With ``careful`` off, No Trump needs no stoppers."""

    def __init__(self, view: View, by: Judgement = TUNED, *, careful: bool = True) -> None:
        self.rules, self.by = view.rules, by
        self._view, self._careful = view, careful
        self._counts: dict[tuple[Suit | None, Direction, bool], Count] = {}
        self._by_trump: dict[Direction | None, list[float]] = {}
        self._hinted = {way: sum(hint.books for hint in hints(view, way, by)) for way in Direction}
        self._usual = WEIGHTS[model_name(self.rules, has_trump=True, picked_up=False)]
        # With one direction to choose from, a hand's best count is lower.
        self._best = "best" if has_kind(BidKind.DOWNTOWN, self.rules) else "best Uptown"
        self.ordinary = self._usual[self._best]  # An average hand's best count.
        self.blind_spread = by.blind * self._usual["spread"]

    def under(self, by: Judgement, *, careful: bool = True) -> "Appraisal":
        """Judge the same cards otherwise, as when asking what decided a call."""
        other = Appraisal(self._view, by, careful=careful)
        other._counts, other._by_trump = self._counts, self._by_trump
        return other

    def count(self, contract: Contract) -> Count:
        key = contract.trump, contract.direction, contract.aces_good
        if key not in self._counts:
            picked_up = bool(self._view.kitty)
            self._counts[key] = count(self._view.holding, contract, self.rules, picked_up)
        return self._counts[key]

    def books(self, contract: Contract) -> float:
        """Give the count, with what the other calls have shown."""
        return min(self.count(contract).books + self._hinted[contract.direction], ALL_BOOKS)

    def open_suits(self, contract: Contract) -> list[str]:
        """Name the suits that make a No Trump contract unsafe."""
        if contract.trump or not self._careful:
            return []
        return unstopped(self.count(contract).held, order_of(contract, self.rules))

    def behind(self, bid: Bid, is_partner: bool) -> float:
        """Guess the books that another seat has behind the bid that stands."""
        usual, by = self.ordinary, self.by
        books = usual + (by.behind_partner if is_partner else by.behind_opponent)
        books += by.per_number * (bid.books_needed - usual) + by.per_jump * self._jump(bid)
        books += by.behind_no_trump * (bid.kind is BidKind.NO_TRUMP)
        return books + self._my_part(direction_shown(bid, self.rules), is_partner)

    def _jump(self, bid: Bid) -> int:
        """Count the numbers by which the standing bid is higher than it had to be."""
        bids = [move.action for move in self._view.auction.calls if isinstance(move.action, Bid)]
        open_bids = legal_bids(over=bids[-2] if bids[1:] else None, rules=self.rules)
        return sum(each.kind is bid.kind and each.number < bid.number for each in open_bids)

    def stronger_than(self, least: float, is_partner: bool) -> tuple[float, float]:
        """Give the chance that an unseen hand counts this many books, and its books if so."""
        usual, spread = self.ordinary, self._usual[f"{self._best} spread"]
        rarity = min((least - usual) / spread, 5.0)
        chance = 1 - _BELL.cdf(rarity)
        return chance, usual + spread * _BELL.pdf(rarity) / chance + self._my_part(None, is_partner)

    def _my_part(self, direction: Direction | None, is_partner: bool) -> float:
        return (self.by.shared if is_partner else -self.by.shared) * self._edge(direction)

    def _edge(self, direction: Direction | None) -> float:
        """Give the books by which my cards beat an average hand's, whatever is trump."""
        counts, usual = self._trump_counts(direction), self._usual["average"]
        either_way = self._trump_counts(None)
        lopsided = max(either_way) - fmean(either_way) - (self.ordinary - usual)
        return fmean(counts) - usual - self.by.lopsided * lopsided

    def _trump_counts(self, direction: Direction | None) -> list[float]:
        if direction not in self._by_trump:
            self._by_trump[direction] = [
                self.count(contract).books
                for bid in trump_bids(self.rules.max_bid, self.rules)
                for contract in legal_contracts(bid, rules=self.rules)
                if contract.trump and direction in (None, contract.direction)
            ]
        return self._by_trump[direction]
