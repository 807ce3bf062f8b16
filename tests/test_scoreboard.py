"""The running score, and every way that a game ends."""

import json
import pickle

import pytest
from support import Scorer, flat_ten, refused

from bidwhist import (
    BidWhistError,
    HouseRules,
    Reason,
    RecordError,
    Scoreboard,
    Seat,
    Team,
    score_hand,
)

NS, EW = Team


def board(*hands, points=None, sets=None, hands_played=0, **keywords):
    rules = HouseRules(**keywords)
    result = Scoreboard(rules=rules, points=points, sets=sets, hands_played=hands_played)
    for hand in hands:
        team, *bid, books = hand.split()
        result = result.record(team, " ".join(bid), int(books))
    return result


def ending(scoreboard):
    outcome = scoreboard.outcome
    return outcome and (outcome.winner, " ".join(each.name for each in outcome.endings))


def test_points_and_sets_add_up_line_by_line():
    score = board("NS 2 up 9", "West 2 down 6")
    assert (score.points(NS), score.points("East"), score.hands_played) == (4, -2, 2)
    assert (score.sets(Seat.SOUTH), score.sets(EW), score.outcome) == (0, 1, None)
    lines = [(x.bidders, x.points(NS), x.points(EW), x.total(NS), x.total(EW)) for x in score.lines]
    assert lines == [(NS, 3, 0, 3, 0), (EW, 1, -2, 4, -2)]
    assert score.lines[1].result == score_hand("2 Downtown", 6)
    assert repr(score) == "<Scoreboard after 2 hands: North-South 4, East-West -2>"


@pytest.mark.parametrize(
    ("hands", "keywords", "expected"),
    [
        (["NS 4 up 10"], {}, None),
        (["NS 4 up 11"], {}, (NS, "REACHED_TARGET")),
        (["EW 4 up 12"], {}, (EW, "REACHED_TARGET")),
        (["NS 4 up 9"], {}, None),
        (["NS 5 up 10"], {}, (EW, "SANK")),
        (["EW 6 up 10"], {}, (NS, "SANK")),
        (["NS 2 up 7", "NS 4 up 10", "NS 2 up 7"], {}, (EW, "TWO_SETS")),
        (["NS 2 up 7", "EW 2 up 7"], {}, None),
        (["NS 2 up 7", "NS 2 up 7"], {"two_set_rule": False}, None),
        (["NS 1 up 2"], {}, (EW, "REACHED_TARGET")),
        (["NS 3 up 8", "NS 3 up 2"], {}, (EW, "REACHED_TARGET SANK TWO_SETS")),
        (["NS 7 no 8"], {"lose_at": None}, None),
        (["NS 1 up 13"], {"win_at": 21}, None),
        (["NS 1 up 13"], {"win_at": 21, "boston_wins": True}, (NS, "BOSTON")),
        (["NS 1 up 0"], {"win_at": 21, "boston_wins": True}, (EW, "BOSTON")),
        (["NS 1 up 12"], {"win_at": 21, "boston_wins": True}, None),
        (["NS 1 up 13"], {"boston_wins": True}, (NS, "REACHED_TARGET BOSTON")),
        (["NS 6 up 13"], {"win_at": 21, "boston_wins": True, "boston_must_be_bid": True}, None),
        (
            ["EW 7 up 13"],
            {"win_at": 21, "boston_wins": True, "boston_must_be_bid": True},
            (EW, "BOSTON"),
        ),
        (["NS 7 no 13"], {"win_at": None, "hand_limit": 2}, None),
        (["NS 1 up 7", "EW 2 up 8"], {"hand_limit": 2}, (EW, "HAND_LIMIT")),
        (["NS 1 up 7", "EW 1 up 7"], {"hand_limit": 2}, None),
        (["NS 1 up 7", "EW 1 up 7", "NS 1 up 7"], {"hand_limit": 2}, (NS, "HAND_LIMIT")),
        (["NS 5 up 11"], {"hand_limit": 1}, (NS, "REACHED_TARGET HAND_LIMIT")),
        (
            ["NS 4 up 10", "NS 2 up 7", "NS 1 up 7", "NS 2 up 7"],
            {"hand_limit": 4},
            (EW, "TWO_SETS"),
        ),
    ],
)
def test_how_a_game_ends(hands, keywords, expected):
    assert ending(board(*hands, **keywords)) == expected


def test_a_boston_decides_before_the_bidders_and_they_before_the_defenders():
    def giving(*points):
        return Scorer(lambda _: points)

    assert ending(board("EW 1 up 7", custom_scoring=giving(5, 9))) == (EW, "REACHED_TARGET")
    assert ending(board("EW 1 up 7", custom_scoring=giving(-5, -9))) == (NS, "SANK")
    assert ending(board("EW 1 up 7", custom_scoring=giving(0, -9))) == (EW, "SANK")
    boston = board("EW 1 up 13", custom_scoring=giving(-5, 9), boston_wins=True)
    assert ending(boston) == (EW, "BOSTON")


def test_a_team_that_has_both_won_and_lost_has_lost():
    score = board("NS 2 up 7", sets={NS: 1}, custom_scoring=Scorer(lambda _: (5, 0)))
    assert ending(score) == (EW, "TWO_SETS")


def test_an_outcome_says_why_in_the_tables_own_terms():
    outcome = board(
        "NS 3 up 8", "NS 4 up 0", win_at=7, lose_at=-6, boston_wins=True, hand_limit=2
    ).outcome
    assert outcome.loser is NS
    assert str(outcome) == (
        "East-West won by reaching the target of 7, running a Boston and leading with the limit of "
        "2 hands played, and because North-South sank to -6 or below and got set twice."
    )
    named = board("NS 5 up 10").outcome.explain({NS: "Aces\x1b", "EW": "The\u00a0Kings"})
    assert named == "The\u00a0Kings" r" won because Aces\x1b sank to -5 or below."


def test_nothing_is_recorded_after_the_end():
    refusal = refused(Reason.GAME_OVER, board("NS 5 up 11").record, "EW", "1 up", 7)
    assert "North-South won" in str(refusal)


def test_undo_takes_back_a_hand_and_its_ending_but_never_the_paper_score():
    paper = board(points={"NS": 4, EW: -3}, sets={"EW": 1}, hands_played=3)
    finished = paper.record(EW, "2 up", 7)
    assert ending(finished) == (NS, "SANK TWO_SETS")
    assert (finished.hands_played, len(finished.lines)) == (4, 1)
    assert finished.undo() == paper != Scoreboard()
    assert finished.undo().outcome is None
    assert refused(Reason.NOTHING_TO_UNDO, paper.undo).action is None


def test_a_paper_scores_hands_count_toward_the_limit():
    assert ending(board("NS 1 up 7", hands_played=3, hand_limit=4)) == (NS, "HAND_LIMIT")


@pytest.mark.parametrize(
    ("paper", "cause"),
    [
        ({"points": {NS: 5}}, "already over"),
        ({"points": {EW: -5}}, "already over"),
        ({"sets": {EW: 2}}, "already over"),
        ({"sets": {EW: 3}}, "already over"),
        ({"points": {NS: 1}, "hands_played": 4, "hand_limit": 4}, "already over"),
        ({"sets": {NS: -1}}, "cannot be -1"),
        ({"hands_played": -1}, "cannot be -1"),
        ({"points": {NS: 1, "NS": 2}}, "given twice"),
        ({"points": {"us": 1}}, "as a team"),
    ],
)
def test_only_a_possible_unfinished_score_can_be_taken_over(paper, cause):
    with pytest.raises(BidWhistError, match=cause):
        board(**paper)


def test_a_scoreboard_survives_json():
    scorer = Scorer(flat_ten)
    score = board("NS 2 up 7", points={NS: 2}, sets={EW: 1}, hands_played=2, custom_scoring=scorer)
    data = json.loads(json.dumps(score.to_dict()))
    assert data["points"] == {"north-south": 2, "east-west": 10}
    assert data["outcome"] == {"winner": "east-west", "endings": ["reached-target"]}
    assert Scoreboard.from_dict(data, custom_scoring=scorer) == score
    assert hash(Scoreboard.from_dict(data, custom_scoring=scorer)) == hash(score)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda d: d.update(version=3), "newer"),
        (lambda d: d.update(version=0), "no version 0"),
        (lambda d: d.update(format="other"), "format is 'other'"),
        (lambda d: d.update(extra=1), "'extra' is not part"),
        (lambda d: d.pop("lines"), "'lines' is missing"),
        (lambda d: d["points"].update({"north-south": 4}), "is 4, but the rest gives 3"),
        (lambda d: d["lines"][0]["result"].update(books_taken=14), "line 1: .* not 14"),
        (lambda d: d["lines"][0]["result"].update(books_taken=True), "whole number, not True"),
        (lambda d: d["lines"][0]["result"].update(made=1), "'made' in 'result' must be true"),
        (lambda d: d["rules"].update(win_at="5"), "win_at must be a whole number"),
    ],
)
def test_a_damaged_scoreboard_is_refused(damage, cause):
    data = board("NS 2 up 9").to_dict()
    damage(data)
    with pytest.raises(RecordError, match=cause):
        Scoreboard.from_dict(data)


def test_an_outcome_is_its_winner_and_its_endings_whatever_the_table():
    outcome = board("NS 1 up 13").outcome
    assert outcome == board("NS 1 up 13", win_at=7).outcome != board("EW 1 up 13").outcome
    assert repr(outcome) == "Outcome(winner=Team.NORTH_SOUTH, endings=(Ending.REACHED_TARGET,))"


def test_a_paper_score_may_have_a_set_against_each_team():
    taken_over = board(points={NS: -2, EW: -1}, sets={NS: 1, EW: 1}, hands_played=2)
    assert (taken_over.sets(NS), taken_over.sets(EW), taken_over.outcome) == (1, 1, None)


def test_a_scoreboard_survives_a_pickle_with_its_lines():
    copy = pickle.loads(pickle.dumps(board("NS 1 Uptown 7", "EW 2 Downtown 9")))
    assert [(line.total(NS), line.total(EW)) for line in copy.lines] == [(1, 0), (1, 3)]
