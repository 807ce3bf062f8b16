"""Files as scorekeepers keep them."""

import csv
import datetime
import io
import json
import pickle
import shlex
import sys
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


def refusal(text, **keywords):
    with pytest.raises(SheetError) as caught:
        read(text, **keywords)
    return caught.value


def keywords_of(flags):
    """Give Python's spelling of the command's flags."""
    match flags:
        case ["--set", setting, *rest]:
            name, value = setting.split("=")
            return {"rules": HouseRules(**{name: int(value)})} | keywords_of(rest)
        case ["--teams", *teams]:
            return {"teams": teams}
        case [flag, value]:
            return {flag.lstrip("-"): value}
    return {}


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_each_case_is_scored_or_refused_by_the_command_and_from_python(command, case, kind):
    text, keywords = case["text"], keywords_of(case["flags"])
    data = text.encode() if kind == "csv" else workbook(scores=csv.reader(io.StringIO(text)))
    code, out, err = command(f"sheet - --json {shlex.join(case['flags'])}", data)
    if "refused_rows" in case or (code and case.get("or_refused")):
        rows = case.get("refused_rows", [3])
        assert (code, out) == (2, "")
        assert [row for row in range(9) if f"row {row}:" in err] == rows
        assert [problem.row for problem in refusal(data, **keywords).problems] == rows
        return
    answer = json.loads(out)
    games = [[*game["points"].values(), bool(game["winner"])] for game in answer["games"]]
    assert (code, games) == (0, case["games"])
    assert scores(read(data, **keywords)) == [(ours, theirs) for ours, theirs, _ in games]
    assert bool(answer["warnings"]) == case.get("warns", False)
    assert err == "".join(f"bidwhist: warning: {each}\n" for each in answer["warnings"])


# Each is a sheet, with | between its rows, and the first team's points in each game.
CLEAR = {
    # Rows
    "Game #,team,bid,books|1,A,5 up,11|,,,|Game 2,A,1 up,7|,A,1 up,7|2.0,A,1 up,7": [5, 3],
    "game,team,bid,books|Friday,A,5 up,11|Friday,A,1 up,7": [5, 1],
    "game,team,bid,books|1-1,A,5 up,11|1-2,A,1 up,7": [5, 1],
    "game,team,bid,books|1,A,1 up,7|1,,,|2,,,": [1],
    "Game 1|team,bid,books|A,5 up,11|Game 2|books,bid,team|7,1 up,A": [5, 1],
    "round,team,bid,books|1,A,1 up,7|2,A,1 up,7": [2],
    "Rules: 4 up needs 10 books; a renege costs 3|team,bid,books|A,1 up,7": [1],
    "team,bid,books|A,3 up,9|TOTAL:,,9|break for supper|,back at 8,|A,,": [3],
    'team,bid,books|A,1 up,7|"""",same,\N{DITTO MARK}': [2],
    "game,team,bid,books|1,A,3 up,9|Friday 4 Dec,,,|,A,2 up,8|Kept by Al": [5],
    "team,bid,books|A,3 up,9|Game 1 total,,9|A,2 up,8|Game 1: A won|A,1 up,7": [5, 1],
    "team,bid,books|A,3 up,9|A,Total,9|Date,12/4/2026,|Note:,dinner break,": [3],
    "team,bid,books|Aces,3 up,9|Kings,1 up,7|Next week,at Bo's,|Aces won the raffle": [3],
    "hand,dealer,team,bid,books,A,K|1,N,A,3 up,9,3,0|5,N,,,,3,0|6,,,,,#N/A,0": [3],
    "hand,team,bid,books|1,A,5 up,11|1,A,1 up,7|2,,all pass,|2,A,1 up,7": [5, 2],
    "team,bid,books|A,1 up,7|A,-3 (late),|,time,|new game|A,forfeit": [-2, 0],
    "team,bid,books,note|A,1 up,7,no reneges tonight|,,,House rule: 4 no beats 4 up": [1],
    "team,bid,books,note|A,1 up,7,nobody reneged|A,1 up,7,no penalties or forfeits": [2],
    "team,bid,books|Winners,3 up,9|Renegades,1 up,7|Winners,two up,eight": [5],
    "team,bid,books|East Side,3 up,9|West Side,1 up,7": [3],
    "team,bid,books,note|A,3 up,9,|A,2 up,8,Game one - what a finish|K,2 up,8,": [5, 0],
    "team,bid,books|A,1 up,7|Total hands,1,|Bids won,1,0": [1],
    "deal,team,bid,books|Al,A,1 up,7|Al,A,1 up,7": [2],
    "team,bid,books|A,uptown 1,7|K,I'll bid 1 low,7": [1],
    # Reneges, penalties and marks
    "team,bid,books,Renege Player,Time Penalty|A,4 up,11,A,1": [-5],
    "team,bid,books,result,set|A,2 up,8,+2,|A,4 up,8,Set by 2,2": [-2],
    "team,bid,books,boston,loser,books lost,hands won|A,2 up,13,A,K,0,1": [7],
    "#,A,team,bid,books|1,4,A,4 up,10|2,4,K,1 up,7": [4],
    "team,bid,books,winner|Aces,5 up,11,Aces 5-0|Kings,1 up,7|Final: 1 Kings 0 Aces": [5, 0],
    "team,bid,books,Penalty (pts),renege|A,3 up,9,2,NA": [1],
    "team,bid,books,renege|A,1 up,7,no|A,1 up,7,FALSE|A,1 up,7,-": [3],
    "team,bid,books,renege,note|A,1 up,7,defenders,they reneged": [4],
    "team,bid,books,renege|A,1 up,7,B|B,1 up,7,": [4],
    "team,opponent,bid,books,renege|A,B,1 up,7,B": [4],
    "team,bid,books,penalty|A,1 up,7,0|A,1 up,7,(1)|A,1 up,7,1|A,,,2": [-1],
    "team,bid,books,penalty|A,5 up,11,|A,4 up,10,3": [5, 1],
    "team,bid,books,penalty,penalty reason|A,2 up,7,1,late|Total,,,1": [-3],
    "team,bid,books,made?,set|A,1 up,7,yes,no|A,1 up,7,Made,|A,2 up,7 set,N,x": [0],
    "team,bid,books,W/L|A,1 up,8,W|A,3 up,8,L": [-1],
    "team,bid,books,Boston?|A,1 up,8,no|A,3 up,13,x": [9],
    # Bids
    "team,bid,Up/Down,books|A,1,No Trump,7|A,1 up,,Boston": [9],
    "team,bid,direction,trump,books|A,1,low,D,7|A,1 no,low,none,7|A,1 up,high,spades,7": [4],
    "team,bid,trump,books|A,1,NT,7|A,1,hearts low,7": [3],
    "team,bid,direction,No Trump?,books|A,1,up,yes,7|A,1,up,no,7": [3],
    "type,team,bid,books|league,A,1 up,7": [1],
    "team,bidder,bid,books,tricks|A,Al,1 up,7,7": [1],
    # Counting
    "team,bid,books of 13|A,4 low,5": [-4],
    "team,bid,Books Over 6|A,1 low,2|A,3 low,2|A,1 low,Boston": [6],
    "team,bid,over six|A,2 low,5 of 13|A,2 low,2": [0],
    "team,bid,books,over six|A,2 low,9,3": [3],
    "team,bid,books|A,4 up,10-3|A,2 low,1 short": [2],
    "team,bid,books,points|A,4 low,5,5": [5],
    "team,bid,books,points|A,4 low,5,-4": [-4],
    "team,bid,books,defenders|A,4 low,5,8": [-4],
    "team,bid,books|A,4 low,5 made|A,4 low,3": [5, -4],
    "team,bid,over six,A,K|A,2 low,0,-2,1": [-2],
    # The scorekeeper's own numbers
    "team,bid,books,Aces score,Kings score|Kings,3 up,9,0,3|Aces,2 up,7,(2),3": [3],
    "team,bid,books,They,We|A,3 up,9,3,0|K,1 up,7,3,1": [3],
    "team,bid,books,N/S,E/W|A,3 up,9,,3|K,1 up,7,1,": [3],
    "team,bid,books,Home pts,Away pts|A,3 up,9,0,3|K,1 up,7,1,0": [3],
    "team,bid,books,Book Club total,K total|Book Club,3 up,9,3,0|K,1 up,7,3,1": [3],
    "team,bid,books,Score,|,,,We,They|A,3 up,9,3,0|K,1 up,7,3,1": [3],
    "team,bid,books,points,total|A,3 up,9,3,3|K,1 up,7,1,1|A,1 up,7,1,4|Total,,,5,": [4],
    "team,bid,books,score|A,3 up,9,3-0|K,2 up,7,3--2|A,1 up,7,4 to -2": [4],
    "team,bid,books,score|A,3 up,9,3-0|K,1 up,7,1-3": [3],
    'team,bid,books,score|Aces,3 up,9,"Aces 3, Kings 0"|Kings,1 up,7,': [3],
    "team,bid,books,points|A,3 up,8,0|A,1 up,8,+2": [-1],
    "team,bid,books,penalty,points|A,3 up,9,1,3|A,1 up,8,1,1": [3],
    "team,bid,books,A,K|A,3 up,9,9,4|K,1 up,7,6,7": [3],
    "team,bid,books,their books,books needed,A sets|A,3 up,8,5,9,1": [-3],
    "game,team,bid,books,A,K|1,A,5 up,11,5,0|2,A,1 up,7,6,0|Total,,,,6,0": [5, 1],
    "team,bid,books,A,K|A,5 up,11,5,|Total,,,5,0|A,1 up,7,1,|Total,,,1,0|Grand total,,,6,0": [5, 1],
    "team,bid,books,winner|Aces,3 up,9,|Aces,2 up,8,Aces|Kings,1 up,7,": [5, 0],
    "team,bid,books,winner|Aces,3 up,9,Aces|Aces,2 up,7,Kings": [1],
    "team,bid,books|Aces,5 up,11|Kings,1 up,7|Game 1: Aces won 5-0|Games won,1,0": [5, 0],
    'team,bid,books|Aces,3 up,9|Kings,1 up,7|"Final score: Aces 3, Kings 1"': [3],
    "team,bid,books,Scorekeeper,Total time,Aces bid|Aces,3 up,9,Al,12,3": [3],
}


@pytest.mark.parametrize("text", CLEAR)
def test_a_clear_sheet_is_read_with_no_warning(text):
    sheet = read(text.replace("|", "\n"))
    assert ([ours for ours, _ in scores(sheet)], sheet.warnings) == (CLEAR[text], ())


# Each is a sheet whose last row is refused, and words of the cause.
DOUBTFUL = {
    "game,team,bid,books|1,A,5 up,11|2,A,5 up,11|1,A,1 up,7": "marked before",
    "game,team,bid,books|1,A,5 up,11|1,K,1 up,7": "already over here. A won",
    "game,team,bid,books|1,A,1 up,7|#REF!,K,1 up,7": "spreadsheet's error",
    "team,bid,books|A,5 up,11|A,-3,": "already over",
    "team,bid,books|A,1 up,7|A,,0": "nothing under bid",
    "team,bid,books|A,1 up,7|Kings,for up,": "nothing under books",
    "team,bid,books|A,1 up,7|Game 2,4 up,10": "'Game 2' is not a team",
    "team,bid,books|A,1 up,7|?,4 up,10": "'?' is not a team",
    "team,bid,books|ditto,1 up,7": "'ditto' is not a team",
    "hand,team,bid,books|1,A,5 up,11|1,K,3 low,2": "defenders' row",
    "team,bid,books,penalty|A,2 up,8,late": "whole number of points",
    "team,bid,books,penalty|A,2 up,8,|,,,3": "under team",
    "team,bid,books,penalty,penalty to|A,2 up,8,1,K": "is not read",
    "team,bid,books,bonus|A,2 up,8,0|A,2 up,8,3": "is not read",
    "team,bid,books,renege|A,1 up,7,Kings": "If a team never bids",
    "team,bid,books,renege|A,1 up,7,|,,,A": "a renege but no hand",
    "team,bid,books,result|A,1 up,8,+1": "1 under 'result'",
    "team,bid,books,result|A,1 up,8,close": "does not say made or set",
    "team,bid,books|Aces,4 up,10|Aces -3 for talking,,": "The note",
    "team,bid,books|Aces,4 up,10|,Aces lose 3 points,": "The note",
    "team,bid,books,note|Aces,4 up,10|Aces,,,-3": "The note",
    "team,bid,books,penalty,note|Aces,4 up,10,1,Aces reneged": "The note",
    "team,bid,books,,,|Aces,2 up,8,Kings,5 up,11": "a second hand",
    "team,bid,books|Aces,2 up,8|Kings bid 5 made 11": "outside the bid column",
    "team,bid,books,Aces,Kings|Aces,1 up,7,,|Brought forward,,,3,0": "3 under 'Aces'",
    "team,bid,books,Aces,Kings|Aces,5 up,11,5,0|,,,,WINNER": "'Aces' did",
    "team,bid,books|Kings,1 up,7|Aces,5 up,11|Game 1: Kings": "'Aces' did",
    "team,bid,books|Kings,1 up,7|Aces,5 up,11|Final: Kings 5-1": "a total of 5",
    "game,team,bid,books|G1,A,5 up,11|G1,K,1 up,7": "already over",
    "team,bid,books|A,1 up,7 (set)": "says set",
    "team,bid,books,boston|A,1 up,12,yes": "says Boston",
    "team,bid,books,game,game": "one column called game",
    "team,bid,books,note|A,1 up,7|,,,B four low ten": "outside the bid column",
    "team,bid,books,note|Aces,1 up,7|,,,Aces 4 up": "outside the bid column",
    "team,bid,books,result|A,1 up,7|B,,,forfeit": "The note 'forfeit'",
    "team,bid,books|A,1 up,7|A -3 (late)": "The note 'A -3 (late)'",
    "team,bid,books,note|A,1 up,7,no Boston but they reneged": "The note",
    "team,bid,trump,books|A,3 up,No Trump,9": "under trump disagrees",
    "team,bid,trump,books|A,3 no,Spades,9": "under trump disagrees",
    "team,bid,trump,books|A,3 up in clubs,Spades,9": "under trump disagrees",
    "team,bid,trump,books|A,3 up,Spdes,9": "'spdes' does not belong",
    "team,bid,opponent,books|A,3 up,A,9": "both bidding and defending",
    "team,bid,opponent,books|A,3 up,K,9|A,1 up,Q,9": "use a tournament",
    "team,bid,books,against|A,3 up,9,5": "give 4 as the books",
    "team,bid,books,tricks|A,1 up,8,9": "9 under 'tricks'",
    "team,bid,over six|A,3 up,9": "cannot be over six",
    "team,bid,over six|A,3 up,0": "'6 of 13'",
    "team,bid,books|A,3 up,9|A,3 up,set 1": "how many short",
    "team,bid,books|A,3 up,9-3": "adds up to 12",
    "team,bid,books,A,K|A,3 up,9,3,0|K,1 up,7,3,lots": "not a score",
    "team,bid,books,A,K|A,3 up,9,3,0|,,,3,2": "3 under 'A' and 2 under 'K'",
    "team,bid,books,A,K|A,3 up,9,3,|Total,,,4,0": "give 3 and 0 as the total",
    "team,bid,books,We,They|A,3 up,9,3,0|K,2 up,8,2,0": "2 under 'We'",
    "team,bid,books,A,K|A,5 up,11,5,|K,4 up,10,,4|Total,,,5,4": "a game to 7",
    "team,bid,books,score|A,3 up,9,3-1": "1 under 'score'",
    "team,bid,books,winner|Aces,5 up,11,|Kings,3 up,9,Kings": "nobody has yet",
    "team,bid,books,winner|Aces,5 up,11,Kings": "'Aces' did",
    "team,bid,books|Aces,5 up,11|Kings,1 up,7|Game 1: Kings won": "'Aces' did",
    "team,bid,books|Aces,3 up,9|Kings,1 up,7|Final: Aces 3 Kings 2": "a total of 2",
}


@pytest.mark.parametrize("text", DOUBTFUL)
def test_a_doubtful_row_refuses_the_file(text):
    [problem] = refusal(text.replace("|", "\n")).problems
    assert (problem.row, DOUBTFUL[text] in problem.message) == (text.count("|") + 1, True), problem


def test_a_hand_under_a_misspelt_header_is_not_taken_for_a_title():
    [problem] = refusal("team,bid,boks\nA,3 up,9\nteam,bid,books\nA,2 up,8").problems
    assert (problem.row, "above the header" in problem.message) == (2, True)


@pytest.mark.parametrize("hands", ["A,4 low,4", "A,4 low,7\nA,1 up,6", "A,4 up,3\nK,7 up,5"])
def test_counts_that_could_be_over_six_are_refused_until_it_is_said(hands):
    assert "--books over-six" in str(refusal(f"team,bid,Books Won\n{hands}"))
    taken, over = (read(f"team,bid,books\n{hands}", books=way) for way in ("taken", "over-six"))
    assert [each.books + 6 for each in taken.entries] == [each.books for each in over.entries]


def test_none_over_six_is_read_where_the_defenders_books_do_not_matter():
    rules = HouseRules.preset("six-card-kitty")
    assert scores(read("team,bid,over six\nA,4 up,0", rules=rules)) == [(-4, 0)]


def test_books_are_counted_in_one_of_two_ways():
    with pytest.raises(BidWhistError, match="'taken' or 'over-six'"):
        read("team,bid,books\nA,1 up,7", books="six")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("A,5 up,11,5,0|K,4 low,10,5,4|K,4 up,10,5,8", "The totals fit a game to 7: use win_at=7."),
        ("A,7 up,13,7,0|A,6 up,12,13,0|A,4 up,10,17,0|K,1 up,7,0,1", "a game to 15"),
        ("A,2 up,10,2,0", 'use scoring="bid-number".'),
        ("A,2 up,7,0,2", 'use set_scoring="defenders-gain".'),
        ("A,2 no,8,2,0", "use no_trump_multiplier=1."),
        ("A,1 up,6,-1,0|A,1 up,8,1,0", "use defenders_score=False."),
        ("A,4 up,6,-4,0|A,4 up,9,-8,0|K,6 up,12,0,6|K,4 up,10,0,10", "the preset six-card-kitty"),
        ("A,2 up,8,2,9", "no one change of the rules"),
    ],
)
def test_totals_that_differ_name_the_rule_that_would_make_them_agree(text, advice):
    assert advice in str(refusal(f"team,bid,books,A,K|{text}".replace("|", "\n")))


def test_a_file_written_under_other_rules_is_refused(tmp_path):
    sheet = ScoreSheet(["A", "K"], rules=HouseRules(win_at=7)).enter("A 5 up 11").enter("A 2 up 8")
    sheets.write(sheet, tmp_path / "sheet.csv")
    with pytest.raises(SheetError, match=r"row 3: .*use win_at=7"):
        sheets.read(tmp_path / "sheet.csv")


def test_a_written_hand_past_the_end_of_its_game_reads_back_with_a_warning():
    sheet = sheets.read(Path(__file__).parent / "data/0.2.0/past-the-end.sheet.csv")
    assert (scores(sheet), len(sheet.entries)) == ([(5, 0)], 2)
    assert sheet.warnings[0].startswith("row 3: Game 1 was already over")


@pytest.mark.parametrize(
    "text",
    [
        "team,bid,books,Aces,Kings\nAces,5 up,7 of 13,-5,0",
        "team,bid,books,Aces' total,Total for Kings\nAces,5 up,7 of 13,-5,0",
        "team,bid,books,against\nAces,5 up,7 of 13,Kings",
        "team,bid,books,winner\nAces,5 up,7 of 13,Kings",
    ],
)
def test_a_column_names_the_team_that_never_bid(text):
    assert read(text).winners == ("Kings",)


@pytest.mark.parametrize("columns", ["opponent\n{},Faces\n{},Aces", "Aces,Faces\n{},1,0\n{},1,1"])
def test_columns_that_name_both_teams_settle_names_that_look_alike(columns):
    assert scores(read("team,bid,books," + columns.format("Aces,1 up,7", "Faces,1 up,7"))) == [
        (1, 1)
    ]


def merged(rows, *ranges):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row.split(","))
    for cells in ranges:
        book.active.merge_cells(cells)
    book.save(data := io.BytesIO())
    return data.getvalue()


def test_a_merged_team_bids_each_hand_but_a_merged_hand_is_one():
    assert scores(read(merged(["team,bid,books", "A,1 up,7", ",2 up,8"], "A2:A3"))) == [(3, 0)]
    one = merged(["team,bid,books,note", "A,1 up,7,ok", ",,,close"], "A2:A3", "B2:B3", "C2:C3")
    assert scores(read(one)) == [(1, 0)]
    twice = merged(["team,bid,books,penalty", "A,1 up,7,1", "A,1 up,7"], "D2:D3")
    assert "penalty is merged" in str(refusal(twice))
    assert "merged" in str(refusal(merged(["team,bid,books", "A,4 up,10", "K,,3"], "B2:B3")))


def test_a_formula_that_was_never_worked_out_is_refused_only_where_it_matters():
    assert scores(read(workbook(a=[["team", "bid", "books", "date"], ["A", "1 up", 7, "=NOW()"]])))
    for row in (["A", "1 up", "=6+1"], ["A", "1 up", 7, "=C2-6"]):
        assert "save it" in str(refusal(workbook(a=[["team", "bid", "books", "points"], row])))


@pytest.mark.parametrize(
    "row",
    [
        "Game 2 (rematch)",
        ",Game 2 - 8pm",
        ",2nd game",
        "Game 2 of 3",
        ",Start of game 2",
        "Friday - Game 2",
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
def test_names_that_look_like_one_team_are_refused_unless_they_were_given(first, second, are_alike):
    text = f"team,bid,books\n{first},1 up,7\n{second},1 up,7"
    assert "look like one team" in str(refusal(text)) if are_alike else read(text).games
    assert read(text, teams=[first, second]).warnings == ()


def test_with_teams_given_any_other_name_is_an_error():
    text = "team,bid,books,renege\nwest,1 up,7,\nDecons,1 up,7,\nUshers,1 up,7,Al"
    with pytest.raises(SheetError) as caught:
        read(text, teams=["Deacons", "Ushers"])
    assert [problem.row for problem in caught.value.problems] == [3, 4]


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
    with pytest.raises(SheetError, match="Over 100 rows") as caught:
        read("team,bid,books\n" + "Aces,9 up,9\n" * 500)
    problems = pickle.loads(pickle.dumps(caught.value)).problems
    assert [problem.row for problem in problems] == list(range(2, 102))


def test_past_a_hundred_warnings_the_rest_are_counted():
    hands = "".join(f"{game},Aces,1 up,7\n" for game in range(1, 152))
    assert read(f"game,team,bid,books\n{hands}").warnings[100:] == ("There are 50 more warnings.",)


def test_a_message_holds_no_raw_separator():
    with pytest.raises(SheetError, match=r"row 2: A quotation mark.*\\t"):
        read('team\tbid\tbooks\n"Aces"x\t1 up\t7')


def test_a_games_column_that_is_not_there_is_refused():
    with pytest.raises(SheetError, match="No column is called 'round'"):
        read("team,bid,books\nAces,1 up,7", games="round")


def test_a_penalty_equal_to_a_set_is_refused_where_the_defenders_gain_it():
    rules = HouseRules(set_scoring="defenders-gain")
    assert "scored already" in str(refusal("team,bid,books,penalty\nA,2 up,7,2", rules=rules))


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
