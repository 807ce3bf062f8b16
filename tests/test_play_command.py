"""``bidwhist play``."""

import itertools
import re
import sys
from pathlib import Path

import pytest
from support import FIFTY_FOUR, MIXED, WITH_KITTY, after, played_out

from bidwhist import PASS, Game, HouseRules, Phase, Seat, players, records


def typed(*lines):
    return "".join(f"{line}\n" for line in lines).encode()


def saved():
    return records.load("game.json")


def south_has_won_the_bid(deal=MIXED, rules=None):
    return after(Game.start(deal, rules=rules), PASS, "4 Uptown", PASS, PASS)


TABLES = {
    **{f"--rules {name}": rules for name, rules in HouseRules.presets().items()},
    "--set downtown_bids=never --set bare_bids=true --set winner_declares=any-kind": HouseRules(
        downtown_bids="never", bare_bids=True, winner_declares="any-kind"
    ),
    "--set no_trump_bids=false --set win_at=none --set time_limit=15": HouseRules(
        no_trump_bids=False, win_at=None, time_limit=15
    ),
}


@pytest.mark.parametrize("flags", TABLES)
def test_a_newcomer_who_follows_the_hints_finishes_a_game(command, monkeypatch, capsys, flags):
    turns = itertools.cycle(["hint", "follow it"])

    def answer(prompt):
        if prompt.startswith("Enter"):
            return "time" if "or time" in prompt else ""
        if next(turns) == "hint":
            return "hint"
        return capsys.readouterr().out.rpartition("Try ")[2].partition(".")[0]

    monkeypatch.setattr("builtins.input", answer)
    code, out, err = command(f"play --seed 1 --save game.json {flags}")
    assert (code, err, saved().rules) == (0, "", TABLES[flags])
    assert " ".join(saved().hand.result.explain().split()) in " ".join(out.split())
    assert saved().outcome.explain() in out


def test_a_seed_gives_the_same_game_and_the_end_of_input_leaves_cleanly(command):
    code, out, err = command("play --seed 5", typed("pass"))
    assert (code, err) == (0, "")
    assert (
        command("play --seed 5", typed("pass"))[1]
        == out
        != command("play --seed 6", typed("pass"))[1]
    )
    assert out.isascii()
    assert "\x1b" not in out


def test_a_wrong_move_is_explained_and_costs_nothing(command):
    records.save(game := south_has_won_the_bid().apply("Clubs"), "game.json")
    out = command(
        "play --save game.json",
        typed("AS", "pass", "hnit", "", "review", "help", "rules", "score", "why", "quit", "AC"),
    )[1]
    for words in (
        "do not hold the ace of spades",
        "time to play a card",
        "Did you mean 'hint'",
        "played-out hand",
        "undo ",
        "The deal",
        "The coach would",
    ):
        assert words in out
    assert saved() == game


def test_only_souths_cards_are_shown(command):
    records.save(south_has_won_the_bid(), "game.json")
    out = command("play --save game.json", typed("clubs", "why"))[1]
    assert "AC KC QC JC" in out
    assert not any(
        str(card) in out.split() for seat in "NEW" for card in saved().hand.holding(seat)
    )


def test_undo_goes_back_to_souths_last_move(command):
    records.save(game := south_has_won_the_bid().apply("Clubs"), "game.json")
    assert "You take back AC" in command("play --save game.json", typed("ace of clubs", "undo"))[1]
    assert saved() == game
    assert (
        "no move of South's to take back"
        in command("play --save game.json", typed("undo", "undo", "undo"))[1]
    )


def test_a_newcomer_is_told_the_goal_and_of_the_course(command):
    out = command("play --set win_at=7")[1]
    assert "The first team to 7 points wins" in out
    assert "bidwhist learn" in out


def test_hand_and_last_show_the_cards_and_the_last_book_again(command):
    game = after(south_has_won_the_bid(), "Clubs", "AC", "8C", "2C", "5C")
    records.save(game, "game.json")
    _, hand, last, _ = command("play --save game.json", typed("hand", "last"))[1].split("> \n")
    assert "Yours:  KC QC JC | 7S 6S 5S" in hand
    assert "us 1 (9 more to make it), them 0 (4 more to set it)" in hand
    assert "You AC, West 8C, North 2C, East 5C\n  You take the book with the ace of clubs" in last
    assert saved() == game


def test_the_level_chooses_who_sits_in_the_other_seats(command):
    for level in ("easy", "hard"):
        Path("game.json").unlink(missing_ok=True)
        command(f"play --seed 3 --level {level} --save game.json", typed("pass", "hint"))
        moves = [each for each in players.decisions(saved()) if each[0].seat is not Seat.SOUTH]
        is_baseline = all(players.BaselinePlayer()(view) == action for view, action in moves)
        assert is_baseline is (level == "easy")
    assert command("play --level expert")[:2] == (2, "")


def test_undo_takes_back_a_call_of_time_before_any_move(command):
    game = after(Game.start(MIXED), PASS, PASS, PASS, PASS)
    records.save(game, "game.json")
    assert (
        "take back the call of time" in command("play --save game.json", typed("time", "undo"))[1]
    )
    assert saved() == game


def test_discards_may_be_typed_a_few_at_a_time(command):
    records.save(south_has_won_the_bid(WITH_KITTY, FIFTY_FOUR), "game.json")
    out = command(
        "play --save game.json",
        typed("diamonds", "2s, 2h", "2c AS", "2c 2d 3d 4d 5d", "2c 2d 3d 4d"),
    )[1]
    assert "Discard 4 cards, not 5" in out
    assert "You discard 2S 2H 2C 2D 3D 4D." in out
    assert (saved().phase, saved().to_act) == (Phase.PLAYING, Seat.SOUTH)
    assert "take back 2S 2H 2C 2D 3D 4D." in command("play --save game.json", typed("undo"))[1]
    assert saved().hand.discards == ()


def test_a_finished_hand_can_be_reviewed_with_hindsight(command):
    records.save(played_out(south_has_won_the_bid().apply("Clubs")), "game.json")
    assert "hindsight" in command("play --save game.json", typed("review"))[1]


RICH_KITTY = "N:T98.T98.T98.T98 765.765.765.765 AKQ2.AK.432.A32 J4.QJ4.KQJ.KQJ4 3.32.A..BL"


def test_a_review_does_not_clear_a_ruinous_discard(command):
    game = south_has_won_the_bid(RICH_KITTY, FIFTY_FOUR).apply("Spades")
    records.save(played_out(game.discard("BJ LJ 2D 3D 2C 3C")), "game.json")
    out = command("play --save game.json", typed("review"))[1]
    assert "You discarded BJ LJ, which the coach would have kept" in out
    assert "as the coach would have" not in out


def test_a_hand_thrown_in_has_its_call_reviewed(command):
    game = Game.start(RICH_KITTY, rules=FIFTY_FOUR)
    records.save(after(game, *[PASS] * 4), "game.json")
    out = command("play --save game.json", typed("review"))[1]
    assert "You passed. The coach would have bid" in out
    assert "hindsight" not in out


def test_why_explains_every_discard(command):
    records.save(south_has_won_the_bid(RICH_KITTY, FIFTY_FOUR).apply("Spades"), "game.json")
    out = command("play --save game.json", typed("why"))[1]
    cards, reasons = out.partition("would choose ")[2].split(":", 1)
    assert len(cards.split()) == 6
    assert all(card in reasons for card in cards.split())


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("what is a kitty", "dealt face down"),
        ("What\u2019s a  Boston?", "all 13 books"),
        ("what does set mean?", "fewer books than they promised"),
        ("what are jokers", "two best trumps"),
        ("define pass", "make no bid"),
        ("what is the score?", "> \nScore: "),
        ("what is a flush", "no meaning for 'a flush'"),
    ],
)
def test_a_question_about_a_word_is_answered_and_is_no_move(command, question, words):
    records.save(game := Game.start(MIXED).apply(PASS), "game.json")
    assert words in command("play --save game.json", typed(question))[1]
    assert saved() == game


def test_asking_what_is_trump_also_gives_this_hands(command):
    records.save(south_has_won_the_bid(RICH_KITTY, FIFTY_FOUR).apply("Spades"), "game.json")
    out = command("play --save game.json", typed("what is trump?"))[1]
    assert re.search(r"This hand is played as \d Uptown in Spades", out)


def test_ctrl_c_in_a_review_cancels_only_the_review(command, monkeypatch):
    def interrupt(hand, seconds):
        raise KeyboardInterrupt

    monkeypatch.setattr("bidwhist.coach.review", interrupt)
    records.save(played_out(south_has_won_the_bid().apply("Clubs")), "game.json")
    out = command("play --save game.json", typed("review", "help"))[1]
    assert out.index("review is cancelled") < out.index("this list")


def test_a_byte_that_is_no_character_is_only_a_wrong_move(command):
    code, out, _ = command("play", b"caf\xe9\n")
    assert (code, "Cannot read" in out) == (0, True)


def test_ctrl_c_leaves_cleanly_with_the_game_saved(command, monkeypatch):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    code, out, err = command("play --save game.json")
    assert (code, err, saved().to_act) == (0, "", Seat.SOUTH)
    assert "saved in game.json" in out


def test_a_file_that_is_not_this_game_is_never_overwritten(command):
    Path("notes.txt").write_text("shopping")
    records.save(game := south_has_won_the_bid(), "game.json")
    assert command("play --save notes.txt")[:2] == (2, "")
    assert command("play --save game.json --rules six-card-kitty")[:2] == (2, "")
    assert command("play --save nowhere/game.json")[:2] == (2, "")
    assert (Path("notes.txt").read_text(), saved()) == ("shopping", game)


def test_a_read_only_game_is_refused_before_any_play(command):
    records.save(south_has_won_the_bid(), "game.json")
    Path("game.json").chmod(0o444)
    assert command("play --save game.json") == (
        2,
        "",
        "bidwhist: game.json: The file is read-only.\n",
    )


def test_moves_that_another_sitting_has_saved_are_not_overwritten(command, monkeypatch):
    records.save(south_has_won_the_bid(), "game.json")
    theirs = played_out(south_has_won_the_bid().apply("Clubs"))

    def answer(prompt):
        records.save(theirs, "game.json")
        return "hearts"

    monkeypatch.setattr("builtins.input", answer)
    code, out, err = command("play --save game.json")
    assert (code, saved(), "You declare" in out) == (2, theirs, False)
    assert "game.json: Another program has changed this file" in err


@pytest.mark.parametrize("seed", [0, 1])
def test_a_resumed_game_keeps_its_seed_and_everyone_elses_tags(command, seed):
    thrown_in = after(Game.start(MIXED), PASS, PASS, PASS, PASS)
    for name in ("game.json", "unbroken.json"):
        records.save(thrown_in, name, tags={"south": "Mom", "seed": "mine"})
    command(f"play --save unbroken.json --seed {seed}", typed(""))
    command(f"play --save game.json --seed {seed}")
    command("play --save game.json", typed(""))
    assert (len(saved().hands), saved()) == (2, records.load("unbroken.json"))
    tags = records.tags(Path("game.json").read_text())
    assert tags == {"south": "Mom", "seed": "mine", "play-seed": str(seed)}


def test_the_winner_of_a_downtown_bid_sees_low_cards_first(command):
    records.save(after(Game.start(MIXED), PASS, "4 Downtown", PASS, PASS), "game.json")
    assert (
        "Yours:  5S 6S 7S | 2H 3H 4H | 8D 9D TD | AC JC QC KC"
        in command("play --save game.json")[1]
    )


@pytest.mark.parametrize(("no_color", "expected"), [("", "\x1b[31m10♦\x1b[0m"), ("1", "TD")])
def test_a_terminal_gets_suit_symbols_and_colour_unless_no_color_is_set(
    command, monkeypatch, no_color, expected
):
    records.save(south_has_won_the_bid(), "game.json")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    if sys.platform == "win32":  # There it would ask the console.
        monkeypatch.setattr("bidwhist._cli.screen.takes_colour", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    out = command("play --save game.json")[1]
    assert expected in out
    assert ("\x1b" in out) is not bool(no_color)
