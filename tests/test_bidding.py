"""The bid ladder, and the auction."""

import itertools

import pytest
from support import ALL_BIDS, after, refused, texts

from bidwhist import (
    PASS,
    Auction,
    Bid,
    HouseRules,
    IllegalAction,
    Move,
    Reason,
    Seat,
    legal_bids,
    outbids,
    validate_bid,
)


@pytest.mark.parametrize(
    ("order", "beats"),
    [
        ("no-trump-highest", {"NU", "ND"}),
        ("downtown-over-uptown", {"NU", "ND", "DU"}),
        ("number-only", set()),
    ],
)
def test_a_higher_number_wins_and_at_one_number_the_tables_order_decides(order, beats):
    rules = HouseRules(bid_order=order)
    for bid, other in itertools.product(ALL_BIDS, repeat=2):
        by_kind = bid.kind.name[0] + other.kind.name[0] in beats
        expected = bid.number > other.number or (bid.number == other.number and by_kind)
        assert outbids(bid, other, rules=rules) is expected
        assert (bid in legal_bids(over=other, rules=rules)) is expected


def test_walking_every_auction_finds_10900():
    auctions, counts = [Auction.start()], []
    for _ in range(4):
        auctions = [each.apply(call) for each in auctions for call in each.legal_actions()]
        counts.append(len(auctions))
    assert counts == [22, 246, 1870, 10900]
    assert all(each.is_over and each.legal_actions() == () for each in auctions)


def test_the_pass_is_listed_first_and_then_the_bids_from_the_lowest():
    assert Auction.start().legal_actions() == (PASS, *ALL_BIDS)
    assert legal_bids() == tuple(ALL_BIDS)


def test_3_downtown_is_refused_over_3_uptown_and_3_no_trump_stands():
    auction = Auction.start().apply("3 Uptown")
    refusal = refused(Reason.BID_TOO_LOW, auction.apply, "3 Downtown")
    assert refusal.action == Bid.parse("3 Downtown")
    assert refusal.allowed == auction.legal_actions()
    assert auction.apply("3 No Trump").high_bid == Bid.parse("3 No Trump")


def test_a_refused_bid_lists_only_bids_as_what_would_do():
    refusal = refused(Reason.BID_TOO_LOW, validate_bid, "7 up", over="7 down")
    assert refusal.allowed == (Bid.parse("7 No Trump"),)


@pytest.mark.parametrize(
    ("bid", "over", "keywords", "message"),
    [
        (
            "3 Downtown",
            "3 Uptown",
            {},
            "3 Downtown does not beat 3 Uptown: at one number, Uptown and Downtown are equals. "
            "3 No Trump or any 4 would take it.",
        ),
        (
            "3 Uptown",
            "3 No Trump",
            {},
            "3 Uptown does not beat 3 No Trump: at one number, No Trump ranks above Uptown. "
            "Any 4 would take it.",
        ),
        (
            "3 Uptown",
            "3 Uptown",
            {"bid_order": "downtown-over-uptown"},
            "3 Uptown does not beat 3 Uptown: it is the same bid. "
            "3 Downtown, 3 No Trump or any 4 would take it.",
        ),
        (
            "6 No Trump",
            "7 No Trump",
            {},
            "6 No Trump does not beat 7 No Trump: a higher number beats a lower one. "
            "No bid can beat 7 No Trump, so pass.",
        ),
        (
            "3 Uptown",
            None,
            {"min_bid": 4},
            "3 Uptown is too low: the lowest bid at this table is 4. Any 4 would do.",
        ),
        (
            "5 No Trump",
            "2 Uptown",
            {"min_no_trump_bid": 6, "max_bid": 6},
            "5 No Trump is too low: the lowest No Trump bid at this table is 6. "
            "3 Uptown, 3 Downtown or any 6 would take it.",
        ),
        (
            "6 Uptown",
            None,
            {"max_bid": 5},
            "6 Uptown is too high: the highest bid at this table is 5. Any 1 would do.",
        ),
    ],
)
def test_a_refusal_says_why_and_what_would_do(bid, over, keywords, message):
    with pytest.raises(IllegalAction) as caught:
        validate_bid(bid, over=over, rules=HouseRules(**keywords))
    assert str(caught.value) == message
    assert caught.value.reason is (
        Reason.BID_TOO_LOW if "does not beat" in message else Reason.BID_OUT_OF_RANGE
    )


def test_bids_run_from_the_tables_minimum_to_its_maximum():
    rules = HouseRules(min_bid=4, min_no_trump_bid=3, max_bid=4)
    assert texts(legal_bids(rules=rules)) == "3 No Trump 4 Uptown 4 Downtown 4 No Trump"


def test_the_auction_goes_once_round_from_the_dealers_left():
    auction = after(Auction.start(dealer="West"), "2 Uptown", "pass", "3D")
    assert auction.calls == (Move("N", "2 Uptown"), Move("E", PASS), Move("S", "3 Downtown"))
    assert (auction.dealer, auction.to_act, auction.is_over) == (Seat.WEST, Seat.WEST, False)
    assert (auction.bidder, str(auction.high_bid)) == (Seat.SOUTH, "3 Downtown")
    assert repr(auction) == "<Auction dealt by West: 2 Uptown, Pass, 3 Downtown>"
    assert auction.apply(PASS).to_act is None


def test_a_bid_must_beat_a_partners_too():
    refused(Reason.BID_TOO_LOW, after(Auction.start(), "3 up", PASS).apply, "3 up")


def test_a_stuck_dealer_must_bid_but_may_pass_after_a_bid():
    start = Auction.start(rules=HouseRules(dealer_must_bid=True))
    refusal = refused(Reason.DEALER_MUST_BID, after(start, PASS, PASS, PASS).apply, PASS)
    assert str(refusal) == "At this table the dealer must bid after three passes. Any 1 would do."
    assert refusal.allowed == tuple(ALL_BIDS)
    assert after(start, PASS, PASS, "1 up", PASS).bidder is Seat.WEST


def test_only_the_dealer_may_match_and_only_with_an_equal_bid():
    rules = HouseRules(dealer_may_match=True)
    auction = after(Auction.start(rules=rules), "3 up", PASS)
    refused(Reason.BID_TOO_LOW, auction.apply, "3 down")
    assert after(auction, PASS, "3 down").bidder is Seat.NORTH
    assert after(auction, PASS, "4 down").bidder is Seat.NORTH
    refused(Reason.BID_TOO_LOW, validate_bid, "3 up", over="3 NT", by_dealer=True, rules=rules)
    refused(Reason.BID_TOO_LOW, validate_bid, "3 up", over="3 up", rules=rules)
    refused(Reason.BID_TOO_LOW, validate_bid, "3 up", over="3 up", by_dealer=True)
    assert legal_bids(over="7 NT", rules=rules) == ()
    assert texts(legal_bids(over="7 NT", by_dealer=True, rules=rules)) == "7 No Trump"


def test_nobody_calls_out_of_turn_or_after_the_end():
    refusal = refused(Reason.NOT_YOUR_TURN, Auction.start().apply, "3D", by="South")
    assert str(refusal) == "It is East's turn to bid or pass, not South's."
    assert (refusal.action, refusal.allowed) == (Bid.parse("3 Downtown"), ())
    assert Auction.start().why_not(PASS, by="East") is None
    refused(Reason.WRONG_PHASE, after(Auction.start(), *[PASS] * 4).apply, PASS)


def test_a_call_can_be_taken_back():
    start = Auction.start()
    assert after(start, "3 up", "4 up").undo() == start.apply("3 up") != start
    refused(Reason.NOTHING_TO_UNDO, start.undo)


def test_undo_takes_back_only_the_last_call():
    three_calls = after(Auction.start(), "3 up", PASS, "4 up")
    assert three_calls.apply("5 up").undo() == three_calls
