"""The checks on what a tournament is set up with."""

import re
from collections.abc import Collection, Iterable

from bidwhist import BidWhistError
from bidwhist._basics.errors import instance
from bidwhist._basics.typed import in_order
from bidwhist._basics.wording import listed, quote

from ._standings import MEASURES

MOST_TEAMS = 1000


def one_of(choices: Collection[str], typed: str, noun: str) -> str:
    word = re.sub(r"[\s_-]+", "-", instance(typed, str, f"The {noun}").strip().casefold())
    if word not in choices:
        raise BidWhistError(f"There is no {noun} {quote(typed)}. Use {listed(choices, 'or')}.")
    return word


def measures(rank_by: Iterable[str]) -> tuple[str, ...]:
    typed = in_order([rank_by] if isinstance(rank_by, str) else rank_by, "rank_by", len(MEASURES))
    chosen = tuple(one_of(MEASURES, each, "ranking") for each in typed)
    if not chosen or len(set(chosen)) < len(chosen):
        raise BidWhistError(f"Rank by one or more of {listed(MEASURES)}, and by none twice.")
    return chosen
