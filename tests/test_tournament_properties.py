"""What holds for every size of field, in every movement."""

import collections
import itertools
import pickle
import random
from contextlib import suppress

import pytest

from bidwhist import BidWhistError, HouseRules
from bidwhist.tournament import Tournament

pytestmark = pytest.mark.parametrize(
    "movement", ["round-robin", "stay-and-move", "winners-meet", "knockout"]
)


def start(size, movement):
    rounds = size + 3 if movement == "winners-meet" else None  # So that the byes come round again.
    teams, rules = [f"T{n}" for n in range(size)], HouseRules(walkover_points=3)
    return Tournament(teams, movement=movement, rounds=rounds, rules=rules)


def random_result(table, rng):
    points = {team: rng.randint(-7, 7) for team in table.teams}
    return {"winner": rng.choice(table.teams), "points": points}


def played(t, rng):
    reports = []
    for round in range(1, t.rounds + 1):
        assert not t.is_over
        for table in t.tables(round):
            reports.append((round, table.number, result := random_result(table, rng)))
            t = t.report(round, table.number, **result)
    assert t.is_over
    return t, reports


@pytest.mark.parametrize("size", range(2, 41))
def test_a_whole_event(movement, size):
    rng = random.Random(size)
    t, reports = played(blank := start(size, movement), rng)
    still_in, byes, met = set(t.teams), collections.Counter(), collections.Counter()
    for round in range(1, t.rounds + 1):
        tables = t.tables(round)
        seated = [team for table in tables for team in table.teams]
        assert sorted([*seated, *t.byes(round)]) == sorted(still_in), "seated once, or has the bye"
        assert [table.number for table in tables] == list(range(1, len(tables) + 1))
        assert all(t.table_of(round, team) == table for table in tables for team in table.teams)
        byes.update(t.byes(round))
        assert max(byes[team] for team in t.teams) - min(byes[team] for team in t.teams) < 2
        met.update(frozenset(table.teams) for table in tables)
        if movement == "knockout":
            still_in -= set(seated) - {table.result.winner for table in tables}
        else:
            assert len(t.byes(round)) == size % 2
    if movement != "winners-meet":
        assert set(met.values()) == {1}, "no rematch"
    if movement == "round-robin":
        assert len(met) == size * (size - 1) // 2, "everyone meets everyone"
    if movement == "knockout":
        assert still_in == {line.team for line in t.standings() if line.rank == 1}

    wins = collections.Counter(result["winner"] for *_, result in reports)
    for line in t.standings():
        points = [each["points"][line.team] for *_, each in reports if line.team in each["points"]]
        assert line.wins == wins[line.team] + byes[line.team]
        assert (line.losses, line.points) == (len(points) - wins[line.team], sum(points))
    assert sum(line.wins - line.losses for line in t.standings()) == byes.total()

    rng.shuffle(reports)
    if movement in ("winners-meet", "knockout"):
        reports.sort(key=lambda report: report[0])  # A round must be seated first.
    for round, table, result in reports:
        blank = blank.report(round, table, **result)
    assert (blank, blank.to_dict(), blank.standings()) == (t, t.to_dict(), t.standings())


@pytest.mark.parametrize("size", [2, 3, 4, 5, 7, 8, 11])
def test_any_run_of_changes_leaves_a_tournament_that_can_be_saved_and_finished(movement, size):
    rng = random.Random(size)
    for _ in range(4):
        t = start(size, movement)
        for _ in range(60):
            round, team = rng.randint(1, min(t.rounds, 4)), rng.choice(t.teams)
            change = rng.choices(["report", "clear", "withdraw", "reinstate"], [12, 2, 1, 2])[0]
            if change == "withdraw":
                t = t.withdraw(team)  # Nothing can keep a team from leaving.
            with suppress(BidWhistError):
                if change == "reinstate":
                    t = t.reinstate(team)
                elif change == "clear" and (table := t.table_of(round, team)):
                    t = t.clear(round, table.number)
                elif change == "report" and (table := t.table_of(round, team)):
                    t = t.report(round, table.number, **random_result(table, rng))
            loaded = Tournament.from_dict(t.to_dict())
            assert (loaded, loaded.standings()) == (t, t.standings())
        assert pickle.loads(pickle.dumps(t)) == t
        for round in range(1, t.rounds + 1):
            for table in itertools.filterfalse(lambda table: table.result, t.tables(round)):
                t = t.report(round, table.number, **random_result(table, rng))
            for table in filter(lambda table: table.result.forfeit, t.tables(round)):
                assert set(table.teams) - {table.result.winner} <= set(t.withdrawn)
        assert t.is_over
