"""Text whose meaning depends on the table: a bare number, and a contract's unsaid aces."""

from contextlib import suppress

from .._values.bids import PASS, Bid, Call, is_pass, says_more_than_a_bid
from .._values.contracts import Contract, contract_stated
from .._values.kinds import BidKind, Direction
from .._values.moves import action_named
from .._values.terms import Terms, read_terms
from .._values.text import NotationError, as_value
from .errors import Refused
from .house_rules import HouseRules

_DOWNTOWN_ACES_GOOD = {"good": (True,), "bad": (False,), "bidder-chooses": (True, False)}


def as_bid(bid: Bid | str, rules: HouseRules) -> Bid:
    """Take a bid, or its text."""
    if rules.bare_bids and isinstance(bid, str) and not is_pass(bid):
        terms = read_terms(bid, "a bid")
        if terms.number is not None and terms == Terms(terms.number):
            return Bid(terms.number, BidKind.UPTOWN)
    return as_value(Bid, bid)


def read_call(text: str, rules: HouseRules) -> Call:
    return PASS if is_pass(text) else as_bid(text, rules)


def aces_good_choices(direction: Direction, rules: HouseRules) -> tuple[bool, ...]:
    """List the ways that aces may rank. The first stands when nothing is said of them."""
    return _DOWNTOWN_ACES_GOOD[rules.downtown_aces] if direction is Direction.DOWNTOWN else (True,)


def with_table_aces(terms: Terms, direction: Direction | None, rules: HouseRules) -> Terms:
    if terms.aces_good is not None or direction is None:
        return terms
    return terms._replace(aces_good=aces_good_choices(direction, rules)[0])


def read_contract(text: str, rules: HouseRules) -> Contract:
    terms = read_terms(text, "a contract")
    return contract_stated(with_table_aces(terms, terms.direction, rules), text)


def read_bid_or_contract(text: str, rules: HouseRules) -> Bid | Contract:
    is_contract = not is_pass(text) and says_more_than_a_bid(read_terms(text, "a bid"))
    return read_contract(text, rules) if is_contract else as_bid(text, rules)


def as_refused(action: Refused, rules: HouseRules, *, is_call: bool = False) -> Refused:
    """Return the value of an action refused before it was read, or its text if it has none."""
    if not isinstance(action, str):
        return action
    if is_call:
        with suppress(NotationError):
            return read_call(action, rules)
    return action_named(action) or action
