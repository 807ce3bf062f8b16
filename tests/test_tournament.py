"""Movements, results, withdrawals, standings and playoffs. Teams are letters, best seed first."""

import copy
import itertools
import pickle

import attrs
import pytest

from bidwhist import BidWhistError, HouseRules, RecordError, records
from bidwhist.sheets import ScoreSheet
from bidwhist.tournament import Result, Tournament

WALKOVER = HouseRules(walkover_points=5)


def day(teams, movement="round-robin", **keywords):
    return Tournament(list(teams), movement=movement, **keywords)


def seats(t, round):
    return " ".join([*("".join(table.teams) for table in t.tables(round)), *t.byes(round)])


def won(t, round, winners):
    for team in winners:
        t = t.report(round, t.table_of(round, team).number, winner=team)
    return t


def ranks(t):
    return " ".join(f"{line.rank}{line.team}" for line in t.standings())


def line(t, team):
    """Give wins, losses, points, hands won and Bostons."""
    return next(attrs.astuple(each)[2:] for each in t.standings() if each.team == team)


def refused(words):
    return pytest.raises(BidWhistError, match=words)


# Seating


def test_a_round_robin_turns_a_circle_about_the_first_seed():
    t = day("ABCD")
    assert [seats(t, round) for round in range(1, t.rounds + 1)] == ["AD BC", "AC DB", "AB CD"]


def test_the_last_seed_has_a_round_robins_first_bye():
    t = day("ABCDE")
    assert [t.byes(round) for round in range(1, t.rounds + 1)] == [tuple(each) for each in "EDCBA"]


def test_movers_go_up_a_table_and_from_the_last_to_the_first():
    t = day("ABCxyz", "stay-and-move")
    assert [seats(t, round) for round in (1, 2, 3)] == ["Ax By Cz", "Az Bx Cy", "Ay Bz Cx"]
    assert t.rounds == 3


def test_the_odd_team_is_a_mover_and_the_bye_comes_after_the_last_table():
    t = day("ABCwxyz", "stay-and-move")
    assert [seats(t, round) for round in (1, 2, 3)] == ["Aw Bx Cy z", "Az Bw Cx y", "Ay Bz Cw x"]


@pytest.mark.parametrize(
    ("teams", "sent_to"),
    [
        ("ABCDEFGH", [(3, 1), (3, 1), (4, 2), (4, 2)]),
        ("ABCDEFGHIJ", [(3, 1), (4, 1), (4, 2), (5, 2), (5, 3)]),
    ],
)
def test_winners_meet_sends_winners_up_and_losers_down(teams, sent_to):
    t = won(day(teams, "winners-meet", rounds=2), 1, teams[: len(sent_to)])
    assert [
        tuple(t.table_of(2, team).number for team in table.teams) for table in t.tables(1)
    ] == sent_to


def test_the_winners_meet_bye_goes_to_the_lowest_table_among_those_with_fewest():
    t = won(day("ABCDE", "winners-meet", rounds=4), 1, "AB")
    assert (seats(t, 1), seats(t, 2)) == ("AC BD E", "ED AB C")
    t = won(t, 2, "DA")  # E and B lose and go to table 1, but E has had a bye.
    assert seats(t, 3) == "EC DA B"


def test_winners_meet_is_not_seated_until_the_round_before_is_in():
    t = won(day("ABCDEF", "winners-meet", rounds=3), 1, "A")
    for ask in (lambda: t.tables(2), lambda: t.byes(3), lambda: t.report(2, 1, winner="A")):
        with refused(r"not seated yet. First report round 1, table 2 \('B' v 'E'\), and 1 more"):
            ask()


def test_a_knockout_of_eight_keeps_the_top_two_apart():
    t = day("12345678", "knockout")
    assert (seats(t, 1), t.rounds) == ("18 45 27 36", 3)
    assert seats(won(t, 1, "1423"), 2) == "14 23"


def test_short_of_a_power_of_two_the_top_seeds_have_byes():
    t = day("123456", "knockout")
    assert seats(t, 1) == "45 36 1 2"
    assert [table.number for table in t.tables(1)] == [1, 2]
    assert seats(won(t, 1, "56"), 2) == "15 26"


def test_a_knockout_is_seated_table_by_table():
    t = won(won(day("12345678", "knockout"), 1, "14"), 2, "4")
    assert (t.table_of(2, "8"), t.table_of(3, "1")) == (None, None)
    for ask in (lambda: t.tables(2), lambda: t.table_of(3, "4"), lambda: t.table_of(2, "3")):
        with refused(r"First report round 1, table 3 \('2' v '7'\)"):
            ask()


# Setting up


@pytest.mark.parametrize(
    ("teams", "keywords", "words"),
    [
        ("A", {}, "at least 2 teams, not 1"),
        (["A", " "], {}, "blank"),
        (["Mom & Pop", "mom and  pop"], {}, "are the same name"),
        (["A", "B" * 101], {}, "longer than 100"),
        ("AB", {"movement": "swiss"}, "round-robin, stay-and-move, winners-meet or knockout"),
        ("ABCD", {"rounds": 4}, "from 1 to 3 rounds, not 4"),
        ("ABCD", {"rounds": 0}, "from 1 to 3 rounds, not 0"),
        ("ABCDE", {"movement": "stay-and-move", "rounds": 3}, "from 1 to 2 rounds"),
        ("AB", {"movement": "winners-meet"}, "give the number of rounds"),
        ("AB", {"movement": "winners-meet", "rounds": 10**9}, "1 to 1,000 rounds"),
        ("ABCDE", {"movement": "knockout", "rounds": 2}, "takes 3 rounds"),
        ("AB", {"rank_by": ["luck"]}, "wins, points, hands-won, bostons or head-to-head"),
        ("AB", {"rank_by": []}, "one or more"),
        ("AB", {"rank_by": ["wins", "Wins"]}, "none twice"),
    ],
)
def test_what_cannot_be_run_is_refused(teams, keywords, words):
    with refused(words):
        day(teams, **keywords)


def test_a_thousand_teams_are_taken_and_an_endless_list_is_refused():
    assert len(day(map(str, range(1000))).tables(999)) == 500
    with refused("at most 1,000 teams"):
        Tournament(map(str, itertools.count()), movement="knockout")


@pytest.mark.parametrize("teams", ["AB", {"A", "B"}, 2, ["A", 2]])
def test_the_teams_are_names_in_order(teams):
    with pytest.raises(TypeError):
        Tournament(teams, movement="knockout")


# Results


def test_totals_are_given_by_name_and_kept_in_the_tables_order():
    t = day("AB").report(1, 1, winner="b", points={"b": 9, "a": -4}, bostons={"B": 1})
    assert t.tables(1)[0].result == Result("B", (-4, 9), (0, 0), (0, 1))
    assert (line(t, "B"), line(t, "A"), t.is_over) == ((1, 0, 9, 0, 1), (0, 1, -4, 0, 0), True)


@pytest.mark.parametrize(
    ("place", "keywords", "words"),
    [
        ((1, 1), {"points": {"A": 7, "D": 0}}, "Name the winner"),
        ((1, 1), {"winner": "B"}, r"'B' is not a team at round 1, table 1 \('A' v 'D'\)"),
        ((1, 1), {"winner": "A", "points": {"C": 1}}, "'C' is not a team at"),
        ((1, 1), {"winner": "A", "points": {"A": 1, "a": 2}}, "given twice"),
        ((1, 1), {"winner": "A", "bostons": {"A": -1}}, "cannot be -1"),
        ((4, 1), {"winner": "A"}, "has rounds 1 to 3"),
        ((0, 1), {"winner": "A"}, "has rounds 1 to 3"),
        ((1, 3), {"winner": "A"}, "has tables 1 to 2"),
        ((1, -1), {"winner": "B"}, "has tables 1 to 2"),
    ],
)
def test_a_bad_result_is_refused_with_what_would_work(place, keywords, words):
    with refused(words):
        day("ABCD").report(*place, **keywords)


def test_a_sheet_gives_the_whole_result_whichever_team_it_names_first():
    sheet = ScoreSheet(["kings", "aces"]).record("aces", "2 up", 8).record("kings", "1 up", 13)
    t = day(["Aces", "Kings"]).report(1, 1, sheet)
    assert t.tables(1)[0].result == Result("Kings", (2, 7), (1, 1), (0, 1))
    assert day(["Aces", "Kings"]).report(1, 1, sheet.new_game()) == t


def test_a_forfeit_on_a_sheet_is_a_forfeit_with_its_walkover_points():
    t = day("AB", rules=WALKOVER).report(1, 1, ScoreSheet(["A", "B"], rules=WALKOVER).forfeit("A"))
    assert t.tables(1)[0].result == Result("B", (0, 5), forfeit=True)
    assert records.loads(records.dumps(t), Tournament) == t


def test_a_sheet_is_one_finished_game_of_these_teams_under_these_rules():
    t, blank = day("AB"), ScoreSheet(["A", "B"])
    finished = blank.record("A", "5 up", 11)
    for sheet, words in [
        (blank, "Nobody has won"),
        (blank.record("A", "1 up", 7), "Nobody has won"),
        (finished.record("A", "5 up", 11), "has 2 games"),
        (ScoreSheet(["A", "C"]).forfeit("C"), "'C' is not a team at"),
        (ScoreSheet(["A", "B"], rules=WALKOVER).forfeit("B"), "walkover_points=5, but .* has 0"),
    ]:
        with refused(words):
            t.report(1, 1, sheet)
    with refused("not both"):
        t.report(1, 1, finished, winner="A")


def test_reporting_again_corrects_and_clear_takes_back():
    t = day("ABCD")
    wrong = t.report(1, 1, winner="A", points={"A": 7})
    assert won(wrong, 1, "D") == won(t, 1, "D") != wrong
    assert wrong.clear(1, 1) == t == t.clear(1, 1)


def test_a_correction_reseats_winners_meet_only_until_the_next_rounds_first_result():
    t = won(day("ABCD", "winners-meet", rounds=2), 1, "AB")
    assert (seats(t, 2), seats(won(t, 1, "C"), 2)) == ("CD AB", "AD CB")
    corrected = won(won(t, 2, "D"), 1, "C")
    for each in (corrected, records.loads(records.dumps(corrected), Tournament)):
        assert (seats(each, 2), line(each, "C")[0]) == ("CD AB", 1)
    assert seats(corrected.clear(1, 1), 2) == "CD AB"
    assert seats(corrected.clear(2, 1), 2) == "AD CB"


def test_a_knockout_refuses_a_correction_that_changes_who_played_a_reported_game():
    t = won(won(day("12345678", "knockout"), 1, "1423"), 2, "1")
    for change in (lambda: won(t, 1, "5"), lambda: t.clear(1, 1)):
        with refused(r"who played at round 2, table 1 \('1' v '4'\).* Clear that result first"):
            change()
    assert seats(won(t, 1, "7"), 2) == "14 73"
    assert line(t.report(1, 2, winner="4", points={"4": 9}), "4")[2] == 9
    assert seats(won(t.clear(2, 1), 1, "5"), 2) == "15 23"


# Byes and withdrawals


def test_a_bye_is_a_win_with_no_points_once_its_round_has_a_result():
    assert line(day("ABC"), "C") == (0, 0, 0, 0, 0)
    assert line(won(day("ABC"), 1, "A"), "C") == (1, 0, 0, 0, 0)
    assert line(won(day("ABC", bye_is_win=False), 1, "A"), "C") == (0, 0, 0, 0, 0)
    assert line(won(day("ABC"), 1, "A").withdraw("C"), "C")[0] == 0


def test_a_team_that_withdraws_keeps_its_results_and_forfeits_as_each_round_gets_one():
    t = won(day("ABCD", rules=WALKOVER), 1, "DB").withdraw("d")
    assert t.withdrawn == ("D",)
    assert t.table_of(2, "D").result == Result("B", (0, 5), forfeit=True)
    assert (line(t, "D")[:2], line(t, "B")[:3]) == ((1, 0), (1, 0, 0))
    t = won(t, 2, "A")
    assert (line(t, "D")[:2], line(t, "B")[:3]) == ((1, 1), (2, 0, 5))
    assert line(won(t, 2, "D"), "B")[:3] == (1, 1, 0)
    assert t.reinstate("D") == won(won(day("ABCD", rules=WALKOVER), 1, "DB"), 2, "A")


def test_if_both_teams_have_withdrawn_both_lose():
    t = won(day("ABCD", rules=WALKOVER), 1, "B").withdraw("A").withdraw("D")
    assert t.table_of(1, "A").result == Result(None, forfeit=True)
    assert line(t, "A") == line(t, "D")
    assert line(t, "A")[:3] == (0, 3, 0)  # Rounds 2 and 3 are all forfeits, so they count.


def test_a_round_of_forfeits_alone_counts_when_its_turn_comes():
    t = day("ABC").withdraw("C")
    assert (line(t, "A")[0], t.is_over) == (0, False)
    t = won(t, 1, "A")
    assert (line(t, "A")[0], line(t, "C")[:2], t.is_over) == (3, (0, 2), True)


def test_a_thousand_rounds_of_forfeits_are_worked_out():
    t = day("AB", "winners-meet", rounds=1000).withdraw("B")
    assert (t.tables(1000)[0].result.winner, line(t, "A")[0]) == ("A", 1000)


def test_when_both_withdraw_from_a_knockout_the_next_opponent_has_a_bye():
    t = won(day("1234", "knockout").withdraw("1").withdraw("4"), 1, "3")
    assert (seats(t, 2), t.is_over, ranks(t)) == ("3", True, "13 21 22 24")
    with refused("no table 1"):
        t.report(2, 1, winner="3")


def test_a_knockouts_forfeit_stands_once_its_winner_has_played_on():
    t = won(won(day("1234", "knockout").withdraw("4"), 1, "2"), 2, "1")
    left = t.withdraw("1")
    assert ranks(left) == ranks(t) == "11 22 33 34"
    assert records.loads(records.dumps(left), Tournament) == left
    with refused("who played at round 2"):
        t.reinstate("4")


def test_a_team_that_has_not_withdrawn_never_forfeits():
    played = won(won(day("1234", "knockout"), 1, "12"), 2, "1").withdraw("1")
    walked = won(won(day("1234", "knockout").withdraw("4"), 1, "2"), 2, "1").withdraw("1")
    for change in (lambda: played.clear(1, 1), lambda: walked.reinstate("4")):
        with refused("who played at round 2"):
            change()


def test_an_unknown_team_is_refused_with_the_nearest():
    with refused("no team called 'Decons'. Did you mean 'Deacons'"):
        day(["Deacons", "Ushers"]).withdraw("Decons")


# Standings


@pytest.mark.parametrize(
    ("rank_by", "expected"),
    [
        (["wins"], "1A 1B 3C 3D"),
        (["wins", "points"], "1A 2B 3D 4C"),
        (["points"], "1D 2A 3B 4C"),
        (["wins", "head-to-head"], "1B 2A 3C 4D"),
        (["wins", "points", "head-to-head"], "1A 2B 3D 4C"),
        (["hands-won"], "1C 2A 2B 2D"),
        ("Bostons", "1B 2A 2C 2D"),
    ],
)
def test_standings_compare_rank_by_in_order(rank_by, expected):
    t = day("ABCD", rank_by=rank_by)
    t = t.report(1, 1, winner="A", points={"A": 5, "D": 4})
    t = t.report(1, 2, winner="B", points={"B": 3}, hands_won={"C": 2}, bostons={"B": 1})
    t = won(won(t, 2, "A").report(2, 2, winner="D", points={"D": 9}), 3, "BC")
    assert ranks(t) == expected


def test_teams_that_are_level_share_a_rank():
    t = won(won(day("ABCD", "winners-meet", rounds=2), 1, "AB"), 2, "AC")
    assert ranks(t) == "1A 2B 2C 4D"


def test_a_knockout_ranks_by_how_far_each_team_went():
    t = day("123456", "knockout")
    assert {line.rank for line in t.standings()} == {1}
    assert ranks(won(t, 1, "5")) == "11 12 15 43 46 64"  # Through, still to play, and out.
    t = won(won(t, 1, "56"), 2, "52").report(3, 1, winner="5", points={"2": 50})
    assert ranks(t) == "15 22 31 36 53 54"


# Playoffs


def finished():
    """D wins three, C two, B one and A none."""
    return won(won(won(day("ABCD", rules=WALKOVER, bye_is_win=False), 1, "DC"), 2, "CD"), 3, "BD")


def test_a_playoff_is_a_knockout_of_the_top_teams_under_the_same_rules():
    assert finished().playoff(3) == day("DCB", "knockout", rules=WALKOVER, bye_is_win=False)
    assert day("AB", rank_by="bostons").playoff(["A", "B"]).rank_by == ("bostons",)


def test_a_playoff_can_be_told_its_teams_and_its_settings():
    told = {"rounds": 1, "rules": HouseRules(win_at=21), "rank_by": ["points"], "bye_is_win": False}
    playoff = day("ABCD").playoff(["c", "a", "b"], movement="round-robin", **told)
    assert playoff == day("CAB", **told)


def test_a_team_that_withdrew_enters_no_playoff():
    t = finished().withdraw("D")
    assert t.playoff(2).teams == ("C", "B")
    with refused("'D' withdrew"):
        t.playoff(["D", "C"])
    with refused("at most the 3 still in"):
        t.playoff(4)


def test_a_playoff_waits_for_the_last_result():
    with refused("not over. First report round 3, table 1"):
        finished().clear(3, 1).playoff(2)


def test_a_tie_across_the_cut_is_refused_and_one_inside_it_goes_by_seed():
    t = won(won(day("ABCD", "winners-meet", rounds=2), 1, "AB"), 2, "AC")
    with refused("'B' and 'C' are level, with 1 place left in the top 2"):
        t.playoff(2)
    assert t.playoff(3).teams == ("A", "B", "C")


# Saving


def under_way():
    return won(won(day("ABCDE", "winners-meet", rounds=3), 1, "AB"), 2, "D").withdraw("C")


def test_a_tournament_is_a_value():
    t = under_way()
    assert {t, pickle.loads(pickle.dumps(t)), copy.deepcopy(t), under_way()} == {t}
    assert repr(t) == "<Tournament: winners-meet, 5 teams, 3 rounds, 3 results>"


def test_custom_scoring_is_passed_back_in():
    class Flat:
        name = "flat"

        def points(self, *arguments):
            return 1, 0

    scorer = Flat()
    t = day("AB", rules=HouseRules(custom_scoring=scorer))
    assert records.loads(records.dumps(t), Tournament, custom_scoring=scorer) == t
    with pytest.raises(RecordError, match="custom scoring 'flat'"):
        Tournament.from_dict(t.to_dict())


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda data: data.update(version=2), "Upgrade"),
        (lambda data: data.update(withdrawn=["Z"]), "no team called 'Z'"),
        (lambda data: data.update(rounds=1), "no round 2"),
        (lambda data: data["seats"].pop(), "must have 2 rounds"),
        (lambda data: data["seats"][1].update(byes=["A"]), "each team once"),
        (lambda data: data["seats"][1].update(tables=[], byes=list("ABCDE")), "each team once"),
        (lambda data: data["seats"].__setitem__(1, data["seats"][0]), "out of turn"),
        (lambda data: data["seats"][0]["tables"].reverse(), "order of the teams"),
        (lambda data: data["results"].append(dict(data["results"][0])), "two results"),
        (lambda data: data["results"][0].update(winner="E"), "'E' is not a team at"),
        (lambda data: data["results"][0].update(teams=["A", "D"]), "Other teams were seated"),
        (lambda data: data["results"][0].update(table=9), "no table 9"),
        (lambda data: data["results"][0].update(table=10**5000), "too large"),
        (lambda data: data["results"][0].update(round=10**5000, winner="E"), "too large"),
        (lambda data: data["results"][0].update(points=[1]), "each of two teams"),
        (lambda data: data["results"][0].update(bostons=[-1, 0]), "cannot be -1"),
    ],
)
def test_damaged_data_is_refused(damage, words):
    damage(data := under_way().to_dict())
    with pytest.raises(RecordError, match=words):
        Tournament.from_dict(data)


def test_a_saved_knockout_must_follow_from_its_earlier_results():
    data = won(won(day("1234", "knockout"), 1, "12"), 2, "1").to_dict()
    data["results"][0]["winner"] = "4"
    with pytest.raises(RecordError, match="Other teams were seated at round 2"):
        Tournament.from_dict(data)
