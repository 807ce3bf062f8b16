"""What holds for every size of field, in every movement."""

import collections
import itertools
import pickle
import random
import tempfile
from contextlib import suppress

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from bidwhist import HouseRules, records
from bidwhist.tournament import Tournament, TournamentError, read_results, write_results

MOVEMENTS = ["round-robin", "stay-and-move", "winners-meet", "knockout"]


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


@pytest.mark.parametrize("movement", MOVEMENTS)
@pytest.mark.parametrize("size", [*range(2, 18), 23, 32])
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


class Day(RuleBasedStateMachine):
    """Any run of changes, beside a plain ledger of the games that were reported."""

    @initialize(
        size=st.integers(2, 9), series=st.booleans(), rng=st.integers(0, 2**32).map(random.Random)
    )
    def begin(self, size, series, rng):
        is_knockout = self.MOVEMENT == "knockout"
        self.t = Tournament(
            [f"T{n}" for n in range(size)],
            movement=self.MOVEMENT,
            rounds=4 if self.MOVEMENT == "winners-meet" else None,
            best_of=3 if series and is_knockout else 1,
            third_place=is_knockout and size > 4,
            event="test",
        )
        self.rng, self.names, self.ledger = rng, itertools.count(), {}

    def rounds(self):
        seated = {}
        with suppress(TournamentError):
            for round in range(1, self.t.rounds + 1):
                seated[round] = self.t.tables(round), self.t.byes(round)
        return seated

    def change(self, how, *arguments, may_alter_the_past=False, **keywords):
        """Try a change, and say whether it was made."""
        before, now = self.rounds(), self.t.current_round
        try:
            self.t = how(*arguments, **keywords)
        except TournamentError:
            return False
        after = self.rounds()
        for round, (tables, _) in before.items():
            if round < now and all(table.result for table in tables) and not may_alter_the_past:
                assert after[round] == before[round], "Only a correction alters a finished round."
        return True

    def team(self):
        return self.rng.choice(self.t.teams)

    def round(self):
        return max(self.t.current_round + self.rng.choice([0, 0, 0, 0, -1, 1]), 1)

    def tables(self):
        round = self.round()
        return round, self.rounds().get(round, ((), ()))[0]

    @rule(share=st.sampled_from([0.5, 1]))
    def report(self, share):
        round, tables = self.tables()
        for table in tables:
            if self.rng.random() < (0.1 if table.result else share):
                key, result = (round, frozenset(table.teams)), random_result(table, self.rng)
                games = self.ledger.get(key, []) if self.t.best_of > 1 else []
                keywords = {"game": len(games) + 1, "may_alter_the_past": table.result}
                if self.change(self.t.report, round, table.number, **result, **keywords):
                    self.ledger[key] = [*games, result]

    @rule()
    def clear(self):
        round, tables = self.tables()
        for table in self.rng.sample(tables, bool(tables)):
            if self.change(self.t.clear, round, table.number, may_alter_the_past=True):
                self.ledger.pop((round, frozenset(table.teams)), None)

    @rule()
    def add(self):
        round = self.t.current_round
        playing = [n for n in self.rounds().get(round, ((), ()))[0] if not n.result]
        may_change = self.MOVEMENT == "knockout"  # It takes a bye from round 1.
        was_added = self.change(
            self.t.add, f"Late {next(self.names)}", may_alter_the_past=may_change
        )
        if was_added and self.ledger and not may_change:
            assert set(playing) <= set(self.t.tables(round)), "Nobody who is playing moves."

    @rule()
    def rename(self):
        old, new = self.team(), f"New {next(self.names)}"
        self.t = self.t.rename(old, new)
        name = lambda team: new if team == old else team  # noqa: E731
        self.ledger = {
            (round, frozenset(map(name, teams))): [
                {
                    "winner": name(game["winner"]),
                    "points": {name(n): p for n, p in game["points"].items()},
                }
                for game in games
            ]
            for (round, teams), games in self.ledger.items()
        }

    @rule(leaves=st.booleans())
    def leave_or_come_back(self, leaves):
        if leaves:
            assert self.change(self.t.withdraw, self.team()), (
                "Nothing can keep a team from leaving."
            )
        elif self.t.withdrawn:
            self.change(self.t.reinstate, self.rng.choice(self.t.withdrawn))

    @rule()
    def seat(self):
        before, round = self.rounds(), self.round()
        is_by_hand = self.MOVEMENT == "by-hand"  # There, anyone who sat out may still play.
        if self.change(self.t.seat, round, self.team(), self.team(), may_alter_the_past=is_by_hand):
            after = self.rounds()
            assert all(
                after[each] == before[each] for each in before.keys() & after.keys() - {round}
            )

    @rule()
    def reseat(self):
        self.change(self.t.reseat, self.round())

    @rule()
    def save(self):
        loaded = records.loads(records.dumps(self.t), Tournament)
        assert (loaded, loaded.standings()) == (
            pickle.loads(pickle.dumps(self.t)),
            self.t.standings(),
        )
        self.t = loaded

    @rule()
    def go_through_a_spreadsheet(self):
        with tempfile.TemporaryDirectory() as folder:
            for _ in range(2):  # Its own sheet holds nothing that would be lost.
                write_results(self.t, path := f"{folder}/results.csv")
            taken = read_results(self.t, path)
        assert (taken.tournament, taken.new, taken.corrected) == (self.t, 0, ())

    @invariant()
    def nobody_plays_twice_and_the_tables_match_the_ledger(self):
        for round, (tables, byes) in self.rounds().items():
            seated = [*byes, *(team for table in tables for team in table.teams)]
            assert len(set(seated)) == len(seated)
            for table in tables:
                assert bool(table.games) == ((round, frozenset(table.teams)) in self.ledger)
        points = collections.Counter()
        for (round, teams), games in self.ledger.items():
            table = self.t.table_of(round, min(teams))
            assert [
                (n.winner, dict(zip(table.teams, n.points, strict=True))) for n in table.games
            ] == [(game["winner"], game["points"]) for game in games]
            for game in games if table.result else ():
                points.update(game["points"])
        assert all(line.points == points[line.team] for line in self.t.standings())


@pytest.mark.parametrize("movement", [*MOVEMENTS, "by-hand"])
def test_any_run_of_changes_keeps_what_really_happened(movement):
    machine = type("Day", (Day,), {"MOVEMENT": movement})
    run_state_machine_as_test(machine, settings=settings(max_examples=20, stateful_step_count=30))
