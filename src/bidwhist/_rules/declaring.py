"""What the winner of a bid may declare."""

import functools

from .._basics.wording import listed, quote
from .._values.bids import Bid
from .._values.cards import Suit
from .._values.contracts import Contract
from .._values.kinds import DIRECTION_OF, BidKind
from .bidding import in_range, validate_bid
from .errors import IllegalAction, Reason
from .house_rules import HOME, HouseRules, as_rules
from .kinds_of_bid import has_kind, no_trump_directions
from .notation import aces_good_choices


def _kinds_open_to(bid: Bid, rules: HouseRules) -> list[BidKind]:
    if rules.winner_declares == "any-kind":
        return [kind for kind in BidKind if in_range(Bid(bid.number, kind), rules)]
    if rules.winner_declares == "either-direction" and bid.kind in DIRECTION_OF:
        return [kind for kind in DIRECTION_OF if has_kind(kind, rules)]
    return [bid.kind]


@functools.lru_cache(maxsize=1024)
def contracts_after(bid: Bid, rules: HouseRules) -> tuple[Contract, ...]:
    return tuple(
        Contract(Bid(bid.number, kind), trump=trump, direction=direction, aces_good=aces_good)
        for kind in _kinds_open_to(bid, rules)
        for direction in (
            [DIRECTION_OF[kind]] if kind in DIRECTION_OF else no_trump_directions(rules)
        )
        for trump in (Suit if kind in DIRECTION_OF else [None])
        for aces_good in aces_good_choices(direction, rules)
    )


def legal_contracts(bid: Bid | str, *, rules: HouseRules | str = HOME) -> tuple[Contract, ...]:
    """List what the winner of a bid may declare.

    >>> print(*legal_contracts("3 No Trump"), sep=", ")
    3 No Trump Uptown, 3 No Trump Downtown
    """
    return contracts_after(validate_bid(bid, rules=rules), as_rules(rules))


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
    elif not has_kind(declared.bid.kind, rules):
        why = f"{declared} cannot be played: this table has no {declared.bid.kind} bids"
    elif declared.trump is None and declared.direction not in no_trump_directions(rules):
        why = f"{declared} cannot be played: at this table low cards never win"
    elif declared.aces_good in aces_good_choices(declared.direction, rules):
        why = f"{declared} does not fit the winning bid, {bid}"
    else:
        why = f"{declared} cannot be played: at this table aces are {rules.downtown_aces} Downtown"
    message = f"{why}. Declare {listed(allowed, 'or')}."
    return IllegalAction(message, Reason.WRONG_CONTRACT, declared, allowed)
