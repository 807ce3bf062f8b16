"""Suits, ranks and cards, and how they are written."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set
from typing import overload

import attrs

from .._basics.errors import BidWhistError, wrong_type
from .._basics.wording import quote
from .text import (
    Named,
    Words,
    as_value,
    look_up,
    spellings,
    split,
    unreadable,
    without_full_stop,
    words_of,
)


class Suit(Named):
    """One of the four suits. No suit outranks another."""

    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"

    @classmethod
    def parse(cls, text: str) -> Suit:
        """Read ``S``, ``spades`` or ``♠``."""
        return look_up(text, SUIT_NAMES, "a suit", "say Spades, Hearts, Diamonds or Clubs.")


class Rank(Named):
    """The face of an ordinary card. Which rank is better depends on the contract."""

    TWO = "two"
    THREE = "three"
    FOUR = "four"
    FIVE = "five"
    SIX = "six"
    SEVEN = "seven"
    EIGHT = "eight"
    NINE = "nine"
    TEN = "ten"
    JACK = "jack"
    QUEEN = "queen"
    KING = "king"
    ACE = "ace"

    @classmethod
    def parse(cls, text: str) -> Rank:
        """Read ``T``, ``10`` or ``ten``."""
        return look_up(text, _RANK_NAMES, "a rank", "say 2 to 10, J, Q, K or A.")


class Joker(Named):
    """One of the two jokers."""

    BIG = "big"
    LITTLE = "little"

    @classmethod
    def parse(cls, text: str) -> Joker:
        """Read ``big``, ``little joker`` or ``BJ``."""
        advice = "say big or little. Card.parse reads any card."
        return look_up(text, _JOKER_SIZES | _JOKER_NAMES, "a joker", advice)

    def __str__(self) -> str:
        return f"{super().__str__()} Joker"


_LETTERS = dict(zip(Rank, "23456789TJQKA", strict=True))
_PIPS = dict(zip(Suit, "♠♥♦♣", strict=True))

# The order of the deck. Every seed's deal depends on it, so it never changes.
_FACES: tuple[tuple[Rank | Joker, Suit | None], ...] = (
    *((rank, suit) for suit in Suit for rank in reversed(Rank)),
    *((joker, None) for joker in Joker),
)
_PLACES = {face: place for place, face in enumerate(_FACES)}


class _InDeck:
    """A card's place in the deck, for lookup tables, and its bit in a mask."""

    __slots__ = ("_bit", "_place")
    _bit: int
    _place: int


@attrs.frozen(init=False, repr=False, eq=False)
class Card(_InDeck):
    """A playing card: ``Card("AS")``, ``Card(rank, suit)`` or ``Card(Joker.BIG)``.

    >>> card = Card("10♥")
    >>> str(card), card.name, card == Card(Rank.TEN, Suit.HEARTS)
    ('TH', 'ten of hearts', True)
    """

    rank: Rank | Joker
    """The rank, or which joker this is."""
    suit: Suit | None
    """The printed suit, which a joker lacks. `Contract.suit_of` gives the suit that it plays as."""

    @overload
    def __init__(self, rank: Rank | str, suit: Suit | str) -> None: ...
    @overload
    def __init__(self, rank: Joker | str, suit: None = None) -> None: ...
    def __init__(self, rank: Rank | Joker | str, suit: Suit | str | None = None) -> None:
        if suit is None:
            if isinstance(rank, Rank):
                raise BidWhistError(f"The {rank.value} needs a suit. Only a joker has none.")
            if not isinstance(rank, str | Joker):
                raise wrong_type("A card", "text such as 'AS', a rank and a suit, or a Joker", rank)
            if isinstance(rank, str) and " ".join(words_of(rank)) not in _JOKER_SIZES:
                named = Card.parse(rank)
                rank, suit = named.rank, named.suit
            else:
                rank = as_value(Joker, rank)
        elif isinstance(rank, Joker):
            raise BidWhistError(f"The {rank.value} joker has no suit.")
        else:
            rank, suit = as_value(Rank, rank), as_value(Suit, suit)
        object.__setattr__(self, "rank", rank)
        object.__setattr__(self, "suit", suit)
        object.__setattr__(self, "_place", _PLACES[rank, suit])
        object.__setattr__(self, "_bit", 1 << self._place)

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read ``TH``, ``10♥``, ``ten of hearts`` or ``big joker``."""
        if text.__class__ is str and text in _BY_TEXT:
            return _BY_TEXT[text]
        cards = tuple(_read_cards(words_of(text), text, "a card"))
        if len(cards) != 1:
            raise unreadable(text, "a card", "name one card, such as AS or ten of hearts.")
        return cards[0]

    @property
    def is_joker(self) -> bool:
        """Whether this is one of the jokers."""
        return self.suit is None

    @property
    def name(self) -> str:
        """The card in words, such as ``ten of hearts``."""
        if self.suit is None:
            return f"{self.rank.value} joker"
        return f"{self.rank.value} of {self.suit.value}"

    @property
    def symbol(self) -> str:
        """The card as its corner shows it, such as ``10♥``. A joker's is ``BJ`` or ``LJ``."""
        if self.suit is None:
            return str(self)
        return str(self)[0].replace("T", "10") + _PIPS[self.suit]

    def __str__(self) -> str:
        return _TEXTS[self._place]

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    def __eq__(self, other: object) -> bool:
        return self._place == other._place if isinstance(other, Card) else NotImplemented

    def __hash__(self) -> int:
        return self._place

    def __reduce__(self) -> tuple[object, ...]:
        return Card, (self.rank, self.suit)


CARDS = tuple(Card(rank, suit) for rank, suit in _FACES)  # type: ignore[arg-type]

_TEXTS = (
    *(_LETTERS[rank] + suit.name[0] for suit in Suit for rank in reversed(Rank)),
    *(f"{joker.name[0]}J" for joker in Joker),
)
_BY_TEXT = dict(zip(_TEXTS, CARDS, strict=True))

SUIT_NAMES = spellings(
    {
        Suit.SPADES: "s, spade, spades, ♠, ♤",
        Suit.HEARTS: "h, heart, hearts, ♥, ♡, ❤",
        Suit.DIAMONDS: "d, diamond, diamonds, ♦, ♢",
        Suit.CLUBS: "c, club, clubs, ♣, ♧",
    }
)
_RANK_NAMES = {
    **spellings({rank: f"{rank.value}, {letter.lower()}" for rank, letter in _LETTERS.items()}),
    **spellings({Rank.TWO: "deuce", Rank.THREE: "trey", Rank.TEN: "10"}),
}
_JOKER_SIZES = spellings({Joker.BIG: "big, high, hi", Joker.LITTLE: "little, small, low, lo"})
_JOKER_NAMES = {
    **spellings({Joker.BIG: "bj", Joker.LITTLE: "lj"}),
    **{f"{size}{gap}joker": joker for size, joker in _JOKER_SIZES.items() for gap in ("", " ")},
}


def _card_named(words: Words) -> Card | None:
    if (joker := _JOKER_NAMES.get(" ".join(words))) is not None:
        return Card(joker)
    match words:
        case [rank, "of", suit] | [rank, suit] if rank in _RANK_NAMES and suit in SUIT_NAMES:
            return Card(_RANK_NAMES[rank], SUIT_NAMES[suit])
        case [suit, rank] if rank in _RANK_NAMES and suit in SUIT_NAMES:
            return Card(_RANK_NAMES[rank], SUIT_NAMES[suit])
        case [letters] if len(letters) == 2:
            return _card_named(tuple(letters))
    return None


def _why_no_card(word: str) -> str:
    if word == "joker":
        return "say which joker, big or little."
    if word in _RANK_NAMES:
        return f"{quote(word)} needs a suit, as in AS or ten of hearts."
    if word in SUIT_NAMES:
        return f"{quote(word)} needs a rank: 2 to 10, J, Q, K or A."
    return f"there is no card {quote(word)}. Ranks are 2 to 10, J, Q, K and A, as in AS or 10H."


def _read_cards(words: Words, text: str, what: str) -> Iterator[Card]:
    while words:
        if words[0] == "the" and words[1:]:
            words = words[1:]
        for length in (1, 2, 3):
            if (card := _card_named(words[:length])) is not None:
                break
        else:
            raise unreadable(text, what, _why_no_card(words[0]))
        yield card
        words = words[length:]


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards separated by spaces or commas, in the order given.

    >>> [str(card) for card in parse_cards("ace of spades, 2♣ 10h")]
    ['AS', '2C', 'TH']
    """
    parts = without_full_stop(text).replace(" and ", ",").split(",")
    return tuple(card for part in parts for card in _read_cards(split(part), text, "cards"))


Cards = Iterable[Card | str] | str


def as_cards(cards: Cards) -> tuple[Card, ...]:
    """Take cards, their texts, or one text that lists them."""
    if isinstance(cards, str):
        return parse_cards(cards)
    if not isinstance(cards, Iterable):
        raise wrong_type("The cards", "a collection of cards, or text", cards)
    given = tuple(as_value(Card, card) for card in cards)
    # A set of texts has a different order in every process.
    return tuple(sorted(given, key=CARDS.index)) if isinstance(cards, Set) else given
