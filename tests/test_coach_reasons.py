"""The coach's reasons are true of the cards."""

import itertools
import json
import random
from pathlib import Path

import coach_reasons
import pytest
from claims import check
from position import Position
from support import after

from bidwhist import Bid, Card, Game, Hand, HouseRules, Seat, coach
from bidwhist._sense.knowledge import Knowledge

LINES = (Path(__file__).parent / "data" / "coach_positions.jsonl").read_text("utf-8").splitlines()
CASES = {case["id"]: case for case in map(json.loads, LINES)}


def position(name):
    case = CASES[name]
    game = Game.start(case["deal"], dealer=case["dealer"], rules=HouseRules(**case["rules"]))
    return after(game, *case["actions"])


def verdicts(game, reasons, action):
    seen = Position(game, game.to_act, action)
    return {is_true for reason in reasons for _, is_true in check(seen, reason)}


@pytest.mark.parametrize("name", CASES)
def test_a_position_that_the_coach_once_got_wrong(name):
    case, game = CASES[name], position(name)
    view = game.view(game.to_act)
    advice = coach.advise(view)
    assert verdicts(game, advice.reasons, advice.action) == {True}
    if "right" in case:
        assert str(advice.action) in case["right"]
    else:
        said = [*advice.reasons, *(line for seat in Seat for line in coach.read(view, seat))]
        assert case["never_says"] not in " ".join(said)


def test_every_claim_is_true_of_the_real_deal_at_any_table():
    found = coach_reasons.tally(hints=1500, seed="test")
    assert found.false == []
    assert len(found.claims) > 70


@pytest.mark.parametrize(
    ("name", "card", "lie"),
    [
        ("saw-the-kitty", "QS", "West may trump this book."),
        ("is-not-leading", "AS", "Lead the ace of spades."),
        ("misses-a-sure-winner", "JS", "You have 3 sure winners in spades, and nobody can trump."),
        ("does-not-cash-the-set", "KS", "Your side needs 9 more books to set the bid."),
        (
            "blocks-the-suit",
            "JS",
            "In 12 trial deals of the unseen cards, the jack of spades took more books than the "
            "queen of hearts in 2, and fewer in 5.",
        ),
        ("blocks-the-suit", "JS", "The moon is made of cheese."),
    ],
)
def test_the_check_catches_a_false_claim(name, card, lie):
    assert False in verdicts(position(name), [lie], Card.parse(card))


@pytest.mark.parametrize(
    "lie",
    [
        "Every suit is stopped, but No Trump is the worse bet.",
        "Only No Trump is left to bid, and you do not have every suit stopped.",
        "At this table the winner of 3 Uptown may declare 3 Downtown in Clubs.",
        "1 Uptown is allowed, but the same books score +1.",
    ],
)
def test_the_check_catches_a_false_claim_in_the_auction(lie):
    game = Game.start("N:43.8765.T987.T98 AKQJT98.AK.A2.65 765.QJT9.KQJ.KQJ 2.432.6543.A7432")
    assert False in verdicts(game, [lie], Bid.parse("3 Uptown"))


def test_who_may_hold_a_card_is_known_exactly():
    states, rng = coach_reasons.games(random.Random(1)), random.Random(2)
    game, inferred = next(states), 0
    for _ in range(2500):
        if game.hand.book and len(game.hand.books) > 6 and rng.random() < 0.15:
            seen = Position(game, rng.choice([*Seat, None]))
            known = Knowledge(seen.view)
            held = [card for seat in Seat for card in game.hand.holding(seat)]
            for (place, seat), card in itertools.product(enumerate(Seat), held):
                may = seen.may_hold(seat, {card}.__contains__)
                assert bool(known.may[place] & known.bit(card)) is may
                is_plain = seen.me is seat or card in seen.view.holding
                inferred += not (may or is_plain or seen.suit(card) in seen.view.voids(seat))
        game = states.send(rng.choice(game.legal_actions()))
    assert inferred > 30  # Counting and the kitty tell more than the suits followed do.


def test_after_a_dead_joker_the_coach_says_who_sets_the_suit():
    game = position("is-not-leading")
    assert "your card sets the suit" in str(coach.advise(game.view(game.to_act)))


def test_a_kitty_already_in_hand_is_not_counted_on_again():
    for picked_up in (False, True):
        hand = Hand.start(rules=HouseRules(kitty=4, declare_after_kitty=picked_up))
        hand = after(hand, "3 up", "pass", "pass", "pass")
        assert ("and the kitty" in str(coach.advise(hand.view("East")))) is not picked_up


def test_no_trump_promises_no_stoppers_where_any_kind_may_be_declared():
    hand = Hand.start(rules=HouseRules(winner_declares="any-kind")).apply("3 No Trump")
    assert "stopper" not in coach.read(hand.view("West"), "East")[0]
