"""Text whose meaning depends on the table: a contract's unsaid aces are the table's."""

from contextlib import suppress

from .._values.bids import Bid, is_pass, read_call, says_more_than_a_bid
from .._values.contracts import Contract, contract_stated
from .._values.kinds import Direction
from .._values.moves import action_named
from .._values.terms import Terms, read_terms
from .._values.text import NotationError
from .errors import Refused
from .house_rules import HouseRules

_DOWNTOWN_ACES_GOOD = {"good": (True,), "bad": (False,), "bidder-chooses": (True, False)}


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
    return read_contract(text, rules) if is_contract else Bid.parse(text)


def as_refused(action: Refused, rules: HouseRules, *, is_call: bool = False) -> Refused:
    """Give the value of an action refused before it was read, or its text if it has none."""
    if not isinstance(action, str):
        return action
    if is_call:
        with suppress(NotationError):
            return read_call(action)
    return action_named(action) or action
