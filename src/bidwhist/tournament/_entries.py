"""The checks on what a tournament is set up with."""

import itertools
import re
from collections.abc import Collection, Iterable, Set

from bidwhist import BidWhistError
from bidwhist._basics.arguments import instance, wrong_type
from bidwhist._basics.names import name_key
from bidwhist._basics.wording import listed, quote

from ._standings import MEASURES

MOST_TEAMS = 1000


def _in_order(names: Iterable[str], what: str, most: int) -> list[str]:
    """Stop one past the most, since the names may never end."""
    if isinstance(names, str | Set) or not isinstance(names, Iterable):
        raise wrong_type(what, "a list of names, in order", names)
    return [instance(name, str, "A name") for name in itertools.islice(names, most + 1)]


def teams_by_key(teams: Iterable[str]) -> dict[str, str]:
    if len(names := _in_order(teams, "The teams", MOST_TEAMS)) > MOST_TEAMS:
        raise BidWhistError(f"A tournament has at most {MOST_TEAMS:,} teams.")
    by_key: dict[str, str] = {}
    for name in names:
        if not (key := name_key(name)):
            raise BidWhistError("A team's name cannot be blank.")
        if key in by_key:
            both = f"{quote(by_key[key])} and {quote(name)}"
            raise BidWhistError(f"{both} are the same name. Give each team a name of its own.")
        by_key[key] = str(name)
    if len(by_key) < 2:
        raise BidWhistError(f"A tournament needs at least 2 teams, not {len(by_key)}.")
    return by_key


def one_of(choices: Collection[str], typed: str, noun: str) -> str:
    word = re.sub(r"[\s_-]+", "-", instance(typed, str, f"The {noun}").strip().casefold())
    if word not in choices:
        raise BidWhistError(f"There is no {noun} {quote(typed)}. Use {listed(choices, 'or')}.")
    return word


def measures(rank_by: Iterable[str]) -> tuple[str, ...]:
    typed = _in_order([rank_by] if isinstance(rank_by, str) else rank_by, "rank_by", len(MEASURES))
    chosen = tuple(one_of(MEASURES, each, "ranking") for each in typed)
    if not chosen or len(set(chosen)) < len(chosen):
        raise BidWhistError(f"Rank by one or more of {listed(MEASURES)}, and by none twice.")
    return chosen
