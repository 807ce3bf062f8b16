"""Files as scorekeepers keep them."""

import csv
import datetime
import io
import json
import pickle
import shlex
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest

from bidwhist import BidWhistError, HouseRules, sheets
from bidwhist.sheets import ScoreSheet, SheetError

CASES = [
    json.loads(line)
    for line in (Path(__file__).parent / "data/sheets.jsonl").read_text().splitlines()
]


def read(text, **keywords):
    return sheets.read(io.BytesIO(text if isinstance(text, bytes) else text.encode()), **keywords)


def scores(sheet):
    return [(game.points("NS"), game.points("EW")) for game in sheet.games]


def workbook(**tabs):
    book = openpyxl.Workbook()
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_each_case_is_scored_warned_of_or_refused(command, case, kind):
    text = case["text"]
    data = text.encode() if kind == "csv" else workbook(scores=csv.reader(io.StringIO(text)))
    code, out, err = command(f"sheet - --json {shlex.join(case['flags'])}", data)
    if "refused_rows" in case:
        assert (code, out) == (2, "")
        assert [row for row in range(9) if f"bidwhist: row {row}:" in err] == case["refused_rows"]
        return
    answer = json.loads(out)
    games = [[*game["points"].values(), bool(game["winner"])] for game in answer["games"]]
    assert (code, games) == (0, case.get("games", games))
    assert bool(answer["warnings"]) == case.get("warns", False)
    assert err == "".join(f"bidwhist: warning: {each}\n" for each in answer["warnings"])
    assert all(warning.startswith("row ") for warning in answer["warnings"])


@pytest.mark.parametrize(
    ("text", "games"),
    [
        (
            "Game #,team,bid,books\n1,A,5 up,11\n,,,\nGame 2,A,1 up,7\n,A,1 up,7\n2.0,A,1 up,7",
            [5, 3],
        ),
        ("game,team,bid,books\nFriday,A,5 up,11\nFriday,A,1 up,7", [5, 1]),
        ("game,team,bid,books\n1,A,1 up,7\n1,,,\n2,,,", [1]),
        ("Game 1\nteam,bid,books\nA,5 up,11\nGame 2\nbooks,bid,team\n7,1 up,A", [5, 1]),
        ("round,team,bid,books\n1,A,1 up,7\n2,A,1 up,7", [2]),
        ("team,bid,books\nA,3 up,9\nTOTAL:,,9\nbreak for supper\n,back at 8,\nA,,", [3]),
        ('team,bid,books\nA,1 up,7\n"""",same,\N{DITTO MARK}', [2]),
        ("team,bid,Up/Down,books\nA,1,No Trump,7\nA,1 up,,Boston", [9]),
        ("game,team,bid,books\n1,A,3 up,9\nFriday 4 Dec,,,\n,A,2 up,8\nKept by Al", [5]),
        ("team,bid,books\nA,3 up,9\nGame 1 total,,9\nA,2 up,8\nGame 1: A won\nA,1 up,7", [5, 1]),
        ("team,bid,books\nA,3 up,9\nA,Total,9\nDate,12/4/2026,\nNote:,dinner break,", [3]),
        ("hand,dealer,team,bid,books,A,K\n1,N,A,3 up,9,3,0\n5,N,,,,3,0", [3]),
        ("Teams,Bids,Tricks\nA v K,12,40\n\nteam,bid,books\nA,3 up,9", [3]),
        ("team,bid,books,running score of Us,running score of Them\nA,3 up,9,3,0", [3]),
        ("team,bid,books,Penalty (pts),renege\nA,3 up,9,2,NA", [1]),
        ("team,bidder,bid,books,tricks\nA,Al,1 up,7,9", [1]),
        ("team,bid,books,made?,set\nA,1 up,7,yes,no\nA,1 up,7,Made,\nA,2 up,7 set,N,y", [0]),
        ("team,bid,books,renege\nA,1 up,7,no\nA,1 up,7,FALSE\nA,1 up,7,-", [3]),
        ("team,bid,books,renege\nA,1 up,7,defenders", [4]),
        ("team,bid,books,renege\nA,1 up,7,B\nB,1 up,7,", [4]),
        ("team,bid,books,penalty\nA,1 up,7,0\nA,1 up,7,(1)\nA,1 up,7,1\nA,,,2", [-1]),
        ("team,bid,books,penalty\nA,5 up,11,\nA,4 up,10,3", [5, 1]),
        ("team,bid,books,penalty\nA,2 up,7,1\nTotal,,,1", [-3]),
        ("team,bid,books\nA,1 up,7\nA,-3 (late),\n,time,\nnew game\nA,forfeit", [-2, 0]),
    ],
)
def test_a_plain_sheet_is_read_with_no_warning(text, games):
    sheet = read(text)
    assert ([ours for ours, _ in scores(sheet)], sheet.warnings) == (games, ())


@pytest.mark.parametrize(
    ("text", "games", "warning"),
    [
        ("team,bid,books\nA,3 up,9\nGame 2\nA,2 up,8", [3, 2], "row 4: Game 2 starts here"),
        ("game,team,bid,books\n1,A,5 up,11\n2,A,5 up,11\n1,A,1 up,7", [5, 5, 1], "row 4: Game '1'"),
        ("team,bid,books\nA,5 up,11\nA,-3,", [5], "row 3: Game 1 was already over"),
        ("team,bid,books,penalty\nA,2 up,7,-2", [-2], "row 2: The penalty '-2' is left out: it is"),
        ("team,bid,books,penalty\nA,2 up,8,late", [2], "row 2: The penalty 'late' is left out"),
        ("team,bid,books,penalty\nA,2 up,8,\n,,,3", [2], "row 3: The penalty '3' is left out"),
        ("team,bid,books,renege\nA,1 up,7,yes", [1], "row 2: 'yes' under renege is neither"),
        ("team,bid,books,renege\nA,1 up,7,Kings", [4], "row 2: 'Kings' never bids"),
        ("team,bid,books,renege\nA,1 up,7,\n,,,A", [1], "row 3: It has a renege but no hand"),
        ("team,bid,books,result\nA,1 up,7,+1\nA,1 up,7,+1", [2], "row 2: '+1' does not say made"),
        ("team,bid,books\nA,1 up,7 (set)", [1], "row 2: It is scored by its books: it says set"),
        ("team,bid,books,game,game\nA,1 up,7,1,2", [1], "row 1: The header needs one column"),
        ("team,bid,books,note\nA,1 up,7\n,,,B four low 10", [1], "row 3: A bid outside"),
        ("team,bid,books,notes\nA,4 up,11,A reneged", [5], "row 2: 'A reneged' is taken for a"),
        ("team,bid,books,result\nA,1 up,7\nB,,,forfeit", [1], "row 3: 'forfeit' is taken for"),
        ("team,bid,books\nA,1 up,7\nA -3 (late)", [1], "row 3: 'A -3 (late)' is taken for"),
        ("team,bid,books\nA,1 up,7\n,,,House rule: 4 no beats 4 up", [1], "row 3: A bid outside"),
        ("team,bid,books\nditto,1 up,7", [1], "row 2: 'ditto' has no team above it"),
    ],
)
def test_a_doubtful_row_is_scored_as_written_with_a_warning(text, games, warning):
    sheet = read(text)
    [said] = sheet.warnings
    assert ([ours for ours, _ in scores(sheet)], said[: len(warning)]) == (games, warning)


@pytest.mark.parametrize(
    "row",
    [
        "Game 2 (rematch)",
        ",Game 2 - 8pm",
        ",2nd game",
        "GAME II,,,Score",
        ",Game,2",
        "Game #2,team,bid,books",
        "Game two,A,all pass",
    ],
)
def test_a_game_is_marked_however_its_label_is_written(row):
    assert scores(read(f",team,bid,books\n,A,3 up,9\n{row}\n,A,2 up,8")) == [(3, 0), (2, 0)]


@pytest.mark.parametrize(
    ("first", "second", "are_alike"),
    [
        ("NS", "North", True),
        ("The Aces", "Aces", True),
        ("Ann", "Ann & Bo", True),
        ("Aces", "Aecs", True),
        ("We", "Us", True),
        ("North", "East", False),
        ("Team 1", "Team 2", False),
        ("Team A", "Team B", False),
        ("Men", "Women", False),
        ("We", "They", False),
        ("Ann & Bo", "Cy & Dee", False),
    ],
)
def test_names_that_look_like_one_team_are_doubted_unless_they_were_given(first, second, are_alike):
    text = f"team,bid,books\n{first},1 up,7\n{second},1 up,7"
    assert len(read(text).warnings) == are_alike
    assert read(text, teams=[first, second]).warnings == ()


def test_with_teams_given_any_other_name_is_an_error():
    text = "team,bid,books,renege\nwest,1 up,7,\nDecons,1 up,7,\nUshers,1 up,7,Al"
    with pytest.raises(SheetError) as refusal:
        read(text, teams=["Deacons", "Ushers"])
    assert [problem.row for problem in refusal.value.problems] == [3, 4]


@pytest.mark.parametrize(
    "row",
    [
        ",Aces,4 up,10",
        "4 up,10,,",
        "Aces 4 up 10,,,",
        ",,,Aces 4 up 10",
        "Aces,4 up 10,,",
        "Aces,,10,",
        ",,10,",
        "Aces,four,,",
        "Total,4 up,,",
        "Kings,4,,final hand",
        ",,,Kings,4 hearts up,11",
    ],
)
def test_a_hand_in_the_wrong_columns_is_refused(row):
    with pytest.raises(SheetError, match="row 3: "):
        read(f"team,bid,books,note\nAces,1 up,7\n{row}")


def test_a_refusal_lists_the_first_hundred_bad_rows():
    with pytest.raises(SheetError, match="Over 100 rows") as refusal:
        read("team,bid,books\n" + "Aces,9 up,9\n" * 500)
    problems = pickle.loads(pickle.dumps(refusal.value)).problems
    assert [problem.row for problem in problems] == list(range(2, 102))


def test_past_a_hundred_warnings_the_rest_are_counted():
    warnings = read("team,bid,books\n" + "Aces,1 up,7 set\n" * 150).warnings
    assert warnings[100:] == ("There are 50 more warnings.",)


def test_a_message_holds_no_raw_separator():
    with pytest.raises(SheetError, match=r"row 2: A quotation mark.*\\t"):
        read('team\tbid\tbooks\n"Aces"x\t1 up\t7')


def test_a_games_column_that_is_not_there_is_refused():
    with pytest.raises(SheetError, match="No column is called 'round'"):
        read("team,bid,books\nAces,1 up,7", games="round")


def test_a_penalty_equal_to_a_set_is_left_where_the_defenders_gain_it():
    rules = HouseRules(set_scoring="defenders-gain")
    assert scores(read("team,bid,books,penalty\nA,2 up,7,2", rules=rules)) == [(0, 2)]


def test_rows_may_come_from_a_dict_reader_or_from_pandas():
    text = "\ufeffgame,team,bid,books,renege\n1,Aces,3 up,9,\n,,,,\n2,Kings,2 up,8,Aces,a note\n"
    assert scores(sheets.from_rows(csv.DictReader(io.StringIO(text)))) == [(3, 0), (0, 5)]
    pandas = pytest.importorskip("pandas")
    table = pandas.read_csv(io.StringIO(text.replace(",a note", "")))
    for each in (table, table.convert_dtypes()):
        assert sheets.from_rows(each.to_dict("records")) == read(text)


def test_a_workbook_is_read_from_the_one_tab_that_has_hands():
    header, hand = ["Date", "Team", "Bid", "Books"], [datetime.date(2026, 12, 4), 1, "3 up", 9.0]
    rows = [["Friday"], [], header, hand, [datetime.date(2026, 12, 5)]]
    sheet = read(workbook(about=[["Our club"]], spare=[header], scores=rows))
    assert (sheet.teams, scores(sheet)) == (("1", "Opponents"), [(3, 0)])
    with pytest.raises(SheetError, match="tabs 'one' and 'two'"):
        read(workbook(one=rows, two=rows))


def test_a_workbook_past_a_limit_is_refused():
    with zipfile.ZipFile(
        data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as packed:
        packed.writestr("xl/sharedStrings.xml", bytes(65 * 2**20))
    with pytest.raises(SheetError, match="unpacks to more than the limit of 64 MiB"):
        read(data.getvalue())
    with pytest.raises(SheetError, match="2,000 columns"):
        read(workbook(scores=[["team", "bid", "books"], {"XFD": "far"}]))


def test_without_openpyxl_the_message_says_how_to_get_it(monkeypatch, tmp_path):
    data = workbook(scores=[["team", "bid", "books"]])
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(SheetError, match=r"bidwhist\[xlsx\]"):
        read(data)
    with pytest.raises(BidWhistError, match=r"bidwhist\[xlsx\]"):
        sheets.write(ScoreSheet(["A", "B"]), tmp_path / "sheet.xlsx")


def test_a_name_like_a_formula_stays_text(tmp_path):
    sheet = ScoreSheet(["=1+1", "@A1"]).enter("=1+1 3 up 9, @A1 reneged")
    for name in ("sheet.csv", "sheet.xlsx"):
        sheets.write(sheet, tmp_path / name)
        assert sheets.read(tmp_path / name).teams == ("=1+1", "@A1")
    assert "1,'=1+1,3 Uptown,9,'@A1,6,0" in (tmp_path / "sheet.csv").read_text("utf-8")
    cell = openpyxl.load_workbook(tmp_path / "sheet.xlsx").active["B2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_a_sheet_is_not_written_under_the_name_of_another_kind_of_file(tmp_path):
    with pytest.raises(BidWhistError, match=r"\.csv or \.xlsx"):
        sheets.write(ScoreSheet(["A", "B"]), tmp_path / "saved.json")


def test_json_tells_what_else_changed_the_score(command):
    text = b"team,bid,books\nAces,+1 (toss)\nKings,+1\n,time\nKings,forfeit"
    [game] = json.loads(command("sheet - --json --set walkover_points=5", text)[1])["games"]
    assert game["adjustments"][0] == {"team": "Aces", "points": 1, "note": "toss"}
    assert (game["time_called"], game["forfeit"], game["walkover_points"]) == (True, "Kings", 5)
