"""Finding the best of a few options, when each trial of one is a matter of luck.

This file is never compiled. Every deal passes through it, so here Ctrl-C is heard.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

Option = TypeVar("Option")
Deal = TypeVar("Deal")

_DUST = 1e-9  # Sums that differ by less are equal but for rounding.


class Pace(NamedTuple):
    """How long a race is, and how soon it gives up on an option."""

    deals: float  # At most, as a share of the player's samples.
    trials: float  # The same, however many options there are.
    first_look: int  # Deals before any option drops out.
    behind: float  # An option drops out when it trails by this many standard errors.
    tie: float = 0.5  # The first option wins unless it trails by this many.


def race(
    options: Sequence[Option],
    trial: Callable[[Option, Deal], float],
    deal: Callable[[], Deal],
    samples: int,
    pace: Pace,
) -> Option:
    """Try the options on the same deals, dropping those that fall behind. The first wins a tie."""
    firsts: list[float] = []
    running = [(options[0], firsts), *((option, list[float]()) for option in options[1:])]
    deals = trials = 0
    while len(running) > 1 and deals / pace.deals < samples and trials / pace.trials < samples:
        dealt = deal()
        for option, values in running:
            values.append(trial(option, dealt))
        deals, trials = deals + 1, trials + len(running)
        if deals >= pace.first_look and deals % 8 == 0:
            leader = _leader(running)[1]
            running = [
                (option, values)
                for option, values in running
                if values is leader or not _is_behind(values, leader, pace.behind)
            ]
    best, leader = _leader(running)
    is_tied = running[0][1] is firsts and not _is_behind(firsts, leader, pace.tie)
    return options[0] if is_tied else best


def _leader(running: list[tuple[Option, list[float]]]) -> tuple[Option, list[float]]:
    sums = [math.fsum(values) for _, values in running]
    least = max(sums) - _DUST
    return next(runner for runner, total in zip(running, sums, strict=True) if total >= least)


def _is_behind(values: list[float], leader: list[float], errors: float) -> bool:
    """One that has never differed from the leader is behind too: there is no more to learn."""
    if not values:
        return False
    gap = math.fsum(leader) - math.fsum(values)
    variance = math.dist(leader, values) ** 2 - gap**2 / len(values)
    return gap + _DUST >= errors * math.sqrt(max(variance, 0.0))
