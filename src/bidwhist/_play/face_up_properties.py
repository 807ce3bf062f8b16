"""The public properties that read a `FaceUp`, which hands and views have in common."""

from .._basics.immutable import Keyed
from .._rules.house_rules import HouseRules
from .._rules.results import HandResult
from .._values.books import Book
from .._values.contracts import Contract
from .._values.seats import Seat, Team, as_team
from .auction import Auction
from .face_up import FaceUp
from .turns import Phase


class FaceUpProperties(Keyed):
    """What a `Hand` and every `View` of it say alike."""

    __slots__ = ()

    @property
    def _face_up(self) -> FaceUp:
        raise NotImplementedError

    @property
    def rules(self) -> HouseRules:
        """The table's rules."""
        return self._face_up.auction.rules

    @property
    def phase(self) -> Phase:
        """What the hand is waiting for."""
        return self._face_up.phase

    @property
    def to_act(self) -> Seat | None:
        """Whose turn it is, or None once the hand is over."""
        return self._face_up.to_act

    @property
    def dealer(self) -> Seat:
        """Who dealt."""
        return self._face_up.auction.dealer

    @property
    def auction(self) -> Auction:
        """The bidding so far."""
        return self._face_up.auction

    @property
    def bidder(self) -> Seat | None:
        """Who won the auction: None until it is over, and for a hand thrown in."""
        return self._face_up.bidder

    @property
    def contract(self) -> Contract | None:
        """What the bidder declared, or None until then."""
        return self._face_up.contract

    @property
    def book(self) -> Book | None:
        """The book being played, or None outside the play."""
        return self._face_up.book

    @property
    def books(self) -> tuple[Book, ...]:
        """The finished books, in order. The kitty's is not among them."""
        return self._face_up.books

    def books_won(self, team: Team | Seat | str) -> int:
        """Count a team's books so far, the kitty's included."""
        return self._face_up.books_won(as_team(team))

    @property
    def result(self) -> HandResult | None:
        """What the hand scored: None until the end, and for a hand thrown in."""
        return self._face_up.result

    def _progress(self) -> str:
        stage = self.phase.value.replace("-", " ")
        contract = f", {self.contract}" if self.contract else ""
        turn = f", {self.to_act} to act" if self.to_act else ""
        return f"dealt by {self.dealer}{contract}: {stage}{turn}"
