"""The bids that a table has, and what each commits its winner to."""

import functools

from bidwhist import Bid, BidKind, Direction, HouseRules, legal_bids, legal_contracts


def trump_bids(number: int, rules: HouseRules) -> list[Bid]:
    """List the bids of one number that have a trump suit. A table may have no Downtown."""
    bids = legal_bids(rules=rules)
    return [bid for bid in bids if bid.number == number and bid.kind is not BidKind.NO_TRUMP]


@functools.lru_cache(maxsize=1024)
def direction_shown(bid: Bid, rules: HouseRules) -> Direction | None:
    """Give the direction that a bid commits its winner to, if any."""
    directions = {contract.direction for contract in legal_contracts(bid, rules=rules)}
    return directions.pop() if len(directions) == 1 else None
