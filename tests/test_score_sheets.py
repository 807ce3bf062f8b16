"""A sheet's games, its corrections, and keeping it."""

import functools
import io
import json
import pickle
import random
import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import ENDLESS, Scorer, flat_ten, random_rules

from bidwhist import (
    BidWhistError,
    HouseRules,
    IllegalAction,
    Reason,
    RecordError,
    Team,
    records,
    sheets,
    svg,
)
from bidwhist.sheets import ScoreSheet

BLANK = ScoreSheet(["Aces", "Kings"])


def entered(*lines, sheet=BLANK):
    return functools.reduce(ScoreSheet.enter, lines, sheet)


def scores(sheet):
    return [(game.points("NS"), game.points("EW")) for game in sheet.games]


FLAT_TEN = Scorer(flat_ten)
TWO_GAMES = entered("Aces 3 up 9", "Aces 2 up 8", "Kings 1 up 7", "Kings 2 up 8")


def test_a_sheet_adds_up_its_games_by_name():
    sheet = entered("Aces 4 up 13", "Kings 2 low 7", "Aces 5 no 0")
    assert scores(sheet) == [(7, 0), (-10, 12)]
    assert sheet.winners == ("Aces", "Kings")
    tallies = sheet.wins, sheet.points, sheet.bostons, sheet.hands_won
    assert [tally("ACES") for tally in tallies] == [1, -3, 1, 2]
    assert [tally(Team.EAST_WEST) for tally in tallies] == [1, 12, 1, 1]


@pytest.mark.parametrize(
    "teams", [["Aces"], ["Aces", "aces."], ["NS", "North-South"], ["Aces", " "], ["A" * 101, "B"]]
)
def test_a_sheet_needs_two_different_names(teams):
    with pytest.raises(BidWhistError):
        ScoreSheet(teams)


def test_teams_named_for_seats_sit_in_them():
    assert ScoreSheet(["EW", "NS"]).record("North", "1 up", 7).entries[0].team == "NS"
    with pytest.raises(BidWhistError, match="'East' is not on this sheet"):
        ScoreSheet(["North", "South"]).record("East", "1 up", 7)


@pytest.mark.parametrize("line", ["Kings -3", "time", "Kings forfeit"])
def test_after_a_finished_game_only_a_hand_or_a_throw_in_starts_one(line):
    over = entered("Aces 5 up 11")
    assert len(over.enter("all pass").games) == len(over.enter("Aces 1 up 7").games) == 2
    with pytest.raises(IllegalAction, match=r"Aces won.*Start a new game") as refusal:
        over.enter(line)
    assert refusal.value.reason is Reason.GAME_OVER
    assert len(over.new_game().enter(line).games) == 2


def test_a_game_cut_short_has_no_winner_and_a_warning():
    sheet = entered("Aces 3 up 9", "new game", "new game", "Aces 2 up 8")
    assert (scores(sheet), sheet.winners) == ([(3, 0), (2, 0)], (None, None))
    assert sheet.warnings[0].startswith("entry 2: Game 2 starts here, but game 1 is unfinished")
    assert scores(sheet.remove(3).correct(2, "all pass")) == [(3, 0), (2, 0)]
    assert sheet.remove(2).remove(2).winners == ("Aces",)


def test_a_correction_that_unwins_a_game_takes_no_hands_from_the_next():
    sheet = TWO_GAMES.correct(2, "Aces 1 up 7")
    assert (scores(sheet), sheet.winners) == ([(4, 0), (0, 3)], (None, None))
    assert scores(sheet.insert(3, "Aces 1 up 7")) == [(5, 0), (0, 3)]
    assert scores(TWO_GAMES.remove(2)) == [(3, 0), (0, 3)]


def test_a_correction_that_ends_a_game_early_keeps_the_rest_uncounted():
    sheet = TWO_GAMES.correct(1, "Aces 5 up 11")
    assert (scores(sheet), len(sheet.entries)) == ([(5, 0), (0, 3)], 4)
    assert sheet.warnings[0].startswith("entry 2: Game 1 was already over")
    assert "2. Not counted" in sheet.explain()
    assert sheet.correct(1, "Aces 3 up 9") == TWO_GAMES
    assert scores(sheet.insert(2, "new game")) == [(5, 0), (2, 0), (0, 3)]


def test_a_game_keeps_its_place_when_its_first_entry_changes():
    assert scores(TWO_GAMES.remove(3)) == [(5, 0), (0, 2)]
    assert scores(TWO_GAMES.correct(3, "Kings -1")) == [(5, 0), (0, 1)]
    assert scores(TWO_GAMES.insert(3, "Kings -1")) == [(5, 0), (0, 2)]
    assert scores(TWO_GAMES.insert(1, "Kings -1")) == [(5, -1), (0, 3)]
    assert scores(TWO_GAMES.insert(3, "new game").remove(3)) == [(5, 0), (0, 3)]
    assert scores(TWO_GAMES.insert(5, "they 1 up 7", by="Aces")) == [(5, 0), (0, 4)]
    assert scores(TWO_GAMES.remove(1).remove(1)) == [(0, 3)]


@pytest.mark.parametrize("number", [0, -1, 5])
def test_entries_are_numbered_from_one(number):
    with pytest.raises(BidWhistError, match="numbered from 1 to 4"):
        TWO_GAMES.remove(number)


def test_undo_takes_back_an_entry_and_the_game_that_it_began():
    assert TWO_GAMES.undo().undo() == entered("Aces 3 up 9", "Aces 2 up 8")
    with pytest.raises(IllegalAction):
        BLANK.undo()


def test_explain_numbers_entries_for_correcting_or_by_game():
    assert "Game 2\n  3. Kings bid" in TWO_GAMES.explain()
    assert "Game 2\n  1. Kings bid" in TWO_GAMES.explain(number_by_game=True)


def test_a_long_sheet_compares_and_pickles():
    rows = [{"team": "Aces", "bid": "1 up", "books": 7}] * 3000
    sheet = sheets.from_rows(rows, rules=ENDLESS)
    assert pickle.loads(pickle.dumps(sheet)) in {sheet}


def random_sheet(seed):
    rng = random.Random(seed)
    names = rng.sample(
        ["Aces", "=1+1", "'=2", "Team 2", "Ditto", "Game 2", "Total", "-", 'A, "B"', "Time"], 2
    )
    sheet = ScoreSheet(names, rules=random_rules(rng))
    for _ in range(rng.randrange(25)):
        team, other = rng.sample(names, 2)
        played = (
            f"{team} {rng.randint(1, 7)} {rng.choice(['up', 'low', 'no'])} {rng.randint(0, 13)}"
        )
        rarer = [f"{played}, {other} reneged", f"{team} -2 (Game 3, 4 up 10)", f"{team} forfeit"]
        line = rng.choice([*[played] * 6, *rarer, "all pass", "time", "new game"])
        number = rng.randint(1, len(sheet.entries) + 1)
        edits = [sheet.correct, sheet.insert, lambda number, _, sheet=sheet: sheet.remove(number)]
        try:
            sheet = sheet.enter(line) if rng.random() < 0.7 else rng.choice(edits)(number, line)
        except BidWhistError:
            continue
    return sheet


@pytest.mark.parametrize("seed", range(60))
def test_any_sheet_comes_back_from_every_kind_of_file(seed, tmp_path):
    sheet = random_sheet(seed)
    loaded = records.loads(records.dumps(sheet), ScoreSheet)
    assert (loaded, loaded.warnings) == (sheet, sheet.warnings)
    for name in ("sheet.csv", "sheet.xlsx")[: 1 + (seed % 3 == 0)]:
        sheets.write(sheet, tmp_path / name)
        again = sheets.read(tmp_path / name, rules=sheet.rules)
        assert (again, again.games) == (sheet, sheet.games)


def test_a_correction_changes_no_other_game_and_can_be_corrected_back():
    changed = []
    for sheet in map(random_sheet, range(30)):
        for number, entry in enumerate(sheet.entries, start=1):
            if entry.kind == "hand":
                corrected = sheet.correct(number, "North forfeit")
                pairs = zip(sheet.games, corrected.games, strict=True)
                changed.append(sum(old != new for old, new in pairs))
                assert corrected.correct(number, str(entry)) == sheet
    assert max(changed) == 1


def test_a_saved_sheet_keeps_its_doubts_until_the_row_is_corrected():
    saved = records.load(Path(__file__).parent / "data/0.2.0/doubtful.sheet.json", ScoreSheet)
    sheet = records.loads(records.dumps(saved), ScoreSheet)
    assert "row 2: It is scored by its books" in " ".join(sheet.warnings)
    assert "row 2" not in " ".join(sheet.correct(1, "Aces 4 up 10").warnings)


def test_a_saved_sheet_takes_its_custom_scoring():
    sheet = ScoreSheet(["A", "B"], rules=HouseRules(custom_scoring=FLAT_TEN)).enter("A 1 up 7")
    assert ScoreSheet.from_dict(sheet.to_dict(), custom_scoring=FLAT_TEN).points("A") == 10


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ('"books": 9', '"books": 10'),
        ('"books": 9', '"books": "9"'),
        ('"team": "Kings"', '"team": "Queens"'),
        ('"kind": "hand"', '"kind": "dance"'),
        ('"kind": "hand"', '"kind": "time"'),
        ('"winner": "Aces"', '"winner": null'),
        ('"win_at": 5, ', ""),
        ('"note": ""', '"note": "", "more": 1'),
    ],
)
def test_a_damaged_sheet_is_refused(good, bad):
    with pytest.raises(RecordError, match="Cannot read the score sheet"):
        records.loads(json.dumps(TWO_GAMES.to_dict()).replace(good, bad, 1), ScoreSheet)


def test_a_picture_of_a_sheet_has_every_game_under_the_teams_names():
    sheet = entered("<b> 5 up 11", "Kings 2 low 8", sheet=ScoreSheet(["<b>", "Kings"]))
    words = [each.text for each in ElementTree.fromstring(svg.scoreboard(sheet)).iter()]
    assert words.count("<b>") == words.count("Kings") == 3  # Two headings, and a bid.
    assert {"Game 1", "Game 2", "<b> won by reaching the target of 5."} <= set(words)
    assert "Aces 0, Kings 0" in svg.scoreboard(BLANK)
    assert "Us 0, Kings 0" in svg.scoreboard(BLANK, {"NS": "Us"})


def test_the_scorekeeping_bot_survives_a_restart(monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    for chat in (
        "Aunties: we made 3 up with 9\nhello\nAunties: Cousins penalty: 3\n",
        "Cousins: undo\nCousins: they 2 up 8",
    ):
        monkeypatch.setattr("sys.stdin", io.StringIO(chat))
        runpy.run_path(str(Path(__file__).parent.parent / "examples/scorekeeping_bot.py"))
    assert "Score: Aunties 5, Cousins 0\nAunties won" in capsys.readouterr().out
