"""The deck, the kitty and the first lead. Add-ons ask here too, rather than restate them."""

from collections.abc import Sequence

from .._values.books import Book
from .._values.cards import CARDS, Card
from .._values.contracts import Contract
from .._values.seats import SEATS, Seat, Team
from .house_rules import HOME, KITTY_FOR_JOKERS, HouseRules, as_rules

_ORDINARY_CARDS = 52

# A table for each way of dealing the cards, by the size of its kitty.
TABLE_BY_KITTY = {
    0: HOME,
    **{kitty: HouseRules(jokers=jokers, kitty=kitty) for jokers, kitty in KITTY_FOR_JOKERS.items()},
}


def deck(*, rules: HouseRules | str = HOME) -> tuple[Card, ...]:
    """List a table's cards: spades, hearts, diamonds and clubs from ace to two, then any jokers.

    >>> len(deck()), len(deck(rules=HouseRules.preset("six-card-kitty")))
    (52, 54)
    """
    rules = as_rules(rules)
    return CARDS[: _ORDINARY_CARDS + rules.jokers]


def cards_each(rules: HouseRules) -> int:
    """Count the cards dealt to a seat, which is also the books that are played out."""
    return (_ORDINARY_CARDS + rules.jokers - rules.kitty) // len(SEATS)


def next_dealer(dealer: Seat) -> Seat:
    return dealer.left


def first_leader(bidder: Seat, dealer: Seat, rules: HouseRules) -> Seat:
    if rules.first_lead == "bidder":
        return bidder
    return (dealer if rules.first_lead == "left-of-dealer" else bidder).left


def kitty_is_picked_up(contract: Contract | None, rules: HouseRules) -> bool:
    """Say whether the winner of the auction has the kitty yet."""
    return contract is not None or rules.declare_after_kitty


def kitty_is_shown(contract: Contract | None, rules: HouseRules) -> bool:
    if contract is None or rules.show_kitty == "never":
        return False
    return rules.show_kitty == "always" or contract.trump is not None


def kitty_book_goes_to(bidder: Seat, first_winner: Seat | None, rules: HouseRules) -> Team | None:
    """Say whose book the discards are, given who took the first book, if anyone has yet."""
    if not rules.kitty:
        return None
    taker = bidder if rules.kitty_book == "bidders" else first_winner
    return None if taker is None else taker.team


def kitty_book_taker(
    bidder: Seat, discarded: int, books: Sequence[Book], rules: HouseRules
) -> Team | None:
    """Say whose book the discards are, once that is settled."""
    if discarded != rules.kitty:
        return None
    return kitty_book_goes_to(bidder, books[0].winner if books else None, rules)


def bidders_start_with_a_book(rules: HouseRules) -> bool:
    return kitty_book_goes_to(Seat.NORTH, None, rules) is not None
