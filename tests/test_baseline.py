"""The baseline player, whose choices never change."""

import hashlib
import pickle
import random

import pytest
from support import refused

from bidwhist import Game, Hand, HouseRules, Reason
from bidwhist.players import BaselinePlayer, RandomPlayer, match

TABLES = {
    **HouseRules.presets(),
    "every choice": HouseRules(
        jokers=2,
        kitty=6,
        winner_declares="any-kind",
        downtown_aces="bidder-chooses",
        declare_after_kitty=True,
        show_kitty="always",
        dealer_may_match=True,
    ),
    "strict": HouseRules(
        jokers=1,
        kitty=5,
        downtown_bids="no-trump-only",
        downtown_aces="bad",
        no_trump_jokers="first-void",
        lead_dead_joker=False,
        first_lead="left-of-dealer",
        bid_order="number-only",
    ),
}


def digest_of_choices(player, rules):
    """Hear its choice at every turn of 40 hands, in which one move in four is made at random."""
    rng, said = random.Random(1), []
    for _ in range(40):
        hand = Hand.start(rules=rules, rng=rng)
        while actions := sorted(hand.legal_actions(), key=str):
            said.append(choice := player(hand.view(hand.to_act)))
            assert choice in actions
            other = actions[int(rng.random() * len(actions))]
            hand = hand.apply(other if rng.random() < 0.25 else choice)
    return hashlib.sha256(" ".join(map(str, said)).encode()).hexdigest()[:12]


# People quote results against the baseline. If one of these fails, mend the code, not the digest.
@pytest.mark.parametrize(
    ("table", "digest"),
    [
        ("home", "fa0c8a8fe4c9"),
        ("six-card-kitty", "b488fb863dee"),
        ("four-card-kitty", "a2566a0a5541"),
        ("every choice", "ad535c645572"),
        ("strict", "197abe76e7fc"),
    ],
)
def test_its_choices_never_change(table, digest):
    assert digest_of_choices(BaselinePlayer(), TABLES[table]) == digest


@pytest.mark.parametrize("preset", HouseRules.presets())
def test_it_beats_random_play(preset):
    assert match(BaselinePlayer, RandomPlayer, rules=TABLES[preset], pairs=4, seed=1).rate > 0.75


def test_it_pulls_trumps_and_does_not_overtake_its_partner():
    player = pickle.loads(pickle.dumps(BaselinePlayer()))
    hand = Hand.start("N:32.AK43.Q432.432 AKQJ4.QJ2.K5.A65 T98.T98.T98.T987 765.765.AJ76.KQJ")
    for action in ["2 Uptown", "pass", "pass", "pass", "Spades"]:
        hand = hand.apply(action)
    assert str(player(hand.view("East"))) == "AS"
    assert str(player(hand.apply("KD").apply("8D").view("West"))) == "6D"


def test_it_refuses_a_view_with_nothing_to_decide():
    game = Game.start()
    refused(Reason.NOT_YOUR_TURN, BaselinePlayer(), game.view("South"))
    refused(Reason.NOT_YOUR_TURN, BaselinePlayer(), game.view(None))
    refused(Reason.GAME_OVER, BaselinePlayer(), game.forfeit("NS").view("East"))
    with pytest.raises(TypeError, match="must be a View"):
        BaselinePlayer()(game)
