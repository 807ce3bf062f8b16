"""What a seat's calls and cards have shown."""

from collections.abc import Iterator

from bidwhist import (
    Bid,
    Card,
    Direction,
    HouseRules,
    Seat,
    Suit,
    View,
    legal_bids,
    legal_contracts,
    sort_cards,
)
from bidwhist._basics.errors import instance
from bidwhist._basics.wording import listed
from bidwhist._sense.knowledge import LANES, Knowledge
from bidwhist._sense.order import SUITS, spelled
from bidwhist._values.seats import SEATS

_CARDS_OF = {Direction.UPTOWN: "high cards", Direction.DOWNTOWN: "low cards"}


def read(view: View, seat: Seat | str) -> tuple[str, ...]:
    """Say what a seat's call, contract, first lead and voids have shown, as far as a view knows.

    A void is certain. The rest is what such a move usually means, and is left unsaid once the
    view rules it out.

    >>> from bidwhist import Hand
    >>> hand = Hand().apply("3 Downtown")
    >>> read(hand.view("West"), "East")
    ('East bid 3 Downtown, which shows low cards and a long suit, and a hope of 9 books.',)
    """
    instance(view, View, "The view")
    seat = Seat.parse(seat) if isinstance(seat, str) else instance(seat, Seat, "The seat")
    return (*_from_the_auction(view, seat), *_from_the_cards(view, seat))


def _from_the_auction(view: View, seat: Seat) -> Iterator[str]:
    standing = None
    for move in view.auction.calls:
        if move.seat is seat:
            if isinstance(move.action, Bid):
                forced = standing is None and seat is view.dealer and view.rules.dealer_must_bid
                yield _from_a_bid(seat, move.action, forced, view.rules)
            elif standing is None:
                lowest = f"a bid of {view.rules.min_bid}"
                yield f"{seat} passed with no bid to beat, which shows no suit worth {lowest}."
            elif isinstance(standing.action, Bid) and not legal_bids(
                over=standing.action, by_dealer=seat is view.dealer, rules=view.rules
            ):
                yield f"{seat} could only pass, which shows nothing."
            elif standing.seat is seat.partner:
                yield f"{seat} left the bid with their partner, as even a good hand often does."
            else:
                yield f"{seat} passed over {standing.action}, as even a fair hand often does."
        if isinstance(move.action, Bid):
            standing = move


def _from_a_bid(seat: Seat, bid: Bid, forced: bool, rules: HouseRules) -> str:
    if forced:
        return f"{seat} had to bid as dealer, so {bid} promises nothing."
    contracts = legal_contracts(bid, rules=rules)
    shown = contracts[0].direction if len({each.direction for each in contracts}) == 1 else None
    has_trump = {bool(contract.trump) for contract in contracts}
    if len(has_trump) > 1:
        what = _CARDS_OF[shown] if shown else "a strong hand"
    else:
        shape = "a long suit" if has_trump.pop() else "a stopper in every suit"
        what = f"{_CARDS_OF[shown]} and {shape}" if shown else f"{shape}, high or low"
    return f"{seat} bid {bid}, which shows {what}, and a hope of {bid.books_needed} books."


def _from_the_cards(view: View, seat: Seat) -> Iterator[str]:
    if (contract := view.contract) is None:
        return
    known = Knowledge(view) if view.book else None

    def may_hold(who: Seat, suit: Suit) -> bool:
        if known is None:
            return not view.books  # Anything before the play, and nothing after it.
        return bool(known.may[SEATS.index(who)] & LANES[SUITS.index(suit)])

    if seat is view.bidder:
        cards = _CARDS_OF[contract.direction]
        if contract.trump is None:
            yield f"{seat} chose {contract.direction}, which shows {cards} in most suits."
        elif may_hold(seat, contract.trump):
            yield f"{seat} named {contract.trump.value}, which shows length there, and {cards}."
        if view.kitty and seat is not view.seat:
            kitty = spelled(sort_cards(view.kitty, contract))
            yield f"{seat} picked up {kitty}, so nobody else holds them."
    if known is None:
        return
    first_leads: dict[Seat, Card] = {}
    for book in (*view.books, view.book):
        if book and book.cards and book.cards[0].suit not in (None, contract.trump):
            first_leads.setdefault(book.leader, book.cards[0])
    if (card := first_leads.get(seat)) and card.suit and may_hold(seat, card.suit):
        opener = next(each for each, led in first_leads.items() if led.suit is card.suit)
        if opener is seat.partner:
            yield f"{seat} led the {card.name}, returning their partner's suit."
        else:
            yield f"{seat} led the {card.name}, and may hold more {card.suit.value}."
    # A suit that has been played out is no news, unless this seat was seen to run out first.
    live = [suit for suit in Suit if any(may_hold(each, suit) for each in Seat)]
    gone = [suit for suit in Suit if suit in view.voids(seat) or suit in live]
    if view.cards_left(seat) and (gone := [suit for suit in gone if not may_hold(seat, suit)]):
        said = f"{seat} has no {listed((suit.value for suit in gone), 'or')} left"
        to_trump = [suit.value for suit in gone if suit in live]
        if contract.trump in gone:
            yield f"{said}, and so cannot trump."
        elif contract.trump and may_hold(seat, contract.trump) and to_trump:
            yield f"{said}, and may trump when {listed(to_trump, 'or')} are led."
        else:
            yield f"{said}."
