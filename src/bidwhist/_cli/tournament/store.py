"""The tournament's file, which several terminals may be changing at once."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bidwhist import BidWhistError, RecordError, records
from bidwhist._basics import files
from bidwhist.tournament import Tournament

from ..saved_games import no_custom_scoring


def _check_is_new(path: str) -> None:
    if os.path.lexists(path):
        raise BidWhistError(f"{path}: It exists already, and is left as it is. Use another name.")


@contextmanager
def _opening(path: str) -> Iterator[None]:
    if not os.path.exists(path):
        raise BidWhistError(f"{path}: There is no such file. 'new' starts a tournament.")
    try:
        with no_custom_scoring("tournament"):
            yield
    except RecordError as error:
        raise RecordError(f"{path}: {error}") from error


def load(path: str) -> Tournament:
    with _opening(path):
        return records.load(path, Tournament)


def create(path: str, tournament: Tournament) -> None:
    _check_is_new(path)
    with files.locked(path):
        _check_is_new(path)
        records.save(tournament, path)


def change(path: str, how: Callable[[Tournament], Tournament]) -> tuple[Tournament, Tournament]:
    """Change the tournament as it is now, and give it as it was before and after."""
    before = []
    with _opening(path):
        after = records.update(path, Tournament, lambda day: how(before.append(day) or day))  # type: ignore[func-returns-value]
    return before[0], after
