"""One table in one SQLite file: a token for each seat, who sits there, and the games."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Literal

from bidwhist import Game, Seat, records

Sitter = Literal["person", "computer", "nobody"]

# A file from an earlier release lacks the last two, and gains them when it is opened.
TABLES = (
    "seats (seat TEXT PRIMARY KEY, token TEXT)",
    "game (id INTEGER PRIMARY KEY, revision INT, record)",
    "sitters (seat TEXT PRIMARY KEY, sitter TEXT)",
    "finished (revision INTEGER PRIMARY KEY, record)",
)


class Store:
    def __init__(self, path: Path, first_game: Game) -> None:
        """Open a table. ``first_game`` is used only if the file has no game yet."""
        self._path = path
        path.touch(mode=0o600)  # It holds every token and every card.
        for table in TABLES:
            self._run(f"CREATE TABLE IF NOT EXISTS {table}")
        self._run("INSERT OR IGNORE INTO game VALUES (1, 0, ?)", records.dumps(first_game))
        for seat in Seat:
            token = secrets.token_urlsafe(24)
            self._run("INSERT OR IGNORE INTO seats VALUES (?, ?)", seat.value, token)
        saved = dict(self._run("SELECT seat, token FROM seats"))
        self.tokens: dict[Seat, str] = {seat: saved[seat.value] for seat in Seat}

    def seat_of(self, token: str) -> Seat | None:
        for seat, its_token in self.tokens.items():
            if secrets.compare_digest(token.encode(), its_token.encode()):
                return seat
        return None

    def sitters(self) -> dict[Seat, Sitter]:
        saved = dict(self._run("SELECT seat, sitter FROM sitters"))
        return {seat: saved.get(seat.value, "nobody") for seat in Seat}

    def sit_down(self, seat: Seat, *, over_computer: bool = False) -> None:
        """Note that a person has this seat, if it is empty or they asked a computer for it."""
        if over_computer:
            self._run("INSERT OR REPLACE INTO sitters VALUES (?, 'person')", seat.value)
        elif self.sitters()[seat] == "nobody":
            self._run("INSERT OR IGNORE INTO sitters VALUES (?, 'person')", seat.value)

    def load(self) -> tuple[int, Game]:
        """Return the game and its revision, which counts every change ever made at this table."""
        [(revision, record)] = self._run("SELECT revision, record FROM game")
        return revision, records.loads(record)

    def replace(
        self, revision: int, game: Game, *new_computers: Seat, leaver: Seat | None = None
    ) -> bool:
        """Save the game that follows a revision, unless another has followed it already.

        A finished game is set aside when a new one replaces it. Computers take only empty seats,
        and that of a ``leaver``.
        """
        is_young = game.outcome is None and len(game.hands) == 1  # Or there is no need to look.
        is_new = is_young and self.load()[1].outcome is not None
        copy = "INSERT INTO finished SELECT revision, record FROM game WHERE revision = ?"
        # One statement both checks and writes, so of two at once exactly one finds its row.
        update = "UPDATE game SET revision = revision + 1, record = ? WHERE revision = ?"
        with self._transaction() as connection:
            if is_new:
                connection.execute(copy, (revision,))
            if not connection.execute(update, (records.dumps(game), revision)).rowcount:
                return False
            seats = [(seat.value,) for seat in new_computers]
            connection.executemany("INSERT OR IGNORE INTO sitters VALUES (?, 'computer')", seats)
            if leaver is not None:
                connection.execute("REPLACE INTO sitters VALUES (?, 'computer')", (leaver.value,))
        return True

    def games_before(self, revision: int) -> int:
        return int(self._run("SELECT count(*) FROM finished WHERE revision < ?", revision)[0][0])

    def finished_game(self, number: int) -> Game:
        """Return a game that was set aside, counting from 1."""
        query = "SELECT record FROM finished ORDER BY revision LIMIT 1 OFFSET ?"
        return records.loads(self._run(query, number - 1)[0][0])

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        # A connection each, because requests run in different threads.
        with closing(sqlite3.connect(self._path)) as connection, connection:
            yield connection

    def _run(self, sql: str, *values: object) -> list[Any]:
        with self._transaction() as connection:
            return connection.execute(sql, values).fetchall()
