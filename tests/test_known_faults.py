"""Mistakes that card-game programs are known to make, each with its right answer."""

import pytest
from support import FIFTY_FOUR, MIXED, ONE_SUIT_EACH, WITH_KITTY, after, refused, texts, won_by_east

from bidwhist import (
    PASS,
    Auction,
    Book,
    Card,
    Deal,
    Game,
    Hand,
    HouseRules,
    NotationError,
    Reason,
    RecordError,
    Scoreboard,
    Seat,
    Suit,
    Team,
    legal_cards,
    score_hand,
)


def test_no_trump_doubles_a_set_too():
    assert score_hand("5 No Trump", 10).bidder_points == -10


def test_bids_are_not_compared_by_number_alone():
    assert (
        after(Auction.start(dealer="N"), "4 Uptown", "4 No Trump", PASS, PASS).bidder is Seat.SOUTH
    )


def test_exactly_five_wins_and_exactly_minus_five_loses():
    assert Scoreboard().record("NS", "4 Uptown", 11).outcome.winner is Team.NORTH_SOUTH
    assert Scoreboard().record("NS", "5 Uptown", 10).outcome.loser is Team.NORTH_SOUTH


@pytest.mark.parametrize(
    ("book", "winner"),
    [
        pytest.param("4 No Trump Downtown; North: KC 2C AC 3C", "South", id="the ace stays good"),
        pytest.param(
            "4 Uptown in Spades; North: 5H 3S KS 7S", "South", id="a later trump may lose"
        ),
        pytest.param("4 No Trump Uptown; South: LJ AC KC AH", "West", id="a led dead joker loses"),
    ],
)
def test_who_takes_the_book(book, winner):
    assert str(Book.parse(book).winner) == winner


def test_the_winner_may_not_declare_just_anything():
    refused(Reason.WRONG_CONTRACT, won_by_east("4 Uptown").apply, "4 Downtown in Spades")


def test_a_hand_thrown_in_has_no_bidder_contract_points_or_set():
    game = after(Game.start(), *[PASS] * 4)
    assert (game.hand.bidder, game.hand.contract, game.hand.result, game.to_act) == (None,) * 4
    assert game.scoreboard == Scoreboard()


@pytest.mark.parametrize(
    ("jokers", "book", "holding", "legal"),
    [
        ("when-void", "4 No Trump Uptown; N: LJ 5D", "AS 9D 2D", "9D 2D"),
        ("when-void", "4 Uptown in Spades; N: LJ", "AH 5S KC", "5S"),
        ("first-void", "4 No Trump Uptown; N: 8D", "BJ 4D KC", "4D"),
    ],
)
def test_following_suit_around_jokers(jokers, book, holding, legal):
    rules = FIFTY_FOUR.replace(no_trump_jokers=jokers)
    assert texts(legal_cards(holding, book, rules=rules)) == legal


def test_undoing_a_finished_book_gives_back_its_last_card():
    start = Hand.start(MIXED, dealer="West")
    hand = after(start, "1 up", PASS, PASS, PASS, "Spades", "5H", "KH", "3H", "9H").undo()
    assert (hand.to_act, texts(hand.book.cards), hand.books) == (Seat.WEST, "5H KH 3H", ())
    assert Card.parse("9H") in hand.holding("West")


def test_a_holding_with_no_spades_is_read_rightly():
    assert [card.suit for card in Deal.parse(ONE_SUIT_EACH).holding("East")] == [Suit.HEARTS] * 13


def test_we_is_not_west_east():
    assert Team.parse("W-E") is Team.EAST_WEST
    with pytest.raises(NotationError):
        Scoreboard().record("We", "3 Uptown", 9)


@pytest.mark.parametrize("text", ["3 No Trump in Spades", "5 Uptown in Clubs, aces bad"])
def test_text_that_contradicts_itself_reads_in_no_phase(text):
    declaring = won_by_east("3 No Trump")
    for hand in (Hand.start(), declaring, declaring.apply("Uptown")):
        assert isinstance(hand.why_not(text), NotationError)


def test_a_card_that_does_not_exist_is_not_taken_for_an_early_declaration():
    assert "no card '1'" in str(won_by_east("3 Uptown").apply("Spades").why_not("1H"))


def test_unsaid_aces_are_the_tables_in_a_books_text_too():
    rules = HouseRules(downtown_aces="bad")
    assert texts(legal_cards("AS 2H", "4 Downtown in Hearts; N: 5H", rules=rules)) == "2H"


def test_refused_discards_are_judged_against_the_whole_holding():
    hand = won_by_east("4 Uptown", WITH_KITTY, FIFTY_FOUR).apply("Hearts")
    assert refused(Reason.CARD_NOT_HELD, hand.discard, "2S 2H 2D 2C BJ AS").allowed == hand.holding(
        "E"
    )
    assert "named it twice" in str(refused(Reason.CARD_NOT_HELD, hand.discard, "2S 2S"))
    assert texts(refused(Reason.NOT_YOUR_TURN, hand.discard, ["2S"], by="W").action) == "2S"


def test_saved_rules_that_have_lost_a_keyword_are_not_taken_for_the_home_tables():
    for option in HouseRules.options()[:28]:
        data = Scoreboard().to_dict()
        del data["rules"][option.name]
        with pytest.raises(RecordError, match=option.name):
            Scoreboard.from_dict(data)


def test_calls_may_be_said_in_the_first_person():
    auction = after(Auction.start(), "I bid 4 uptown", "I\u2019ll pass", "no bid")
    assert texts(call.action for call in auction.calls) == "4 Uptown Pass Pass"


def test_a_garbled_call_is_told_of_the_pass_only_where_one_is_allowed():
    stuck = after(Auction.start(rules=HouseRules(dealer_must_bid=True)), PASS, PASS, PASS)
    assert "also pass" in str(stuck.undo().why_not("passs"))
    assert "also pass" not in str(stuck.why_not("passs"))


def test_a_scorers_class_is_not_taken_for_a_scorer():
    class Tens:
        name = "tens"

        def points(self, result):
            return 10, 0

    with pytest.raises(TypeError, match=r"pass Tens\(\)"):
        HouseRules(custom_scoring=Tens)


def test_a_team_with_a_blank_name_keeps_its_own():
    outcome = Scoreboard().record("NS", "5 Uptown", 11).outcome
    assert outcome.explain({"NS": " "}).startswith("North-South won")
