"""Movements, results, withdrawals, standings and playoffs. Teams are letters, best seed first."""

import copy
import itertools
import json
import pickle
from pathlib import Path

import attrs
import pytest

from bidwhist import BidWhistError, HouseRules, RecordError, records
from bidwhist.sheets import ScoreSheet
from bidwhist.tournament import Refusal, Result, Tournament, TournamentError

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


def reason(change, *arguments, **keywords):
    with pytest.raises(TournamentError) as caught:
        change(*arguments, **keywords)
    return pickle.loads(pickle.dumps(caught.value)).reason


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
        (
            "AB",
            {"movement": "swiss"},
            "round-robin, stay-and-move, winners-meet, knockout or by-hand",
        ),
        ("ABCD", {"rounds": 4}, "from 1 to 3 rounds, not 4"),
        ("ABCD", {"rounds": 0}, "from 1 to 3 rounds, not 0"),
        ("ABCDE", {"movement": "stay-and-move", "rounds": 3}, "from 1 to 2 rounds"),
        ("AB", {"movement": "winners-meet"}, "give the number of rounds"),
        ("AB", {"movement": "winners-meet", "rounds": 10**9}, "1 to 1,000 rounds"),
        ("ABCDE", {"movement": "knockout", "rounds": 2}, "takes 3 rounds"),
        ("AB", {"rank_by": ["luck"]}, "wins, points, hands-won, bostons, head-to-head or seed"),
        ("AB", {"best_of": 3}, "cannot have series"),
        ("AB", {"movement": "knockout", "best_of": 2}, "odd number"),
        ("ABC", {"movement": "knockout", "third_place": True}, "needs four teams"),
        ("AB", {"movement": "by-hand", "rounds": 3}, "Leave the rounds out"),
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
        (finished.record("A", "5 up", 11), "would make 2 games"),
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


def test_a_correction_moves_nobody_until_the_round_is_reseated():
    t = won(won(day("ABCD", "winners-meet", rounds=2), 1, "AB"), 1, "C")
    for each in (t, records.loads(records.dumps(t), Tournament), t.clear(1, 1)):
        assert seats(each, 2) == "CD AB"
    assert (seats(t.reseat(2), 2), line(t, "C")[0]) == ("AD CB", 1)
    assert reason(won(t, 2, "D").reseat, 2) is Refusal.HAS_RESULT
    assert reason(t.clear(1, 1).reseat, 2) is Refusal.NOT_SEATED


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
    assert line(won(day("ABC"), 1, "A").withdraw("C"), "C")[0] == 1
    assert line(won(day("ABCDE"), 1, "A").withdraw("E"), "E")[0] == 0


def test_a_team_that_withdraws_keeps_its_results_and_forfeits_as_each_round_gets_one():
    t = won(day("ABCD", rules=WALKOVER), 1, "DB").withdraw("d")
    assert t.withdrawn == ("D",)
    assert t.table_of(2, "D").result == Result("B", (0, 5), forfeit=True)
    assert (line(t, "D")[:2], line(t, "B")[:3]) == ((1, 0), (1, 0, 0))
    t = won(t, 2, "A")
    assert (line(t, "D")[:2], line(t, "B")[:3]) == ((1, 1), (2, 0, 5))
    assert line(won(t, 2, "D"), "B")[:3] == (1, 1, 0)
    back = t.reinstate("D")  # Round 2 is finished, so its forfeit stands.
    assert (back.table_of(2, "D").result.forfeit, back.table_of(3, "D").result) == (True, None)


def test_if_both_teams_have_withdrawn_both_lose():
    t = won(day("ABCD", rules=WALKOVER).withdraw("A").withdraw("D"), 1, "B")
    assert t.table_of(1, "A").result == Result(None, forfeit=True)
    assert line(t, "A") == line(t, "D")
    assert line(t, "A")[:3] == (0, 3, 0)  # Rounds 2 and 3 are all forfeits, so they count.


def test_a_round_of_forfeits_alone_counts_when_its_turn_comes():
    t = day("ABC").withdraw("C")
    assert (line(t, "A")[0], t.is_over) == (0, False)
    t = won(t, 1, "A")
    assert (line(t, "A")[0], line(t, "C")[:2], t.is_over) == (3, (0, 2), True)


def test_a_thousand_rounds_of_byes_are_worked_out():
    t = day("AB", "winners-meet", rounds=1000).withdraw("B")
    assert (t.byes(1000), line(t, "A")[0]) == (("A",), 1000)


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
    assert ranks(t.reinstate("4")) == ranks(t)


def test_a_leaver_keeps_the_byes_and_walkovers_of_finished_rounds():
    t = won(day("ABCDE", rules=WALKOVER).withdraw("D"), 1, "B")  # A has a walkover, and E the bye.
    left = t.withdraw("A").withdraw("E")
    assert (left.tables(1), line(left, "A")[:3:2], line(left, "E")[0]) == (t.tables(1), (1, 5), 1)
    assert left.reinstate("D").table_of(1, "D").result.forfeit


def test_a_withdrawal_leaves_an_earlier_round_alone_even_with_a_slip_missing():
    t = won(won(day("ABCD"), 1, "B"), 2, "B").withdraw("A")
    assert (t.table_of(1, "A").result, t.table_of(2, "A").result.winner) == (None, "C")


def test_winners_meet_leaves_a_leaver_out_of_rounds_that_have_not_begun():
    t = won(day("ABCDEF", "winners-meet", rounds=3), 1, "ABC")
    assert seats(t, 2) == "DE FA BC"
    assert (seats(t.withdraw("A"), 2), seats(t.withdraw("A").withdraw("D"), 2)) == (
        "DE BC F",
        "EF BC",
    )
    begun = won(t, 2, "D").withdraw("A")
    assert begun.table_of(2, "F").result == Result("F", forfeit=True)
    assert "A" not in seats(won(begun, 2, "B"), 3)
    assert t.withdraw("A").reinstate("A").table_of(2, "A").opponent("A") == "F"


# Late teams, new names, and the director's own tables


@pytest.mark.parametrize("movement", ["round-robin", "stay-and-move", "knockout", "by-hand"])
def test_before_any_result_a_late_team_is_seated_as_if_it_had_been_listed(movement):
    assert day("ABCD", movement).add("E").add("F") == day("ABCDEF", movement)
    assert day("ABCD", rounds=3).add("E") == day("ABCDE", rounds=3)


def test_a_late_team_plays_one_that_is_idle_at_a_new_table():
    assert seats(won(day("ABCDE"), 1, "A").add("x"), 1) == "AD BC Ex"
    t = won(day("ABCDEF"), 1, "A").withdraw("E").add("x")
    assert [(table.number, "".join(table.teams)) for table in t.tables(1)][1:] == [
        (3, "CD"),
        (4, "Bx"),
    ]
    assert seats(won(day("ABCD"), 1, "A").add("x").add("y"), 1) == "AD BC xy"


def test_with_nobody_idle_a_late_team_starts_in_the_next_round_if_there_is_one():
    t = won(day("ABCD"), 1, "A").add("x")
    assert (seats(t, 1), t.rounds, line(t, "x")[:2]) == ("AD BC", 3, (0, 0))
    assert t.table_of(2, "x")
    assert reason(won(day("ABCD", rounds=1), 1, "A").add, "x") is Refusal.TOO_LATE
    assert reason(t.add, "X") is Refusal.BAD_NAME


@pytest.mark.parametrize("movement", ["round-robin", "stay-and-move"])
@pytest.mark.parametrize("late", [1, 2, 3])
@pytest.mark.parametrize("size", range(6, 16))
def test_late_teams_bring_no_rematch_and_byes_stay_fair(movement, size, late):
    t = day("ABCDEFGHIJKLMNO"[:size], movement)
    t = won(t, 1, t.tables(1)[0].teams[0])
    for name in "xyz"[:late]:
        t = t.add(name)
    rounds = range(1, t.rounds + 1)
    pairs = [frozenset(table.teams) for round in rounds for table in t.tables(round)]
    byes = [team for round in rounds for team in t.byes(round)]
    assert (len(set(pairs)), len(set(byes))) == (len(pairs), len(byes))
    # At the very end, three late teams may have met everyone who could be freed for them.
    full = rounds[1:] if late < 3 else rounds[1:-1]
    assert all(len(t.tables(round)) == (size + late) // 2 for round in full)


def test_a_late_team_in_a_knockout_meets_the_lowest_seed_with_a_bye_that_has_not_played():
    t = won(day("12345", "knockout"), 1, "4")
    assert seats(t.add("x"), 1) == "45 3x 1 2"
    assert seats(won(t.add("x"), 1, "x"), 2) == "14 2x"
    late = won(t, 2, "2").add("x")
    assert (seats(late, 1), records.loads(records.dumps(late), Tournament)) == ("45 1x 2 3", late)
    assert reason(late.add, "y") is Refusal.TOO_LATE


def test_everything_follows_a_new_name():
    def played(name):
        t = Tournament([name, *"BCDE"], movement="winners-meet", rounds=3)
        return won(t, 1, [name, "B"]).add("x").withdraw(name)

    assert played("wins").rename("wins", "Aces") == played("Aces")
    assert reason(played("A").rename, "A", "b") is Refusal.BAD_NAME


def test_the_directors_table_changes_only_that_round():
    t = day("ABCDE")
    assert (seats(t.seat(1, "A", "B"), 1), seats(t.seat(1, "E", "A"), 1)) == ("AB DC E", "EA BC D")
    assert t.seat(1, "A", "B").tables(2) == t.tables(2)
    assert t.seat(1, "A", "B").reseat(1) == t == t.seat(1, "D", "A")
    assert len(t.seat(1, "A", "B").rounds_met("A", "B")) == 2
    assert reason(won(t, 1, "A").seat, 1, "A", "B") is Refusal.HAS_RESULT
    assert reason(t.withdraw("B").seat, 1, "A", "B") is Refusal.WITHDRAWN
    assert reason(day("ABCD", "knockout").seat, 1, "A", "B") is Refusal.NOT_IN_THIS_MOVEMENT


def test_by_hand_teams_find_their_own_opponents():
    t = day("ABCDE", "by-hand")
    assert (t.tables(1), t.is_over, reason(t.seat, 2, "A", "B")) == (
        (),
        False,
        Refusal.NO_SUCH_ROUND,
    )
    t = won(won(t.seat(1, "A", "B").seat(1, "C", "D"), 1, "AC").seat(2, "A", "B"), 2, "B")
    assert (t.rounds, t.is_over, t.byes(1), line(t, "E")[:2]) == (2, True, (), (0, 0))
    assert (t.clear(2, 1).rounds, t.clear(1, 1).tables(1)[0].number) == (1, 2)
    assert reason(t.reseat, 1) is Refusal.NOT_IN_THIS_MOVEMENT


def test_a_series_has_a_result_once_a_team_has_won_enough_games():
    t = day("AB", "knockout", best_of=3).report(1, 1, winner="A", points={"A": 5, "B": 2}, game=1)
    assert (t.tables(1)[0].result, reason(t.report, 1, 1, winner="A", game=3)) == (
        None,
        Refusal.BAD_RESULT,
    )
    swept = t.report(1, 1, winner="A", points={"A": 6}, game=2)
    assert (swept.tables(1)[0].result, line(swept, "A")[:3]) == (Result("A", (11, 2)), (1, 0, 11))
    assert reason(swept.report, 1, 1, winner="B", game=3) is Refusal.BAD_RESULT
    assert swept.clear(1, 1, game=2) == t == records.loads(records.dumps(t), Tournament)
    assert t.withdraw("A").tables(1)[0].result == Result("B", (5, 2), forfeit=True)
    whole = t.report(1, 1, winner="B")
    assert (whole.is_over, whole.tables(1)[0].games) == (True, ())
    sheet = ScoreSheet(["A", "B"]).enter("A 5 up 11").enter("B 5 up 11").enter("B 5 up 12")
    assert t.report(1, 1, sheet).tables(1)[0].result.points == (5, 11)


def test_third_place_is_table_2_of_the_last_round_and_decides_ranks_3_and_4():
    t = won(day("1234", "knockout", third_place=True), 1, "12")
    assert (seats(t, 2), won(t, 2, "1").is_over) == ("12 43", False)
    assert ranks(won(t, 2, "14")) == "11 22 34 43"
    assert reason(won, won(t, 2, "4"), 1, "3") is Refusal.HAS_RESULT


def test_any_words_of_a_name_will_do_if_they_fit_one_team():
    t = day(["Ann & Bo", "Ann & Cy", "Bo", "Dee Jones"])
    assert [t.team(name) for name in ("cy", "bo", "JONES", "Bo Ann")] == [
        "Ann & Cy",
        "Bo",
        "Dee Jones",
        "Ann & Bo",
    ]
    assert t.report(1, 1, winner="Ann").tables(1)[0].result.winner == "Ann & Bo"
    for name, words in (
        ("Ann", "could be 'Ann & Bo' or 'Ann & Cy'"),
        ("Jonse", "mean 'Dee Jones'"),
    ):
        with refused(words):
            t.team(name)


def test_a_sheet_with_seats_or_we_and_they_must_be_told_who_is_who():
    for names in (["NS", "EW"], ["We", "They"], ["Us", "Opponents"]):
        sheet = ScoreSheet(names).record(names[0], "5 up", 11)
        with refused("--ns"):
            day("AB").report(1, 1, sheet)
        assert day("AB").report(1, 1, sheet, ns="B").tables(1)[0].result.points == (0, 5)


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
        (["wins", "seed"], "1A 2B 3C 4D"),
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


def test_the_cut_and_the_standings_may_rank_in_another_way():
    t = finished().report(1, 1, winner="D", bostons={"A": 2})
    assert (t.standings(rank_by="bostons")[0].team, t.standings()[0].team) == ("A", "D")
    assert t.playoff(2, cut_by=["bostons", "wins"], best_of=3).teams == ("A", "D")
    assert t.playoff(4).standings(rank_by="seed")[-1].rank == 4
    assert reason(t.playoff, 2, rank_by="points") is Refusal.NOT_IN_THIS_MOVEMENT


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
        (lambda data: data.update(version=3), "Upgrade"),
        (lambda data: data.update(withdrawn=["Z"]), "no team called 'Z'"),
        (lambda data: data.update(rounds=1), "no round 2"),
        (lambda data: data["seats"].pop(), "Other teams were seated"),
        (lambda data: data["seats"][1].update(byes=["A"]), "a team twice"),
        (lambda data: data["seats"][1].update(numbers=[1, 1]), "in order"),
        (lambda data: data["seats"].append(data["seats"][0]), "a round twice"),
        (lambda data: data.update(away=[]), "'withdrawn' has 1 items"),
        (lambda data: data.update(late=[{"team": n, "round": 2} for n in "ABCD"]), "fewer than 2"),
        (lambda data: data["results"].append(dict(data["results"][0])), "two results"),
        (lambda data: data["results"][0].update(winner="E"), "neither team"),
        (lambda data: data["results"][0].update(teams=["A", "D"]), "Other teams were seated"),
        (lambda data: data["results"][0].update(table=9), "table 9"),
        (lambda data: data["results"][0].update(table=10**5000), "too large"),
        (lambda data: data["results"][0].update(round=10**5000, winner="E"), "no round"),
        (lambda data: data["results"][0].update(points=[1]), "each of two teams"),
        (lambda data: data["results"][0].update(bostons=[-1, 0]), "negative"),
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


RELEASED = (Path(__file__).parent / "data/0.2.0/tournaments.jsonl").read_text().splitlines()


@pytest.mark.parametrize(
    "then", [*map(json.loads, RELEASED)], ids=lambda then: then["saved"]["movement"]
)
def test_a_tournament_from_version_1_has_the_seats_results_and_standings_that_it_had(then):
    def seen(t, round):
        try:
            tables = t.tables(round)
        except TournamentError:
            return None
        results = [
            n.result and [n.result.winner, *n.result.points, n.result.forfeit] for n in tables
        ]
        listed = [[n.number, *n.teams, result] for n, result in zip(tables, results, strict=True)]
        return {"tables": listed, "byes": list(t.byes(round))}

    opened = Tournament.from_dict(then["saved"])
    for t in (opened, Tournament.from_dict(opened.to_dict())):
        assert [seen(t, round) for round in range(1, t.rounds + 1)] == then["rounds"]
        assert [list(attrs.astuple(each)) for each in t.standings()] == then["standings"]
        assert (t.is_over, list(t.withdrawn)) == (then["is_over"], then["saved"]["withdrawn"])


def test_once_every_result_is_cleared_a_new_team_finds_nobody_late():
    day = Tournament(list("ABCD"), movement="round-robin").report(1, 1, winner="A")
    day = day.add("E").add("F").clear(1, 1).add("G")
    assert day == Tournament(list("ABCDEFG"), movement="round-robin")
