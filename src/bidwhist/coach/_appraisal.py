"""One seat's cards, counted for every contract, and what they say of the other seats' chances."""

from statistics import NormalDist

from bidwhist import Bid, Contract, Direction, Suit, View, legal_contracts
from bidwhist._tactics.bids import direction_shown, trump_bids
from bidwhist._tactics.order import order_of
from bidwhist._values.bids import ALL_BOOKS

from ._counting import Count, count, unstopped
from ._reading import hints
from ._weights import WEIGHTS

# These figures, all in books, were tuned on games between coaches.
_OVER_USUAL = 0.2  # What a bidder takes, over the average hand's best count.
_PER_NUMBER = 0.45  # What each higher number adds to that. Players stretch to outbid.
_SHARED = 0.8  # What a book's worth of my top cards adds to partner, or takes from an opponent.
_BLIND = 1.15  # How much wider of the mark a guess at an unseen hand is.
_BELL = NormalDist()


class Appraisal:
    """The counts behind a call.

    The switches are for asking what decided it: with ``listening`` off, partner's call adds
    nothing to a count, and with ``careful`` off, No Trump needs no stoppers.
    """

    def __init__(self, view: View, *, listening: bool = True, careful: bool = True) -> None:
        self.rules = view.rules
        self._careful = careful
        self._holding, self._picked_up = view.holding, bool(view.kitty)
        self._counts: dict[tuple[Suit | None, Direction, bool], Count] = {}
        self._edges: dict[Direction | None, float] = {}
        self._hinted = {
            way: sum(hint.books for hint in hints(view, way) if listening or not hint.is_partner)
            for way in Direction
        }
        self._usual = WEIGHTS[f"trump, kitty {self.rules.kitty}"]
        self.blind_spread = _BLIND * self._usual["spread"]

    def count(self, contract: Contract) -> Count:
        key = contract.trump, contract.direction, contract.aces_good
        if key not in self._counts:
            self._counts[key] = count(self._holding, contract, self.rules, self._picked_up)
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
        """Guess the books that another seat has behind a bid already made."""
        usual = self._usual["best"]
        books = usual + _OVER_USUAL + _PER_NUMBER * (bid.books_needed - usual)
        return books + self._my_part(direction_shown(bid, self.rules), is_partner)

    def stronger_than(self, least: float, is_partner: bool) -> tuple[float, float]:
        """Give the chance that an unseen hand counts this many books, and its books if so."""
        usual, spread = self._usual["best"], self._usual["best spread"]
        rarity = min((least - usual) / spread, 5.0)
        chance = 1 - _BELL.cdf(rarity)
        return chance, usual + spread * _BELL.pdf(rarity) / chance + self._my_part(None, is_partner)

    def _my_part(self, direction: Direction | None, is_partner: bool) -> float:
        return (_SHARED if is_partner else -_SHARED) * self._edge(direction)

    def _edge(self, direction: Direction | None) -> float:
        """Give the books by which my cards beat an average hand's, whatever is trump."""
        if direction not in self._edges:
            counts = [
                self.count(contract).books
                for bid in trump_bids(self.rules.max_bid, self.rules)
                for contract in legal_contracts(bid, rules=self.rules)
                if contract.trump and direction in (None, contract.direction)
            ]
            self._edges[direction] = sum(counts) / len(counts) - self._usual["average"]
        return self._edges[direction]
