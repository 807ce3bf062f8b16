"""Shuffling and dealing."""

import collections
import random

import pytest
from support import FIFTY_FOUR, MIXED, WITH_KITTY, texts

from bidwhist import (
    BidWhistError,
    Card,
    Deal,
    Hand,
    HouseRules,
    Seat,
    deck,
)


def holdings(text=MIXED):
    return {seat: list(Deal.parse(text).holding(seat)) for seat in Seat}


@pytest.mark.parametrize(
    ("jokers", "kitty", "each"), [(0, 0, 13), (0, 4, 12), (1, 5, 12), (2, 6, 12)]
)
def test_the_whole_deck_is_dealt(jokers, kitty, each):
    rules = HouseRules(jokers=jokers, kitty=kitty)
    deal = Deal.shuffled(rules=rules)
    assert [len(deal.holding(seat)) for seat in Seat] == [each] * 4
    assert len(deal.kitty) == kitty
    assert {*deal.kitty, *(c for seat in Seat for c in deal.holding(seat))} == set(
        deck(rules=rules)
    )
    assert Deal.parse(str(deal)) == deal


def test_cards_in_any_order_make_the_same_deal():
    backwards = {seat.value: cards[::-1] for seat, cards in reversed(holdings().items())}
    assert Deal(backwards) == Deal.parse(MIXED)
    assert hash(Deal(backwards)) == hash(Deal.parse(MIXED))


@pytest.mark.parametrize("rules", [HouseRules(), FIFTY_FOUR])
def test_a_seeds_deal_is_the_deck_sorted_by_one_draw_for_each_card(rules):
    """This is promised for every release, so it is spelt out here by other means."""
    rng = random.Random(7)
    cards = [card for _, card in sorted((rng.random(), str(card)) for card in deck(rules=rules))]
    each = 12 if rules.kitty else 13
    dealt = {seat: cards[place * each :][:each] for place, seat in enumerate(Seat)}
    assert Deal.shuffled(rules=rules, rng=random.Random(7)) == Deal(dealt, cards[4 * each :])


def test_without_a_seed_a_shuffle_neither_uses_nor_moves_the_global_generator():
    state = random.getstate()
    first = Deal.shuffled()
    assert random.getstate() == state
    assert Deal.shuffled() != first


def test_a_card_is_as_likely_to_reach_one_seat_as_another():
    rng, ace = random.Random(1), Card.parse("AS")
    deals = [Deal.shuffled(rng=rng) for _ in range(1000)]
    seats = collections.Counter(s for deal in deals for s in Seat if ace in deal.holding(s))
    assert all(200 < seats[seat] < 300 for seat in Seat)


def test_a_kitty_is_a_fifth_holding_and_jokers_a_fifth_group():
    assert texts(Deal.parse(WITH_KITTY).kitty) == "2S 2H 2D 2C BJ LJ"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda h: h[Seat.EAST].__setitem__(0, "AS"), "ace of spades .AS. appears twice"),
        (lambda h: h[Seat.EAST].append(h[Seat.WEST].pop()), "dealt 13, but East has 14"),
        (lambda h: h[Seat.EAST].pop(), "With no kitty everyone is dealt 13, but East has 12"),
        (
            lambda h: h[Seat.NORTH].__setitem__(0, "BJ"),
            "0 jokers, but the deal has BJ and lacks AS",
        ),
        (lambda h: h.pop(Seat.WEST), "no holding for West"),
        (lambda h: h.update(N=h[Seat.NORTH]), "North is given two holdings"),
    ],
)
def test_a_deal_is_one_whole_deck(change, cause):
    dealt = holdings()
    change(dealt)
    with pytest.raises(BidWhistError, match=cause):
        Deal(dealt)


@pytest.mark.parametrize(
    ("kitty", "cause"),
    [("2S 2H 2D", "0, 4, 5 or 6 cards, not 3"), ("2S 2H 2D 2C LJ", "has LJ and lacks BJ")],
)
def test_a_kitty_is_what_is_left_of_the_deck(kitty, cause):
    with pytest.raises(BidWhistError, match=cause):
        Deal(holdings(WITH_KITTY), kitty)


def test_a_deal_must_suit_the_table():
    with pytest.raises(BidWhistError, match="has a kitty of 6, but this table plays with no kitty"):
        Hand.start(WITH_KITTY)
    with pytest.raises(BidWhistError, match=r"has no kitty, but .* a kitty of 6 and 2 jokers"):
        Hand.start(MIXED, rules=FIFTY_FOUR)
