"""A hand, from the auction through the kitty to the last book."""

import pytest
from hypothesis import given
from support import (
    FIFTY_FOUR,
    MIXED,
    ONE_SUIT_EACH,
    WITH_KITTY,
    after,
    played_out,
    refused,
    seeds,
    states_of_a_game,
    texts,
    won_by_east,
)

from bidwhist import (
    PASS,
    Bid,
    Book,
    Card,
    Deal,
    Hand,
    HandResult,
    HouseRules,
    NotationError,
    Phase,
    Reason,
    Seat,
)

KITTY = "2S 2H 2D 2C BJ LJ"


def discarding(**keywords):
    return won_by_east("4 Uptown", WITH_KITTY, FIFTY_FOUR.replace(**keywords)).apply("Hearts")


def test_a_hand_goes_from_bidding_to_declaring_to_play():
    hand = Hand.start(ONE_SUIT_EACH)
    assert (hand.phase, hand.dealer, hand.to_act) == (Phase.BIDDING, Seat.NORTH, Seat.EAST)
    assert (hand.deal, hand.rules) == (Deal.parse(ONE_SUIT_EACH), HouseRules())
    assert (hand.legal_cards(), hand.legal_contracts(), hand.books_won("EW")) == ((), (), 0)
    hand = after(hand, PASS, "3 Uptown", PASS)
    assert (hand.bidder, hand.auction.bidder, hand.legal_contracts()) == (None, Seat.SOUTH, ())
    hand = hand.apply(PASS)
    assert (hand.phase, hand.to_act, hand.bidder) == (Phase.DECLARING, Seat.SOUTH, Seat.SOUTH)
    assert (hand.contract, hand.book, hand.legal_cards()) == (None, None, ())
    hand = hand.apply("Clubs")
    assert (hand.phase, hand.book) == (Phase.PLAYING, Book("3 Uptown in Clubs", "South"))
    assert (hand.legal_cards(), hand.legal_contracts()) == (hand.holding("South"), ())
    assert (hand.books, hand.result, hand.discards) == ((), None, ())


def test_the_winner_of_a_book_leads_to_the_next():
    hand = after(won_by_east("3 Uptown", MIXED), "Spades", "JH", "2H", "AH", "5H", "2S")
    assert hand.books == (Book("3 Uptown in Spades", "East", "JH 2H AH 5H"),)
    assert (hand.book, hand.to_act) == (Book("3 Uptown in Spades", "West", "2S"), Seat.NORTH)
    assert (hand.books_won("EW"), hand.books_won(Seat.NORTH)) == (1, 0)
    assert texts(hand.history[4:7]) == "East: 3 Uptown in Spades East: JH South: 2H"


def test_all_thirteen_books_are_played_and_then_the_hand_is_scored():
    hand = played_out(won_by_east("3 Uptown").apply("Hearts"))
    assert (hand.phase, hand.to_act, hand.book, len(hand.books)) == (
        Phase.HAND_OVER,
        None,
        None,
        13,
    )
    assert hand.result == HandResult.parse("3 Uptown, 13 books: +7 to 0")
    assert hand.legal_actions() == hand.legal_cards() == hand.holding("East") == ()
    assert "hand is over" in str(refused(Reason.WRONG_PHASE, hand.apply, "AS"))
    assert repr(hand) == "<Hand dealt by North, 3 Uptown in Hearts: hand over>"


def test_the_contracts_bid_is_the_one_scored():
    hand = won_by_east("3 Uptown", rules=HouseRules(winner_declares="any-kind"))
    assert str(played_out(hand.apply("no trump low")).result) == "3 No Trump, 13 books: +14 to 0"


def test_a_card_must_be_held_and_follow_suit():
    hand = after(won_by_east("3 Uptown", MIXED), "Spades", "JH")
    assert texts(refused(Reason.CARD_NOT_HELD, hand.apply, "AH").allowed) == "4H 3H 2H"
    refused(Reason.CARD_NOT_HELD, hand.apply, Card.parse("JH"))
    refused(Reason.MUST_FOLLOW_SUIT, hand.apply, Card.parse("AC"))


def test_the_turn_is_checked_before_the_text_and_the_card():
    hand = after(won_by_east("3 Uptown", MIXED), "Spades")
    for action in ("banana", "AS", Card.parse("JH"), PASS):
        assert refused(Reason.NOT_YOUR_TURN, hand.apply, action, by="South").allowed == ()
    assert hand.why_not("banana", by="South").action == "banana"
    assert hand.why_not("3D", by="South").action == Card.parse("3D")
    assert hand.apply(Card.parse("JH"), by="East") == hand.apply("JH")
    assert isinstance(hand.why_not("banana", by="East"), NotationError)


def test_text_is_read_by_phase():
    hand = after(Hand.start(ONE_SUIT_EACH), PASS, "3D", PASS, PASS, "clubs", "3D")
    assert texts(hand.history[1::4]) == "South: 3 Downtown South: 3D"


@pytest.mark.parametrize(
    ("playing", "action", "message"),
    [
        (False, Card.parse("AS"), "AS is a card. It is time to bid or pass"),
        (False, "4 Downtown in Hearts", "Name trump after the auction"),
        (False, "4H", "a suit but no direction"),
        (False, "Spades", "It is time to bid or pass"),
        (True, "pass", "Pass is a pass. It is time to play a card"),
        (True, Bid.parse("4 up"), "4 Uptown is a bid"),
        (True, "4 up hearts", "4 Uptown in Hearts is a contract"),
        (True, "Spades", "'Spades' is no card"),
    ],
)
def test_what_reads_only_in_another_phase_is_the_wrong_phase(playing, action, message):
    hand = won_by_east("3 Uptown").apply("Spades") if playing else Hand.start()
    refusal = refused(Reason.WRONG_PHASE, hand.apply, action)
    assert message in str(refusal)
    assert refusal.allowed == hand.legal_actions()


@pytest.mark.parametrize("text", ["4", "8 Uptown", "banana"])
def test_what_reads_in_no_phase_is_a_fault_of_notation(text):
    assert isinstance(Hand.start().why_not(text), NotationError)


def test_the_bidder_declares_picks_up_the_kitty_and_discards_as_many():
    hand = won_by_east("4 Uptown", WITH_KITTY, FIFTY_FOUR)
    assert len(hand.holding("East")) == 12
    hand = hand.apply("Hearts")
    assert (hand.phase, hand.to_act, hand.book) == (Phase.DISCARDING, Seat.EAST, None)
    assert hand.legal_cards() == hand.legal_actions() == hand.holding("East")
    assert (len(hand.holding("East")), len(hand.holding("West"))) == (18, 12)
    hand = after(hand, "BJ", Card.parse("AH"))
    assert (texts(hand.discards), hand.books_won("EW")) == ("BJ AH", 0)
    hand = hand.discard("2S 2D 2C 3H")
    assert (hand.phase, len(hand.holding("East")), hand.books_won("EW")) == (Phase.PLAYING, 12, 1)
    assert texts(move.action for move in hand.history[5:]) == "BJ AH 2S 2D 2C 3H"
    assert texts(hand.undo().discards) == "BJ AH 2S 2D 2C"
    hand = played_out(hand)
    assert (len(hand.books), hand.result.bidder_books, len(hand.discards)) == (12, 13, 6)


def test_some_tables_pick_up_the_kitty_before_declaring():
    hand = won_by_east("4 Uptown", WITH_KITTY, FIFTY_FOUR.replace(declare_after_kitty=True))
    assert (hand.phase, len(hand.holding("East"))) == (Phase.DECLARING, 18)
    assert len(hand.undo().holding("East")) == 12
    assert len(hand.apply("Hearts").holding("East")) == 18


def test_some_tables_give_the_kittys_book_with_the_first_book():
    hand = won_by_east("4 Uptown", WITH_KITTY, FIFTY_FOUR.replace(kitty_book="first-book"))
    hand = hand.apply("Spades").discard("2S 2H 2D 2C LJ 3H")
    assert (hand.books_won("NS"), hand.books_won("EW")) == (0, 0)
    hand = after(hand, "AH", "AD", "AC", "3S", "AS", "BJ", "KD", "KC")
    assert (hand.books_won("NS"), hand.books_won("EW")) == (2, 1)


def test_discards_are_laid_down_together_or_not_at_all():
    hand = discarding()
    refusal = refused(Reason.WRONG_DISCARD_COUNT, hand.discard, "2S 2H")
    assert (str(refusal), texts(refusal.action)) == ("Discard 6 cards, not 2.", "2S 2H")
    assert refusal.allowed == hand.holding("East")
    refused(Reason.WRONG_DISCARD_COUNT, hand.discard, f"{KITTY} AH")
    refused(Reason.CARD_NOT_HELD, hand.discard, "2S 2H 2D 2C BJ AS")
    refused(Reason.CARD_NOT_HELD, hand.discard, "2S 2H 2D 2C BJ BJ")
    refused(Reason.CARD_NOT_HELD, hand.discard, "AS")
    refused(Reason.NOT_YOUR_TURN, hand.discard, "banana", by="West")
    refused(Reason.WRONG_PHASE, hand.undo().discard, KITTY)
    refused(Reason.WRONG_PHASE, hand.discard(KITTY).discard, [])
    assert hand.discard(KITTY, by="East") == after(hand, *KITTY.split())


def test_some_tables_lead_from_the_dealers_left():
    start = Hand.start(MIXED, dealer="South", rules=HouseRules(first_lead="left-of-dealer"))
    hand = after(start, PASS, "3 up", PASS, PASS, "clubs")
    assert (hand.to_act, hand.book.leader) == (Seat.WEST, Seat.WEST)


def test_hands_are_equal_when_rules_dealer_deal_and_moves_are():
    hands = [
        Hand.start(MIXED),
        Hand.start(MIXED).apply(PASS),
        Hand.start(MIXED, dealer="East"),
        Hand.start(MIXED, rules=HouseRules(win_at=7)),
        Hand.start(ONE_SUIT_EACH),
    ]
    assert [hand == Hand.start(MIXED) for hand in hands] == [True, False, False, False, False]
    assert len({*hands, Hand.start(MIXED)}) == 5
    refused(Reason.NOTHING_TO_UNDO, hands[0].undo)


def test_the_discards_that_remain_may_be_laid_down_together():
    hand = discarding().apply("2S")
    assert hand.discard("2D 2C 3H 4H 5H").phase is Phase.PLAYING


def test_a_seat_out_of_turn_is_told_so_before_its_discards_are_read():
    refusal = refused(Reason.NOT_YOUR_TURN, discarding().discard, "2S 2X", by="North")
    assert refusal.action == "2S 2X"


@pytest.mark.parametrize(
    ("calls", "advice"),
    [
        ([], "It is time to bid or pass, such as 1 Uptown."),
        (["7 No Trump"], "It is time to bid or pass."),
        (["4 up", PASS, PASS, PASS], "declare the contract, such as 4 Uptown in Spades."),
    ],
)
@pytest.mark.parametrize("card", ["AS", Card.parse("AS")])
def test_a_card_played_too_soon_is_told_the_first_thing_that_would_do(calls, advice, card):
    hand = after(Hand.start(ONE_SUIT_EACH), *calls)
    assert str(refused(Reason.WRONG_PHASE, hand.apply, card)).endswith(advice)


def test_in_the_play_half_a_contract_is_mistimed_but_half_a_card_is_unreadable():
    hand = won_by_east("4 Uptown").apply("Hearts")
    refused(Reason.WRONG_PHASE, hand.apply, "4 Uptown, aces good")
    for slip in ("4", "1H"):
        with pytest.raises(NotationError, match="as a card"):
            hand.apply(slip)


@given(seeds)
def test_a_card_takes_the_hand_to_the_same_place_as_its_text(seed):
    for game in states_of_a_game(seed, hands=1)[::3]:
        for card in game.hand.legal_cards()[:1]:
            quick, judged = game.hand.apply(card), game.hand.apply(str(card))
            assert quick.view(quick.to_act).to_dict() == judged.view(judged.to_act).to_dict()
            assert quick.legal_actions() == judged.legal_actions()
