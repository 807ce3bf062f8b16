"""A table, its result, and a round of them."""

from typing import NamedTuple

import attrs

from bidwhist._basics.wording import quote

Pair = tuple[str, str]


@attrs.frozen
class Result:
    """How one table's game ended. The numbers are in the order of the table's teams."""

    winner: str | None
    """None if both teams withdrew."""
    points: tuple[int, int] = (0, 0)
    """Each team's score, with any walkover points."""
    hands_won: tuple[int, int] = (0, 0)
    """The hands in which each made its bid, or set the other's."""
    bostons: tuple[int, int] = (0, 0)
    """The hands in which each had all 13 books."""
    forfeit: bool = False
    """Whether a withdrawal decided it, or a forfeit on its score sheet."""


@attrs.frozen
class Table:
    """Two teams that meet in a round."""

    number: int
    """Counted from 1."""
    teams: tuple[str, str]
    """In stay-and-move, the first is the team that stays."""
    result: Result | None = None
    """None while the game is still to be reported."""


class Round(NamedTuple):
    tables: tuple[Table, ...]
    byes: tuple[str, ...]
    is_seated: bool = True  # A knockout may know some of a round's tables before the rest.

    @property
    def is_complete(self) -> bool:
        return self.is_seated and all(table.result for table in self.tables)


def described(round: int, table: Table) -> str:
    return f"round {round}, table {table.number} ({' v '.join(map(quote, table.teams))})"
