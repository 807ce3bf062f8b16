"""Whose turn it is to call, which bids a table allows, and which beats which."""

import functools
from collections.abc import Sequence

from .._basics.errors import instance
from .._basics.wording import listed
from .._values.bids import BIDS, PASS, Bid, Call
from .._values.kinds import BidKind
from .._values.seats import LEFT_OF, SEATS, Seat
from .errors import IllegalAction, Reason
from .house_rules import HOME, HouseRules, as_rules
from .kinds_of_bid import RUNGS, has_kind
from .notation import as_bid

_PASSES_THAT_END = (PASS,) * (len(SEATS) - 1)


def next_to_call(last: Seat, calls: tuple[Call, ...], rules: HouseRules) -> Seat | None:
    """Say who speaks after the last caller, or after the dealer at first. None ends the auction."""
    if len(calls) < len(SEATS):
        return LEFT_OF[last]
    is_over = rules.auction == "once-round" or calls[-len(_PASSES_THAT_END) :] == _PASSES_THAT_END
    return None if is_over else LEFT_OF[last]


def still_to_call(seat: Seat, calls: tuple[Call, ...], rules: HouseRules) -> list[Seat]:
    """List who speaks after a seat's last call, if they all pass."""
    seats: list[Seat] = []
    while following := next_to_call(seat, calls, rules):
        seats.append(seat := following)
        calls += (PASS,)
    return seats


def _height(bid: Bid, rules: HouseRules) -> tuple[int, int]:
    return bid.number, RUNGS[rules.bid_order][bid.kind]


def _lowest_number(kind: BidKind, rules: HouseRules) -> int:
    if rules.min_no_trump_bid is not None and kind is BidKind.NO_TRUMP:
        return rules.min_no_trump_bid
    return rules.min_bid


def in_range(bid: Bid, rules: HouseRules) -> bool:
    kind = bid.kind
    return _lowest_number(kind, rules) <= bid.number <= rules.max_bid and has_kind(kind, rules)


def _may_call(call: Call, over: Bid | None, by_dealer: bool, rules: HouseRules) -> bool:
    if call is PASS:
        return not (by_dealer and over is None and rules.dealer_must_bid)
    if not in_range(call, rules):
        return False
    if over is None:
        return True
    if by_dealer and rules.dealer_may_match:
        return _height(call, rules) >= _height(over, rules)
    return _height(call, rules) > _height(over, rules)


@functools.lru_cache(maxsize=1024)
def legal_calls(over: Bid | None, by_dealer: bool, rules: HouseRules) -> tuple[Call, ...]:
    calls: tuple[Call, ...] = (PASS, *BIDS)
    return tuple(call for call in calls if _may_call(call, over, by_dealer, rules))


def check_call(call: Call, over: Bid | None, by_dealer: bool, rules: HouseRules) -> None:
    if not _may_call(call, over, by_dealer, rules):
        raise _refusal(call, over, rules, legal_calls(over, by_dealer, rules))


def outbids(bid: Bid | str, other: Bid | str, *, rules: HouseRules | str = HOME) -> bool:
    """Say whether ``bid`` ranks above ``other``. Of two equals, neither outbids the other.

    >>> outbids("3 No Trump", "3 Uptown"), outbids("3 Downtown", "3 Uptown")
    (True, False)
    """
    rules = as_rules(rules)
    return _height(as_bid(bid, rules), rules) > _height(as_bid(other, rules), rules)


def _standing_bid(over: Bid | str | None, by_dealer: bool, rules: HouseRules) -> Bid | None:
    instance(by_dealer, bool, "by_dealer")
    return None if over is None else as_bid(over, rules)


def legal_bids(
    *, over: Bid | str | None = None, by_dealer: bool = False, rules: HouseRules | str = HOME
) -> tuple[Bid, ...]:
    """List the bids that may be made over the best so far, lowest first.

    >>> print(*legal_bids(over="6 No Trump"), sep=", ")
    7 Uptown, 7 Downtown, 7 No Trump
    """
    rules = as_rules(rules)
    calls = legal_calls(_standing_bid(over, by_dealer, rules), by_dealer, rules)
    return tuple(call for call in calls if call is not PASS)


def validate_bid(
    bid: Bid | str,
    *,
    over: Bid | str | None = None,
    by_dealer: bool = False,
    rules: HouseRules | str = HOME,
) -> Bid:
    """Return the bid if it may be made, or raise `IllegalAction`. A pass is not a bid.

    >>> validate_bid("3 no", over="3 Uptown")
    Bid.parse('3 No Trump')
    """
    rules = as_rules(rules)
    bid, over = as_bid(bid, rules), _standing_bid(over, by_dealer, rules)
    if not _may_call(bid, over, by_dealer, rules):
        raise _refusal(bid, over, rules, legal_bids(over=over, by_dealer=by_dealer, rules=rules))
    return bid


def _refusal(
    call: Call, over: Bid | None, rules: HouseRules, allowed: tuple[Call, ...]
) -> IllegalAction:
    if call is PASS:
        reason, why = Reason.DEALER_MUST_BID, "At this table the dealer must bid after three passes"
    elif over is None or not in_range(call, rules):
        reason, why = Reason.BID_OUT_OF_RANGE, _why_out_of_range(call, rules)
    else:
        reason, why = (
            Reason.BID_TOO_LOW,
            f"{call} does not beat {over}: {_why_low(call, over, rules)}",
        )
    bids = [each for each in allowed if each is not PASS]
    if not bids:
        advice = f"No bid can beat {over}, so pass."
    else:
        lowest = listed(_lowest_bids(bids), "or")
        advice = f"{lowest[0].upper()}{lowest[1:]} would {'take it' if over else 'do'}."
    return IllegalAction(f"{why}. {advice}", reason, call, allowed)


def _why_out_of_range(bid: Bid, rules: HouseRules) -> str:
    if not has_kind(bid.kind, rules):
        return f"{bid} is not allowed: nobody bids {bid.kind} at this table"
    if bid.number > rules.max_bid:
        return f"{bid} is too high: the highest bid at this table is {rules.max_bid}"
    which = f"{bid.kind} bid" if rules.min_no_trump_bid and rules.no_trump_bids else "bid"
    return (
        f"{bid} is too low: the lowest {which} at this table is {_lowest_number(bid.kind, rules)}"
    )


def _why_low(bid: Bid, over: Bid, rules: HouseRules) -> str:
    if bid == over:
        return "it is the same bid"
    if bid.number != over.number:
        return "a higher number beats a lower one"
    if outbids(over, bid, rules=rules):
        return f"at one number, {over.kind} ranks above {bid.kind}"
    return f"at one number, {over.kind} and {bid.kind} are equals"


def _lowest_bids(bids: Sequence[Bid]) -> list[str]:
    """Name the lowest bid of each kind. Two kinds that complete a number become 'any 4'."""
    lowest = {bid.kind: bid for bid in reversed(bids)}
    names: list[str] = []
    for bid in (bid for bid in bids if bid == lowest[bid.kind]):
        any_kind = all(Bid(bid.number, kind) in bids for kind in BidKind)
        names.append(f"any {bid.number}" if any_kind else str(bid))
    return list(dict.fromkeys(names))
