"""A game: hand after hand, until a team wins."""

import pickle

import pytest
from support import (
    FIFTY_FOUR,
    MIXED,
    ONE_SUIT_EACH,
    WITH_KITTY,
    after,
    played_out,
    refused,
    won_by_east,
)

from bidwhist import (
    PASS,
    Deal,
    Game,
    HouseRules,
    Phase,
    Reason,
    RulesError,
    Scoreboard,
    Team,
)


def east_runs_a_boston(**keywords):
    game = won_by_east("3 Uptown", rules=HouseRules(**keywords), start=Game.start)
    return played_out(game.apply("Hearts"))


def test_the_deal_passes_to_the_left_even_after_a_hand_thrown_in():
    game = Game.start(dealer="West")
    for _ in range(4):
        game = after(game, *[PASS] * 4)
        assert (game.phase, game.to_act, game.scoreboard) == (Phase.HAND_OVER, None, Scoreboard())
        game = game.next_hand()
    assert [hand.dealer.name[0] for hand in game.hands] == list("WNESW")
    assert game.hand is game.hands[-1]


def test_a_hand_is_on_the_scoreboard_as_soon_as_its_last_card_is_played():
    game = east_runs_a_boston(win_at=21)
    assert (game.phase, game.outcome, game.scoreboard.points("EW")) == (Phase.HAND_OVER, None, 7)
    assert game.undo().scoreboard.points("EW") == 0
    assert game.next_hand(MIXED).hand.deal == Deal.parse(MIXED)
    assert game.next_hand().apply(PASS).undo().scoreboard == game.scoreboard
    assert game.next_hand().undo() == game
    refused(Reason.WRONG_PHASE, game.apply, PASS)


def test_the_last_card_leads_straight_to_the_end_of_the_game():
    game = east_runs_a_boston()
    assert (game.phase, game.to_act, game.legal_actions()) == (Phase.GAME_OVER, None, ())
    assert game.outcome.winner is Team.EAST_WEST
    assert repr(game) == "<Game at North-South 0, East-West 7; won by East-West>"
    refused(Reason.GAME_OVER, game.apply, "banana", by="South")
    refused(Reason.GAME_OVER, game.discard, "AS")
    refused(Reason.GAME_OVER, game.next_hand)
    assert (game.undo().phase, game.undo().outcome) == (Phase.PLAYING, None)


def test_the_next_hand_waits_for_this_one():
    refused(Reason.WRONG_PHASE, Game.start().next_hand)


def test_a_game_passes_on_who_asked():
    game = won_by_east("4 Uptown", WITH_KITTY, FIFTY_FOUR, Game.start).apply("Hearts", by="East")
    assert game.why_not("2S", by="West").reason is Reason.NOT_YOUR_TURN
    refused(Reason.NOT_YOUR_TURN, game.discard, "2S 2H 2D 2C BJ LJ", by="West")
    assert game.discard("2S 2H 2D 2C BJ LJ", by="East").phase is Phase.PLAYING


def test_a_game_carries_on_from_a_scoreboard_and_never_undoes_it():
    board = Scoreboard(rules=HouseRules(win_at=9)).record("EW", "2 up", 8)
    game = Game.start(ONE_SUIT_EACH, scoreboard=board)
    assert (game.rules, game.scoreboard) == (board.rules, board)
    assert game == Game.start(ONE_SUIT_EACH, scoreboard=board, rules=HouseRules(win_at=9))
    assert game != Game.start(ONE_SUIT_EACH, rules=board.rules)
    refused(Reason.NOTHING_TO_UNDO, game.undo)
    finished = played_out(after(game, "3 up", PASS, PASS, PASS, "Hearts"))
    assert (finished.scoreboard.points("EW"), finished.phase) == (9, Phase.GAME_OVER)


def test_a_scoreboard_with_other_rules_or_a_winner_starts_no_game():
    with pytest.raises(RulesError, match="win_at") as caught:
        Game.start(scoreboard=Scoreboard(), rules=HouseRules(win_at=7))
    assert caught.value.keywords == ("win_at",)
    refused(Reason.GAME_OVER, Game.start, scoreboard=Scoreboard().record("NS", "5 up", 11))


def test_a_game_of_several_hands_survives_a_pickle_with_its_score():
    game = east_runs_a_boston(win_at=21).next_hand(MIXED)
    game = after(game, PASS, PASS, PASS, PASS).next_hand(MIXED).apply("2 Uptown")
    copy = pickle.loads(pickle.dumps(game))
    assert copy.hands == game.hands
    assert (copy.scoreboard.points("EW"), copy.scoreboard.hands_played) == (7, 1)


def test_a_discard_after_the_end_is_refused_in_the_words_that_were_typed():
    assert refused(Reason.GAME_OVER, east_runs_a_boston().discard, "2S 2H").action == "2S 2H"


def test_rules_that_equal_the_scoreboards_may_be_given_too():
    board = Scoreboard(rules=HouseRules(win_at=int("500")))
    assert Game.start(rules=HouseRules(win_at=int("500")), scoreboard=board).rules.win_at == 500
