"""Rise and Fly."""

import json
import pickle

import pytest

from bidwhist import (
    BidWhistError,
    RecordError,
    Team,
)
from bidwhist.party import RiseAndFly

PARTY = RiseAndFly(["Aces", "Kings", "Queens", "Jacks"])


def line_up(party):
    return " ".join([party.seated(Team.NORTH_SOUTH), party.seated("EW"), "|", *party.waiting])


def test_the_first_two_pairs_sit_and_the_rest_wait():
    assert (line_up(PARTY), PARTY.champions, PARTY.streak) == ("Aces Kings | Queens Jacks", None, 0)


def test_the_losers_go_to_the_back_and_the_front_pair_takes_their_seats():
    assert line_up(PARTY.after(Team.NORTH_SOUTH)) == "Aces Queens | Jacks Kings"
    assert line_up(PARTY.after("East-West")) == "Queens Kings | Jacks Aces"
    assert PARTY.after(" KINGS ") == PARTY.after("EW") != PARTY


def test_with_nobody_waiting_the_losers_sit_down_again():
    assert line_up(RiseAndFly(["Aces", "Kings"]).after("Kings")) == "Aces Kings |"


def test_a_streak_lasts_until_its_pair_loses_or_leaves():
    party = PARTY.after("Aces").after("Aces").join("Tens").leave("Queens")
    assert (party.champions, party.streak) == ("Aces", 2)
    assert (party.after("Jacks").champions, party.after("Jacks").streak) == ("Jacks", 1)
    assert (party.leave("Aces").champions, party.leave("Aces").streak) == (None, 0)


def test_pairs_come_and_go():
    assert line_up(PARTY.join("Tens")) == "Aces Kings | Queens Jacks Tens"
    assert line_up(PARTY.leave("jacks")) == "Aces Kings | Queens"
    assert line_up(PARTY.leave("Aces")) == "Queens Kings | Jacks"


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: RiseAndFly(["Aces"]), "at least 2 teams"),
        (lambda: PARTY.join(" "), "blank"),
        (lambda: PARTY.join("x" * 101), "longer than 100"),
        (lambda: PARTY.join("ACES"), "the same name"),
        (lambda: PARTY.leave("Tens"), "no pair called"),
        (lambda: RiseAndFly(["Aces", "Kings"]).leave("Aces"), "nobody is waiting"),
        (lambda: PARTY.after("Queens"), "not at the table"),
        (lambda: RiseAndFly(["EW", "NS"]).after("NS"), "either pair"),
    ],
)
def test_what_cannot_happen_at_a_party_is_refused(attempt, cause):
    with pytest.raises(BidWhistError, match=cause):
        attempt()


@pytest.mark.parametrize("pairs", ["Aces", {"Aces", "Kings"}, [1, 2], None])
def test_pairs_are_names_in_order(pairs):
    with pytest.raises(TypeError):
        RiseAndFly(pairs)


def test_a_party_survives_json_and_pickle():
    party = PARTY.after("Kings")
    assert {
        party,
        RiseAndFly.from_dict(json.loads(json.dumps(party.to_dict()))),
        pickle.loads(pickle.dumps(party)),
    } == {party}


@pytest.mark.parametrize(
    "damage",
    [
        {"champions": "Aces"},
        {"streak": 0},
        {"champions": None},
        {"waiting": ["Kings"]},
        {"version": 2},
        {"more": 1},
    ],
)
def test_a_damaged_party_is_refused(damage):
    with pytest.raises(RecordError):
        RiseAndFly.from_dict(PARTY.after("Kings").to_dict() | damage)
