"""``bidwhist tournament``. The manual's day is run with the other pages."""

import csv
import html
import json
import os
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

import bidwhist
from bidwhist import HouseRules, records
from bidwhist._basics import files
from bidwhist.sheets import ScoreSheet
from bidwhist.tournament import Result, Tournament

FOUR = ("Aces", "Kings", "Queens", "Jacks")  # Round 1 is Aces v Queens, and Kings v Jacks.
HEADER = "Round,Table,Team,Opponent,W or L,Points,Hands won,Bostons\n"


@pytest.fixture
def run(command):
    return lambda line, stdin=b"": command(f"tournament day.json {line}", stdin)


@pytest.fixture
def ok(run):
    def output(line, stdin=b""):
        code, out, err = run(line, stdin)
        assert code == 0, err
        return out

    return output


@pytest.fixture
def refusal(run):
    def errors(line, stdin=b""):
        before = {path: path.read_bytes() for path in Path().glob("[!.]*")}
        code, out, err = run(line, stdin)
        assert (code, out) == (2, "")
        assert {path: path.read_bytes() for path in Path().glob("[!.]*")} == before
        return err

    return errors


def start(teams=FOUR, movement="stay-and-move", **keywords):
    records.save(Tournament(teams, movement=movement, **keywords), "day.json")


def saved(path="day.json"):
    return records.load(path, Tournament)


def result(round, team):
    return saved().table_of(round, team).result


def sheet(rows):
    return (HEADER + rows).encode()


# Starting


@pytest.mark.parametrize(
    "text",
    [
        "Aces\nSmith, Jones\nCafé\n",
        "\ufeff  Aces \r\n\r\nSmith,  Jones\r\nCafé",
        'Aces\t\t\n"Smith, Jones"\t\t\nCafé\t\t\n\t\t\n',
        'Aces,,\n"Smith, Jones",,\nCafé,,\n,,\n',
        'Aces\n"Smith,\nJones"\nCafé\n',
        "1. Aces\n2) Smith, Jones\n3. Café\n",
        "1\tAces\n2\tSmith, Jones\n3\tCafé\n",
        "- Aces\n- Smith, Jones\n- Café\n",
        "Teams:\nAces\nSmith, Jones\nCafé\n",
        "Spring social\n\nTeam\nAces\nSmith, Jones\nCafé\n",
        'Name,Team,Paid\nAnn,Aces,yes\nBo,"Smith, Jones",no\nCy,Café,\n',
        "Team\tName\nAces\tAnn\nSmith, Jones\tBo\nCafé\tCy\n",
        "Team name\tPhone\nAces\t555\nSmith, Jones\nCafé\t556\n",
    ],
)
def test_names_are_read_as_typed_or_pasted(ok, text):
    ok("new - --movement round-robin", text.encode())
    assert saved().teams == ("Aces", "Smith, Jones", "Café")


@pytest.mark.parametrize("names", [("4 Aces", "1. Kings", "-Queens"), ("1", "2", "3")])
def test_what_only_looks_like_a_lists_mark_is_part_of_the_name(ok, names):
    ok("new - --movement round-robin", "\n".join(names).encode())
    assert saved().teams == names


@pytest.mark.parametrize("heading", [[], [["No.", "Team"]]])
def test_names_are_read_from_a_workbook(ok, heading):
    book = openpyxl.Workbook()
    for row in [*heading, *enumerate(FOUR, start=1)]:
        book.active.append(row)
    book.save("names.xlsx")
    ok("new names.xlsx --movement knockout")
    assert saved().teams == FOUR


@pytest.mark.parametrize(
    ("text", "teams"),
    [
        ("team_name\nA\nB", "A B"),
        ("sep=,\n# Paid\nA\nB", "A B"),
        ("Team,Paid\nA,5\nB,5\nTotal,10", "A B"),
        ("Team,Paid\nA,5\nPair,5\nB,5", "A Pair B"),
        ("A\nB\nC\nPairs\nD", "A B C Pairs D"),
    ],
)
def test_only_a_line_that_is_surely_no_team_is_left_out(ok, text, teams):
    ok("new - --movement knockout", text.encode())
    assert " ".join(saved().teams) == teams


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Ann\tBo\nCy\tDee\n", "line 1: It has both 'Ann' and 'Bo'"),
        ("Aces\nKings\nACES\n", "'Aces' and 'ACES' are the same name"),
        ("Team,Team name\n1,Aces\n2,Kings\n", "More than one column could be the teams"),
        ("Spring social\n\nA\nB", "line 1: 'Spring social' may be a title"),
        ("A\nB\nGo, Team\nAnn, Bo\nCy, Di", "line 3: 'Team' may be a heading"),
        ("A\nTeams\nB\nC", "line 2: 'Teams' may be a heading"),
        ("Pairs\nA\nB", "line 1: 'Pairs' may be a heading"),
        ("A\nB\nTotal", "line 3: 'Total' may not be a team"),
        ("A,555\nB,556", "seems to have columns"),
        ("", "at least 2 teams"),
        ("\n".join(f"T{n}" for n in range(100_000)), "at most 1,000 teams"),
        ("".join(f"# Paid\n# Here\nT{n}\n" for n in range(900)), "over 2,000 lines"),
    ],
    ids=range(12),
)
def test_a_doubtful_list_is_refused(refusal, text, words):
    assert words in refusal("new - --movement knockout", text.encode())


def workbook(rows, merged=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save("book.xlsx")
    return Path("book.xlsx").read_bytes()


@pytest.mark.parametrize(
    ("rows", "merged"),
    [
        ([["Team", "Player"], ["Aces", "Ann"], [None, "Bo"], ["Kings", "Cy"]], ["A2:A3"]),
        ([["Aces"], [], ["Kings"]], ["A1:A2", "A3:A4"]),
        ([["Team", "Paid"], ["Aces", "=1+1"], ["Paid", "Team"], [5, "Kings"]], []),
    ],
    ids=["merged beside its players", "merged alone", "under a second header"],
)
def test_each_name_in_a_workbook_is_one_team(ok, rows, merged):
    ok("new - --movement knockout", workbook(rows, merged))
    assert saved().teams == ("Aces", "Kings")


@pytest.mark.parametrize(("cell", "words"), [("=B9", "never worked out"), ("#N/A", "error")])
def test_a_formula_that_gives_no_name_is_refused(refusal, cell, words):
    said = refusal("new - --movement knockout", workbook([["Aces"], [cell], ["Kings"]]))
    assert "line 2: " in said
    assert words in said


def test_a_list_with_a_line_of_endless_cells_is_refused(refusal):
    assert "16,384" in refusal("new - --movement knockout", b"Aces\nKings" + b"\t" * 20_000)


def test_each_setting_is_kept(ok):
    flags = "--rounds 2 --rank-by 'Bostons, hands won' --no-bye-is-win --set win_at=9"
    ok(f"new - --movement winners-meet {flags}", b"A\nB\nC")
    assert saved().with_event("") == Tournament(
        ["A", "B", "C"],
        movement="winners-meet",
        rounds=2,
        rank_by=["bostons", "hands-won"],
        bye_is_win=False,
        rules=HouseRules(win_at=9),
    )


def test_no_verb_overwrites_a_tournament(refusal):
    start()
    for name in ("other.json", "other.csv", "other.html"):
        records.save(saved(), name)
    assert "exists already" in refusal("new - --movement knockout", b"A\nB")
    assert "exists already" in refusal("playoff other.json --teams Aces Kings")
    assert "must end in .csv" in refusal("export day.json")
    assert "left as it is" in refusal("export other.csv")
    assert "must end in .html" in refusal("standings --html day.json")
    assert "Use another name" in refusal("seats --html other.html")


def test_what_is_not_a_tournament_gets_no_lock(refusal):
    assert "'new' starts a tournament" in refusal("report 1 Aces")
    Path("day.json").write_text("Aces")
    assert "Cannot read the tournament" in refusal("report 1 Aces")
    assert os.listdir() == ["day.json"]


# Showing


def test_seats_and_standings_as_json(ok):
    start(FOUR[:3], "round-robin")
    ok("report 1 kings --points 7 -4 --hands-won 2 0 --bostons 1 0")
    numbers = {"points": [-4, 7], "hands_won": [0, 2], "bostons": [0, 1]}
    assert json.loads(ok("seats 1 --json")) == {
        "round": 1,
        "tables": [
            {
                "table": 1,
                "teams": ["Aces", "Kings"],
                "result": {"winner": "Kings", **numbers, "forfeit": False},
                "games": [{"winner": "Kings", **numbers, "forfeit": False}],
            }
        ],
        "byes": ["Queens"],
        "teams": [
            {"team": "Aces", "table": 1, "opponent": "Kings"},
            {"team": "Kings", "table": 1, "opponent": "Aces"},
            {"team": "Queens", "table": None, "opponent": None},
        ],
    }
    assert json.loads(ok("seats --json"))["round"] == 2
    answer = json.loads(ok("standings --json"))
    assert answer["is_over"] is False
    assert list(answer["standings"][0].values()) == [1, "Kings", 1, 0, 7, 2, 1, False]


def test_the_list_by_team_has_numbered_names_in_counting_order(ok):
    start(["Team 10", "team 9", "Team 1", "aces"])
    teams = [seat["team"] for seat in json.loads(ok("seats --json"))["teams"]]
    assert teams == ["aces", "Team 1", "team 9", "Team 10"]


def test_wide_letters_keep_the_columns_straight(ok):
    start(["東京", "Aces", "Kings", "Jacks"])
    assert "    1  東京  Kings\n    2  Aces  Jacks\n" in ok("seats")


def test_names_stay_text_everywhere(run, ok):
    teams = ["<script>alert(1)</script>", "=1+1", "Red\x1b[31m", "@A & B"]
    start(teams)
    for line in (
        "seats",
        "standings",
        "report 1 =1+1",
        "withdraw 'Red\x1b[31m'",
        "report 1 Red[31m",
        "add Blue\x1b[34m",
        "undo",
    ):
        assert "\x1b" not in "".join(run(line)[1:])
    for verb in ("seats", "standings"):
        ok(f"{verb} --html wall.html")
        page = Path("wall.html").read_text()
        assert "<script" not in page
        assert html.escape(teams[0]) in page
    ok("export out.csv")
    cells = {cell for row in csv.reader(Path("out.csv").read_text().splitlines()) for cell in row}
    assert {"'=1+1", "'@A & B"} <= cells
    ok("export out.xlsx")
    rows = openpyxl.load_workbook("out.xlsx").active.iter_rows()
    assert {cell.data_type for row in rows for cell in row if cell.value == "=1+1"} == {"s"}


# One table at a time


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("report 1 Aces --over Kings", "'Aces' is at table 1 against 'Queens', not 'Kings'"),
        ("report 1 Acse", "Did you mean 'Aces'?"),
        ("report 1 Tens", "'Tens' has the bye in round 1"),
        ("report 3 Aces", "has rounds 1 to 2"),
        ("report 2 Aces", "not seated yet. First report round 1, table 1 ('Aces' v 'Queens')"),
        ("seats 2", "not seated yet"),
        ("export out.csv --round 2", "not seated yet"),
        ("report 1 Aces --points 7 x", "'x' is not a whole number"),
        ("report 1 Aces --clear --points 7 0", "give no points"),
    ],
)
def test_a_wrong_result_is_refused_with_what_would_work(refusal, line, words):
    start([*FOUR, "Tens"], "winners-meet", rounds=2)
    assert words in refusal(line)


def test_a_name_may_start_with_a_hyphen(ok):
    start(["-Aces-", "Kings"])
    assert "-Aces- beat Kings" in ok("report 1 --points 7 -4 -- -Aces-")


def test_a_winner_with_fewer_points_is_taken_with_a_warning(run):
    start()
    assert "not swapped" in run("report 1 Aces --points 2 7")[2]
    assert run("report 1 Aces --points 7 7")[2] == ""


def test_a_result_is_taken_from_its_score_sheet(ok, refusal):
    start()
    Path("table.csv").write_text("team,bid,books\nqueens,2 up,8\nqueens,1 up,13\n")
    assert "queens" in refusal("report 1 Kings --sheet table.csv")
    ok("report 1 Aces --sheet table.csv")
    assert result(1, "Aces") == Result("Queens", (0, 9), (0, 2), (0, 1))


def test_a_doubtful_score_sheet_gives_no_result(refusal):
    start()
    Path("table.csv").write_text("team,bid,books,result\nqueens,5 up,11,set\n")
    assert "table.csv: row 2" in refusal("report 1 Aces --sheet table.csv")


def test_a_correction_says_what_it_replaced_and_when_reseat_would_change_the_seats(ok):
    start(movement="winners-meet", rounds=2)
    assert "reseat" not in ok("report 1 Aces") + ok("report 1 Kings") + ok(
        "report 1 Aces --points 7 1"
    )
    told = ok("report 1 Queens")
    assert "Before, Aces beat Queens, points 7 to 1." in told
    assert "Nobody has moved. To seat round 2 by the new results, use: reseat 2" in told
    assert "Round 2's seats have changed for Queens, Jacks, Aces and Kings" in ok("reseat 2")


def test_a_knockouts_correction_names_only_the_teams_that_it_reseats(ok):
    start(list("ABCDEFGH"), "knockout")
    ok("report 1 A")
    ok("report 1 D")
    assert "Round 2's seats have changed for A, D and E." in ok("report 1 E")
    assert "Round 2, table 1: E beat A." in ok("report 2 E")


def test_a_correction_is_told_in_a_half_of_a_knockout_that_has_run_ahead(ok):
    start(list("ABCDEFGHIJKLMNOP"), "knockout")
    for round_and_winner in ("1 A", "1 H", "1 D", "1 E", "2 A", "2 D"):
        ok(f"report {round_and_winner}")
    assert "Round 3's seats have changed for A, D and H." in ok("report 2 H")


def test_reporting_again_keeps_the_totals_that_are_not_given(ok):
    start()
    ok("report 1 Aces --points 7 1 --bostons 1 0")
    ok("report 1 Aces --points 8 2")
    assert result(1, "Aces") == Result("Aces", (8, 2), (0, 0), (1, 0))


@pytest.mark.parametrize("names", [("NS", "EW"), ("We", "They"), ("South", "North")])
def test_a_sheet_with_seats_or_we_and_they_needs_a_flag(ok, refusal, names):
    start()
    Path("table.csv").write_text("team,bid,books\n{1},1 up,7\n{0},5 up,11\n".format(*names))
    assert "--ns" in refusal("report 1 Aces --sheet table.csv")
    ok("report 1 Aces --sheet table.csv --ns queens")
    assert result(1, "Aces").winner == "Queens"


def test_late_teams_names_and_the_directors_tables(ok):
    start([*FOUR, "Tens"], "round-robin")
    ok("report 1 Aces")
    assert "They play Tens at table 3 in round 1." in ok("add Ann and Bo")
    assert "They start in round 2." in ok("add Nines")
    assert "Ann and Bo is now called Eights." in ok("rename bo Eights")
    assert "Rematch: Aces and Jacks also meet in round 1." in ok("seat 2 Aces Jacks")


def test_undo_takes_back_the_last_change_unless_the_file_has_changed_since(ok, refusal):
    start()
    ok("report 1 Aces")
    before = saved()
    ok("import -", sheet("1,2,Kings,,W"))
    ok("report 1 Aces")  # It changes nothing.
    assert "This is undone: Results: 1 new" in ok("undo")
    assert (saved(), "no change to undo" in refusal("undo")) == (before, True)
    ok("withdraw Kings")
    records.update("day.json", Tournament, lambda day: day.withdraw("Aces"))
    assert "has changed since" in refusal("undo")


def test_a_league_night_goes_in_by_hand_and_its_playoff_starts(ok, refusal):
    ok("new - --movement by-hand", "\n".join(FOUR).encode())
    rows = (
        b"Round,Team,Opponent,W or L,Points\n2,Aces,Kings,W,5\n1,Aces,Kings,L,1\n1,Kings,Aces,W,6"
    )
    assert "2 new" in ok("import -", rows)
    assert "Name its opponent" in refusal("report 1 Queens")
    assert "against 'Kings', not 'Queens'" in refusal("report 1 Queens --over Aces")
    assert "Round 3, table 1: Queens beat Aces" in ok("report 3 Queens --over Aces")
    assert "2 unchanged" in ok("import -", rows)
    ok("playoff final.json --top 2 --best-of 3")
    assert saved("final.json").teams == ("Aces", "Kings")


def test_a_series_goes_through_the_command_and_its_sheet(ok):
    start(FOUR, "knockout", best_of=3, third_place=True)
    assert "game 1: Aces beat Jacks, points 5 to 1. In games, Aces 1, Jacks 0." in ok(
        "report 1 Aces --game 1 --points 5 1"
    )
    assert "12 rows" in ok("export out.csv")
    text = (
        Path("out.csv").read_text("utf-8-sig").replace("1,1,2,Aces,Jacks,,", "1,1,2,Aces,Jacks,W,6")
    )
    assert "1 new, 0 corrected, 1 unchanged" in ok("import -", text.encode())
    assert result(1, "Aces") == Result("Aces", (11, 1))
    ok("report 1 Aces --clear --game 2")
    assert result(1, "Aces") is None


def test_a_withdrawal_can_be_undone(ok):
    start()
    ok("withdraw aces")
    assert result(1, "Aces") == Result("Queens", forfeit=True)
    ok("withdraw aces --undo")
    assert result(1, "Aces") is None


def test_a_playoffs_rules_start_from_the_tournaments(ok):
    start(rules=HouseRules(min_bid=3))
    ok("playoff final.json --teams jacks aces --set win_at=21")
    rules = HouseRules(min_bid=3, win_at=21)
    final = saved("final.json")
    assert final == Tournament(
        ["Jacks", "Aces"], movement="knockout", rules=rules, event=final.event
    )
    assert final.event != saved().event


# Spreadsheets


def test_export_has_a_row_for_each_team_in_each_seated_round(ok):
    start(FOUR[:3], "winners-meet", rounds=3)
    ok("report 1 Kings --points 7 -4")
    ok("withdraw Queens")
    ok("export out.csv --round 1")
    assert Path("out.csv").read_text("utf-8-sig").splitlines()[1:] == [
        f"1,1,Aces,Kings,L,-4,0,0,,{saved().event}",
        f"1,1,Kings,Aces,W,7,0,0,,{saved().event}",
        f"1,,Queens,,,,,,bye,{saved().event}",
    ]
    assert json.loads(ok("export out.csv --json")) == {"rows": 5}
    ok("withdraw Queens --undo")
    assert json.loads(ok("export out.csv --json")) == {"rows": 6}


def test_a_filled_in_workbook_is_taken_once_whatever_the_names(ok):
    start(teams := ["=1+1", "007", "Tab\there", 'Smith, "Jo"'])
    ok("export out.xlsx")
    book = openpyxl.load_workbook("out.xlsx")
    for row in book.active.iter_rows(min_row=2):
        if row[2].value in ("=1+1", "007"):
            row[4].value, row[5].value = "W", 7
        else:
            row[5].value = -4
        if row[2].value == "007":
            row[2].value = 7  # As a spreadsheet would have it.
    book.save("out.xlsx")
    assert "4 new, 0 corrected, 0 unchanged" in ok("import out.xlsx")
    assert [(line.team, line.points) for line in saved().standings()] == list(
        zip(teams, [14, 14, -8, -8], strict=True)
    )
    before = Path("day.json").read_bytes()
    assert "0 new, 0 corrected, 4 unchanged" in ok("import out.xlsx")
    assert Path("day.json").read_bytes() == before


@pytest.mark.parametrize(
    "data",
    [
        sheet("1,1,Aces,Queens,W,7,,\n1,1,Queens,Aces,L,-4,,\n1,2,Kings,Jacks,,,,\n"),
        sheet("1,1,Queens,Aces,lost,\N{MINUS SIGN}4\n\n" + HEADER + "1.0,1,ACES,,,+7.00\n"),
        "Day 1\r\nteam;Result;POINTS;round\r\naces;Won;7;1\r\nqueens;;-4;1\r\n".encode("utf-16"),
    ],
    ids=["clean", "as typed", "as saved"],
)
def test_a_sheet_may_be_filled_in_part(ok, data):
    start()
    ok("import -", data)
    assert (result(1, "Aces"), result(1, "Kings")) == (Result("Aces", (7, -4)), None)


def test_results_are_read_by_the_nearest_header_above_them(ok):
    start()
    ok("import -", sheet("1,1,Aces,,W,7\nPoints,W or L,Team,Round\n5,W,Kings,1"))
    assert (result(1, "Aces"), result(1, "Kings")) == (
        Result("Aces", (7, 0)),
        Result("Kings", (5, 0)),
    )


def test_a_round_merged_down_its_column_holds_for_each_row(ok):
    start()
    rows = [["Round", "Team", "W or L"], [1, "Aces", "W"], [None, "Kings", "W"]]
    assert "2 new" in ok("import -", workbook(rows, ["A2:A3"]))


def test_a_formula_never_worked_out_is_refused_only_where_it_would_be_read(ok, refusal):
    start()
    header = ["Round", "Team", "W or L", "Points", "Fee"]
    said = refusal("import -", workbook([header, [1, "Aces", "W", "=3+4"]]))
    assert "row 2: It has a formula that was never worked out" in said
    assert "1 new" in ok("import -", workbook([header, [1, "Aces", "W", 7, "=3+4"]]))


def test_points_for_one_team_alone_get_a_warning(run):
    start()
    assert "row 2: No points are given for 'Queens'" in run("import -", sheet("1,1,Aces,,W,7"))[2]


def test_every_bad_row_is_listed_and_none_is_taken(refusal):
    start([*"ABCDEFGHIJKLMNO"])  # A plays H, B plays I, and so on. O has the bye.
    rows = {
        "1,1,A,H,W,7": None,
        "1,2,B,I,W": "do not agree on who won",
        "1,2,I,B,W": "do not agree on who won",
        "1,3,C,J,,7": "Mark who won at table 3",
        "1,4,D,A,W": "against 'K', not 'A'",
        "1,9,E,L,W": "is at table 5 against 'L', not table 9",
        "1,6,F,M,x": "Write W for a win",
        "1,6,M,F,W,7.5": "Points must be a whole number",
        "1,7,G,N,W,1": "two rows in this round",
        "1,7,G,N,W,2": "two rows in this round",
        "1,,O,,W,7": "has the bye",
        "1,,O,,W": None,
        "2,1,Z,,W": "no team called 'Z'",
        "2,1,A,,W,,,-1": "Bostons cannot be -1",
        "8,1,A,,W": "has rounds 1 to 7",
        ",1,A,,W": "nothing under Round",
        '2,2,"B,,W': "quotation mark",
    }
    *listed, last = refusal("import -", sheet("\n".join(rows))).splitlines()
    expected = [(f"row {n}: ", words) for n, words in enumerate(rows.values(), start=2) if words]
    for line, (place, words) in zip(listed, expected, strict=True):
        assert place in line
        assert words in line
    assert "Nothing was imported. Fix 15 rows" in last


def test_an_old_sheet_cannot_undo_a_correction_unasked(ok, refusal):
    start()
    ok("report 1 Queens --points 7 2")
    assert "1 unchanged" in ok("import -", b"Round,Team,W or L\n1,Queens,W")
    assert "on the sheet, Queens beat Aces, points 0 to 2" in refusal(
        "import -", sheet("1,1,Queens,,W")
    )
    old = sheet("1,1,Aces,Queens,W,9")
    assert (
        "entered, Queens beat Aces, points 7 to 2; on the sheet, Aces beat Queens, points 9 to 7"
        in refusal("import -", old)
    )
    assert "Before, Queens beat Aces" in ok("import - --correct", old)
    assert result(1, "Aces") == Result("Aces", (9, 7))


def test_a_sheets_correction_does_not_reseat_a_round_that_it_reports(ok):
    start(movement="winners-meet", rounds=2)
    rows = "1,1,Aces,Queens,W\n1,2,Kings,Jacks,W\n"
    ok("import -", sheet(rows))
    ok("import - --correct", sheet(rows.replace("Queens,W", "Queens,L") + "2,2,Aces,Kings,W"))
    assert (result(1, "Aces").winner, result(2, "Kings").winner) == ("Queens", "Aces")


def test_another_events_sheet_is_refused_and_an_old_file_gains_an_identity(ok, refusal):
    ok("new - --movement knockout", b"Aunties\nDeacons")
    ok("export last-week.csv")
    released = Path(__file__).parent / "data/0.2.0"
    Path("day.json").write_bytes((released / "day.tournament.json").read_bytes())
    assert "1 unchanged" in ok("import -", (released / "day.results.csv").read_bytes())
    ok("report 1 Cousins")
    assert (len(saved().event), "another event" in refusal("import last-week.csv")) == (8, True)


def test_a_cleared_result_comes_back_only_with_correct_whatever_the_teams_are_now_called(
    ok, refusal
):
    start()
    ok("report 1 Aces --points 7 1")
    for line in ("export old.csv", "report 1 Aces --clear", "rename Aces Deuces"):
        ok(line)
    assert "this result was cleared: Deuces beat Queens" in refusal("import old.csv")
    assert "1 new" in ok("import old.csv --correct")


def test_columns_that_speak_of_the_game_are_read_or_refused(ok, refusal):
    start()
    header = b"round,team_name,Winner,Total points,Points against,HANDS,# of Bostons\n"
    ok("import -", header + b"1,Queens,Aces,(4),7,1,")
    ok("import -", b"Round,Team,W/L,Score,Boston\n1,Kings,W,5,1\n1,Jacks,L,4-")
    assert result(1, "Aces") == Result("Aces", (7, -4), (0, 1))
    assert result(1, "Kings") == Result("Kings", (5, -4), (0, 0), (1, 0))
    assert "'Books' cannot be entered" in refusal("import -", b"Round,Team,W/L,Books\n2,Aces,W,40")


def test_unplayed_rows_with_zeros_or_unticked_boxes_are_passed_over(ok):
    start()
    rows = "1,1,Aces,,TRUE,5\n1,1,Queens,,FALSE,0\n1,2,Kings,,FALSE,0\n1,2,Jacks,,FALSE,0\n"
    rows += "2,1,Aces,,0,0,0"
    assert "1 new, 0 corrected, 0 unchanged" in ok("import -", sheet(rows))


def test_a_played_result_is_stored_even_if_it_matches_a_forfeit(ok):
    start(rules=HouseRules(walkover_points=5))
    ok("withdraw Queens")
    ok("import -", sheet("1,1,Aces,Queens,W,5"))
    ok("withdraw Queens --undo")
    assert result(1, "Aces") == Result("Aces", (5, 0))


def test_a_name_that_a_spreadsheet_made_a_date_is_explained(refusal):
    start(["7-11", "May 5"], "knockout")
    for date in ("11-Jul", "5/5/2026"):
        assert "export to .xlsx" in refusal("import -", sheet(f"1,1,{date},,W"))


@pytest.mark.parametrize(
    "edit",
    [
        lambda book: book.active.cell(2, 9, "Paid"),
        lambda book: book.active.cell(2, 12, "Paid"),
        lambda book: book.active.cell(20, 1, "Kept by Al"),
        lambda book: book.active.cell(2, 6, "=0"),
        lambda book: book.create_sheet().append(["Raffle"]),
        lambda book: setattr(book.active["A2"], "comment", openpyxl.comments.Comment("Hm", "Al")),
    ],
    ids=["note", "column", "row", "formula", "tab", "comment"],
)
def test_export_never_erases_what_a_volunteer_added(ok, refusal, edit):
    start(event="friday")
    ok("export out.xlsx")
    ok("export out.xlsx")
    book = openpyxl.load_workbook("out.xlsx")
    assert book.active.freeze_panes == "A2"
    edit(book)
    book.save("out.xlsx")
    assert "such as out-2.xlsx" in refusal("export out.xlsx")


def test_a_sheet_may_report_a_knockouts_table_before_its_whole_round_is_seated(ok):
    start(list("ABCDEFGH"), "knockout")
    assert "3 new" in ok("import -", sheet("2,1,D,A,W\n1,1,A,H,W\n1,2,D,E,W"))


def test_two_columns_of_points_are_refused(refusal):
    start()
    rows = b"Round,Team,W or L,Points,points\n1,Aces,W,7,-4"
    assert "Two columns could be Points" in refusal("import -", rows)


def test_a_sheet_replaces_a_forfeit_only_with_a_game_that_was_played(ok):
    start(rules=HouseRules(walkover_points=5))
    ok("withdraw Aces")
    ok("withdraw Jacks")
    rows = "1,1,Aces,Queens,W,7\n1,2,Kings,Jacks,W\n2,1,Aces,Jacks,L\n2,1,Jacks,Aces,L"
    assert "0 new, 1 corrected, 2 unchanged" in ok("import -", sheet(rows))
    assert result(1, "Aces") == Result("Aces", (7, 0))
    assert result(1, "Kings") == Result("Kings", (5, 0), forfeit=True)


def test_a_forfeit_from_a_score_sheet_is_an_entered_result_though_its_team_withdraws(ok, refusal):
    game = ScoreSheet(["Aces", "Kings"]).record("Aces", "3 up", 9).forfeit("Kings")
    day = Tournament(FOUR[:2], movement="knockout").report(1, 1, game).withdraw("Kings")
    records.save(day, "day.json")
    assert "add --correct" in refusal("import -", sheet("1,1,Kings,Aces,W"))
    ok("export out.csv")
    assert "1,1,Aces,Kings,W,3,1,0," in Path("out.csv").read_text()
    assert "1 unchanged" in ok("import out.csv")


def test_export_keeps_a_sheet_whose_results_are_not_imported_yet(ok, refusal):
    start()
    Path("out.csv").write_bytes(sheet("1,1,Aces,Queens,W"))
    assert "import it first" in refusal("export out.csv")
    ok("import out.csv")
    assert "8 rows" in ok("export out.csv")


def test_a_spreadsheet_too_long_to_use_is_refused(refusal):
    start([f"T{n}" for n in range(1000)], "round-robin")
    assert "one --round at a time" in refusal("export out.csv")
    assert "more than 100,000 rows" in refusal("import -", sheet("1\n" * 100_001))


# Two terminals, and crashes


def python(*arguments):
    source = str(Path(bidwhist.__file__).parent.parent)
    return subprocess.Popen(
        [sys.executable, *arguments],
        env={**os.environ, "PYTHONPATH": source},
        stdout=subprocess.PIPE,
        text=True,
    )


REPORTER = """
import sys
from bidwhist._cli import main
for team in sys.argv[1:]:
    main(["tournament", "day.json", "report", "1", team])
"""


def test_terminals_that_report_at_once_lose_nothing(command):
    start(teams := [f"T{n}" for n in range(120)])
    terminals = [python("-c", REPORTER, *teams[first:60:3]) for first in range(3)]
    assert sum(terminal.communicate()[0].count("Done.") for terminal in terminals) == 60
    assert [table.result.winner for table in saved().tables(1)] == teams[:60]


def test_a_crash_while_saving_leaves_the_file_whole_and_unlocked(ok, refusal, monkeypatch):
    start()
    ok("report 1 Aces")
    hang = "import os, time; os.replace = lambda *_: (print(flush=True), time.sleep(600))"
    monkeypatch.setattr(files, "_PATIENCE", 0.1)
    with python("-c", hang + REPORTER, "Kings") as terminal:
        try:
            terminal.stdout.readline()
            assert "Another command is still changing it" in refusal("report 1 Jacks")
        finally:
            terminal.kill()
    assert (result(1, "Aces").winner, result(1, "Kings")) == ("Aces", None)
    assert "Jacks beat Kings" in ok("report 1 Jacks")


def test_tags_are_kept(ok):
    records.save(Tournament(FOUR, movement="knockout"), "day.json", tags={"where": "the hall"})
    ok("report 1 Aces")
    assert records.tags(Path("day.json").read_text()) == {"where": "the hall"}


def test_a_result_that_skips_a_round_gets_a_warning(run):
    start()
    assert "no result in round 1 yet" in run("report 2 Aces --points 5 1")[2]
    assert run("report 1 Kings")[2] == run("report 2 Kings")[2] == ""


def test_a_slip_in_a_report_is_told_what_would_work(refusal):
    start()
    assert "Did you mean 'Queens'?" in refusal("report 1 quens")
    assert "Put --points before" in refusal("report 1 Aces 6 -2")


def test_a_correction_by_way_of_clear_also_says_when_reseat_would_change_the_seats(ok):
    start(movement="winners-meet", rounds=2)
    assert "reseat" not in ok("report 1 Aces") + ok("report 1 Kings") + ok("report 1 Aces --clear")
    assert "reseat 2" in ok("report 1 Queens")


def test_clearing_a_result_does_not_advise_against_the_directors_own_table(ok):
    start()
    for line in ("seat 1 Aces Kings", "report 1 Aces", "report 1 Aces --clear"):
        assert "reseat" not in ok(line)


def test_forgetting_the_games_number_warns_that_the_games_are_replaced(ok, run):
    start(movement="knockout", best_of=3)
    ok("report 1 Aces --game 1")
    assert "whole series, and replaces 1 game" in run("report 1 Jacks")[2]


def test_a_series_that_was_played_after_all_keeps_no_walkover_points(ok):
    start(movement="knockout", best_of=3, rules=HouseRules(walkover_points=5))
    ok("report 1 Aces --game 1")
    ok("withdraw Jacks")
    ok("report 1 Aces")
    assert result(1, "Aces") == Result("Aces")


def test_a_command_that_changes_nothing_says_so(ok):
    start()
    assert "nothing has changed" not in ok("withdraw Aces")
    assert "nothing has changed" in ok("withdraw Kings --undo")


def test_stray_spaces_are_no_part_of_a_name(ok):
    start()
    ok("rename Aces ' Big  Aces '")
    ok("add 'Tens '")
    assert saved().teams == ("Big Aces", *FOUR[1:], "Tens")


@pytest.mark.parametrize("row", ["1,,Tens,,W,,,,bye", "1,,Tens,BYE,W", "1,,Tens,,Bye"])
def test_a_row_that_marks_a_bye_never_wins_a_game(run, ok, row):
    start([*FOUR, "Tens"])
    data = f"{HEADER.strip()},Note\n1,,Aces,,W\n{row}\n".encode()
    assert "1 new" in ok("import -", data)
    ok("add Nines")
    code, _, err = run("import -", data)
    assert result(1, "Tens") is None
    assert (code, "has no bye" in err) == ((2, True) if "W" in row else (0, False))


def test_a_mark_that_could_be_the_other_teams_name_is_refused(ok, refusal):
    start(["1", "2", "3", "4"])
    assert "could be a mark" in refusal("import -", b"Round,Team,Opponent,Winner\n1,3,1,1\n")
    ok("import -", b"Round,Team,Opponent,Winner\n1,1,3,1\n1,2,4,4\n")
    ok("import -", b"Round,Team,Opponent,W/L\n2,4,1,1\n")
    assert [result(*at).winner for at in [(1, "1"), (1, "2"), (2, "1")]] == ["1", "4", "4"]


def test_a_dash_is_nothing_and_a_ticked_box_is_a_win(ok):
    start()
    ok("import -", sheet("1,1,Aces,,☑,5, -   ,-\n1,1,Queens,,☐,-,-,-\n1,2,Kings,,-,-,-,-\n"))
    assert (result(1, "Aces"), result(1, "Kings")) == (Result("Aces", (5, 0)), None)


@pytest.mark.parametrize("column", ["Paid", "Books", "Notes"])
def test_export_keeps_a_column_that_is_not_filled_in_yet(refusal, column):
    start()
    Path("out.csv").write_text(f"{HEADER.strip()},Note,{column}\n1,1,Aces,Queens\n")
    assert "columns" in refusal("export out.csv")


def test_a_table_of_names_may_be_in_a_fence_but_must_have_names(ok, refusal):
    assert "no names under 'Team'" in refusal("new - --movement knockout", b"Team,Paid\n")
    ok("new - --movement knockout", b"```csv\nTeam,Paid\nAces,5\nKings,5\n```\n")
    assert saved().teams == ("Aces", "Kings")
