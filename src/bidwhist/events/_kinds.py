"""The kinds of event, each with its sentence and its JSON."""

import abc
from typing import Any, ClassVar

import attrs

from bidwhist import (
    PASS,
    Bid,
    BidWhistError,
    Book,
    Card,
    Contract,
    HandResult,
    Outcome,
    Pass,
    Seat,
    Team,
)
from bidwhist._basics.errors import instance
from bidwhist._basics.wording import counted, listed, signed
from bidwhist._rules.endings import Names
from bidwhist._saved import book_data, outcome_data
from bidwhist._values.bids import read_call
from bidwhist._values.cards import Cards, as_cards
from bidwhist._values.masks import cards_in, mask_of
from bidwhist._values.seats import as_team
from bidwhist._values.text import as_value

from ._names import Cast, opening


def _as_seat(seat: Seat | str) -> Seat:
    return as_value(Seat, seat)


def _as_call(call: Bid | Pass | str) -> Bid | Pass:
    if isinstance(call, str):
        return read_call(call)
    return call if call is PASS else as_value(Bid, call)


def _as_contract(contract: Contract | str) -> Contract:
    return as_value(Contract, contract)


def _as_kitty(cards: Cards) -> tuple[Card, ...]:
    return cards_in(mask_of(as_cards(cards), "in the kitty"))


def _as_card(card: Card | str) -> Card:
    return as_value(Card, card)


def _as_card_if_seen(card: Card | str | None) -> Card | None:
    return None if card is None else _as_card(card)


def _as_book(book: Book | str) -> Book:
    return as_value(Book, book)


def _as_result(result: HandResult | str | None) -> HandResult | None:
    return None if result is None else as_value(HandResult, result)


def _as_outcome(outcome: Outcome) -> Outcome:
    return instance(outcome, Outcome, "The outcome")


@attrs.frozen
class Event(abc.ABC):
    """One thing that happened. Its ``str`` is a sentence. Later releases may add kinds."""

    _NAME: ClassVar[str]

    def to_dict(self) -> dict[str, Any]:
        """Return the event as JSON-ready data: its kind under ``"event"``, then its fields."""
        fields = attrs.asdict(self, recurse=False)
        return {"event": self._NAME, **{name: _plain(value) for name, value in fields.items()}}

    def explain(self, names: Names | None = None) -> str:
        """Say what happened. ``names`` maps seats or teams to what you call them.

        A team without a name is called after its named players, and "You" takes the second person.

        >>> Called("South", "pass").explain({"South": "You"})
        'You pass.'
        """
        return self._told(Cast(names))

    @abc.abstractmethod
    def _told(self, cast: Cast) -> str: ...

    def __str__(self) -> str:
        return self.explain()


@attrs.frozen
class Called(Event):
    """A seat bid or passed."""

    _NAME = "called"
    seat: Seat = attrs.field(converter=_as_seat)
    """Who spoke."""
    call: Bid | Pass = attrs.field(converter=_as_call)
    """What they said."""

    def _told(self, cast: Cast) -> str:
        if self.call is PASS:
            return f"{cast.does(self.seat, 'pass')}."
        return f"{cast.does(self.seat, 'bid')} {self.call}."


@attrs.frozen
class Declared(Event):
    """The winner of the auction named the contract."""

    _NAME = "declared"
    seat: Seat = attrs.field(converter=_as_seat)
    """The bidder."""
    contract: Contract = attrs.field(converter=_as_contract)
    """What the hand is played in."""

    def _told(self, cast: Cast) -> str:
        return f"{cast.does(self.seat, 'declare')} {self.contract}."


@attrs.frozen
class KittyShown(Event):
    """The kitty was turned up for everyone."""

    _NAME = "kitty-shown"
    cards: tuple[Card, ...] = attrs.field(converter=_as_kitty)
    """The kitty, in the order of the deck."""

    def __attrs_post_init__(self) -> None:
        if not self.cards:
            raise BidWhistError("A kitty that is shown needs its cards.")

    def _told(self, cast: Cast) -> str:
        return f"The kitty is shown: {_named(self.cards)}."


@attrs.frozen
class KittyTaken(Event):
    """The bidder picked up the kitty."""

    _NAME = "kitty-taken"
    seat: Seat = attrs.field(converter=_as_seat)
    """The bidder."""
    cards: tuple[Card, ...] = attrs.field(converter=_as_kitty)
    """The kitty for the bidder, and nothing for anyone else, even where it is shown."""

    def _told(self, cast: Cast) -> str:
        cards = f": {_named(self.cards)}" if self.cards else ""
        return f"{cast.does(self.seat, 'take')} the kitty{cards}."


@attrs.frozen
class Discarded(Event):
    """The bidder laid one card face down."""

    _NAME = "discarded"
    seat: Seat = attrs.field(converter=_as_seat)
    """The bidder."""
    card: Card | None = attrs.field(converter=_as_card_if_seen)
    """The card for the bidder, and None for anyone else."""

    def _told(self, cast: Cast) -> str:
        card = "a card" if self.card is None else _named((self.card,))
        return f"{cast.does(self.seat, 'discard')} {card}."


@attrs.frozen
class KittyBookWon(Event):
    """The discards became a book: after the last of them, or with the first book played."""

    _NAME = "kitty-book-won"
    team: Team = attrs.field(converter=as_team)
    """Whose book they are."""

    def _told(self, cast: Cast) -> str:
        return f"The discards count as a book for {cast.team(self.team)}."


@attrs.frozen
class Played(Event):
    """A seat played a card to the book."""

    _NAME = "played"
    seat: Seat = attrs.field(converter=_as_seat)
    """Who played."""
    card: Card = attrs.field(converter=_as_card)
    """The card."""

    def _told(self, cast: Cast) -> str:
        return f"{cast.does(self.seat, 'play')} the {self.card.name}."


@attrs.frozen
class BookWon(Event):
    """A book got its fourth card. The sentence says why it went as it did."""

    _NAME = "book-won"
    seat: Seat = attrs.field(converter=_as_seat)
    """Who took it."""
    book: Book = attrs.field(converter=_as_book)
    """The finished book."""

    def __attrs_post_init__(self) -> None:
        if not self.book.is_complete or self.book.winner is not self.seat:
            raise BidWhistError(f"{self.seat} has not won that book. {self.book.explain()}")

    def _told(self, cast: Cast) -> str:
        return cast.does(self.seat, "take") + self.book.explain().removeprefix(f"{self.seat} takes")


@attrs.frozen
class HandOver(Event):
    """The last book was played, or everyone passed."""

    _NAME = "hand-over"
    result: HandResult | None = attrs.field(converter=_as_result)
    """What the hand scored, or None if it was thrown in."""

    def _told(self, cast: Cast) -> str:
        if (result := self.result) is None:
            return "Everyone passed, so the hand is thrown in and nobody scores."
        return (
            f"The bidders {'make' if result.made else 'are set at'} {result.bid} with "
            f"{counted(result.bidder_books, 'book')}: bidders {signed(result.bidder_points)}, "
            f"defenders {signed(result.defender_points)}."
        )


@attrs.frozen
class GameOver(Event):
    """The game ended. After a forfeit in the middle of a hand, no `HandOver` comes before it."""

    _NAME = "game-over"
    outcome: Outcome = attrs.field(converter=_as_outcome)
    """Who won and why."""

    def _told(self, cast: Cast) -> str:
        winner, loser = self.outcome.winner, self.outcome.loser
        return self.outcome.explain({winner: opening(cast.team(winner)), loser: cast.team(loser)})


def _named(cards: tuple[Card, ...]) -> str:
    return listed(f"the {card.name}" for card in cards)


def _plain(value: object) -> object:
    """Write a field as a view's JSON writes the same thing."""
    match value:
        case None:
            return None
        case Seat() | Team():
            return value.value
        case tuple():
            return [str(card) for card in value]
        case Book():
            return book_data(value)
        case HandResult():
            return value.to_dict()
        case Outcome():
            return outcome_data(value)
    return str(value)
