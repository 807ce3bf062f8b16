"""The coach's reasons are true of the cards."""

import random

import pytest

from bidwhist import Book, Hand, HouseRules, Phase, Seat, coach


@pytest.fixture(scope="module")
def advised():
    """Every position of some hands between coaches, with its advice."""
    positions = []
    for seed in range(40):
        hand = Hand.start(rng=random.Random(seed))
        while hand.to_act:
            positions.append((hand, coach.advise(hand.view(hand.to_act))))
            hand = hand.apply(positions[-1][1].action)
    return positions


def test_a_card_spent_under_partners_winner_does_not_overtake_it(advised):
    spent = [
        Book(hand.contract, hand.book.leader, [*hand.book.cards, advice.action]).winner
        is hand.to_act.partner
        for hand, advice in advised
        if "is winning" in advice.reasons[0] and "spend only" in advice.reasons[0]
    ]
    assert set(spent) == {True}


def test_a_card_that_is_cashed_is_not_called_weak(advised):
    cashed = [str(advice) for _, advice in advised if "cash it" in str(advice)]
    assert {"weakest" in words for words in cashed} == {False}


def test_nobody_is_said_to_threaten_a_trump_once_none_is_held(advised):
    warnings = [
        "may trump" in " ".join(coach.read(hand.view(None), seat))
        for hand, _ in advised
        if hand.phase is Phase.PLAYING and hand.contract.trump
        if not any(card.suit is hand.contract.trump for each in Seat for card in hand.holding(each))
        for seat in Seat
    ]
    assert set(warnings) == {False}


def test_a_kitty_already_in_hand_is_not_counted_on_again():
    for picked_up in (False, True):
        hand = Hand.start(rules=HouseRules(kitty=4, declare_after_kitty=picked_up))
        for call in ("3 up", "pass", "pass", "pass"):
            hand = hand.apply(call)
        assert ("and the kitty" in str(coach.advise(hand.view("East")))) is not picked_up


def test_no_trump_promises_no_stoppers_where_any_kind_may_be_declared():
    hand = Hand.start(rules=HouseRules(winner_declares="any-kind")).apply("3 No Trump")
    assert "stopper" not in coach.read(hand.view("West"), "East")[0]
