"""Faces and backs of cards, alone and in a fan."""

from collections.abc import Iterable, Sequence, Set

from bidwhist import Card, Joker, Rank, Suit, parse_cards, sort_cards
from bidwhist._basics.errors import wrong_type
from bidwhist._basics.wording import listed

from ._markup import EDGE, GOLD, INK, PAPER, RED, Picture, at, box, element, picture, text

WIDTH, HEIGHT = 68, 96
STEP = 28  # How much of a card shows in a fan.
_MARGIN = 2
_BLUE, _BRASS = "#27457e", "#cf9a22"

# Each shape fills a square of 20 about the origin. Fonts would turn some suits into emoji.
_PIPS = {
    Suit.SPADES: "M0-10C3-5.5 9-2.5 9 2.4C9 7 3.4 8 1 4.4Q1.2 8 3.6 10H-3.6"
    "Q-1.2 8-1 4.4C-3.4 8-9 7-9 2.4C-9-2.5-3-5.5 0-10Z",
    Suit.HEARTS: "M0 10C-3 5-9.5 1-9.5-4.2C-9.5-10.4-1.6-11 0-4.8"
    "C1.6-11 9.5-10.4 9.5-4.2C9.5 1 3 5 0 10Z",
    Suit.DIAMONDS: "M0-10Q3.4-4.4 8 0Q3.4 4.4 0 10Q-3.4 4.4-8 0Q-3.4-4.4 0-10Z",
    Suit.CLUBS: "M-2.4-1.5A4.6 4.6 0 1 1 2.4-1.5A4.6 4.6 0 1 1 1 4.2"
    "Q1.2 8 3.6 10H-3.6Q-1.2 8-1 4.2A4.6 4.6 0 1 1-2.4-1.5Z",
}
_STAR = "M0-10 2.6-3.2 10-2.9 4.2 1.7 6.2 9 0 4.8-6.2 9-4.2 1.7-10-2.9-2.6-3.2Z"
_HEADGEAR: dict[Rank | Joker, str] = {
    Rank.KING: "M-8 4-10-7-4.5-2 0-10 4.5-2 10-7 8 4ZM-8 5.5H8V8H-8Z",
    Rank.QUEEN: "M-7 4-10-4-5.5-1-5-7-2-2 0-9 2-2 5-7 5.5-1 10-4 7 4ZM-7 5.5H7V8H-7Z",
    Rank.JACK: "M-9 4Q-10-3 0-3Q2-9 10-9Q9-4 5-2Q9 0 8 4ZM-8 5.5H7V8H-8Z",
}


def face(card: Card) -> str:
    """Draw a card at the origin, with all that names it in the strip that a fan leaves showing."""
    blank = box(0, 0, WIDTH, HEIGHT, PAPER, rx=7, stroke=EDGE)
    is_red = card.suit in (Suit.HEARTS, Suit.DIAMONDS) or card.rank is Joker.BIG
    colour = RED if is_red else INK
    if card.suit is None:
        label = text(0, 0, card.name.upper(), 9, colour, anchor="start", bold=True, room=68)
        side = element("g", label, transform="translate(11 26) rotate(90)")
        return blank + _mark(_STAR, 14, 14, 0.85, colour) + side + _mark(_STAR, 46, 71, 1.7, colour)
    index = "10" if card.rank is Rank.TEN else str(card)[0]
    pip, headgear = _PIPS[card.suit], _HEADGEAR.get(card.rank)
    return "".join(
        [
            blank,
            text(14, 23, index, 20, colour, bold=True),
            _mark(pip, 14, 37, 0.8, colour),
            _mark(pip, 46, 71, 1.7, colour),
            _mark(headgear, 46, 40, 1.2, _BRASS) if headgear else "",
        ]
    )


def back() -> str:
    blank = box(0, 0, WIDTH, HEIGHT, PAPER, rx=7, stroke=EDGE)
    panel = box(5, 5, WIDTH - 10, HEIGHT - 10, _BLUE, rx=4)
    return blank + panel + _mark(_PIPS[Suit.DIAMONDS], WIDTH / 2, HEIGHT / 2, 0.75, GOLD)


def fan(drawn: Sequence[str], step: float = STEP) -> str:
    return "".join(at(place * step, 0, each) for place, each in enumerate(drawn))


def fan_width(count: int, step: int = STEP) -> int:
    return WIDTH + step * max(count - 1, 0)


def in_words(cards: Sequence[Card]) -> str:
    return listed(card.name for card in cards) if cards else "no cards"


def _mark(shape: str, x: float, y: float, scale: float, fill: str) -> str:
    return element("path", d=shape, fill=fill, transform=f"translate({x:g} {y:g}) scale({scale:g})")


def card(card: Card | str) -> Picture:
    """Draw one card.

    >>> "<title>queen of hearts</title>" in card("QH")
    True
    """
    return holding([card])


def holding(cards: Iterable[Card | str] | str) -> Picture:
    """Draw cards in a fan, in the order given. `sort_cards` puts them in a player's order."""
    held = _as_cards(cards)
    outline = box(0, 0, WIDTH, HEIGHT, "none", rx=7, stroke=EDGE, stroke_dasharray="5 4")
    drawn = at(_MARGIN, _MARGIN, fan([face(each) for each in held]) or outline)
    width, height = fan_width(len(held)) + 2 * _MARGIN, HEIGHT + 2 * _MARGIN
    return picture(width, height, in_words(held), "", drawn)


def _as_cards(cards: Iterable[Card | str] | str) -> tuple[Card, ...]:
    if isinstance(cards, str):
        return parse_cards(cards)
    if isinstance(cards, Set):  # It has no order of its own.
        return sort_cards(cards)
    if not isinstance(cards, Iterable):
        raise wrong_type("The cards", "a collection of cards, or text", cards)
    return tuple(map(_as_card, cards))


def _as_card(card: object) -> Card:
    if not isinstance(card, Card | str):
        raise wrong_type("The card", "a Card or text", card)
    return Card.parse(card) if isinstance(card, str) else card
