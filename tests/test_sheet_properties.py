"""Good sheets in every layout, and the same with one cell spoilt."""

import csv
import io
import random
from contextlib import suppress

import pytest
from support import random_rules

from bidwhist import legal_bids, sheets
from bidwhist.sheets import ScoreSheet, SheetError

BOTH_TOTALS = ["Aces running total", "Kings running total"]
LAYOUTS = {
    "plain": ["team", "bid", "books"],
    "marked": ["game", "hand", "team", "bid", "books", "result"],
    "labelled": ["label", "Bidder", "Bid", "Tricks", "notes"],
    "split bid": ["date", "team", "opponent", "number", "direction", "books", "points"],
    "over six": ["team", "bid", "over six", "renege"],
    "totals": ["team", "bid", "books", "renege", *BOTH_TOTALS],
    "marked totals": ["game", "books", "bid", "team", *BOTH_TOTALS, "winner"],
    "label rows and totals": ["team", "bid", "books", *BOTH_TOTALS],
}
JUNK = [
    "",
    "-",
    "?",
    "x",
    "0",
    "7",
    "12",
    "#N/A",
    "Total",
    "Game 1",
    "Game 9",
    "Kings",
    "2 up",
    "won",
]


def good_sheet(rng, layout):
    """Play an evening, and write it down as a scorekeeper would."""
    columns = LAYOUTS[layout]
    sheet = ScoreSheet(["Aces", "Kings"], rules=random_rules(rng))
    rows = [["bid" if name == "number" else name for name in columns]]
    for hand in range(rng.randint(2, 8)):
        team, other = sheet.teams[:: rng.choice([1, -1]) if hand > 1 else 1 - 2 * hand]
        bid = rng.choice(legal_bids(rules=sheet.rules))
        books = rng.randint(8 if not hand else 7 if "over six" in columns else 1, 13)
        renege = other if "renege" in columns and rng.random() < 0.1 else None
        sheet = sheet.record(team, bid, books, renege=renege)
        board, game = sheet.games[-1], len(sheet.games)
        if layout == "label rows and totals" and board.hands_played == 1:
            rows += [[f"Game {game}", "", "", "", ""], rows[0][:]]
        result = board.lines[-1].result
        cells = {
            **dict.fromkeys(("team", "Bidder"), team),
            **dict.fromkeys(("bid", "Bid"), bid),
            **dict.fromkeys(("books", "Tricks"), books),
            **dict(zip(BOTH_TOTALS, map(board.points, ("NS", "EW")), strict=True)),
            "game": game,
            "label": f"Game {game}",
            "hand": board.hands_played,
            "opponent": other,
            "number": bid.number,
            "direction": bid.kind,
            "over six": books - 6,
            "renege": renege or "",
            "result": "made" if books >= 6 + bid.number else "set",
            "points": result.bidder_points,
            "winner": sheet.winners[-1] or "",
            "date": "4 Dec",
            "notes": rng.choice(["", "Aces won the cut"]),
        }
        rows.append([str(cells[name]) for name in columns])
    return sheet, rows


def read(rows, rules):
    csv.writer(text := io.StringIO()).writerows(rows)
    return sheets.read(io.BytesIO(text.getvalue().encode()), rules=rules)


def spoilt(rng, rows):
    rows = [row[:] for row in rows]
    row = rng.choice(rows)
    cell = row[place := rng.randrange(len(row))]
    at, letter = rng.randint(0, len(cell)), rng.choice("abdelnorstuw0123456789 -")
    slips = [
        cell[:at] + added + cell[at + cut :] for added, cut in ((letter, 0), (letter, 1), ("", 1))
    ]
    row[place] = rng.choice([*slips, rng.choice(JUNK)])
    return rows


def points(sheet):
    return [sorted(map(game.points, ("NS", "EW"))) for game in sheet.games]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_good_sheet_is_read_in_any_layout_under_any_rules(layout):
    for seed in range(40):
        sheet, rows = good_sheet(random.Random(seed), layout)
        assert read(rows, sheet.rules) == sheet


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_spoilt_cell_loses_no_hand_and_changes_no_score_that_has_totals(layout):
    were_read = 0
    for seed in range(60):
        sheet, rows = good_sheet(rng := random.Random(seed), layout)
        with suppress(SheetError):
            again = read(slipped := spoilt(rng, rows), sheet.rules)
            were_read += 1
            hands = [entry for entry in again.entries if entry.kind == "hand"]
            assert len(hands) == len(sheet.entries), slipped
            assert "totals" not in layout or points(again) == points(sheet), slipped
    assert 5 < were_read < 55
