"""Matches: many games between two kinds of player, each played from both sides."""

import collections
import contextlib
import functools
import math
import pickle
import random
import statistics
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, Executor, Future
from typing import SupportsIndex, TypeAlias

import attrs

from bidwhist import BidWhistError, Game, HouseRules, Seat, Team
from bidwhist._basics.errors import whole_number, wrong_type
from bidwhist._basics.wording import quote
from bidwhist._rules.house_rules import as_rules

from ._game import HOME, MOST_HANDS, Player, check_can_end, not_over, play_hands

Maker: TypeAlias = Callable[[random.Random], Player]

_Z = statistics.NormalDist().inv_cdf(0.975)
_KEPT = "__notes__", "pair_seed"  # What a match adds to an error.
_MOST_WAITING = 1000  # Pairs handed to an executor at once, so that memory stays level.


@attrs.frozen(repr=False)
class MatchResult:
    """How the first player of a `match` did. Its ``str`` says so in a line."""

    seed: int | str
    """The seed that was given or drawn. It plays the same match again."""
    _pairs: tuple[int, ...]  # How many the first player lost, split and won.

    @property
    def games(self) -> int:
        """How many games were played: two for each pair."""
        return 2 * sum(self._pairs)

    @property
    def rate(self) -> float:
        """The share of the games that the first player won, from 0 to 1."""
        return self._wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the `rate`.

        The two games of a pair share their deals, so they are not independent. This is Wilson's
        interval for as many independent games as would vary as much as the pairs did. One pair
        won and one lost are added to that estimate, so that a short match is never sure.
        """
        lost, split, won = self._pairs
        pairs = lost + split + won
        mean = (won + 1 + split / 2) / (pairs + 2)
        variance = (won + 1 + split / 4) / (pairs + 2) - mean**2
        rate, pull = self.rate, _Z**2 * variance / (pairs * mean * (1 - mean))
        reach = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4)
        low, high = ((rate + pull / 2 + sign * reach) / (1 + pull) for sign in (-1, 1))
        return low if rate > 0 else 0.0, high if rate < 1 else 1.0

    @property
    def _wins(self) -> int:
        return self._pairs[1] + 2 * self._pairs[2]

    def __str__(self) -> str:
        low, high = self.interval
        return (
            f"won {self._wins:,} of {self.games:,} games: {self.rate:.1%} "
            f"(95% interval {low:.1%} to {high:.1%})"
        )

    def __repr__(self) -> str:
        return f"<MatchResult of seed {self.seed!r}: {self}>"


def match(
    first: Callable[[random.Random], Player],
    second: Callable[[random.Random], Player],
    /,
    *,
    rules: HouseRules | str = HOME,
    pairs: SupportsIndex,
    seed: SupportsIndex | str | None = None,
    executor: Executor | None = None,
    progress: Callable[[MatchResult], object] | None = None,
) -> MatchResult:
    """Play ``pairs`` of games, each on the same deals with the teams swapped, and rate ``first``.

    ``first`` and ``second`` each make a player from an rng, as the built-in classes do, and are
    called once for each seat and game. One ``seed`` gives one result, with any ``executor`` or
    none. ``progress`` is called with the result so far after each pair.

    An illegal action or a player's exception stops the match. Its notes name the player, and its
    ``pair_seed`` is the seed that plays that pair alone.

    >>> from bidwhist.players import BaselinePlayer, RandomPlayer
    >>> print(match(BaselinePlayer, RandomPlayer, pairs=5, seed=1))
    won 10 of 10 games: 100.0% (95% interval 56.6% to 100.0%)
    """
    for maker, which in ((first, "first"), (second, "second")):
        if not callable(maker):
            raise wrong_type(f"The {which} player", "a class or function that makes one", maker)
    if (count := whole_number(pairs, "pairs")) < 1:
        raise BidWhistError(f"A match needs at least one pair of games, not {count}.")
    if executor is not None and not isinstance(executor, Executor):
        expected = "a concurrent.futures.Executor, such as a Dask client's get_executor()"
        raise wrong_type("executor", expected, executor)
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "a function that takes a MatchResult", progress)
    check_can_end(rules := as_rules(rules))
    if seed is None:
        seed = random.SystemRandom().randrange(10**9)
    if not isinstance(seed, str):
        seed = whole_number(seed, "A seed that is not text")
    elif not seed.isprintable():
        raise BidWhistError(f"A seed must be printable, to be typed again. {quote(seed)} is not.")

    # The first pair has the match's own seed, so any pair can be played again as a match of one.
    seeds = (seed if number == 1 else f"{seed}/{number}" for number in range(1, count + 1))
    play = functools.partial(_play_pair, first, second, rules)
    tally = [0, 0, 0]
    with contextlib.closing(_in_order(play, seeds, executor)) as results:
        for wins in results:
            tally[wins] += 1
            if progress is not None:
                progress(MatchResult(seed, tuple(tally)))
    return MatchResult(seed, tuple(tally))


def _in_order(
    play: Callable[[int | str], int], seeds: Iterable[int | str], executor: Executor | None
) -> Generator[int, None, None]:
    if executor is None:
        yield from (play(seed) for seed in seeds)
        return
    waiting: collections.deque[Future[int]] = collections.deque()
    try:
        for seed in seeds:
            waiting.append(executor.submit(_play_elsewhere, play, seed))
            if len(waiting) == _MOST_WAITING:
                yield _result(waiting.popleft())
        while waiting:
            yield _result(waiting.popleft())
    except BrokenExecutor:
        waiting.clear()  # It is failing them itself, and in Python 3.11 a cancel would trip it up.
        raise
    finally:
        for future in waiting:
            future.cancel()


def _result(future: Future[int]) -> int:
    while not future.done():  # Windows hears Ctrl-C only between waits.
        with contextlib.suppress(TimeoutError):
            future.exception(timeout=0.1)
    return future.result()


def _play_elsewhere(play: Callable[[int | str], int], seed: int | str) -> int:
    """Play a pair, and make sure that any exception can be pickled, or it would break the pool."""
    try:
        return play(seed)
    except Exception as error:
        if _survives_pickling(error):
            raise
        raise _stand_in(error) from error


def _stand_in(error: BaseException) -> RuntimeError:
    stand_in = RuntimeError(f"{type(error).__name__}: {error}")
    vars(stand_in).update({key: vars(error)[key] for key in _KEPT if key in vars(error)})
    return stand_in


def _survives_pickling(error: Exception) -> bool:
    try:
        again = vars(pickle.loads(pickle.dumps(error)))
        return all(again[key] == vars(error)[key] for key in _KEPT)
    except Exception:
        return False


def _play_pair(first: Maker, second: Maker, rules: HouseRules, seed: int | str) -> int:
    """Play the same deals from both sides, and count the games that ``first`` wins."""
    try:
        try:
            return sum([_winner(first, second, team, rules, seed) is team for team in Team])
        except (StopIteration, SystemExit) as error:  # These would end a loop or a process quietly.
            raise _stand_in(error) from error
    except Exception as error:
        error.add_note(f"To replay it, run the same match with pairs=1 and seed={seed!r}.")
        vars(error)["pair_seed"] = seed
        raise


def _winner(first: Maker, second: Maker, firsts: Team, rules: HouseRules, seed: int | str) -> Team:
    seated, names = {}, {}
    for seat in Seat:
        maker, which = (first, "first") if seat.team is firsts else (second, "second")
        name = f"The {which} player, {_name_of(maker)},"
        seated[seat] = _made(maker, random.Random(f"{seed} {seat}"), name)
        names[seat] = f"{name} sat {seat} and"
    deals = random.Random(f"{seed} deals")
    game = play_hands(Game(rules=rules, rng=deals), seated, names, deals, MOST_HANDS)
    if game.outcome is None:
        raise not_over(game, MOST_HANDS, can_wait=False)
    return game.outcome.winner


def _made(maker: Maker, rng: random.Random, name: str) -> Player:
    try:
        player = maker(rng)
        if not callable(player) or isinstance(player, type):
            raise wrong_type("A player", "a callable that takes a View", player)
    except (Exception, SystemExit) as error:
        error.add_note(
            f"{name} could not be made. A match calls it with an rng, and needs a player back. "
            "If it is a player already, make it with a function: def make(rng): return player."
        )
        raise
    return player


def _name_of(maker: object) -> str:
    while isinstance(maker, functools.partial):
        maker = maker.func
    return getattr(maker, "__name__", type(maker).__name__)
