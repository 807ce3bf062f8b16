"""What the winner of a bid may declare."""

import functools

from .._basics.wording import listed, quote
from .._values.bids import Bid, is_pass, says_more_than_a_bid
from .._values.cards import Suit
from .._values.contracts import Contract, contract_stated, fits
from .._values.kinds import DIRECTION_OF, BidKind, Direction
from .._values.terms import Terms, read_terms
from .._values.text import NotationError, words_of
from .bidding import in_range, validate_bid
from .errors import IllegalAction, Reason
from .house_rules import HOME, HouseRules

_DOWNTOWN_ACES_GOOD = {"good": (True,), "bad": (False,), "bidder-chooses": (True, False)}


def _kinds_open_to(bid: Bid, rules: HouseRules) -> list[BidKind]:
    if rules.winner_declares == "any-kind":
        return [kind for kind in BidKind if in_range(Bid(bid.number, kind), rules)]
    if rules.winner_declares == "either-direction" and bid.kind in DIRECTION_OF:
        return list(DIRECTION_OF)
    return [bid.kind]


def _aces_good(direction: Direction, rules: HouseRules) -> tuple[bool, ...]:
    """List the ways that aces may rank. The first stands when nothing is said of them."""
    return _DOWNTOWN_ACES_GOOD[rules.downtown_aces] if direction is Direction.DOWNTOWN else (True,)


@functools.lru_cache(maxsize=1024)
def contracts_after(bid: Bid, rules: HouseRules) -> tuple[Contract, ...]:
    return tuple(
        Contract(Bid(bid.number, kind), trump=trump, direction=direction, aces_good=aces_good)
        for kind in _kinds_open_to(bid, rules)
        for direction in ([DIRECTION_OF[kind]] if kind in DIRECTION_OF else Direction)
        for trump in (Suit if kind in DIRECTION_OF else [None])
        for aces_good in _aces_good(direction, rules)
    )


def legal_contracts(bid: Bid | str, *, rules: HouseRules = HOME) -> tuple[Contract, ...]:
    """List what the winner of a bid may declare.

    >>> print(*legal_contracts("3 No Trump"), sep=", ")
    3 No Trump Uptown, 3 No Trump Downtown
    """
    return contracts_after(validate_bid(bid, rules=rules), rules)


def check_contract(contract: Contract, bid: Bid, rules: HouseRules) -> None:
    if contract not in contracts_after(bid, rules):
        raise wrong_contract(contract, bid, rules)


def check_can_occur(contract: Contract, rules: HouseRules) -> None:
    """Refuse a contract that no auction at this table could lead to."""
    check_contract(contract, validate_bid(contract.bid, rules=rules), rules)


def wrong_contract(declared: Contract | str, bid: Bid, rules: HouseRules) -> IllegalAction:
    allowed = contracts_after(bid, rules)
    if isinstance(declared, str):
        why = f"{quote(declared)} does not fit the winning bid, {bid}"
    elif declared.aces_good in _aces_good(declared.direction, rules):
        why = f"{declared} does not fit the winning bid, {bid}"
    else:
        why = f"{declared} cannot be played: at this table aces are {rules.downtown_aces} Downtown"
    message = f"{why}. Declare {listed(allowed, 'or')}."
    return IllegalAction(message, Reason.WRONG_CONTRACT, declared, allowed)


def _with_table_aces(terms: Terms, direction: Direction | None, rules: HouseRules) -> Terms:
    if terms.aces_good is not None or direction is None:
        return terms
    return terms._replace(aces_good=_aces_good(direction, rules)[0])


def read_contract(text: str, rules: HouseRules) -> Contract:
    """Read a whole contract, in which unsaid aces are the table's."""
    terms = read_terms(text, "a contract")
    return contract_stated(_with_table_aces(terms, terms.direction, rules), text)


def declared_terms(text: str, bid: Bid, rules: HouseRules) -> Terms:
    # A lone D is the suit where there is one to name, and otherwise the direction.
    if words_of(text) == ("d",) and any(each.trump for each in contracts_after(bid, rules)):
        return Terms(trump=Suit.DIAMONDS)
    return read_terms(text, "a contract")


def contract_fitting(terms: Terms, text: str, bid: Bid, rules: HouseRules) -> Contract | None:
    """Find the one legal contract that fits what was said, or None if none does."""
    allowed = contracts_after(bid, rules)
    fitting = [
        each for each in allowed if fits(each, _with_table_aces(terms, each.direction, rules))
    ]
    if len(fitting) > 1:
        raise NotationError(f"{quote(text)} could mean {listed(fitting, 'or')}. Say which.")
    return fitting[0] if fitting else None


def bid_to_score(played: Bid | Contract | str, rules: HouseRules) -> Bid:
    """Take a bid or a whole contract, provided that this table could have played it."""
    if isinstance(played, str):
        is_contract = not is_pass(played) and says_more_than_a_bid(read_terms(played, "a bid"))
        played = read_contract(played, rules) if is_contract else Bid.parse(played)
    if isinstance(played, Contract):
        check_can_occur(played, rules)
        return played.bid
    return validate_bid(played, rules=rules)
