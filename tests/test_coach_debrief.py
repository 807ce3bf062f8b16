"""Looking back at calls, contracts and discards, and asking what a word means."""

import random
import re

import pytest
from support import FIFTY_FOUR, after

from bidwhist import Game, Hand, HouseRules, NotationError, Scoreboard, Seat, coach
from bidwhist.players import CoachPlayer, play_game

DEAL = "N:T98.T98.T98.T98 AKQ2.AK.432.A32 765.765.765.765 J4.QJ4.KQJ.KQJ4 3.32.A..BL"
LONG_SPADES = "N:T98.T98.T98.T98 AKQJ42.AK.3.A32 765.765.765.765 .QJ4.KQJ42.KQJ4 3.32.A..BL"


def east_declares(trump="Spades", deal=DEAL):
    hand = Hand.start(deal, rules=FIFTY_FOUR)
    return after(hand, "4 Uptown", "pass", "pass", "pass", trump)


def about(word, hand):
    return [note for note in coach.debrief(hand, "East") if note.startswith(f"You {word}")]


@pytest.mark.parametrize("preset", HouseRules.presets())
def test_a_coach_has_nothing_to_tell_a_coach_at_any_score(preset):
    rules = HouseRules.preset(preset).replace(win_at=21, lose_at=-21)
    game = play_game([CoachPlayer()] * 4, rules=rules, rng=random.Random(3))
    assert len(game.hands) > 1
    assert [coach.debrief(game, seat) for seat in Seat] == [()] * 4


def test_a_call_is_judged_at_the_games_score_and_a_lone_hands_at_none():
    notes = []
    for seed in range(30):
        board = Scoreboard(points={"EW": 4})
        game = Game.start(dealer="South", scoreboard=board, rng=random.Random(seed))
        game = after(game, "pass", "pass", "2 Uptown", "pass")
        notes += coach.debrief(game, "South") * (not coach.debrief(game.hand, "South"))
    assert notes
    assert all(
        re.match("You passed. The coach would have bid .* The score matters", n) for n in notes
    )


def test_one_bid_is_compared_with_another_and_not_with_a_pass():
    hand = Hand.start(DEAL, dealer="East", rules=HouseRules.preset("six-card-kitty"))
    [note] = about("bid", after(hand, "pass", "pass", "pass", "5 Uptown"))
    assert "after 5 Uptown" in note
    assert "must bid" not in note


def test_a_ruinous_bid_is_told_how_far_short_it_falls():
    hand = after(Hand.start(DEAL, dealer="West", rules=FIFTY_FOUR), "7 No Trump", "pass")
    [note] = coach.debrief(hand, "North")
    assert note.endswith("far short of the 13 that 7 No Trump needs.")
    assert coach.read(hand.view("South"), "East") == ("East could only pass, which shows nothing.",)


def test_a_poor_trump_suit_is_named():
    [note] = about("declared", east_declares("Diamonds", LONG_SPADES))
    assert "would have declared 4 Uptown in Spades" in note
    held = Hand.start(LONG_SPADES, rules=FIFTY_FOUR).holding("East")
    count = coach.count_books(held, "4 Uptown in Diamonds", rules=FIFTY_FOUR)
    assert f"Your choice counts for about {count:.1f}." in note
    assert about("declared", east_declares("Spades", LONG_SPADES)) == []


def test_a_suit_that_counts_the_same_as_the_coachs_is_as_good():
    deal = "N:T98.T98.T98.T98 AKQ2.AKQ2.43.32 765.765.765.765 J4.J4.KQJ2.KQJ4 3.3.A.A.BL"
    for trump in ("Spades", "Hearts"):
        assert about("declared", east_declares(trump, deal)) == []


def test_discards_are_judged_together_and_in_any_order():
    hand, advised = east_declares(), []
    while not hand.book:
        advised.append(coach.advise(hand.view("East")).action)
        hand = hand.apply(advised[-1])
    assert about("discarded", east_declares().discard(advised[::-1])) == []
    [note] = about("discarded", east_declares().discard(["AH", "BJ", *advised[2:]]))
    assert note.startswith("You discarded BJ AH, which the coach would have kept.")
    assert "That gave up 1 trump." in note


def test_a_card_next_in_rank_to_the_coachs_is_as_good():
    for heart in ("2H", "3H"):
        assert about("discarded", east_declares().discard(f"2D 3D 4D 2C 3C {heart}")) == []


def test_a_debrief_does_not_depend_on_cards_that_the_seat_never_saw():
    swapped = DEAL.replace("N:T98.T98.T98.T98", "N:J4.QJ4.KQJ.KQJ4").replace(
        " J4.QJ4.KQJ.KQJ4", " T98.T98.T98.T98"
    )
    one, other = (east_declares("Clubs", deal).apply("AS") for deal in (DEAL, swapped))
    assert coach.debrief(one, "East") == coach.debrief(other, "East") != ()


def test_a_seat_that_has_not_moved_has_no_debrief_and_a_view_is_refused():
    assert coach.debrief(Hand.start(), "North") == coach.debrief(Game.start(), Seat.EAST) == ()
    with pytest.raises(TypeError, match="a Hand or a Game"):
        coach.debrief(Hand.start().view("East"), "East")
    with pytest.raises(NotationError, match="seat"):
        coach.debrief(Hand.start(), "Middle")


@pytest.mark.parametrize(
    ("word", "asked"),
    [
        ("kitty", " The KITTY? "),
        ("kitty", "kitties"),
        ("book", "tricks"),
        ("No Trump", "no-trump"),
        ("trump", "to cut"),
        ("pass", "passes"),
        ("pass", "thrown in"),
        ("Downtown", "aces bad"),
        ("set", "the two-set rule"),
        ("suit", "long suits"),
    ],
)
def test_a_word_is_known_as_people_say_it(word, asked):
    assert coach.define(asked) == coach.define(word)
    assert word in coach.define(word)


def test_an_unknown_word_is_refused_with_those_that_are_known():
    with pytest.raises(NotationError, match="Did you mean 'kitty'") as refused:
        coach.define("kity")
    known = str(refused.value).partition("It knows ")[2].split(", ")
    assert len({coach.define(word) for word in known[:-1]}) == len(known) - 1 > 25
    with pytest.raises(TypeError, match="word"):
        coach.define(None)
