"""One table in one SQLite file: a token for each seat, and the game."""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from bidwhist import Game, Seat, records


class Store:
    def __init__(self, path: Path, first_game: Game) -> None:
        """Open a table. ``first_game`` is used only if the file has no game yet."""
        self._path = path
        path.touch(mode=0o600)  # It holds every token and every card.
        self._run("CREATE TABLE IF NOT EXISTS seats (seat TEXT PRIMARY KEY, token TEXT)")
        self._run("CREATE TABLE IF NOT EXISTS game (id INTEGER PRIMARY KEY, revision INT, record)")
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

    def load(self) -> tuple[int, Game]:
        """Give the game and its revision, which counts every change ever made at this table."""
        [(revision, record)] = self._run("SELECT revision, record FROM game")
        return revision, records.loads(record)

    def replace(self, revision: int, game: Game) -> bool:
        """Save the game that follows a revision, unless another has followed it already."""
        # One statement both checks and writes, so of two at once exactly one finds its row.
        update = "UPDATE game SET revision = revision + 1, record = ? WHERE revision = ?"
        return bool(self._run(f"{update} RETURNING id", records.dumps(game), revision))

    def _run(self, sql: str, *values: object) -> list[Any]:
        # A connection each, because requests run in different threads.
        with closing(sqlite3.connect(self._path)) as connection, connection:
            return connection.execute(sql, values).fetchall()
