"""A book: one card from each seat, and who takes them."""

from __future__ import annotations

import attrs

from .._basics.errors import BidWhistError
from .cards import Card, Cards, Joker, Rank, Suit, as_cards
from .contracts import Contract
from .kinds import Direction
from .masks import mask_of
from .moves import Move, seat_and_rest
from .ranking import Ranking, ranking_of
from .seats import CLOCKWISE_FROM, SEATS, Seat
from .text import as_value, tidy, unreadable

CARDS_IN_A_BOOK = len(SEATS)


@attrs.frozen(init=False, repr=False)
class Book:
    """The cards played to one book (a trick), finished or not.

    >>> book = Book("4 Uptown in Spades", "North", "5H AH 2S KH")
    >>> book.winner
    Seat.SOUTH
    >>> print(book.explain())
    South takes the book with the two of spades: it is the only trump, and a trump beats any heart.
    """

    contract: Contract
    """The contract that ranks the cards."""
    leader: Seat
    """Who plays first."""
    cards: tuple[Card, ...]
    """The cards so far, in the order played."""
    winner: Seat = attrs.field(init=False, eq=False)
    """Who has the best card so far. It is the leader until a card that can win is played."""

    def __init__(self, contract: Contract | str, leader: Seat | str, cards: Cards = ()) -> None:
        contract, cards = as_value(Contract, contract), as_cards(cards)
        if len(cards) > CARDS_IN_A_BOOK:
            raise BidWhistError(f"A book has four cards at most, not {len(cards)}.")
        mask_of(cards, "in the book")
        refereed_book(contract, ranking_of(contract), as_value(Seat, leader), cards, blank=self)

    @classmethod
    def parse(cls, text: str) -> Book:
        """Read the contract, the leader and the cards: ``4 Uptown in Spades; North: 5H AH``."""
        example = "4 Uptown in Spades; North: 5H AH."
        contract, semicolon, played = tidy(text).partition(";")
        if not semicolon:
            raise unreadable(text, "a book", f"write it as in {example}")
        leader, cards = seat_and_rest(played, "a book", example)
        try:
            return cls(contract, leader, cards)
        except BidWhistError as error:
            raise unreadable(text, "a book", str(error)) from None

    @property
    def led_suit(self) -> Suit | None:
        """The suit to follow, or None until a card that has a suit is played."""
        return ranking_of(self.contract).led_suit(self.cards)

    @property
    def is_complete(self) -> bool:
        """Whether all four have played."""
        return len(self.cards) == CARDS_IN_A_BOOK

    @property
    def to_play(self) -> Seat | None:
        """Who plays next, or None once the book is complete."""
        return None if self.is_complete else CLOCKWISE_FROM[self.leader][len(self.cards)]

    @property
    def plays(self) -> tuple[Move[Card], ...]:
        """Each card with the seat that played it."""
        seats = CLOCKWISE_FROM[self.leader]
        return tuple(Move(seat, card) for seat, card in zip(seats, self.cards, strict=False))

    def explain(self) -> str:
        """Say who takes the book, or is winning it, and why."""
        if not self.cards:
            return f"No card has been played yet. {self.leader} leads."
        has_dead_joker = any(self.contract.suit_of(card) is None for card in self.cards)
        aside = " A joker is dead in No Trump, and takes nothing." if has_dead_joker else ""
        if (led := self.led_suit) is None:
            return f"No suit has been led yet.{aside}"
        card = self.cards[CLOCKWISE_FROM[self.leader].index(self.winner)]
        verb = "takes" if self.is_complete else "is winning"
        return f"{self.winner} {verb} the book with the {card.name}: {self._why(card, led)}.{aside}"

    def _why(self, card: Card, led: Suit) -> str:
        suit, trump = self.contract.suit_of(card), self.contract.trump
        has_rivals = any(self.contract.suit_of(each) is suit for each in self.cards if each != card)
        what = "trump" if suit is trump else f"card of the suit led ({led.value})"
        reasons = [f"it is the {'best' if has_rivals else 'only'} {what}"]
        if has_rivals:
            reasons.append(f"since {_order_in_words(card, self.contract)}")
        if suit is not led:
            reasons.append(f"and a trump beats any {led.value.removesuffix('s')}")
        elif trump not in (None, suit):
            reasons.append("and nobody has trumped")
        return ", ".join(reasons)

    def __str__(self) -> str:
        return " ".join([f"{self.contract}; {self.leader}:", *map(str, self.cards)])

    def __repr__(self) -> str:
        return f"Book.parse('{self}')"


def _order_in_words(winning: Card, contract: Contract) -> str:
    if winning.rank is Joker.BIG:
        return "the big joker beats every card"
    if winning.rank is Joker.LITTLE:
        return "only the big joker beats it"
    if contract.direction is Direction.UPTOWN:
        return "high cards win Uptown"
    if winning.rank is Rank.ACE:
        return "the ace stays the best card Downtown"
    return "low cards win Downtown" + ("" if contract.aces_good else " and aces are bad")


_new = object.__new__
# The slots' own setters get past the freezing in half the time that object.__setattr__ takes.
_set_contract, _set_leader, _set_cards, _set_winner = (
    vars(Book)[field.name].__set__ for field in attrs.fields(Book)
)


def refereed_book(
    contract: Contract,
    ranking: Ranking,
    leader: Seat,
    cards: tuple[Card, ...],
    blank: Book | None = None,
) -> Book:
    """Make a book, or fill a blank one, with cards that are already checked."""
    book = blank or _new(Book)
    _set_contract(book, contract)
    _set_leader(book, leader)
    _set_cards(book, cards)
    _set_winner(book, ranking.winner(leader, cards))
    return book
