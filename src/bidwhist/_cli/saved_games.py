"""Saved games, and the file of ``play --save``, which other programs may be using too."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager

from bidwhist import Game, RecordError, RulesError, records
from bidwhist._basics import files

from .files import at

_SEED_TAG = "play-seed"


@contextmanager
def no_custom_scoring(noun: str) -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        cause = error.__cause__
        if isinstance(cause, RulesError) and cause.keywords == ("custom_scoring",):
            why = f"This {noun} has a custom scoring, so only the program that has it can open it."
            raise RecordError(why) from error
        raise


def game_in(text: str | bytes) -> Game:
    with no_custom_scoring("game"):
        return records.loads(text)


class SaveFile:
    def __init__(self, path: str) -> None:
        self.path = path
        self.game: Game | None = None  # The one to resume.
        self._tags: dict[str, str] = {}
        with at(path):
            self._last_seen = self._read()
            if self._last_seen is not None:
                self.game = game_in(self._last_seen)
                self._tags = dict(records.tags(self._last_seen))

    @property
    def seed(self) -> str | None:
        return self._tags.get(_SEED_TAG)

    def write(self, game: Game, seed: str | None) -> None:
        """Save the game, unless that would overwrite what someone else has saved meanwhile."""
        tags = self._tags if seed is None else self._tags | {_SEED_TAG: seed}
        data = records.dumps(game, tags=tags).encode()
        if self._read() not in (self._last_seen, None):
            why = (
                "Another program has changed this file, so it is left as it is, without your last "
                "move. Run this again to go on from what it holds now"
            )
            raise OSError(errno.EBUSY, why, self.path)
        files.write_atomically(self.path, data)
        self._last_seen = data

    def _read(self) -> bytes | None:
        if not os.path.exists(self.path):
            return None
        with open(self.path, "rb") as file:
            return file.read(files.LARGEST + 1)  # Enough for `records` to see that it is too large.
