"""What a bid tells the table, going by the contracts that its winner could declare."""

import functools

from bidwhist import Bid, Direction, HouseRules, legal_contracts


@functools.lru_cache(maxsize=1024)
def direction_shown(bid: Bid, rules: HouseRules) -> Direction | None:
    """Give the direction that a bid commits its winner to, if any."""
    directions = {contract.direction for contract in legal_contracts(bid, rules=rules)}
    return directions.pop() if len(directions) == 1 else None
