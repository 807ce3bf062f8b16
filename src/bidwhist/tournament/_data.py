"""A tournament's seats and results as plain data, and back."""

from typing import Any, TypeVar

import attrs

from bidwhist import RecordError
from bidwhist import _saved as saved
from bidwhist._basics.errors import whole_number

from ._reports import from_totals
from ._rotations import Seating
from ._tables import Table

T = TypeVar("T")

FORMAT = saved.TOURNAMENT

_PLACE, _NUMBERS = ("round", "table"), ("points", "hands_won", "bostons")


def _two(value: object, kind: type[T], what: str) -> tuple[T, T]:
    if len(items := saved.expect(value, list, what)) != 2:
        raise RecordError(f"{what} must have one item for each of two teams.")
    first, second = (saved.expect(item, kind, f"Each item of {what.lower()}") for item in items)
    return first, second


def seating_data(seating: Seating) -> dict[str, Any]:
    return {"tables": [list(pair) for pair in seating.pairs], "byes": list(seating.byes)}


def read_seating(data: Any) -> Seating:
    pairs = (_two(pair, str, "A table") for pair in data["tables"])
    return Seating(tuple(pairs), tuple(data["byes"]))


def result_data(round: int, table: Table) -> dict[str, Any]:
    assert table.result is not None
    return {
        "round": round,
        "table": table.number,
        "teams": list(table.teams),
        "winner": table.result.winner,
        **{key: list(getattr(table.result, key)) for key in _NUMBERS},
        "forfeit": table.result.forfeit,
    }


def read_result(data: Any) -> tuple[int, Table]:
    round, number = (whole_number(data[key], f"A {key}") for key in _PLACE)
    with saved.reading(f"round {round}, table {number}"):
        table = Table(number, _two(data["teams"], str, "'teams'"))
        totals = (
            dict(zip(table.teams, _two(data[key], int, f"'{key}'"), strict=True))
            for key in _NUMBERS
        )
        result = from_totals(round, table, data["winner"], *totals)
        result = attrs.evolve(result, forfeit=data["forfeit"])
    return round, attrs.evolve(table, result=result)
