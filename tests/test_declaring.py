"""What the bid winner may declare, and how little need be said."""

import pytest
from support import refused, won_by_east

from bidwhist import (
    Contract,
    HouseRules,
    NotationError,
    Reason,
    Suit,
    legal_contracts,
)


def in_each_suit(bid, *endings):
    return [f"{bid} in {suit}{ending}" for suit in Suit for ending in endings or [""]]


UPTOWN, DOWNTOWN = in_each_suit("4 Uptown"), in_each_suit("4 Downtown")
NO_TRUMP = ["4 No Trump Uptown", "4 No Trump Downtown"]


@pytest.mark.parametrize(
    ("bid", "keywords", "expected"),
    [
        ("4 Uptown", {}, UPTOWN),
        ("4 Downtown", {}, DOWNTOWN),
        ("4 No Trump", {}, NO_TRUMP),
        ("4 Downtown", {"winner_declares": "either-direction"}, UPTOWN + DOWNTOWN),
        ("4 No Trump", {"winner_declares": "either-direction"}, NO_TRUMP),
        ("4 No Trump", {"winner_declares": "any-kind"}, UPTOWN + DOWNTOWN + NO_TRUMP),
        ("4 Uptown", {"winner_declares": "any-kind", "min_no_trump_bid": 5}, UPTOWN + DOWNTOWN),
        ("4 NT", {"winner_declares": "any-kind", "min_no_trump_bid": 4, "min_bid": 5}, NO_TRUMP),
        ("4 Uptown", {"downtown_aces": "bad"}, UPTOWN),
        ("4 No Trump", {"downtown_aces": "bad"}, [NO_TRUMP[0], f"{NO_TRUMP[1]}, aces bad"]),
        (
            "4 Downtown",
            {"downtown_aces": "bidder-chooses"},
            in_each_suit("4 Downtown", "", ", aces bad"),
        ),
    ],
)
def test_what_a_winner_may_declare(bid, keywords, expected):
    rules = HouseRules(**keywords)
    assert [str(each) for each in legal_contracts(bid, rules=rules)] == expected
    assert [str(each) for each in won_by_east(bid, rules=rules).legal_contracts()] == expected


def test_a_bid_that_the_table_forbids_has_no_contracts():
    refused(Reason.BID_OUT_OF_RANGE, legal_contracts, "3 up", rules=HouseRules(min_bid=4))


@pytest.mark.parametrize(
    ("bid", "keywords", "said", "expected"),
    [
        ("4 Uptown", {}, "Spades", "4 Uptown in Spades"),
        ("4 Uptown", {}, "4 spades", "4 Uptown in Spades"),
        ("4 Uptown", {}, "D", "4 Uptown in Diamonds"),
        ("4 Uptown", {}, "♣", "4 Uptown in Clubs"),
        ("4 No Trump", {}, "downtown", "4 No Trump Downtown"),
        ("4 No Trump", {}, "d", "4 No Trump Downtown"),
        ("4 Downtown", {"downtown_aces": "bad"}, "hearts", "4 Downtown in Hearts, aces bad"),
        ("4 Downtown", {"downtown_aces": "bad"}, "4 low hearts", "4 Downtown in Hearts, aces bad"),
        ("4 Downtown", {"downtown_aces": "bidder-chooses"}, "hearts", "4 Downtown in Hearts"),
        ("4 NT", {"downtown_aces": "bidder-chooses"}, "aces bad", "4 No Trump Downtown, aces bad"),
        ("4 Uptown", {"winner_declares": "any-kind"}, "no trump high", "4 No Trump Uptown"),
    ],
)
def test_a_declaration_may_leave_out_what_is_settled(bid, keywords, said, expected):
    assert str(won_by_east(bid, rules=HouseRules(**keywords)).apply(said).contract) == expected


def test_a_declaration_that_fits_several_contracts_lists_them():
    hand = won_by_east("4 Uptown", rules=HouseRules(winner_declares="either-direction"))
    with pytest.raises(NotationError, match="4 Uptown in Spades or 4 Downtown in Spades"):
        hand.apply("Spades")
    with pytest.raises(NotationError, match="could mean"):
        hand.apply("4 Uptown")
    with pytest.raises(NotationError, match="'banana' does not belong"):
        hand.apply("banana")


@pytest.mark.parametrize(
    ("said", "why"),
    [
        ("4 Downtown in Spades", "4 Downtown in Spades does not fit the winning bid, 4 Uptown"),
        (Contract.parse("5 Uptown in Spades"), "5 Uptown in Spades does not fit"),
        ("downtown", "'downtown' does not fit the winning bid, 4 Uptown"),
    ],
)
def test_a_contract_must_fit_the_winning_bid(said, why):
    hand = won_by_east("4 Uptown")
    refusal = refused(Reason.WRONG_CONTRACT, hand.apply, said)
    assert str(refusal).startswith(why)
    assert "Declare 4 Uptown in Spades, 4 Uptown in Hearts" in str(refusal)
    assert (str(refusal.action), refusal.allowed) == (str(said), hand.legal_contracts())


def test_aces_must_rank_as_the_table_says():
    refusal = refused(Reason.WRONG_CONTRACT, won_by_east("4 low").apply, "4 low clubs, aces bad")
    assert "at this table aces are good Downtown" in str(refusal)


@pytest.mark.parametrize("said", ["4S", "4♠", "2 of clubs", "ace of spades", "pass", "5 Uptown"])
def test_a_card_or_a_call_is_not_taken_for_a_declaration(said):
    refused(Reason.WRONG_PHASE, won_by_east("4 Uptown").apply, said)
