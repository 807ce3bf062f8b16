"""Who takes a book, and why."""

import itertools

import pytest
from support import texts

from bidwhist import (
    Book,
    Move,
    Seat,
    Suit,
)


@pytest.mark.parametrize(
    ("contract", "best_to_worst"),
    [
        ("1 Uptown in Hearts", "AKQJT98765432"),
        ("1 Uptown in Spades", "AKQJT98765432"),
        ("1 No Trump Uptown", "AKQJT98765432"),
        ("1 Downtown in Hearts", "A23456789TJQK"),
        ("1 Downtown in Spades", "A23456789TJQK"),
        ("1 No Trump Downtown", "A23456789TJQK"),
        ("1 Downtown in Hearts, aces bad", "23456789TJQKA"),
        ("1 No Trump Downtown, aces bad", "23456789TJQKA"),
    ],
)
def test_the_direction_ranks_every_suit_trump_included(contract, best_to_worst):
    for suit in "SHDC":
        for better, worse in itertools.combinations([rank + suit for rank in best_to_worst], 2):
            assert Book(contract, "N", [better, worse]).winner is Seat.NORTH
            assert Book(contract, "N", [worse, better]).winner is Seat.EAST


@pytest.mark.parametrize(
    ("book", "explanation"),
    [
        (
            "4 Uptown in Spades; North: 5H 3S KS 7S",
            "South takes the book with the king of spades: it is the best trump, since high cards "
            "win Uptown, and a trump beats any heart.",
        ),
        (
            "4 Downtown in Spades; West: 5H KS",
            "North is winning the book with the king of spades: it is the only trump, and a trump "
            "beats any heart.",
        ),
        (
            "4 Downtown in Spades; East: KH 2H AC 3H",
            "South takes the book with the two of hearts: it is the best card of the suit led "
            "(hearts), since low cards win Downtown, and nobody has trumped.",
        ),
        (
            "4 No Trump Downtown; North: KC 2C AC 3C",
            "South takes the book with the ace of clubs: it is the best card of the suit led "
            "(clubs), since the ace stays the best card Downtown.",
        ),
        (
            "4 No Trump Downtown, aces bad; North: AC KC 2D 2H",
            "East takes the book with the king of clubs: it is the best card of the suit led "
            "(clubs), since low cards win Downtown and aces are bad.",
        ),
        (
            "4 No Trump Uptown; South: LJ 2C AH BJ",
            "West takes the book with the two of clubs: it is the only card of the suit led "
            "(clubs). A joker is dead in No Trump, and takes nothing.",
        ),
        (
            "4 Downtown in Clubs; North: LJ AC BJ 2C",
            "South takes the book with the big joker: it is the best trump, since the big joker "
            "beats every card.",
        ),
        (
            "4 Uptown in Clubs; North: AC LJ KC 2C",
            "East takes the book with the little joker: it is the best trump, since only the big "
            "joker beats it.",
        ),
        (
            "4 No Trump Uptown; East: LJ BJ",
            "No suit has been led yet. A joker is dead in No Trump, and takes nothing.",
        ),
        ("4 No Trump Uptown; East:", "No card has been played yet. East leads."),
    ],
)
def test_a_book_says_why_its_card_won(book, explanation):
    assert Book.parse(book).explain() == explanation


def test_a_book_goes_clockwise_from_its_leader():
    books = [Book("1 up spades", "West", ["5H", "KH", "2C", "3H"][:count]) for count in range(5)]
    assert texts(book.to_play for book in books) == "West North East South None"
    assert texts(book.winner for book in books) == "West West North North North"
    assert texts(book.led_suit for book in books) == "None Hearts Hearts Hearts Hearts"
    assert [book.is_complete for book in books] == [False, False, False, False, True]
    assert books[2].plays == (Move("West", "5H"), Move("North", "KH"))


def test_a_led_joker_is_a_trump_lead_and_in_no_trump_leaves_the_suit_open():
    assert Book("1 up clubs", "N", "BJ 2H").led_suit is Suit.CLUBS
    assert Book("1 NT up", "N", "BJ LJ").led_suit is None
    assert Book("1 NT up", "N", "LJ BJ").winner is Seat.NORTH
    assert Book("1 NT up", "N", "BJ LJ 2H AS").led_suit is Suit.HEARTS
