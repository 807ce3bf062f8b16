"""``bidwhist score``, ``bid``, ``rules`` and ``replay``."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from support import Scorer, flat_ten

import bidwhist
from bidwhist import Game, HouseRules, records

SAVED_GAME = (Path(__file__).parent / "data/0.1.0/game.json").read_bytes()


def test_python_dash_m_is_the_command():
    run = subprocess.run(
        [sys.executable, "-m", "bidwhist", "bid", "3U", "--over", "4U"],
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stderr) == (1, "")
    assert "does not beat" in run.stdout


def test_version(command):
    assert command("--version") == (0, f"bidwhist {bidwhist.__version__}\n", "")


@pytest.mark.parametrize(
    ("line", "last"),
    [
        ("'3 No Trump' 10", "Bidders +8, defenders 0."),
        ("3 no trump 10", "Bidders +8, defenders 0."),
        ("2 up 9 --scoring bid-number --no-two-set-rule", "Bidders +2, defenders 0."),
        ("'5 no' 12 --rules six-card-kitty", "Bidders +12, defenders 0."),
        (
            "4 low in hearts 4 --set Set-Scoring='Defenders Gain' --set defenders_score=no",
            "Bidders 0, defenders +4.",
        ),
    ],
)
def test_score_shows_its_working(command, line, last):
    code, out, _ = command(f"score {line}")
    assert (code, out.splitlines()[-1]) == (0, last)
    assert "The bidders took" in out


def test_score_as_json(command):
    data = json.loads(command("score 2 down 6 --json")[1])
    assert (data["made"], data["bidder_points"], data["defender_points"]) == (False, -2, 1)


@pytest.mark.parametrize(
    ("line", "code", "reason"),
    [
        ("3 no trump --over 3 uptown", 0, None),
        ("--over '3 uptown' '3 no trump'", 0, None),
        ("--over 3 no trump 3 uptown", 1, "bid-too-low"),
        ("3 down --over 3 up", 1, "bid-too-low"),
        ("3 down --over 3 up --by-dealer --set dealer_may_match=true", 0, None),
        ("3 up --rules six-card-kitty", 1, "bid-out-of-range"),
    ],
)
def test_bid_exits_with_0_if_legal_and_1_if_not(command, line, code, reason):
    plain, as_json = command(f"bid {line}"), command(f"bid --json {line}")
    data = json.loads(as_json[1])
    assert (plain[0], as_json[0], data["legal"], data["reason"]) == (code, code, not code, reason)
    assert plain[1] == data["explanation"] + "\n"


def test_rules_describes_the_table_and_its_json_reads_back(command):
    line = "rules --rules four-card-kitty --set lose_at=none"
    table = HouseRules.preset("four-card-kitty").replace(lose_at=None)
    assert command(line)[1] == table.describe() + "\n"
    assert HouseRules.from_dict(json.loads(command(f"{line} --json")[1])) == table
    assert json.loads(command("rules --no-two-set-rule --json")[1])["two_set_rule"] is False


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_rules_file_reads_the_same_however_notepad_saved_it(command, encoding):
    text = "# Caf\u00e9 rules\r\njokers =\u00a02\r\nlose_at = \u201cnone\u201d\r\n"
    text += 'scoring = "bid-number"'
    Path("ours.toml").write_bytes(text.encode(encoding))
    data = json.loads(command("rules --rules ours.toml --set kitty=6 --json")[1])
    assert data == HouseRules(jokers=2, kitty=6, lose_at=None, scoring="bid-number").to_dict()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("win_at = 7\nscoring = bid-number", "line 2"),
        (
            "win_at = 7\n\nscorng = 'bid-number'",
            "line 3: There is no house rule 'scorng'. Did you mean",
        ),
        ("# win_at = 7\nwin_at = 0", "line 2: win_at must be at least 1"),
        ("win_at = 1.5", "line 1: win_at must be a whole number"),
        ("jokers = 2", "line 1: With jokers=2 and kitty=0"),
        ("[table]\nwin_at = 7", "line 1: 'table' is a heading"),
        ("# Ours\n[[rules]]\nwin_at = 7", "line 2: 'rules' is a heading"),
        ("rules.win_at = 7", "line 1: 'rules' is a heading"),
        ("club = 'Ours'", "line 1: There is no house rule 'club'. 'bidwhist rules --json' lists"),
        ("win_at = 7\nwin-at = 9", "two different values"),
        ("a = " + ("[" * 900 + "\n") * 100, "nested too deeply"),
        ("a." * 100_000 + "a = 1", "at most 200 lines"),
        ("#" * 2**20 + "\n", "limit of 1 MiB"),
    ],
    ids=range(13),
)
def test_a_broken_rules_file_is_refused_with_its_line(command, text, cause):
    Path("ours.toml").write_text(text)
    code, out, err = command("rules --rules ours.toml")
    assert (code, out) == (2, "")
    assert err.startswith("bidwhist: ours.toml: ")
    assert cause in err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "required"),
        ("score 3 up 14", "0 to 13 books"),
        ("score 3 up -1", "0 to 13 books"),
        ("score 8 up 9", "1 to 7"),
        ("score 3 no trump", "whole number"),
        ("score 3 up 9 --rules six-card-kitty", "lowest bid"),
        ("score 3 up 9 --scoring bids", "'bid-number'"),
        ("score 3 up 9 --scoring bid-number --set scoring=books-over-six", "two different values"),
        ("bid", "Name the bid"),
        ("bid --over 3 no trump", "Name the bid"),
        ("bid --over 3 no trump 8 up", "'8 up'"),
        ("rules --set kitty=6", "jokers=2"),
        ("bid pass", "not a bid"),
        ("bid 3 up --over banana", "banana"),
        ("rules --rules hom", "Did you mean 'home'"),
        ("rules --rules .", "bidwhist: .: "),
        ("rules --set zzz=1", "'bidwhist rules --json' lists them"),
        ("rules --set custom_scoring=ours", "Only a Python program"),
        ("rules --set win_at", "KEYWORD=VALUE"),
        ("rules --set win_at=soon", "whole number"),
        ("rules --set jokers=2", "kitty=6"),
        ("rules '--\x1b[2J'", r"\x1b"),
        ("replay '\x1b[2J'", r"bidwhist: \x1b[2J: "),
        ("replay -", "standard input: Cannot read the saved game"),
    ],
)
def test_bad_input_exits_with_2_and_says_why_on_standard_error(command, line, cause):
    code, out, err = command(line)
    assert (code, out) == (2, "")
    assert cause in err
    assert "\x1b" not in err


def test_replay_tells_a_game_hand_by_hand(command):
    code, out, _ = command("replay -", SAVED_GAME)
    told = [
        "Hand 1, dealt by West",
        "thrown in",
        "Score: North-South 5, East-West 0 (1 set)",
        "Hand 2, dealt by North",
        "East declares 4 Uptown in Hearts.",
        "East discards 2S 2D 2C 3H 4H 5H.",
        "East takes the book with the ace of hearts",
        "Bidders +7, defenders 0.",
        "Score: North-South 5, East-West 7",
        "Book 2. West leads: 4C.",
        "The game goes on: North is to act.",
    ]
    places = [out.index(words) for words in told]
    assert (code, places) == (0, sorted(places))


@pytest.mark.parametrize("line", ["replay game.json", "play --save game.json"])
def test_a_game_with_custom_scoring_is_left_to_its_own_program(command, line):
    records.save(Game.start(rules=HouseRules(custom_scoring=Scorer(flat_ten))), "game.json")
    code, out, err = command(line)
    assert (code, out, "only the program that has it" in err) == (2, "", True)


def test_replay_as_json(command):
    data = json.loads(command("replay - --json", SAVED_GAME)[1])
    assert [hand["totals"]["east-west"] for hand in data["hands"]] == [0, 7, 7]
    assert [len(hand["books"]) for hand in data["hands"]] == [0, 12, 2]
    assert (data["hands"][1]["result"]["is_boston"], data["winner"]) == (True, None)
