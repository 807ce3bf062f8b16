"""A tournament's seats and results as plain data, and back."""

from typing import Any, TypeVar

import attrs

from bidwhist import RecordError
from bidwhist._basics import saved
from bidwhist._basics.arguments import whole_number
from bidwhist._rules.versions import RULES_2

from ._reports import from_totals
from ._rotations import Seating
from ._tables import Table

T = TypeVar("T")

_VERSION_1 = saved.shape(
    "teams movement rounds rank_by bye_is_win withdrawn",
    rules=RULES_2,
    seats=saved.shape("tables byes"),
    results=saved.shape("round table teams winner points hands_won bostons forfeit"),
)
FORMAT = saved.Format("bidwhist-tournament", "tournament", {1: _VERSION_1})

_PLACE, _NUMBERS = ("round", "table"), ("points", "hands_won", "bostons")


def _two(value: object, kind: type[T], what: str) -> tuple[T, T]:
    if len(items := saved.expect(value, list, what)) != 2:
        raise RecordError(f"{what} must have one item for each of two teams.")
    first, second = (saved.expect(item, kind, f"Each item of {what.lower()}") for item in items)
    return first, second


def seating_data(seating: Seating) -> dict[str, Any]:
    return {"tables": [list(pair) for pair in seating.pairs], "byes": list(seating.byes)}


def read_seating(data: saved.Data) -> Seating:
    pairs = (_two(pair, str, "A table") for pair in saved.entry(data, "tables", list))
    return Seating(tuple(pairs), tuple(saved.entries(data, "byes", str)))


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


def read_result(data: saved.Data) -> tuple[int, Table]:
    round, number = (whole_number(saved.entry(data, key, int), f"A {key}") for key in _PLACE)
    with saved.reading(f"round {round}, table {number}"):
        table = Table(number, _two(data["teams"], str, "'teams'"))
        totals = (
            dict(zip(table.teams, _two(data[key], int, f"'{key}'"), strict=True))
            for key in _NUMBERS
        )
        result = from_totals(round, table, saved.entry(data, "winner", str), *totals)
        result = attrs.evolve(result, forfeit=saved.entry(data, "forfeit", bool))
    return round, attrs.evolve(table, result=result)
