"""What a seat's calls and cards have shown."""

from collections.abc import Iterator
from typing import NamedTuple

from bidwhist import (
    Bid,
    Card,
    Contract,
    Direction,
    HouseRules,
    Seat,
    Suit,
    View,
    deck,
    legal_contracts,
    sort_cards,
)
from bidwhist._basics.arguments import instance
from bidwhist._basics.wording import listed
from bidwhist._tactics.bids import direction_shown
from bidwhist._tactics.order import spelled

_CARDS_OF = {Direction.UPTOWN: "high cards", Direction.DOWNTOWN: "low cards"}

# Books that a call adds to a count: when it points the same way, the other way, or neither.
_PARTNER_BID = 0.4, -0.3, 0.6
_OPPONENT_BID = -0.3, 0.2, -0.4
_PARTNER_PASS, _OPPONENT_PASS = -0.2, 0.2


class Hint(NamedTuple):
    """What one call adds to a count of books, and why."""

    books: float
    why: str
    is_partner: bool


def hints(view: View, direction: Direction) -> list[Hint]:
    """Weigh the other seats' calls, for a contract of the viewer's in this direction."""
    assert view.seat is not None
    found, opened = [], False
    for move in view.auction.calls:
        seat, call = move.seat, move.action
        is_partner = seat is view.seat.partner
        who = f"your partner {seat}" if is_partner else str(seat)
        if seat is view.seat:
            pass
        elif isinstance(call, Bid):
            same, opposite, neither = _PARTNER_BID if is_partner else _OPPONENT_BID
            shown = direction_shown(call, view.rules)
            books = neither if shown is None else same if shown is direction else opposite
            what = _CARDS_OF[shown] if shown else "a strong hand"
            found.append(Hint(books, f"{who} bid {call}, showing {what}", is_partner))
        elif not opened:  # A pass over a bid may hide a fair hand.
            books = _PARTNER_PASS if is_partner else _OPPONENT_PASS
            found.append(Hint(books, f"{who} passed, showing little", is_partner))
        opened = opened or isinstance(call, Bid)
    return found


def read(view: View, seat: Seat | str) -> tuple[str, ...]:
    """Say what a seat's call, contract, first lead and voids have shown, as far as a view knows.

    A void is certain. The rest is what such a move usually means.

    >>> from bidwhist import Hand
    >>> hand = Hand.start().apply("3 Downtown")
    >>> read(hand.view("West"), "East")
    ('East bid 3 Downtown: expect low cards and a long suit, and a hope of 9 books.',)
    """
    instance(view, View, "The view")
    seat = Seat.parse(seat) if isinstance(seat, str) else instance(seat, Seat, "The seat")
    return (*_from_the_auction(view, seat), *_from_the_play(view, seat))


def _from_the_auction(view: View, seat: Seat) -> Iterator[str]:
    standing = None
    for move in view.auction.calls:
        if move.seat is seat:
            if isinstance(move.action, Bid):
                forced = standing is None and seat is view.dealer and view.rules.dealer_must_bid
                yield _from_a_bid(seat, move.action, forced, view.rules)
            elif standing is None:
                lowest = view.rules.min_bid
                yield f"{seat} passed with no bid to beat: expect no suit worth a bid of {lowest}."
            elif standing.seat is seat.partner:
                yield f"{seat} left the bid with their partner, and may still hold good cards."
            else:
                yield f"{seat} passed over {standing.action}, and may still hold a fair hand."
        if isinstance(move.action, Bid):
            standing = move
    if seat is view.bidder and (contract := view.contract) is not None:
        cards = _CARDS_OF[contract.direction]
        if contract.trump:
            yield f"{seat} named {contract.trump.value}: expect length there, and {cards}."
        else:
            yield f"{seat} chose {contract.direction}: expect {cards} in most suits."
        if view.kitty and seat is not view.seat:
            kitty = spelled(sort_cards(view.kitty, contract))
            yield f"{seat} picked up {kitty}, so nobody else holds them."


def _from_a_bid(seat: Seat, bid: Bid, forced: bool, rules: HouseRules) -> str:
    if forced:
        return f"{seat} had to bid as dealer, so {bid} may hide a weak hand."
    shown = direction_shown(bid, rules)
    has_trump = {bool(contract.trump) for contract in legal_contracts(bid, rules=rules)}
    if len(has_trump) > 1:
        what = _CARDS_OF[shown] if shown else "a strong hand"
    else:
        shape = "a long suit" if has_trump.pop() else "a stopper in every suit"
        what = f"{_CARDS_OF[shown]} and {shape}" if shown else f"{shape}, high or low"
    return f"{seat} bid {bid}: expect {what}, and a hope of {bid.books_needed} books."


def _from_the_play(view: View, seat: Seat) -> Iterator[str]:
    if view.contract is None:
        return
    trump, voids = view.contract.trump, view.voids(seat)
    first_leads: dict[Seat, Card] = {}
    for book in (*view.books, *([view.book] if view.book else [])):
        if book.cards and not book.cards[0].is_joker and book.cards[0].suit is not trump:
            first_leads.setdefault(book.leader, book.cards[0])
    if (card := first_leads.get(seat)) and card.suit and card.suit not in voids:
        opener = next(each for each, led in first_leads.items() if led.suit is card.suit)
        if opener is seat.partner:
            yield f"{seat} led the {card.name}, returning their partner's suit."
        else:
            yield f"{seat} led the {card.name}, and may be long or strong in {card.suit.value}."
    if voids:
        names = listed((suit.value for suit in Suit if suit in voids), "or")
        if trump in voids:
            yield f"{seat} has no {names} left, and so cannot trump."
        elif trump and _may_hold_a_trump(view, seat, view.contract):
            yield f"{seat} has no {names} left, and may trump when they are led."
        else:
            yield f"{seat} has no {names} left."


def _may_hold_a_trump(view: View, seat: Seat, contract: Contract) -> bool:
    played = (card for book in (*view.books, view.book) if book for card in book.cards)
    unseen = set(deck(rules=view.rules)) - {*played, *view.holding, *view.discards}
    cards = view.holding if seat is view.seat else unseen if view.cards_left(seat) else ()
    return any(contract.suit_of(card) is contract.trump for card in cards)
