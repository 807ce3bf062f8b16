"""Which card beats which under a contract."""

import functools
from collections.abc import Iterable, Sequence

from .._basics.errors import wrong_type
from .bids import Bid, bid_stated, says_more_than_a_bid
from .cards import CARDS, Card, Cards, Joker, Rank, Suit, as_cards
from .contracts import Contract, contract_stated
from .kinds import DIRECTION_NAMES, DIRECTION_OF, KIND_OF, BidKind, Direction
from .masks import ALL_CARDS, NO_CARDS, Mask, cards_in, mask_of
from .seats import CLOCKWISE_FROM, Seat
from .terms import read_terms
from .text import words_of


def _best_first(cards: Iterable[Card], contract: Contract) -> list[Card]:
    *two_to_king, ace = Rank
    ranks = two_to_king if contract.direction is Direction.DOWNTOWN else two_to_king[::-1]
    order = [*Joker, ace, *ranks] if contract.aces_good else [*Joker, *ranks, ace]
    return sorted(cards, key=lambda card: order.index(card.rank))


class Ranking:
    """A contract's order of the cards, worked out once. The bid's number plays no part."""

    __slots__ = ("_alive", "_beaten_by", "dead", "display_places", "suit_mates")

    def __init__(self, contract: Contract) -> None:
        suits = [contract.suit_of(card) for card in CARDS]
        playing_as = {
            suit: mask_of(card for card in CARDS if suits[card._place] is suit)
            for suit in (*Suit, None)
        }
        self.dead = playing_as.pop(None)
        self._alive = ALL_CARDS & ~self.dead
        self.suit_mates = [playing_as.get(suit, NO_CARDS) for suit in suits]
        trumps = playing_as.get(contract.trump, NO_CARDS)
        # A card that is winning loses to a better one of its suit, or to a trump if it is none.
        self._beaten_by = [NO_CARDS] * len(CARDS)
        for suit, cards in playing_as.items():
            better = NO_CARDS if suit is contract.trump else trumps
            for card in _best_first(cards_in(cards), contract):
                self._beaten_by[card._place] = better
                better |= card._bit
        suit_order = [contract.trump, *Suit] if contract.trump else [*Suit, None]
        shown = sorted(
            _best_first(CARDS, contract), key=lambda card: suit_order.index(suits[card._place])
        )
        self.display_places = {card._place: place for place, card in enumerate(shown)}

    def following(self, played: Sequence[Card]) -> Mask:
        """Return the cards that would follow suit. The first card that has a suit sets it."""
        for card in played:
            if suit_mates := self.suit_mates[card._place]:
                return suit_mates
        return NO_CARDS

    def led_suit(self, played: Sequence[Card]) -> Suit | None:
        following = cards_in(self.following(played))
        return following[0].suit if following else None

    def winner(self, leader: Seat, played: Sequence[Card]) -> Seat:
        """Find who played the best trump, or else the best of the suit led, or else the lead."""
        best = place = 0
        better = self._alive
        for card in played:
            if card._bit & better:
                best, better = place, self._beaten_by[card._place]
            place += 1  # noqa: SIM113  (It is quicker than enumerate.)
        return CLOCKWISE_FROM[leader][best]


@functools.cache
def _ranking(trump: Suit | None, direction: Direction, aces_good: bool) -> Ranking:
    bid = Bid(1, KIND_OF[direction] if trump else BidKind.NO_TRUMP)
    return Ranking(Contract(bid, trump=trump, direction=direction, aces_good=aces_good))


def ranking_of(contract: Contract) -> Ranking:
    return _ranking(contract.trump, contract.direction, contract.aces_good)


def _read_order(text: str) -> Contract | Bid | Direction:
    if direction := DIRECTION_NAMES.get(" ".join(words_of(text))):
        return direction
    terms = read_terms(text, "a bid or a contract")
    if says_more_than_a_bid(terms):
        return contract_stated(terms, text)
    return bid_stated(terms, text, "a bid or a contract")


def _as_order(order: Contract | Bid | Direction | str | None) -> Contract:
    if isinstance(order, str):
        order = _read_order(order)
    if isinstance(order, Contract):
        return order
    if isinstance(order, Bid):
        order = DIRECTION_OF.get(order.kind)
    if order is not None and not isinstance(order, Direction):
        raise wrong_type("The order", "a Contract, a Bid, a Direction or text", order)
    return Contract(Bid(1, BidKind.NO_TRUMP), direction=order or Direction.UPTOWN)


def sort_cards(
    cards: Cards, order: Contract | Bid | Direction | str | None = None
) -> tuple[Card, ...]:
    """Arrange cards for display: by suit, best first, and Uptown unless ``order`` says otherwise.

    Trumps come first, headed by the jokers. With no trump suit, jokers come last. A bid gives
    only its direction, and a No Trump bid has none yet.

    >>> print(*sort_cards("KH 2H AS BJ AH", "4 Downtown in Hearts"))
    BJ AH 2H KH AS
    >>> print(*sort_cards("KH 2H AS BJ AH", "4 Downtown"))
    AS AH 2H KH BJ
    """
    places = ranking_of(_as_order(order)).display_places
    return tuple(sorted(as_cards(cards), key=lambda card: places[card._place]))
