"""``bidwhist sheet``."""

import json
import tracemalloc

import pytest

CLEAN = (
    "team,bid,books\nCafé Aces,2 Uptown,9\nKings,2 Downtown,6\nKings,1 Uptown,6\nKings,1 Uptown,7\n"
)


def test_a_sheet_shows_each_hand_the_running_score_and_the_winner(command):
    assert command("sheet -", CLEAN.encode())[:2] == (
        0,
        "Game 1\n"
        "  1. Café Aces bid 2 Uptown and took 9 books: made, +3. Score: Café Aces 3, Kings 0\n"
        "  2. Kings bid 2 Downtown and took 6 books: set, -2, and +1 to Café Aces."
        " Score: Café Aces 4, Kings -2\n"
        "  3. Kings bid 1 Uptown and took 6 books: set, -1, and +1 to Café Aces."
        " Score: Café Aces 5, Kings -3\n"
        "Café Aces won by reaching the target of 5, and because Kings got set twice.\n\n"
        "Game 2\n"
        "  1. Kings bid 1 Uptown and took 7 books: made, +1. Score: Café Aces 0, Kings 1\n"
        "Nobody has won this game yet.\n",
    )


def test_json_gives_the_same_as_data_under_the_rules_asked_for(command):
    first, second = json.loads(command("sheet - --json --no-two-set-rule", CLEAN.encode())[1])[
        "games"
    ]
    assert [hand["totals"]["Kings"] for hand in first["hands"]] == [0, -2, -3]
    assert (first["winner"], first["endings"]) == ("Café Aces", ["reached-target"])
    assert (second["winner"], second["points"]) == (None, {"Café Aces": 0, "Kings": 1})


def test_a_very_long_game_keeps_its_score_to_the_end(command):
    hands = 2001
    sheet = "team,bid,books\nAces,1U,6\n" + "Aces,1U,7\n" * (hands - 2) + "Aces,2U,7\nKings,1U,7"
    line = "sheet - --json --set win_at=9999"
    first, second = json.loads(command(line, sheet.encode())[1])["games"]
    assert [hand["totals"]["Aces"] for hand in first["hands"]] == [*range(-1, hands - 2), hands - 5]
    assert (first["endings"], len(second["hands"])) == (["two-sets"], 1)


def test_one_long_game_takes_about_the_memory_of_many_short_ones(command):
    def peak(win_at):
        tracemalloc.start()
        text = b"team,bid,books\n" + b"Aces,1U,7\n" * 1000
        assert command(f"sheet - --json --set win_at={win_at}", text)[1].count("totals") == 1000
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(win_at=5) * 1.5 > peak(win_at=9999)


def by_row(change):
    return "\n".join(change(*line.split(",")) for line in CLEAN.splitlines())


SPELLINGS = {
    **{
        encoding: CLEAN.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
    },
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "semicolons": CLEAN.replace(",", ";"),
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "sep line with another mark": "sep=|\n" + CLEAN.replace(",", "|"),
    "tabs": CLEAN.replace(",", "\t"),
    "title": '"Friday" night; team, bid\n\n' + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n\n,,\n"),
    "header again": CLEAN.replace("9\n", "9\nteam,bid,books\n"),
    "upper case": CLEAN.upper(),
    "spacing": CLEAN.replace(",", " , ")
    .replace(" Aces", "\u00a0 Aces")
    .replace("Kings", "K ings")
    .replace("K ings", "kings", 1),
    "decomposed accent": CLEAN.replace("é", "e\u0301"),
    "decimal point": CLEAN.replace(",9", ",9.0"),
    "exponent": CLEAN.replace(",9", ",9E+00").replace(",7", ",0.70e1"),
    "full stop": CLEAN.replace("Kings", "Kings.", 1),
    "decimal comma": CLEAN.replace(",", ";").replace(";9", ";9,0"),
    "quotes": by_row(lambda *cells: ", ".join(f'"{cell}" ' for cell in cells)),
    "more columns": by_row(
        lambda team, bid, books: f'{books},"a, note\non two lines",{bid},{team},'
    ).replace('"a, note\non two lines"', "notes", 1),
    "bids as said": CLEAN.replace("2 Uptown", "two high in clubs").replace("1 Uptown", "1U"),
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_every_spelling_of_a_sheet_gives_the_same_json(command, name):
    sheet = SPELLINGS[name]
    assert command(
        "sheet - --json", sheet if isinstance(sheet, bytes) else sheet.encode()
    ) == command("sheet - --json", CLEAN.encode())


def test_a_team_that_never_bid_can_still_win(command):
    assert "Opponents won" in command("sheet -", b"team,bid,books\nAces,1 up,6\nAces,1 up,6")[1]
    assert "The Others won" in command("sheet -", b"team,bid,books\nopponents,5 up,10")[1]


def test_spellings_of_a_side_are_one_team(command):
    data = json.loads(
        command("sheet - --json", b"team,bid,books\nNS,1U,7\nN/S,1U,7\newoks,1U,7")[1]
    )
    assert data["games"][0]["points"] == {"North-South": 2, "Ewoks": 1}


def test_we_and_they_are_names_and_rows_numbered_ahead_are_empty(command):
    sheet = b"hand,team,bid,books\n1,We,1U,7,well played\n2,They,1U,7\n3,,,\nsupper at 7:30,,,"
    assert json.loads(command("sheet - --json", sheet)[1])["teams"] == ["We", "They"]


def test_and_is_the_same_as_an_ampersand(command):
    sheet = b"team,bid,books\nAces & Eights,1U,7\naces and eights,1U,7\nKings,1U,7"
    assert (
        json.loads(command("sheet - --json", sheet)[1])["games"][0]["points"]["Aces & Eights"] == 2
    )


def test_a_name_cannot_control_the_terminal(command):
    out = command("sheet -", b"team,bid,books\nAces\x1b[2J,5 up,11")[1]
    assert r"Aces\x1b[2J won" in out
    assert "\x1b" not in out


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (CLEAN + "Queens,1 up,7", "row 6: 'Queens' is a third team"),
        ("Friday\n\n" + CLEAN + "\nKings,1 up", "row 9: It has nothing under books"),
        (CLEAN + ",1 up,7", "row 6: It has nothing under team"),
        (CLEAN + "Kings,8 up,7", "row 6: Cannot read '8 up'"),
        (CLEAN + "Kings,1 up,14", "row 6: A team takes from 0 to 13"),
        (CLEAN + "Kings,1 up,7.5", "row 6: The books must be a whole number"),
        (CLEAN + "Kings,1 up,7,5", "row 6: It has more cells than the header"),
        (CLEAN + 'Kings,1 up,7,"oops\nKings,1 up,7', "row 6: A quotation mark"),
        ("team,bid,books,books\n", "one column called books, not 2"),
        ("team,bid,points\nAces,1 up,7", "no column called just books"),
        ("team,bid,books\n", "no hands"),
        ("", "needs a header"),
        (CLEAN.replace("Aces", "A\0"), "not text"),
        ("hand,team,bid,books\n1,We,1 up,7\n2;They;4 No;13", "row 3: It has a bid outside"),
        ("bid,books,team\n3 up,9,Smith, Al", "row 2: It has more cells than the header"),
        ('"Friday\nnight"\n' + CLEAN + "Kings,8 up,7", "row 7: "),
        ("PK\x03\x04", "Save it as CSV"),
        (CLEAN + "\n" * 16 * 2**20, "16 MiB"),
    ],
    ids=range(18),
)
def test_a_faulty_sheet_exits_with_2_and_the_rows_number(command, sheet, cause):
    code, out, err = command("sheet -", sheet.encode())
    assert (code, out) == (2, "")
    assert cause in err
