"""Which cards may be played."""

import pytest
from support import FIFTY_FOUR, refused, texts

from bidwhist import (
    BidWhistError,
    Book,
    IllegalAction,
    Reason,
    legal_cards,
    validate_card,
)

SPADES, NO_TRUMP = "4 Uptown in Spades", "4 No Trump Uptown"
STRICT = FIFTY_FOUR.replace(no_trump_jokers="first-void", lead_dead_joker=False)


@pytest.mark.parametrize(
    ("rule", "rules", "contract", "played", "holding", "legal"),
    [
        ("any card may be led", STRICT, SPADES, "", "AS 2H BJ", "AS 2H BJ"),
        ("follow suit", FIFTY_FOUR, SPADES, "5H 2S", "2H AS 9H", "9H 2H"),
        ("nobody has to trump", STRICT, SPADES, "5H", "AS 2C BJ", "AS 2C BJ"),
        ("a joker follows trump", FIFTY_FOUR, SPADES, "2S", "AS 2C LJ", "AS LJ"),
        ("a joker is no heart", FIFTY_FOUR, SPADES, "5H", "2H BJ", "2H"),
        ("a dead joker may be led", FIFTY_FOUR, NO_TRUMP, "", "2H BJ", "2H BJ"),
        ("or may not", STRICT, NO_TRUMP, "", "2H BJ", "2H"),
        ("unless nothing else is held", STRICT, NO_TRUMP, "", "BJ LJ", "BJ LJ"),
        ("a void may take a joker", FIFTY_FOUR, NO_TRUMP, "5H", "2C BJ", "2C BJ"),
        ("or must", STRICT, NO_TRUMP, "5H", "2C BJ LJ", "BJ LJ"),
        ("if one is held", STRICT, NO_TRUMP, "5H", "AS 2C", "AS 2C"),
        ("a dead lead frees the next card", STRICT, NO_TRUMP, "LJ", "2C BJ", "2C BJ"),
        ("the first ordinary card sets the suit", STRICT, NO_TRUMP, "LJ BJ 5D", "AS 2D", "2D"),
        ("a full book takes no more", STRICT, SPADES, "2H 3H 4H 5H", "6H", ""),
    ],
)
def test_the_cards_that_may_be_played(rule, rules, contract, played, holding, legal):
    book = Book(contract, "North", played)
    assert texts(legal_cards(holding, book, rules=rules)) == legal, rule
    for card in holding.split():
        if card in legal:
            assert str(validate_card(card, holding, book, rules=rules)) == card
        else:
            with pytest.raises(IllegalAction) as caught:
                validate_card(card, holding, book, rules=rules)
            assert (str(caught.value.action), texts(caught.value.allowed)) == (card, legal)


@pytest.mark.parametrize(
    ("contract", "played", "card", "reason", "message"),
    [
        (
            SPADES,
            "5H",
            "2C",
            Reason.MUST_FOLLOW_SUIT,
            "You cannot play the two of clubs: Hearts were led, and you must follow suit when you "
            "can. Play 9H or 2H.",
        ),
        (
            SPADES,
            "5S",
            "2C",
            Reason.MUST_FOLLOW_SUIT,
            "You cannot play the two of clubs: Spades were led, and you must follow suit when you "
            "can (jokers count as Spades). Play BJ.",
        ),
        (
            NO_TRUMP,
            "5H",
            "BJ",
            Reason.MUST_FOLLOW_SUIT,
            "You cannot play the big joker: Hearts were led, and you must follow suit when you "
            "can. Play 9H or 2H.",
        ),
        (
            NO_TRUMP,
            "5S",
            "2C",
            Reason.MUST_PLAY_JOKER,
            "You cannot play the two of clubs: in No Trump, this table makes you play a joker "
            "when you cannot follow suit. Play BJ.",
        ),
        (
            NO_TRUMP,
            "",
            "BJ",
            Reason.CANNOT_LEAD_JOKER,
            "You cannot play the big joker: in No Trump, this table lets you lead a joker only "
            "when you hold nothing else. Play 9H, 2H or 2C.",
        ),
        (
            SPADES,
            "5H",
            "AH",
            Reason.CARD_NOT_HELD,
            "You do not hold the ace of hearts (AH). You may play 9H or 2H.",
        ),
        (
            SPADES,
            "5H 6H 7H 3H",
            "9H",
            Reason.WRONG_PHASE,
            "The book already has its four cards. South leads to the next.",
        ),
    ],
)
def test_a_refusal_says_why_and_what_would_do(contract, played, card, reason, message):
    book = Book(contract, "North", played)
    assert str(refused(reason, validate_card, card, "9H 2H 2C BJ", book, rules=STRICT)) == message


@pytest.mark.parametrize(
    ("holding", "book", "cause"),
    [
        ("AS AS", f"{SPADES}; N:", "twice in the holding"),
        ("AS", f"{SPADES}; N: AS", "twice in the holding and the book"),
        ("AS BJ", f"{SPADES}; N:", "big joker is not in the deck: this table has 0 jokers"),
        ("BJ LJ", f"{SPADES}; N:", "big joker is not in the deck"),
        ("AS", f"{SPADES}; N: LJ", "little joker is not in the deck"),
        ("AS", "4 Downtown in Spades, aces bad; N:", "aces are good"),
    ],
)
def test_a_position_that_cannot_occur_at_the_table_is_refused(holding, book, cause):
    with pytest.raises(BidWhistError, match=cause):
        legal_cards(holding, book)
