"""The command at tables with clubs' rules: reneges, bare and forbidden bids, time and forfeits."""

import json
from pathlib import Path

import pytest
from support import MIXED, ONE_SUIT_EACH, after, played_out

from bidwhist import PASS, Ending, Game, HouseRules, Scoreboard, records

TIMED = HouseRules(win_at=None, time_limit=15, tie_break="unscored-hand", walkover_points=5)
CLUB = {
    "scoring": "bid-plus-half",
    "bare_bids": True,
    "downtown_bids": "no-trump-only",
    "no_trump_bids": False,
    "set_amount": "bid-plus-half",
    "boston_points": 13,
    "renege_penalty": "loses-game",
    "time_limit": 20,
    "tie_break": "unscored-hand",
    "walkover_points": 5,
}


def east_runs_a_boston(game):
    return played_out(after(game, "1 Uptown", PASS, PASS, PASS, "Hearts"))


def thrown_in(rules=TIMED):
    return after(Game.start(MIXED, rules=rules), PASS, PASS, PASS, PASS)


@pytest.fixture
def play(command):
    """Resume a game and type some lines. Give what was shown, and the game as it was left."""

    def run(game, *lines):
        records.save(game, "game.json")
        typed = "".join(f"{line}\n" for line in lines).encode()
        code, out, err = command("play --save game.json --seed 1", typed)
        assert (code, err) == (0, "")
        return out, records.load("game.json")

    return run


@pytest.fixture
def replay(command):
    def run(game):
        text = records.dumps(game).encode()
        return command("replay -", text)[1], json.loads(command("replay - --json", text)[1])

    return run


def test_every_keyword_of_a_club_comes_through_a_file_and_through_set(command):
    Path("club.toml").write_text("".join(f"{k} = {json.dumps(v)}\n" for k, v in CLUB.items()))
    for flags in ("--rules club.toml", " ".join(f"--set {k}={v}" for k, v in CLUB.items())):
        assert json.loads(command(f"rules --json {flags}")[1]) == HouseRules(**CLUB).to_dict()


@pytest.mark.parametrize(
    ("line", "taken", "counted", "points"),
    [
        ("4 up 11 --renege bidders", 11, 8, -4),
        ("4 up 9 --renege Defenders", 9, 12, 6),
        ("1 up 7 --renege defenders --set renege_penalty=loses-game", 7, 7, 0),
        ("four 13 --set bare_bids=yes --scoring bid-plus-half", 13, 13, 5),
    ],
)
def test_score_takes_a_renege_and_a_bare_bid(command, line, taken, counted, points):
    data = json.loads(command(f"score {line} --json")[1])
    assert [data["books_taken"], data["bidder_books"]] == [taken, counted]
    assert (data["bidder_points"], "reneged" in data["explanation"]) == (points, "renege" in line)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("score 4 up 9 --renege north", "say bidders or defenders"),
        ("score 4 9", "no kind"),
        ("rules --set lose_at=", "--set takes KEYWORD=VALUE"),
        ("bid 5 up --over 4", "no kind"),
        ("score 4 no 9 --set no_trump_bids=no", "nobody bids No Trump"),
        ("sheet - --set downtown_bids=never", "row 2: 4 Downtown is not allowed"),
    ],
)
def test_what_the_table_does_not_have_is_bad_input(command, line, cause):
    code, out, err = command(line, b"team,bid,books\nAces,4 low,10")
    assert (code, out, cause in err) == (2, "", True)


@pytest.mark.parametrize(
    ("line", "code", "bid", "over"),
    [
        ("five --over 4", 0, "5 Uptown", "4 Uptown"),
        ("--over 4 4", 1, "4 Uptown", "4 Uptown"),
        ("--over 4 no 5", 0, "5 Uptown", "4 No Trump"),
        ("--over 4 4 no", 0, "4 No Trump", "4 Uptown"),
        ("5 low --over 4", 1, "5 Downtown", "4 Uptown"),
    ],
)
def test_bid_reads_both_bids_under_the_tables_rules(command, line, code, bid, over):
    given, out, err = command(f"bid {line} --json --set bare_bids=true --set downtown_bids=never")
    assert (given, json.loads(out)["bid"], json.loads(out)["over"], err) == (code, bid, over, "")


def test_bidding_over_a_forbidden_bid_is_answered_with_a_warning(command):
    code, _, err = command("bid 5 up --over 4 no --set no_trump_bids=false")
    assert (code, "Nobody could have bid 4 No Trump" in err) == (0, True)


def test_a_sheet_takes_bare_bids_and_shows_an_unscored_hand(command):
    sheet = b"team,bid,books\nAces,2,8\nKings,2.0,8\nKings,three,9"
    line = "sheet - --set bare_bids=true --set hand_limit=2 --set tie_break=unscored-hand"
    assert "not added to the score. Score: Aces 2, Kings 2\nKings won" in command(line, sheet)[1]
    [game] = json.loads(command(f"{line} --json", sheet)[1])["games"]
    assert [hand["is_unscored"] for hand in game["hands"]] == [False, False, True]


def test_replay_tells_what_was_brought_forward_with_its_notes_as_text(replay):
    board = Scoreboard(rules=TIMED).record("NS", "4 Uptown", 11, renege="NS")
    board = board.adjust("EW", -4, note="late\x1b[2J\n").call_time()
    out, data = replay(east_runs_a_boston(Game.start(ONE_SUIT_EACH, scoreboard=board)))
    heading, renege, adjustment, time, *_ = out.splitlines()
    assert heading == "Brought forward: North-South -4 (1 set), East-West -4"
    assert "North-South reneged" in renege
    assert (adjustment, time) == (
        r"  East-West lost 4 points (late\x1b[2J\n).",
        "  Time was called.",
    )
    assert (out.count("Time was called"), "not added to the score" in out) == (1, True)
    opening, [hand] = data["opening_score"], data["hands"]
    assert Scoreboard.from_dict({**opening, "rules": data["rules"]}) == board
    assert (hand["is_unscored"], hand["time_called"], data["endings"]) == (True, False, ["time"])


def test_replay_tells_time_a_forfeit_and_the_walkover_where_they_came(replay):
    out, data = replay(thrown_in().call_time().next_hand(MIXED).apply("3 Uptown").forfeit("EW"))
    told = [
        "thrown in",
        "Time was called",
        "Hand 2",
        "East-West forfeited the game",
        "5 (5 for the",
    ]
    assert sorted(told, key=out.index) == told
    assert (out.count("thrown in"), "Brought forward" in out) == (1, False)
    stops = [(hand["time_called"], hand["forfeit"]) for hand in data["hands"]]
    assert stops == [(True, None), (False, "east-west")]
    assert (data["hands"][1]["totals"]["north-south"], data["points"]["north-south"]) == (0, 5)
    assert (data["walkover_points"], data["to_act"]) == (5, None)


def test_play_speaks_of_time_only_at_a_table_with_a_limit(play):
    out, _ = play(thrown_in())
    assert ("lasts 15 minutes" in out, "next hand, or review, or time> " in out) == (True, True)
    out, _ = play(thrown_in(HouseRules()))
    assert ("minutes" in out, "or time" in out) == (False, False)


def test_time_ends_a_game_for_the_leader_and_can_be_taken_back(play):
    game = east_runs_a_boston(Game.start(ONE_SUIT_EACH, rules=TIMED))
    out, ended = play(game, "Time!")
    assert (ended.outcome.endings, "You lose" in out) == ((Ending.TIME,), True)
    assert out.count("East played") == 1
    out, resumed = play(ended, "undo")
    assert (resumed, "take back the call of time" in out) == (game, True)


def test_time_waits_for_the_end_of_the_hand(play):
    game = Game.start(MIXED, rules=TIMED).apply(PASS)
    out, left = play(game, "time")
    assert (left, "until this hand is over" in out) == (game, True)


def test_a_level_game_goes_on_after_time_and_undo_goes_back_to_the_call(play):
    out, game = play(thrown_in(), "time", "time", "")
    assert ("play goes on without scoring" in out, "already been called" in out) == (True, True)
    assert (len(game.hands), game.scoreboard.time_called) == (2, True)
    assert play(game, "undo")[1] == thrown_in()


def test_play_says_that_a_tie_break_hand_is_not_scored(play):
    level = Scoreboard(rules=TIMED).call_time()
    out, _ = play(east_runs_a_boston(Game.start(ONE_SUIT_EACH, scoreboard=level)))
    assert "not added to the score.\nScore: North-South 0, East-West 0." in out


@pytest.mark.parametrize("moves", [(PASS,), (PASS, "4 Uptown", PASS, PASS, "Clubs")])
def test_a_forfeited_game_resumes_as_over_until_the_forfeit_is_undone(play, moves):
    game = after(Game.start(MIXED, rules=TIMED), *moves)
    out, left = play(game.forfeit("EW"), "hint", "why", "review", "time", "pass", "")
    assert (left, "thrown in" in out, "Try" in out) == (game.forfeit("EW"), False, False)
    assert "You win!\nNorth-South won because East-West forfeited." in out
    assert play(left, "undo")[1] == game


def test_play_offers_only_the_tables_kinds_and_takes_a_bare_bid(play):
    rules = HouseRules(bare_bids=True, downtown_bids="never")
    last_to_bid = after(Game.start(MIXED, dealer="South", rules=rules), PASS, PASS, PASS)
    out, game = play(last_to_bid, "4 low", "seven")
    assert "Bid 1 Uptown or more (Uptown or No Trump only), or pass> " in out
    assert ("nobody bids Downtown" in out, str(game.hand.history[3])) == (True, "South: 7 Uptown")


def test_the_prompt_does_not_hide_no_trump_where_it_has_one_direction(play):
    rules = HouseRules(winner_declares="any-kind", downtown_bids="never")
    out, _ = play(after(Game.start(MIXED, rules=rules), PASS, "4 Uptown", PASS, PASS))
    assert "or 4 No Trump Uptown> " in out
