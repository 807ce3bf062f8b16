"""Lines as people say them."""

import re
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bidwhist import BidWhistError, HouseRules, NotationError
from bidwhist.sheets import ScoreSheet

BLANK = ScoreSheet(["Aces", "Kings"])
ACES_MADE = BLANK.record("Aces", "4 Uptown", 11)
KINGS_SET = BLANK.record("Kings", "4 Downtown", 8)
LATE = BLANK.adjust("Kings", -3, note="late")

MEANINGS = {
    ACES_MADE: [
        "Aces 4 up 11",
        "we made 4 up with 11",
        "ACES: 4U, 11 books.",
        "the aces bid four high and took eleven",
        "Aces - 4-up - 11",
        "Aces 4 up in spades, 11 tricks (made)",
        "Aces bid 4 up and made 11",
        "Aces 4 up made 5",
        "Aces 4 up 11-2",
        "Aces 4 up, 11 of 13",
        "Aces 4 up, took eleven books out of thirteen",
        "Aces 4 up, five over six",
        "Aces 4 up and took all but 2",
        "North 4 up 11",
        "we bid 4 up and we got 11",
        "\N{NO-BREAK SPACE}Aces\t4 ↑ 11\n",
    ],
    KINGS_SET: [
        "Kings set at 4 low, 8 books",
        "they got set on 4 down with 8",
        "Kings 4 low, set, 8 books",
        "Kings 4 down 8",
        "Kings 4 low, 2 short",
        "Kings 4 low, two books short",
        "Kings 4 low, set by 2",
        "Kings 4 low 8 to 5",
        "Kings are set at 4 low, 8 books",
        "Kings 4 low in clubs, aces good, 8",
        "E/W 4 low 8",
    ],
    BLANK.record("Kings", "5 No Trump", 9): ["they bid 5 no and took 9", "Kings 5 N.T. down 9"],
    BLANK.record("Aces", "4 up", 11, renege="Kings"): [
        "Aces 4 up 11, Kings reneged",
        "we made 4 up with 11 but they reneged!",
        "Aces 4 up 11 (the Kings reneged)",
    ],
    BLANK.record("Aces", "4 up", 11, renege="Aces"): [
        "Aces 4 up 11 and reneged",
        "Aces set at 4 up, 11 books, Aces reneged",
    ],
    BLANK.record("Aces", "5 up", 13): [
        "we bid 5 up and ran a Boston",
        "Aces 5 up, ran a Boston",
        "Aces 5 up took all 13",
        "Aces 5 up made 7",
    ],
    BLANK.throw_in(): ["all pass", "we all passed", "Misdeal!", "thrown in"],
    LATE: [
        "Kings -3 (late)",
        "Kings \N{MINUS SIGN}3 (late)",
        "they lose three points for late",
        "Kings penalty: 3 (late)",
    ],
    BLANK.adjust("Aces", 2, note="Won the (coin) toss…"): ["Aces +2 (Won the (coin) toss…)"],
    BLANK.call_time(): ["time", "Time\N{RIGHT SINGLE QUOTATION MARK}s up"],
    BLANK.forfeit("Kings"): ["Kings forfeit", "Kings concede", "they forfeited the game."],
    BLANK.new_game(): ["new game"],
}


@pytest.mark.parametrize(
    ("line", "sheet"), [(line, sheet) for sheet, lines in MEANINGS.items() for line in lines]
)
def test_a_line_means_what_a_scorekeeper_would_take_it_for(line, sheet):
    assert BLANK.enter(line, by="Aces") == sheet


def test_each_line_in_the_manual_is_the_entry_that_it_says():
    page = (Path(__file__).parent.parent / "docs/score-sheets.md").read_text("utf-8")
    kinds = ["hand", "throw-in", "adjustment", "time", "forfeit", "new-game"]
    rows = re.findall(r"^\| `\w+` \| (.*) \|$", page.split("## Corrections")[0], re.M)
    for kind, row in zip(kinds, rows, strict=True):
        lines = re.findall("`(.+?)`", row)
        assert {BLANK.enter(line, by="Aces").entries[0].kind for line in lines} == {kind}


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("Aces made 4 up with 4", "4 over six is 10"),
        ("Kings set at 4 low, 10 books", "says set"),
        ("Aces made 4 up 11, set", "says set"),
        ("Aces 4 up, set 2", "how many short"),
        ("Aces 4 up set 2 books", "how many short"),
        ("Aces 4 no down 2 books", "how many short"),
        ("Aces 4 up 2 books set", "how many short"),
        ("Aces 4NT-2", "how many short"),
        ("Aces 4 up, 2 set", "how many short"),
        ("Aces set their 4 low with 5 books", "the team that bid"),
        ("Aces 4 no, down 2", "how many short"),
        ("we 4 up 11", "'we' could be either team"),
        ("4 up 11", "does not start with a team"),
        ("Queens 4 up 11", "'Aces' and 'Kings'"),
        ("", "does not start with a team"),
        ("Aces", "no bid and no books"),
        ("Aces 4 up", "only one number"),
        ("Aces made 4 up", "How many books"),
        ("Aces 4 up 10-4", "adds up to 14"),
        ("Aces 4 up, made 3", "says made"),
        ("Aces 4 up but only made 5", "says made"),
        ("Aces 4 up, made 5 books", "says made"),
        ("Aces made 4 up, 2 short", "says made"),
        ("Aces set at 4 up, 2", "how many short"),
        ("Aces 4 up, no Boston", "'no Boston'"),
        ("Aces 4 up, almost a Boston", "'almost' does not belong"),
        ("Aces 4 up, 1 over", "'over' does not belong"),
        ("Aces 4 up, 10 of 12", "too many numbers"),
        ("Aces 4 up, took all except 1", "does not belong"),
        ("Aces 4 up, all but a Boston", "does not belong"),
        ("Kings 3", "only one number"),
        ("Aces 4 up 11 2", "too many numbers"),
        ("Aces 4 11", "names no kind"),
        ("Aces 4 up 14", "from 0 to 13"),
        ("Aces 4 up -3", "no sign"),
        ("Aces -4 up 11", "no sign"),
        ("Aces 4 up 10.5", "whole numbers"),
        ("Aces never made 4 up with 11", "'never' does not belong"),
        ("Aces 4 up 11 maybe", "'maybe' does not belong"),
        ("Aces 4 up, Kings took 3", "'kings' does not belong"),
        ("Aces set Kings at 4 up, 8", "'kings' does not belong"),
        ("Aces bid 4 up and they took 3", "name only the bidders"),
        ("Aces 4 up 11 reneged", "who reneged"),
        ("Aces 4 up 11, Queens reneged", "who reneged"),
        ("Aces 4 up 11, Aces and Kings reneged", "'aces' does not belong"),
        ("Kings reneged", "who reneged"),
        ("Kings -3 late", "-3 (late)"),
        ("Kings forfeit not", "no bid"),
        ("time out", "does not start with a team"),
        ("Aces " * 300, "1,000 characters"),
    ],
)
def test_a_line_that_is_wrong_or_in_doubt_is_refused_with_why(line, why):
    with pytest.raises(NotationError, match=re.escape(why)):
        BLANK.enter(line)


def test_a_line_is_read_under_the_tables_rules():
    bare = ScoreSheet(["Aces", "Kings"], rules=HouseRules(bare_bids=True, no_trump_bids=False))
    assert bare.enter("Aces 4 11") == bare.record("Aces", "4 Uptown", 11)
    with pytest.raises(BidWhistError, match="not allowed"):
        bare.enter("Aces 4 no 11")


@pytest.mark.parametrize(
    "teams",
    [
        ("4 Aces", "Team 2"),
        ("Team", "Team 2"),
        ("Team 2", "Team 24"),
        ("1", "2"),
        ("We", "They"),
        ("Time", "All Pass"),
        ("4 Up", "Made"),
        ("The Aces", "Aces"),
        ("South", "North"),
        ("EW", "NS"),
        ("Ann & Bo, Jr.", "♠ Kings"),
        ("=1+1", "-3"),
        ("Reneged", "Set"),
    ],
)
def test_any_two_names_work(teams):
    sheet = ScoreSheet(teams)
    for team, other in (teams, teams[::-1]):
        assert sheet.enter(f"{team} 4 up 11") == sheet.record(team, "4 up", 11)
        assert sheet.enter(f"{team} -3 (late)") == sheet.adjust(team, -3, note="late")
        assert sheet.enter(f"{team} forfeit") == sheet.forfeit(team)
        reneged = sheet.enter(f"{team} 4 up 11, {other} reneged")
        assert reneged == sheet.record(team, "4 up", 11, renege=other)


def test_a_team_called_us_is_we():
    assert ScoreSheet(["Them", "Us"]).enter("we 4 up 11").winners == ("Us",)


def test_a_line_that_could_be_either_teams_is_refused_with_both_meanings():
    with pytest.raises(NotationError, match=r"'Aces bid 4 Up.*' or 'Aces Made bid 4 Up"):
        ScoreSheet(["Aces", "Aces Made"]).enter("aces made 4 up 11")
    with pytest.raises(NotationError, match="could mean"):
        ScoreSheet(["We", "They"]).enter("we 4 up 11", by="They")


PIECES = [
    "Aces",
    " ",
    "bid",
    "4",
    "up",
    "-",
    "(",
    ")",
    ",",
    "reneged",
    "the",
    "N",
    "é",
    "\x1b",
    ".",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=5).map("".join) | st.text(max_size=12)


@given(TEXTS, TEXTS, TEXTS)
def test_an_entrys_text_reads_back_whatever_the_names(first, second, note):
    try:
        sheet = ScoreSheet([first, second])
    except BidWhistError:
        assume(False)
    for made in (
        sheet.record(first, "3 no", 9, renege=second),
        sheet.record(second, "1 low", 0, renege=first),
        sheet.adjust(first, -3, note=note),
        sheet.adjust(second, 0),
        sheet.forfeit(second),
        sheet.throw_in(),
        sheet.call_time(),
        sheet.new_game(),
    ):
        assert sheet.enter(str(made.entries[0])) == made
