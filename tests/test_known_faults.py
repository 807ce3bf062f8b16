"""Mistakes that card-game programs are known to make, each with its right answer."""

import pytest
from support import FIFTY_FOUR, MIXED, ONE_SUIT_EACH, after, refused, texts, won_by_east

from bidwhist import (
    PASS,
    Auction,
    Book,
    Card,
    Deal,
    Game,
    Hand,
    Reason,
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
