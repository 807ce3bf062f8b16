"""A tournament's seats and results as plain data, and back."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

import attrs

from bidwhist import RecordError
from bidwhist import _saved as saved
from bidwhist._basics.errors import whole_number
from bidwhist._basics.wording import quote
from bidwhist._saved.shapes import SeatsData, TableResultData, TournamentData

from ._movement import MOST_ROUNDS, Movement
from ._reports import with_games
from ._tables import TOTALS, Pair, Result, Seating, Table, described

T = TypeVar("T")


class Entered(NamedTuple):
    """One result, as it was reported."""

    round: int
    table: int
    game: int | None  # None is the whole of a table's result.
    teams: Pair
    result: Result


def entered_at(round: int, table: Table, best_of: int) -> Iterator[Entered]:
    if best_of > 1 and table.games:
        for number, game in enumerate(table.games, start=1):
            yield Entered(round, table.number, number, table.teams, game)
    elif table.result:
        yield Entered(round, table.number, None, table.teams, table.result)


def entered_data(entered: Entered) -> dict[str, Any]:
    result = entered.result
    return {
        "round": entered.round,
        "table": entered.table,
        "teams": list(entered.teams),
        "winner": result.winner,
        "points": list(result.points),
        "hands_won": list(result.hands_won),
        "bostons": list(result.bostons),
        "forfeit": result.forfeit,
        "game": entered.game,
    }


def record_data(movement: Movement) -> dict[str, Any]:
    return {
        "withdrawn": [*filter(movement.has_withdrawn, movement.teams)],
        "seats": [
            {
                "tables": [*map(list, seating.tables.values())],
                "byes": list(seating.byes),
                "round": round,
                "numbers": list(seating.tables),
            }
            for round, seating in sorted(movement.seats.items())
        ],
        "results": [
            entered_data(each)
            for round, table in movement.results()
            for each in entered_at(round, table, movement.best_of)
        ],
        "late": [{"team": team, "round": round} for team, round in movement.late.items()],
        "away": [
            {"team": n, "rounds": [*movement.away[n]]} for n in movement.teams if n in movement.away
        ],
    }


def read_record(blank: Movement, data: TournamentData) -> Movement:
    """Fill a movement with what was saved, and check that it could have happened."""
    known, last = set(blank.teams), blank.rounds if blank.SEATS_TEAMS else MOST_ROUNDS
    by_table: dict[tuple[int, int], list[Entered]] = {}
    for each in (read_entered(each, known, last) for each in data["results"]):
        by_table.setdefault((each.round, each.table), []).append(each)
    reported: dict[int, dict[int, Table]] = {}
    for (round, number), entered in by_table.items():
        reported.setdefault(round, {})[number] = _table_of(entered, blank.best_of)
    seats = [_read_seating(each, known) for each in data["seats"]]
    _check_known(data["withdrawn"], known)
    if data["version"] == 1:  # There, a team that left forfeited from the first round.
        away = dict.fromkeys(data["withdrawn"], (1,))
        return attrs.evolve(blank, reported=reported, away=away).migrated(seats)
    rounds = [_round(each["round"], last) for each in data["seats"]]
    late = {each["team"]: _round(each["round"], last) for each in data["late"]}
    changes = {
        n["team"]: tuple(sorted({_round(r, last + 1) for r in n["rounds"]})) for n in data["away"]
    }
    _check_known([*late, *changes], known)
    if len(known) - len(late) < 2:
        raise RecordError("'late' leaves fewer than 2 teams to begin with.")
    movement = attrs.evolve(blank, reported=reported, away=changes)
    movement = movement.restored(dict(zip(rounds, seats, strict=True)), late)
    if len(movement.seats) != len(seats):
        raise RecordError("'seats' has a round twice.")
    saved.check_agrees(data["rounds"], movement.rounds, "'rounds'")
    saved.check_agrees(
        data["withdrawn"], [*filter(movement.has_withdrawn, blank.teams)], "'withdrawn'"
    )
    return movement


def read_entered(data: TableResultData, known: set[str], last_round: int = MOST_ROUNDS) -> Entered:
    round, number = _round(data["round"], last_round), whole_number(data["table"], "A table")
    _check_known(teams := _two(data["teams"], "teams"), known)
    points, hands_won, bostons = (_two(data[key], key) for key in TOTALS)  # type: ignore[literal-required]
    whole_number(max(map(abs, points + hands_won + bostons)), "A total")
    if data["winner"] not in teams or min(hands_won + bostons) < 0:
        place = described(round, Table(number, teams))
        raise RecordError(f"At {place}, the 'winner' is neither team, or a count is negative.")
    result = Result(data["winner"], points, hands_won, bostons, data["forfeit"])
    return Entered(round, number, data.get("game"), teams, result)


def _table_of(entered: list[Entered], best_of: int) -> Table:
    round, number, game, teams, result = entered[0]
    table = Table(number, teams, result, (result,) * (best_of == 1))
    if game is None and len(entered) == 1:
        return table
    expected = [(number, teams) for number in range(1, len(entered) + 1)]
    if best_of == 1 or [(each.game, each.teams) for each in entered] != expected:
        raise RecordError(
            f"There are two results, or a stray 'game', for {described(round, table)}."
        )
    return with_games(table, [each.result for each in entered], best_of)


def _read_seating(data: SeatsData, known: set[str]) -> Seating:
    pairs = [_two(pair, "tables") for pair in data["tables"]]
    _check_known(teams := [*(team for pair in pairs for team in pair), *data["byes"]], known)
    numbers = [whole_number(n, "A table") for n in data.get("numbers", range(1, len(pairs) + 1))]
    if len(set(teams)) < len(teams):
        raise RecordError("'seats' has a team twice in one round.")
    if len(numbers) != len(pairs) or numbers != sorted({n for n in numbers if n > 0}):
        raise RecordError("'numbers' must number the tables in order.")
    return Seating(dict(zip(numbers, pairs, strict=True)), tuple(data["byes"]))


def _round(number: int, last: int) -> int:
    if not 1 <= number <= last:
        raise RecordError(f"There is no round {quote(number)}.")
    return number


def _two(items: Sequence[T], key: str) -> tuple[T, T]:
    if len(items) != 2:
        raise RecordError(f"'{key}' must have one item for each of two teams.")
    return items[0], items[1]


def _check_known(names: Iterable[str], known: set[str]) -> None:
    for name in names:
        if name not in known:
            raise RecordError(f"There is no team called {quote(name)}.")
