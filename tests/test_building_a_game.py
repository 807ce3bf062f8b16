"""What a game's builder needs besides the rules: text, names, undo, seeds and computer seats."""

import random
import re

import pytest
from support import (
    FIFTY_FOUR,
    MIXED,
    WITH_KITTY,
    after,
    played_out,
    refused,
    states_of_a_game,
    won_by_east,
)

from bidwhist import (
    PASS,
    BidWhistError,
    Card,
    Deal,
    Game,
    HouseRules,
    Phase,
    Reason,
    Scoreboard,
    Seat,
    deck,
    events,
    players,
)

THROWN_IN = after(Game(MIXED), PASS, PASS, PASS, PASS)


def test_a_view_in_the_play_shows_the_book_and_what_each_side_still_needs():
    game = after(
        won_by_east("3 Uptown", MIXED, start=Game), "Diamonds", "AD", "8D", "5D", "2D", "KH"
    )
    assert str(game.view("South")).splitlines() == [
        "Book 2 | 3 Uptown in Diamonds by East | You to play a card",
        "Books:  us 0 (5 more to set it), them 1 (8 more to make it)",
        "Table:  East KH",
        "Yours:  TD 9D | 7S 6S 5S | 4H 3H 2H | AC KC QC JC",
    ]
    assert "North-South 0 (5 more to set it), East-West 1 (8 more" in str(game.view(None))


@pytest.mark.parametrize("seed", range(6))
def test_a_views_text_is_ascii_with_its_own_cards_and_none_that_it_has_not_seen(seed):
    states = states_of_a_game(seed)
    for game in [*states, states[20].forfeit("NS")]:
        for view in map(game.view, [*Seat, None]):
            shown = set(re.findall(r"\b(?:[2-9TJQKA][SHDC]|BJ|LJ)\b", str(view)))
            seen = (*view.holding, *view.kitty, *(move.action for move in view.history))
            assert set(map(str, view.holding)) <= shown <= set(map(str, seen))
            assert str(view).isascii()
            assert ("Game over" in str(view)) is (game.outcome is not None)


def test_a_scoreboards_text_has_its_sets_and_any_walkover():
    board = Scoreboard(rules=HouseRules(walkover_points=5)).record("EW", "2 Uptown", 7)
    assert str(board) == "North-South 0, East-West -2 (1 set)"
    assert str(board.forfeit("EW")).startswith("North-South 5 (5 for the walkover), ")


def test_a_cards_symbol_reads_back_as_the_card():
    assert [Card(text).symbol for text in ("TD", "AS", "BJ")] == ["10♦", "A♠", "BJ"]
    assert all(Card(card.symbol) == card for card in deck(rules=FIFTY_FOUR))


def test_you_takes_the_second_person_and_a_team_is_called_after_its_players():
    game = won_by_east("7 Uptown", WITH_KITTY, FIFTY_FOUR, Game).apply("Hearts")
    seen = events.seen(played_out(game.discard("2S 2D 2C 2H 3H 4H")).view("East"))
    told = [event.explain({"West": "Ann", Seat.EAST: "You", "S": " "}) for event in seen]
    assert told[:3] == ["You bid 7 Uptown.", "South passes.", "Ann passes."]
    assert "The discards count as a book for you and Ann." in told
    assert any(line.startswith("You take the book with the ace of hearts: ") for line in told)
    assert told[-1] == "You and Ann won by reaching the target of 5."
    assert seen[-1].explain({"EW": "Aces", "East": "You"}).startswith("Aces won")
    assert seen[0].explain({"EW": "Aces", "West": "Ann"}) == str(seen[0]) == "East bids 7 Uptown."


def test_a_name_cannot_command_a_terminal_and_must_be_for_a_seat_or_team():
    event = events.Called("South", PASS)
    assert event.explain({"South": "\x1b[2J"}) == "\\x1b[2J passes."
    with pytest.raises(BidWhistError):
        event.explain({"Sooth": "Ann"})


def test_undoing_a_seat_passes_over_other_seats_and_its_own_forced_moves():
    before = after(Game(MIXED), PASS, PASS, PASS)
    assert after(before, "1 Uptown").undo("North") == before
    assert THROWN_IN.next_hand().apply("7 No Trump").apply(PASS).apply(PASS).undo("North") == before
    assert before.apply(PASS).call_time().forfeit("NS").undo("North") == before
    refused(Reason.NOTHING_TO_UNDO, before.undo, "North")
    refused(Reason.NOTHING_TO_UNDO, before.forfeit("NS").undo, "North")
    refused(Reason.NOT_YOUR_TURN, before.undo, None)


def test_a_seats_discards_are_undone_together():
    game = won_by_east("4 Uptown", WITH_KITTY, FIFTY_FOUR, Game).apply("Hearts")
    assert game.discard("2S 2D 2C 2H 3H 4H").undo("East") == game
    assert after(game, "2S", "2D").undo("East") == game
    assert game.undo("East").phase is Phase.DECLARING


def test_a_seed_has_one_deal_for_each_hands_number():
    first, second = (Deal.shuffled(rng=random.Random(f"7/{number}")) for number in (1, 2))
    assert Game(seed=7).hand.deal == Game.start(seed="7").hand.deal == first
    assert THROWN_IN.next_hand(seed=7).hand.deal == second
    for other in ({"deal": MIXED}, {"rng": random.Random()}):
        with pytest.raises(BidWhistError, match="without a deal or an rng"):
            Game(seed=7, **other)
    with pytest.raises(TypeError):
        Game(seed=1.5)


def test_each_choice_has_a_label_of_its_own_that_reads_back():
    for option in HouseRules.options():
        labels = option.choice_labels
        assert option.choices == (labels and tuple(map(option.parse, labels)))
    assert [o.name for o in HouseRules.options() if o.real_cards_only] == ["renege_penalty"]


def test_play_on_stops_at_a_seat_with_no_player_and_at_the_end_of_the_hand():
    def first(view):
        return view.legal_actions()[-1]

    game = Game(MIXED)
    assert players.play_on(game, {"West": first}) == game
    assert players.play_on(game, {"E": first, Seat.SOUTH: first}) == after(game, "7 No Trump", PASS)
    over = players.play_on(game, dict.fromkeys(Seat, first))
    assert (len(over.hands), len(over.hand.books)) == (1, 13)
    with pytest.raises(BidWhistError, match="East is given two players"):
        players.play_on(game, {"E": first, "East": first})
    with pytest.raises(TypeError, match="is the class"):
        players.play_on(game, {"East": players.BaselinePlayer})
