"""What clubs add: bare and forbidden bids, flat Bostons, reneges, penalties, time and forfeits."""

import pickle

import pytest
from support import (
    FIFTY_FOUR,
    MIXED,
    Scorer,
    after,
    flat_ten,
    played_out,
    refused,
    texts,
    won_by_east,
)

from bidwhist import (
    PASS,
    Adjustment,
    Auction,
    Bid,
    BidWhistError,
    Ending,
    Forfeit,
    Game,
    HandResult,
    HouseRules,
    NotationError,
    Phase,
    Reason,
    RecordError,
    Scoreboard,
    Team,
    TimeCalled,
    View,
    legal_bids,
    legal_contracts,
    outbids,
    records,
    score_hand,
    validate_bid,
)

NS, EW = Team
BARE = HouseRules(bare_bids=True)
LOSES = HouseRules(renege_penalty="loses-game")
TIMED = HouseRules(win_at=None, lose_at=None, time_limit=15)
UNSCORED = TIMED.replace(tie_break="unscored-hand")


def points(board):
    return board.points(NS), board.points(EW)


def ending(board):
    return board.outcome.winner, *board.outcome.endings


def level_at_time(rules):
    return Scoreboard(rules=rules, points={"NS": 8, "EW": 8}).call_time()


@pytest.mark.parametrize("text", ["4", "four", " Four! ", "I bid 4"])
def test_a_bare_number_is_uptown_wherever_the_table_reads_text(text):
    four = Bid.parse("4 Uptown")
    assert validate_bid(text, over="3", rules=BARE) == score_hand(text, 10, rules=BARE).bid == four
    assert outbids(text, "3", rules=BARE)
    assert str(legal_bids(over=text, rules=BARE)[0]) == "4 No Trump"
    assert {contract.bid for contract in legal_contracts(text, rules=BARE)} == {four}
    assert Auction.start(rules=BARE).apply(text).high_bid == four
    assert Game.start(rules=BARE).apply(text).hand.auction.high_bid == four
    assert Game.start(rules=BARE).why_not(text, by="West").action == four
    assert Scoreboard(rules=BARE).record(NS, text, 10).points(NS) == 4
    for read in (Bid.parse, validate_bid):
        with pytest.raises(NotationError, match="names no kind"):
            read(text)


@pytest.mark.parametrize("text", ["8", "4 Hearts", "pass", "", "4 4"])
def test_bare_bids_allow_nothing_but_a_number_from_1_to_7(text):
    with pytest.raises(NotationError):
        validate_bid(text, rules=BARE)


@pytest.mark.parametrize(
    ("keywords", "bid", "contract"),
    [
        ({"downtown_bids": "no-trump-only"}, "4 Downtown", "4 Downtown in Hearts"),
        ({"downtown_bids": "never"}, "4 Downtown", "4 Downtown in Hearts"),
        ({"no_trump_bids": False}, "4 No Trump", "4 No Trump Uptown"),
    ],
)
@pytest.mark.parametrize("winner_declares", ["as-bid", "either-direction", "any-kind"])
def test_a_forbidden_kind_is_not_bid_scored_or_declared(keywords, bid, contract, winner_declares):
    rules = HouseRules(winner_declares=winner_declares, **keywords)
    refusal = refused(Reason.BID_OUT_OF_RANGE, validate_bid, bid, over="5 up", rules=rules)
    assert f"nobody bids {bid[2:]}" in str(refusal)
    for played in (bid, contract):
        refused(Reason.BID_OUT_OF_RANGE, score_hand, played, 10, rules=rules)
    refusal = refused(Reason.WRONG_CONTRACT, won_by_east("4 up", rules=rules).apply, contract)
    assert f"no {bid[2:]} bids" in str(refusal)


def test_no_trump_is_played_downtown_unless_low_cards_never_win():
    some, never = (HouseRules(downtown_bids=where) for where in ("no-trump-only", "never"))
    assert texts(legal_contracts("1 no", rules=some)) == "1 No Trump Uptown 1 No Trump Downtown"
    assert texts(legal_contracts("1 no", rules=never)) == "1 No Trump Uptown"
    refusal = refused(Reason.WRONG_CONTRACT, won_by_east("1 no", rules=never).apply, "downtown")
    assert texts(refusal.allowed) == "1 No Trump Uptown"
    refusal = refused(Reason.WRONG_CONTRACT, score_hand, "1 no downtown", 7, rules=never)
    assert "low cards never win" in str(refusal)


def test_a_keyword_about_a_forbidden_kind_is_harmless_and_goes_unsaid():
    plain = HouseRules(no_trump_bids=False, downtown_bids="never", max_bid=6)
    idle = plain.replace(
        min_no_trump_bid=7,
        no_trump_multiplier=3,
        downtown_aces="bad",
        bid_order="downtown-over-uptown",
        winner_declares="any-kind",
    )
    assert legal_bids(rules=idle) == legal_bids(rules=plain)
    assert legal_contracts("1 up", rules=idle) == legal_contracts("1 up", rules=plain)
    assert idle.describe() == plain.describe()
    assert [
        line for line in idle.describe().splitlines() if "town" in line or "No Trump" in line
    ] == [
        "- A bid is a number of books over six, and Uptown.",
        "- Nobody bids or declares Downtown, so high cards always win.",
        "- Nobody bids or declares No Trump.",
    ]


@pytest.mark.parametrize(
    ("keywords", "sentence"),
    [
        ({"downtown_bids": "never"}, "At one number, No Trump beats Uptown."),
        ({"no_trump_bids": False}, "At one number, Uptown and Downtown are equals."),
        ({"no_trump_bids": False, "winner_declares": "any-kind"}, "and either direction."),
        ({"downtown_bids": "no-trump-only"}, "or, in No Trump, the direction."),
    ],
)
def test_a_table_with_two_kinds_is_described_by_those_two(keywords, sentence):
    assert sentence in HouseRules(**keywords).describe()


@pytest.mark.parametrize(
    ("keywords", "bid", "books", "scored"),
    [
        ({"scoring": "bid-plus-half"}, "3 up", 9, (3, 0)),
        ({"scoring": "bid-plus-half"}, "3 up", 10, (3, 0)),
        ({"scoring": "bid-plus-half"}, "3 no", 11, (8, 0)),
        ({"scoring": "bid-plus-half"}, "3 up", 7, (-3, 0)),
        ({"set_amount": "bid-plus-half"}, "3 up", 8, (-3, 0)),
        ({"set_amount": "bid-plus-half"}, "3 no", 4, (-10, 6)),
        ({"set_amount": "bid-plus-half"}, "3 up", 11, (5, 0)),
        ({"set_amount": "bid-plus-half", "set_scoring": "defenders-gain"}, "5 up", 9, (0, 6)),
        ({"boston_points": 13}, "4 up", 12, (6, 0)),
        ({"boston_points": 13, "boston_multiplier": 3}, "4 no", 13, (78, 0)),
        ({"boston_points": 1}, "4 up", 13, (1, 0)),
        ({"boston_points": 13}, "4 up", 0, (-4, 13)),
        ({"boston_points": 13, "defenders_score": False}, "4 up", 0, (-4, 13)),
        ({"boston_points": 13, "set_scoring": "defenders-gain"}, "4 up", 0, (0, 13)),
        ({"boston_points": 13, "boston_must_be_bid": True}, "6 up", 13, (7, 0)),
        ({"boston_points": 13, "boston_must_be_bid": True}, "7 up", 13, (13, 0)),
        ({"boston_points": 13, "boston_must_be_bid": True}, "7 up", 0, (-7, 7)),
    ],
)
def test_halves_and_flat_bostons(keywords, bid, books, scored):
    result = score_hand(bid, books, rules=HouseRules(**keywords))
    assert (result.bidder_points, result.defender_points) == scored


def test_a_set_with_half_the_books_short_shows_its_working():
    rules = HouseRules(set_amount="bid-plus-half")
    assert score_hand("5 up", 8, rules=rules).explain().splitlines()[1] == (
        "The bidders lose the number bid, plus half of 3 books short rounded down: -(5 + 1) = -6."
    )


@pytest.mark.parametrize(
    ("books", "renege", "rules", "text"),
    [
        (11, "bidders", HouseRules(), "11 books, bidders reneged, leaving 8: -4 to 0"),
        (9, " Defenders", HouseRules(), "9 books, defenders reneged, leaving 12: +6 to 0"),
        (2, "bidders", FIFTY_FOUR, "2 books, bidders reneged, leaving 0: -4 to +7"),
        (13, "defenders", HouseRules(), "13 books, defenders reneged, leaving 13: +7 to 0"),
        (
            11,
            "defenders",
            HouseRules(boston_points=9),
            "11 books, defenders reneged, leaving 13: +9 to 0",
        ),
        (13, "defenders", LOSES, "13 books, defenders reneged and lose the game: 0 to 0"),
    ],
)
def test_a_renege_is_scored_and_its_text_reads_back(books, renege, rules, text):
    result = score_hand("4 Uptown", books, rules=rules, renege=renege)
    assert (str(result), result.books_taken) == (f"4 Uptown, {text}", books)
    assert HandResult.parse(str(result)) == result == pickle.loads(pickle.dumps(result))
    assert f"{renege.strip().lower()} reneged" in result.explain()


@pytest.mark.parametrize(
    "text",
    [
        "11 books, bidders reneged, leaving 9: -4 to 0",
        "11 books, bidders reneged and lose the game: -4 to 0",
    ],
)
def test_a_result_whose_renege_does_not_add_up_is_refused(text):
    with pytest.raises(NotationError, match="renege"):
        HandResult.parse(f"4 Uptown, {text}")


def test_a_renege_names_a_side_and_books_that_could_be_taken():
    with pytest.raises(NotationError, match="bidders or defenders"):
        score_hand("4 up", 9, renege="North")
    with pytest.raises(TypeError, match="renege"):
        score_hand("4 up", 9, renege=True)
    with pytest.raises(BidWhistError, match="cannot end with 0"):
        score_hand("4 up", 0, rules=FIFTY_FOUR, renege="defenders")


def test_custom_scoring_is_shown_the_books_after_the_penalty():
    rules = HouseRules(custom_scoring=Scorer(flat_ten))
    result = score_hand("4 up", 11, rules=rules, renege="bidders")
    assert str(result) == "4 Uptown, 11 books, bidders reneged, leaving 8: 0 to +10"


@pytest.mark.parametrize("books", [0, 6, 13])
def test_a_renege_that_loses_the_game_is_nobodys_points_set_boston_or_hand(books):
    never_asked = Scorer(lambda result: pytest.fail("The custom scoring was asked."))
    rules = LOSES.replace(custom_scoring=never_asked, boston_wins=True, hand_limit=1)
    board = Scoreboard(rules=rules, points={"NS": 1}, sets={"NS": 1}).record(
        NS, "7 up", books, renege="W"
    )
    assert (ending(board), points(board), board.hands_played) == ((NS, Ending.RENEGE), (1, 0), 1)
    assert [(board.sets(t), board.bostons(t), board.hands_won(t)) for t in Team] == [
        (1, 0, 0),
        (0, 0, 0),
    ]


def test_a_hand_is_won_by_making_or_setting_and_a_boston_need_not_be_bid():
    board = Scoreboard(rules=TIMED.replace(boston_must_be_bid=True, two_set_rule=False))
    board = board.record(NS, "1 up", 13).record(EW, "1 up", 0).record(NS, "4 up", 9)
    board = board.record(EW, "4 up", 10, renege=NS)
    assert [(board.hands_won(team), board.bostons(team)) for team in Team] == [(2, 2), (2, 1)]


def test_an_adjustment_is_no_hand_but_can_end_the_game():
    board = Scoreboard(rules=HouseRules(hand_limit=1)).adjust("E", -3, note="late")
    assert (board.entries, board.lines) == ((Adjustment(EW, -3, "late"),), ())
    assert (points(board), board.hands_played, board.outcome) == ((0, -3), 0, None)
    assert board.record(NS, "1 up", 7).lines[0].total(EW) == -3
    assert ending(board.adjust(EW, -2)) == (NS, Ending.SANK)
    assert ending(board.adjust(EW, 8)) == (EW, Ending.REACHED_TARGET)


def test_a_bad_adjustment_is_refused():
    with pytest.raises(BidWhistError, match="longer than 200"):
        Scoreboard().adjust(NS, 1, note="x" * 201)
    with pytest.raises(TypeError, match="whole number"):
        Scoreboard().adjust(NS, 1.5)


def test_the_leader_wins_when_time_is_called_at_any_table():
    assert ending(Scoreboard().record(EW, "1 up", 7).call_time()) == (EW, Ending.TIME)


def test_time_is_called_once():
    refused(Reason.WRONG_PHASE, level_at_time(TIMED).call_time)


def test_a_level_game_plays_scored_hands_until_one_team_leads_or_it_ends_another_way():
    board = level_at_time(TIMED).record(NS, "1 up", 8)
    assert (ending(board), points(board)) == ((NS, Ending.TIME), (10, 8))
    set_once = Scoreboard(rules=TIMED, sets={"NS": 1}).call_time()
    assert ending(set_once.record(NS, "2 up", 7)) == (EW, Ending.TWO_SETS, Ending.TIME)


@pytest.mark.parametrize(("books", "winner"), [(10, NS), (9, EW), (13, NS)])
def test_an_unscored_hand_only_picks_the_winner(books, winner):
    rules = UNSCORED.replace(boston_wins=True, win_at=9, walkover_points=5)
    board = Scoreboard(rules=rules, points={"NS": 8, "EW": 8}, sets={"NS": 1}).call_time()
    board = board.record(NS, "4 up", books)
    assert (ending(board), points(board), board.sets(NS)) == ((winner, Ending.TIME), (8, 8), 1)
    assert (board.hands_played, board.hands_won(winner), board.bostons(NS)) == (1, 1, books == 13)
    [line] = board.lines
    assert (line.result, line.points(NS), line.total(NS)) == (score_hand("4 up", books), 0, 8)
    assert "tie-break" in str(line)
    assert "tie-break" in str(board.outcome)


def test_an_unscored_hand_wins_by_whichever_limits_hold_after_it():
    rules = UNSCORED.replace(hand_limit=2)
    at_the_limit = Scoreboard(rules=rules).record(NS, "1 up", 7).record(EW, "1 up", 7)
    assert ending(at_the_limit.record(EW, "1 up", 7)) == (EW, Ending.HAND_LIMIT)
    one_short = Scoreboard(rules=rules, hands_played=1).call_time()
    by_both = one_short.record(EW, "1 up", 7)
    assert ending(by_both) == (EW, Ending.HAND_LIMIT, Ending.TIME)
    assert str(by_both.outcome) == (
        "East-West won by taking the tie-break hand with the limit of 2 hands played and after "
        "time was called."
    )


def test_an_unscored_tie_break_is_described_even_with_no_limit_since_time_can_be_called():
    words = HouseRules(tie_break="unscored-hand").describe()
    assert "If time is called, the leader wins. If the teams are level then, whichever" in words
    assert "level" not in HouseRules().describe()


def test_an_unscored_hand_that_both_would_gain_alike_is_played_again():
    rules = UNSCORED.replace(custom_scoring=Scorer(lambda hand: (hand.bidder_books, 7)))
    board = level_at_time(rules).record(NS, "1 up", 7)
    assert (board.outcome, points(board)) == (None, (8, 8))
    assert ending(board.record(NS, "1 up", 6)) == (EW, Ending.TIME)


def test_a_renege_or_an_adjustment_decides_a_tie_break_too():
    board = level_at_time(UNSCORED.replace(renege_penalty="loses-game"))
    assert ending(board.record(NS, "1 up", 13, renege=NS)) == (EW, Ending.RENEGE)
    assert ending(board.adjust(NS, -1)) == (EW, Ending.TIME)


def test_a_forfeit_loses_whatever_the_score():
    board = Scoreboard(points={"NS": 4}).forfeit("South")
    assert (ending(board), points(board), board.entries) == (
        (EW, Ending.FORFEIT),
        (4, 0),
        (Forfeit(NS),),
    )


def test_walkover_points_come_after_the_judging_and_belong_to_no_line():
    start = Scoreboard(rules=HouseRules(walkover_points=5))
    board = start.record(NS, "1 up", 6).record(NS, "1 up", 6)
    assert (ending(board), points(board), board.lines[-1].total(EW)) == (
        (EW, Ending.TWO_SETS),
        (-2, 7),
        2,
    )
    assert str(board.outcome).endswith("got set twice. The walkover adds 5 points.")
    assert points(board.undo()) == (-1, 1)
    assert points(start.record(NS, "5 up", 10)) == (-5, 0)


@pytest.mark.parametrize(
    "enter",
    [
        lambda board: board.record(NS, "1 up", 7, renege=EW),
        lambda board: board.adjust(NS, 1),
        lambda board: board.call_time(),
        lambda board: board.forfeit(EW),
    ],
)
def test_nothing_is_entered_once_the_game_is_over(enter):
    refused(Reason.GAME_OVER, enter, Scoreboard().forfeit(NS))


def test_each_entry_is_told_in_the_teams_own_names_which_stay_text():
    board = (
        Scoreboard(rules=TIMED).record(NS, "4 up", 11, renege=NS).adjust(EW, -4, note="la\x1bte")
    )
    board = board.call_time().forfeit(EW)
    assert [
        each.explain({"NS": "Mom", "EW": "Aces"}) for each in (*board.entries, board.outcome)
    ] == [
        "Mom bid 4 Uptown and took 11 books, but Mom reneged, so the bidders count 8: set, -4.",
        r"Aces lost 4 points (la\x1bte).",
        "Time was called.",
        "Aces forfeited the game.",
        "Mom won because Aces forfeited.",
    ]


def thrown_in(game):
    return after(game, *[PASS] * 4)


def test_a_game_takes_time_only_between_hands():
    game = Game.start(MIXED, rules=UNSCORED)
    for during in (game, game.apply("1 up")):
        refused(Reason.WRONG_PHASE, during.call_time)
    level = thrown_in(game).call_time()
    assert (level.phase, level.scoreboard.entries) == (Phase.HAND_OVER, (TimeCalled(),))
    assert (level.undo(), level.next_hand().undo()) == (thrown_in(game), level)
    refused(Reason.WRONG_PHASE, thrown_in(level.next_hand()).call_time)
    end = played_out(level.next_hand(MIXED).apply("7 up"))
    assert (ending(end.scoreboard), points(end.scoreboard)) == ((EW, Ending.TIME), (0, 0))
    assert [board.time_called for board in end.scoreboards] == [False, True, True]


def test_a_forfeit_stops_the_game_and_leaves_the_hand_as_it_was():
    before = won_by_east("3 up", MIXED, start=Game.start).apply("hearts")
    game = before.forfeit("East")
    view = game.view("East")
    assert (game.hand, game.undo(), ending(view.scoreboard)) == (
        before.hand,
        before,
        (NS, Ending.FORFEIT),
    )
    for state in (game, view):
        assert (state.phase, state.to_act, state.legal_actions()) == (Phase.GAME_OVER, None, ())
        assert state.why_not("KH").reason is Reason.GAME_OVER
    data = view.to_dict()
    assert (view.legal_cards(), data["to_act"], data["legal_actions"]) == ((), None, [])
    for again in (game.next_hand, game.call_time, lambda: game.forfeit("North")):
        refused(Reason.GAME_OVER, again)


def test_a_view_of_a_hand_in_play_cannot_have_been_ended_by_time():
    board = Scoreboard().adjust(NS, 1)
    data = Game.start(scoreboard=board).forfeit(EW).view("N").to_dict()
    with pytest.raises(RecordError, match="does not fit"):
        View.from_dict({**data, "scoreboard": board.call_time().to_dict()})


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"kind": "time"', '"kind": "tea"', "item 3 of 'entries': 'kind' .* 'tea'"),
        ('"kind": "time"', '"kind": "hand"', "more hands than"),
        ('"kind": "forfeit"', '"kind": "time"', "entry 4: Time has already"),
        ('"points": -4', '"points": -3', "entry 4: The game is over"),
        ('"note": ""', '"nose": ""', "item 2 of 'entries': The key 'nose' is not part"),
        ('"made": false,', "", "item 1 of 'lines': 'made' is missing"),
        ('"note": ""', '"note": null', "entry 2: 'note' must not be null"),
        ('"renege": "bidders"', '"renege": "North"', "1 of 'lines': 'renege' in 'result' must"),
        ('"books_taken": 11', '"books_taken": 12', "'bidder_books' in .* is 8"),
        ('"time_called": true', '"time_called": false', "'time_called' is False"),
    ],
)
def test_a_damaged_entry_is_refused_with_its_place(old, new, cause):
    board = Scoreboard(rules=TIMED).record(NS, "4 up", 11, renege=NS).adjust(EW, -4)
    text = records.dumps(board.call_time().forfeit(EW))
    with pytest.raises(RecordError, match=cause):
        records.loads(text.replace(old, new), Scoreboard)


def test_a_saved_game_cannot_call_time_during_a_hand():
    text = records.dumps(Game.start()).replace(
        '"time_called": false,\n      "f', '"time_called": true,\n      "f'
    )
    with pytest.raises(RecordError, match="hand 1: Time cannot be called"):
        records.loads(text)
