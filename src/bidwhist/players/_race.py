"""Finding the best of a few options, when each trial of one is a matter of luck."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Option = TypeVar("Option")
Deal = TypeVar("Deal")

_BATCH = 16  # Deals between looks at which options are still in the running.
_BEHIND = 1.6  # An option drops out when it trails by this many standard errors.
_TRIALS_A_SAMPLE = 7  # The cap on the work, however many options there are.


def race(
    options: Sequence[Option],
    trial: Callable[[Option, Deal], float],
    deals: Iterator[Deal],
    samples: int,
) -> Option:
    """Try the options on the same deals, dropping those that fall behind. The first wins a tie."""
    running: list[tuple[Option, list[float]]] = [(option, []) for option in options]
    trials = 0
    for tried in itertools.count(1):
        if len(running) == 1 or tried > samples or trials >= _TRIALS_A_SAMPLE * samples:
            break
        deal = next(deals)
        for option, values in running:
            values.append(trial(option, deal))
        trials += len(running)
        if tried % _BATCH == 0 and tried > _BATCH:
            leader = max((values for _, values in running), key=math.fsum)
            running = [
                (option, values)
                for option, values in running
                if values is leader or not _is_behind(values, leader)
            ]
    return max(running, key=lambda runner: math.fsum(runner[1]))[0]


def _is_behind(values: list[float], leader: list[float]) -> bool:
    gaps = [ahead - value for ahead, value in zip(leader, values, strict=True)]
    mean = math.fsum(gaps) / len(gaps)
    error = math.sqrt(math.fsum([(gap - mean) ** 2 for gap in gaps])) / len(gaps)
    return mean >= _BEHIND * error
