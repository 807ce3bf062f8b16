"""``bidwhist match``: how often one player beats another."""

import argparse
import contextlib
import os
import pkgutil
import random
import shlex
import sys
import traceback
from collections.abc import Callable, Iterator

from bidwhist import BidWhistError, players
from bidwhist._basics.typed import whole_number_in
from bidwhist._basics.wording import printable, quote, suggestion

from .match_workers import pool_of, worker_count
from .output import Report, add_json_flag
from .table_rules import add_rules_flags, rules_from

_Maker = Callable[[random.Random], players.Player]

_BUILT_IN: dict[str, _Maker] = {
    "random": players.RandomPlayer,
    "baseline": players.BaselinePlayer,
    "coach": players.CoachPlayer,
    "learned": players.LearnedPlayer,
    "search": players.SearchPlayer,
}
_KINDS = f"{', '.join(_BUILT_IN)}, or module:name for your own"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", metavar="A", help=_KINDS)
    parser.add_argument("second", metavar="B", help="the same, for the other team")
    parser.add_argument(
        "--pairs", type=int, default=100, metavar="N", help="pairs of games (default: 100)"
    )
    parser.add_argument("--seed", metavar="S", help="a number or a word, to get the same match")
    parser.add_argument(
        "--workers", type=int, metavar="N", help="processes to use (default: one for each core)"
    )
    add_json_flag(parser)
    add_rules_flags(parser)


def run(arguments: argparse.Namespace) -> Report:
    rules, pairs, seed = rules_from(arguments), arguments.pairs, arguments.seed
    if seed is not None and (number := whole_number_in(seed)) is not None and str(number) == seed:
        seed = number
    workers = min(worker_count(arguments.workers), pairs)
    names = arguments.first, arguments.second
    # What a player prints is no part of the answer.
    with _current_folder_for(names), contextlib.redirect_stdout(sys.stderr):
        first, second = map(_Named, names)
        with _faults_told(), pool_of(workers) as pool, _progress(pairs) as progress:
            result = players.match(
                first, second, rules=rules, pairs=pairs, seed=seed, executor=pool, progress=progress
            )
    line = f"{first.__name__} against {second.__name__}, seed {result.seed}: {result}"
    data = {
        "first": first.__name__,
        "second": second.__name__,
        "seed": result.seed,
        "games": result.games,
        "rate": result.rate,
        "interval": result.interval,
        "rules": rules.to_dict(),
    }
    return Report([printable(line)], data)


class _Named:
    """Makes a player. It goes to other processes as its name, so a lambda gets there too."""

    def __init__(self, name: str) -> None:
        self.__name__ = name
        _maker_called(name)

    def __call__(self, rng: random.Random) -> players.Player:
        return _maker_called(self.__name__)(rng)


def _maker_called(name: str) -> _Maker:
    module, colon, inner = name.partition(":")
    if not colon and (built_in := _BUILT_IN.get(name.strip().lower())):
        return built_in
    parts = (*module.split("."), *inner.split("."))
    if module.endswith(".py") or not all(part.isidentifier() for part in parts):
        advice = suggestion(name, _BUILT_IN) or " The class Bot in mine.py is mine:Bot."
        raise BidWhistError(f"There is no player {quote(name)}. Say {_KINDS}.{advice}")
    try:
        maker: _Maker = pkgutil.resolve_name(name)
    except (Exception, SystemExit) as error:  # A script may exit as it is imported.
        is_missing = isinstance(error, ImportError | AttributeError) and error.name in parts
        if not is_missing:
            _show_traceback(error)
        raise BidWhistError(f"Cannot load {quote(name)}. {_in_words(error)}") from error
    if not callable(maker):
        raise BidWhistError(f"{quote(name)} is no class or function, so it cannot make a player.")
    return maker


@contextlib.contextmanager
def _current_folder_for(names: tuple[str, str]) -> Iterator[None]:
    """Look there for modules, as ``python -m`` does and an installed command does not."""
    path = sys.path[:]
    if any(":" in name for name in names):
        sys.path.insert(0, os.getcwd())
    try:
        yield
    finally:
        sys.path[:] = path


@contextlib.contextmanager
def _progress(pairs: int) -> Iterator[Callable[[players.MatchResult], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    width = 0

    def show(text: str) -> None:
        nonlocal width
        print(f"\r{text:{width}}\r", end="", file=sys.stderr, flush=True)
        width = len(text)

    show(f"0 of {pairs:,} pairs")
    try:
        yield lambda so_far: show(f"{so_far.games // 2:,} of {pairs:,} pairs: {so_far.rate:.1%}")
    finally:
        show("")


@contextlib.contextmanager
def _faults_told() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not hasattr(error, "pair_seed"):
            raise
        if not isinstance(error, BidWhistError):  # A refusal says all that there is to say.
            _show_traceback(error)
        notes, seed = error.__notes__[:-1], shlex.quote(str(error.pair_seed))
        again = f"To replay it, run the same command with --pairs 1 --seed={seed}"
        raise BidWhistError(" ".join([_in_words(error), *notes, again])) from error


def _in_words(error: BaseException) -> str:
    if isinstance(error, BidWhistError):
        return str(error)
    return f"{type(error).__name__}: {error}".rstrip(".: ") + "."


def _show_traceback(error: BaseException) -> None:
    """Show where a player's own code failed. Its notes come after, in the command's words."""
    notes = getattr(error, "__notes__", ())
    with contextlib.suppress(OSError):
        for line in "".join(traceback.format_exception(error)).splitlines():
            if line not in notes:
                print(printable(line), file=sys.stderr)
