"""The long auction, the doubled failed 7, the shutout, and a table's own ending."""

import pickle
import random

import pytest
from support import MIXED, OwnEnding, after, played_out, refused

from bidwhist import (
    PASS,
    Auction,
    BidWhistError,
    Ending,
    Game,
    HouseRules,
    Reason,
    RulesError,
    Scoreboard,
    Seat,
    Team,
    View,
    encoding,
    events,
    players,
    records,
    score_hand,
)
from bidwhist.sheets import ScoreSheet

LONG = HouseRules(auction="until-three-pass")


def test_a_long_auction_ends_when_three_passes_follow_a_bid():
    auction = after(Auction(rules=LONG), PASS, "1 up", "2 up", PASS, "3 low", PASS, PASS)
    assert (auction.to_act, auction.bidder) == (Seat.NORTH, Seat.EAST)
    assert auction.apply(PASS).is_over
    assert [move.seat.value[0] for move in auction.calls] == list("eswnesw")
    assert auction.apply(PASS).undo() == pickle.loads(pickle.dumps(auction)) == auction


def test_four_opening_passes_throw_a_long_auction_in():
    three = after(Auction(rules=LONG), PASS, PASS, PASS)
    assert (three.to_act, three.apply(PASS).is_over, three.apply(PASS).bidder) == (
        Seat.NORTH,
        True,
        None,
    )


def test_three_passes_are_needed_even_after_the_highest_bid():
    auction = after(Auction(rules=LONG), PASS, PASS, "7 no", PASS, PASS)
    assert (auction.to_act, auction.legal_actions()) == (Seat.SOUTH, (PASS,))


def test_the_dealer_must_bid_only_at_first_but_may_match_at_every_turn():
    rules = LONG.replace(dealer_must_bid=True, dealer_may_match=True)
    stuck = after(Auction(rules=rules), PASS, PASS, PASS)
    refused(Reason.DEALER_MUST_BID, stuck.apply, PASS)
    again = after(stuck, "1 up", "2 up", PASS, PASS)
    assert (again.apply(PASS).bidder, again.apply("2 up").bidder) == (Seat.EAST, Seat.NORTH)


def test_a_long_auction_is_seen_sampled_saved_and_told():
    calls = PASS, "1 up", "2 up", PASS, "3 low", PASS, PASS, PASS
    game = after(Game(MIXED, rules=LONG.replace(first_lead="left-of-bidder")), *calls, "clubs")
    view = game.view("West")
    assert (game.hand.bidder, game.to_act) == (Seat.EAST, Seat.SOUTH)
    assert View.from_dict(view.to_dict()) == view.sample(random.Random(1)).view("West") == view
    assert records.loads(records.dumps(over := played_out(game))) == over
    assert str(events.seen(view)[4]) == "East bids 3 Downtown."


@pytest.mark.parametrize(
    ("keywords", "bid", "books", "points"),
    [
        ({}, "7 up", 12, (-14, 0)),
        ({}, "7 no", 5, (-28, 4)),
        ({}, "6 up", 11, (-6, 0)),
        ({}, "7 up", 13, (7, 0)),
        ({"set_scoring": "defenders-gain"}, "7 up", 5, (0, 16)),
        ({"set_amount": "bid-plus-half"}, "7 up", 9, (-18, 0)),
    ],
)
def test_a_failed_seven_multiplies_the_set_and_nothing_else(keywords, bid, books, points):
    result = score_hand(bid, books, rules=HouseRules(failed_seven_multiplier=2, **keywords))
    assert (result.bidder_points, result.defender_points) == points


@pytest.mark.parametrize(
    ("theirs", "endings"), [(0, (Ending.SHUTOUT,)), (-1, (Ending.SHUTOUT,)), (1, None)]
)
def test_a_shutout_needs_the_other_team_to_have_no_points(theirs, endings):
    board = Scoreboard(rules=HouseRules(shutout_at=3), points={"EW": theirs}).record(
        "NS", "3 up", 9
    )
    assert (board.outcome and board.outcome.endings) == endings


def test_a_set_can_shut_the_bidders_out_and_a_shutout_is_listed_with_the_target():
    sheet = ScoreSheet(["Aces", "Kings"], rules=HouseRules(shutout_at=3))
    assert sheet.enter("Kings 1 up 7").enter("Aces 3 up 9").enter("Kings 1 up 6").winners == (
        "Aces",
    )
    outcome = sheet.enter("Aces 5 up 11").games[0].outcome
    assert outcome.endings == (Ending.REACHED_TARGET, Ending.SHUTOUT)
    with pytest.raises(RulesError, match="win_at=None"):
        HouseRules(shutout_at=3, win_at=None)


NEW_RULES = {
    "auction": "until-three-pass",
    "first_lead": "left-of-bidder",
    "failed_seven_multiplier": 2,
    "shutout_at": 3,
}


@pytest.mark.parametrize("keyword", NEW_RULES)
def test_the_encoding_refuses_a_rule_that_it_has_no_place_for(keyword):
    with pytest.raises(RulesError, match=keyword):
        encoding.observe(Game(rules=HouseRules(**{keyword: NEW_RULES[keyword]})).view("East"))


def by_two(board):
    lead = board.points("NS") - board.points("EW")
    return board.outcome and ("NS" if lead > 1 else "EW" if lead < -1 else None)


def three_hands(board):
    return next((team for team in Team if board.hands_won(team) == 3), None)


BY_TWO = HouseRules(custom_scoring=OwnEnding(by_two))


def test_an_own_ending_may_play_on_agree_or_name_another_winner():
    board = Scoreboard(rules=BY_TWO, points={"NS": 4, "EW": 4}).record("NS", "1 up", 7)
    assert board.outcome is None
    assert board.record("NS", "1 up", 7).outcome.endings == (Ending.REACHED_TARGET,)
    late = Scoreboard(rules=BY_TWO, points={"NS": 9, "EW": 9}).record("NS", "2 up", 7)
    assert (late.outcome.winner, late.outcome.endings) == (Team.EAST_WEST, (Ending.CUSTOM,))
    assert Scoreboard.from_dict(late.to_dict(), custom_scoring=BY_TWO.custom_scoring) == late
    assert (late.undo().outcome, pickle.loads(pickle.dumps(late)).outcome) == (None, late.outcome)


def test_it_is_asked_of_an_opening_a_hand_an_adjustment_and_time_but_no_forfeit_or_fatal_renege():
    shown = []
    rules = HouseRules(custom_scoring=OwnEnding(shown.append), renege_penalty="loses-game")
    board = Scoreboard(rules=rules).record("NS", "5 up", 11).adjust("EW", 1).call_time()
    assert board.forfeit("NS").outcome.forfeited_by is Team.NORTH_SOUTH
    assert board.record("NS", "1 up", 7, renege="EW").outcome.endings == (Ending.RENEGE,)
    assert [bool(each.outcome) for each in shown] == [False, True, True, True]
    with pytest.raises(BidWhistError, match="already over"):
        Scoreboard(rules=BY_TWO, points={"NS": 5})


def test_it_is_shown_no_walkover_points():
    shown = []
    own = OwnEnding(lambda board: shown.append(board.points("EW")) or (board.outcome and "East"))
    board = Scoreboard(rules=HouseRules(custom_scoring=own, walkover_points=5), sets={"NS": 1})
    assert (board.record("NS", "2 up", 7).points("EW"), shown) == (5, [0, 0])


def test_past_a_limit_only_a_level_game_plays_an_unscored_hand():
    rules = HouseRules(custom_scoring=OwnEnding(by_two), hand_limit=1, tie_break="unscored-hand")
    board = Scoreboard(rules=rules).record("NS", "1 up", 7).record("EW", "1 up", 7)
    assert [line.is_unscored for line in board.record("NS", "1 up", 7).lines] == [
        False,
        False,
        True,
    ]


@pytest.mark.parametrize("answer", [True, 0, "Aces", ()])
def test_an_own_ending_must_give_a_team_or_none(answer):
    with pytest.raises(RulesError, match="a team or None"):
        Scoreboard(rules=HouseRules(custom_scoring=OwnEnding(lambda board: answer)))


@pytest.mark.parametrize(
    "rules",
    [
        HouseRules(**NEW_RULES),
        HouseRules.preset("six-card-kitty").replace(**NEW_RULES, dealer_may_match=True),
        HouseRules(custom_scoring=OwnEnding(three_hands), win_at=None),
        HouseRules(custom_scoring=OwnEnding(by_two), win_at=1),
    ],
    ids=["home", "kitty", "three hands", "by two"],
)
def test_every_computer_player_finishes_a_game_under_these_rules(rules):
    rng = random.Random(2)
    four = [players.SearchPlayer(rng, samples=3), players.CoachPlayer(), players.BaselinePlayer()]
    game = players.play_game([*four, four[1]], rules=rules, rng=rng)
    assert records.loads(records.dumps(game), custom_scoring=rules.custom_scoring).outcome
