"""Which kinds of bid a table has, and how they rank at one number."""

from .._values.kinds import BidKind, Direction
from .keywords import KeywordFields

# The kinds at one number, from the lowest rung to the highest. Those on one rung are equals.
_LADDERS = {
    "no-trump-highest": ((BidKind.UPTOWN, BidKind.DOWNTOWN), (BidKind.NO_TRUMP,)),
    "downtown-over-uptown": ((BidKind.UPTOWN,), (BidKind.DOWNTOWN,), (BidKind.NO_TRUMP,)),
    "number-only": (tuple(BidKind),),
}
RUNGS = {
    order: {kind: rung for rung, kinds in enumerate(ladder) for kind in kinds}
    for order, ladder in _LADDERS.items()
}


def has_kind(kind: BidKind, rules: KeywordFields) -> bool:
    if kind is BidKind.NO_TRUMP:
        return rules.no_trump_bids
    return rules.downtown_bids == "always" or kind is BidKind.UPTOWN


def no_trump_directions(rules: KeywordFields) -> tuple[Direction, ...]:
    if not rules.no_trump_bids:
        return ()
    return (Direction.UPTOWN,) if rules.downtown_bids == "never" else tuple(Direction)
