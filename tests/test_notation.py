"""Text as people type it."""

import pytest
from support import MIXED, texts

from bidwhist import (
    Bid,
    BidKind,
    Book,
    Card,
    Contract,
    Deal,
    HandResult,
    Joker,
    Move,
    NotationError,
    Pass,
    Rank,
    Seat,
    Suit,
    Team,
    parse_cards,
)

SPELLINGS = {
    (Bid, "3 Uptown"): "3 up|3U|three uptown|3 High|3 hi|3-Uptown|3 up town|3↑|3 ⬆\ufe0f|\uff13 up",
    (Bid, "2 Uptown"): "2 UT|2UT|2 U.T.|2 U/T",
    (Bid, "4 Downtown"): "4 down|4D|4 Low|four lo|Four Special|4↓|4 down-town|4 DT|4 D.T.",
    (
        Bid,
        "5 No Trump",
    ): "5NT|5 N|5 no-trump|5 notrump|5 No Trumps|Five No|5 no_trump|5 N.T.|5 N. T|5N/T",
    (Bid, "1 Uptown"): "one up|1u",
    (Bid, "7 Uptown"): "seven up|7u",
    (Pass, "Pass"): "pass|P|I pass",
    (Contract, "4 Downtown in Hearts"): "4 Low in Hearts|4 downtown hearts|4 down, hearts|4♥↓"
    "|4D hearts|4 low, hearts trump|4 down in hearts, aces good",
    (Contract, "4 Uptown in Diamonds"): "4D↑|4 up d|4 up in d",
    (Contract, "4 Downtown in Diamonds"): "4 down D|4D D|4 DT D|4 D.T. diamonds",
    (Contract, "6 No Trump Uptown"): "Six No, Uptown|6NT high|6NT↑|6 no trump (uptown)|6 N.T. UT",
    (Contract, "2 No Trump Downtown, aces bad"): "2NT D bad aces|two no low, aces are bad",
    (Card, "TH"): "10H|10h|10♥|♥10|H10|T♡|ten of hearts|10 of Hearts|10♥\ufe0f|10❤\ufe0f|HT",
    (Card, "2C"): "2♣|deuce of clubs|two clubs|the two of clubs",
    (Card, "JH"): "jh|jack of hearts",
    (Card, "3D"): "3D|trey of diamonds",
    (Card, "BJ"): "big joker|high joker|bj|big-joker|the BJ",
    (Card, "LJ"): "little joker|small joker|low joker",
    (Seat, "North"): "N|north",
    (Team, "North-South"): "NS|N/S|N-S|North-South|north and south|South & North|N+S",
    (Team, "East-West"): "EW|east west|West-East",
    (Suit, "Spades"): "S|spades|♠|♤|spade",
    (Rank, "Ten"): "T|10",
    (Joker, "Big Joker"): "big|BJ",
}
SLOPPY = [
    str,
    str.upper,
    str.lower,
    lambda text: f"  {text}\t\n",
    lambda text: text.replace(" ", "  "),
    lambda text: text.replace(" ", "\u00a0").replace("-", "\u2013"),
    lambda text: text.replace(" ", "\u202f").replace("-", "\u2011"),
    lambda text: text.replace("-", "\u2212"),
    lambda text: f"\ufeff{text}\u200b",
    lambda text: f"{text}.",
    lambda text: f"{text}!",
]


@pytest.mark.parametrize(("kind", "canonical"), SPELLINGS)
def test_every_spelling_reads_the_same_however_sloppily_typed(kind, canonical):
    typed = [how(text) for text in SPELLINGS[kind, canonical].split("|") for how in SLOPPY]
    assert {str(kind.parse(text)) for text in typed} == {canonical}


@pytest.mark.parametrize(
    "text",
    [
        "AS KS 10h BJ",
        "ace of spades king of spades ten of hearts big joker",
        "ace of spades, K♠, ten hearts and the big joker",
        "A♠K♠10♥ high joker.",
        "♠A, ♠K,, H10 ,bj",
    ],
)
def test_cards_are_separated_by_spaces_or_commas(text):
    assert texts(parse_cards(text)) == "AS KS TH BJ"


def test_blank_text_lists_no_cards():
    assert parse_cards(" ") == ()


@pytest.mark.parametrize(
    "text",
    [
        "E:T98.KQJ.AKQJ.765 765.432.T98.AKQJ 432.A987.765.T98 AKQJ.T65.432.432",
        "north: jqka.5610.234.234  1098.kqj.akqj.765\n765.432.t98.akqj 432.a987.765.t98.!",
    ],
)
def test_a_deal_may_start_from_any_seat_with_ranks_in_any_order(text):
    assert str(Deal.parse(text)) == MIXED


def test_a_deal_may_have_h_for_the_big_joker_and_a_dash_for_an_empty_suit():
    rest = "AK97.Q7.9762.T5 Q6.A98.KJT.AKJ2 5.KJ632.Q8.963.L T4.5.A3.8"
    assert Deal.parse(f"S:J832.T4.54.Q74.H {rest}") == Deal.parse(f"S:J832.T4.54.Q74.B {rest}")
    suit = "AKQJT98765432"
    dashed = f"N:{suit}.-.-.- -.{suit}.-.- -.-.{suit}.- -.-.-.{suit}"
    assert str(Deal.parse(dashed)) == dashed.replace("-", "")


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (Bid.parse, "4", "no kind. Do you mean 4 Uptown, 4 Downtown or 4 No Trump"),
        (Bid.parse, "four", "no kind"),
        (Bid.parse, "4 Hearts", "a suit but no direction"),
        (Bid.parse, "4H", "a suit but no direction"),
        (Contract.parse, "4H", "a suit but no direction"),
        (Bid.parse, "4 Downtown in Hearts", "Name trump after the auction"),
        (Bid.parse, "4 No Trump Uptown", "Name the direction after the auction"),
        (Bid.parse, "4 Downtown, aces good", "Name aces after the auction"),
        (Bid.parse, "Pass", "a pass is not a bid"),
        (Bid.parse, "Uptown", "start with a number"),
        (Bid.parse, "", "empty"),
        (Contract.parse, "3 No Trump", "needs a direction"),
        (Contract.parse, "3 Uptown", "needs a trump suit"),
        (Contract.parse, "3 No Trump in Spades", "no trump suit"),
        (Contract.parse, "5 Uptown in Clubs, aces bad", "only Downtown"),
        (Card.parse, "joker", "big or little"),
        (Card.parse, "1H", "no card '1'"),
        (Card.parse, "11S", "no card '11'"),
        (Card.parse, "ace", "needs a suit"),
        (Card.parse, "hearts", "needs a rank"),
        (Card.parse, "hearts 11", "needs a rank"),
        (Card.parse, "red 5", "no card 'red'"),
        (Card.parse, "the", "no card 'the'"),
        (Card.parse, "AS KS", "name one card"),
        (Card.parse, "", "name one card"),
        (parse_cards, "AS, 10, H", "'10' needs a suit"),
        (Bid.parse, "8 Uptown", "1 to 7"),
        (Bid.parse, "eight Uptown", "1 to 7"),
        (Bid.parse, "0 NT", "1 to 7"),
        (Bid.parse, "-3 Uptown", "1 to 7"),
        (Bid.parse, "(\u22123 Uptown)", "1 to 7"),
        (Bid.parse, "3.5 Uptown", "whole number"),
        (Bid.parse, "\u0663 Uptown", "does not belong"),
        (Bid.parse, "3 Uptown Downtown", "'downtown' is left over"),
        (Bid.parse, "#3 Uptown", "'#' does not belong"),
        (Contract.parse, "3 Uptown. Hearts", r"'\.' does not belong"),
        (Bid.parse, "3 Uptown 4", "'4' does not belong"),
        (Seat.parse, "up", "North, East, South or West"),
        (Team.parse, "NE", "North-South or East-West"),
        (Move.parse, "AS", "a seat and a colon"),
        (Book.parse, "North: AS", "write it as in"),
        (Book.parse, "3 up spades; North: AS AS", "twice"),
        (HandResult.parse, "3 Uptown", "write it as in"),
        (HandResult.parse, "3 Uptown, 14 books: +8 to 0", "not 14"),
        (Deal.parse, MIXED[2:], "a seat and a colon"),
        (Deal.parse, f"{MIXED[:-17]} -", "a hand is not given"),
        (Deal.parse, "N:- \u2013 - -", "a hand is not given"),
        (Deal.parse, MIXED[:-17], "four holdings.*has 3"),
        (Deal.parse, f"{MIXED} ... ...", "four holdings.*has 6"),
        (Deal.parse, MIXED.replace("AKQJ.T65", "AKQJT65"), "three dots"),
        (Deal.parse, MIXED.replace("T65", "X65"), "'X'"),
        (Deal.parse, MIXED + ".A", "'A'.*not one of BL"),
        (Deal.parse, MIXED.replace("T65", "A65"), "ace of hearts .AH. appears twice"),
    ],
)
def test_text_that_is_unclear_or_names_nothing_is_refused_with_the_cause(read, text, cause):
    with pytest.raises(NotationError, match=cause):
        read(text)


def test_3d_is_a_card_or_a_bid_according_to_who_reads_it():
    assert (Card.parse("3D").name, str(Bid.parse("3D"))) == ("three of diamonds", "3 Downtown")


def test_text_may_be_1000_characters_long_and_no_longer():
    assert Bid.parse("3 up".ljust(1000)) == Bid(3, BidKind.UPTOWN)
    for read in (Bid.parse, Card.parse, Seat.parse, Deal.parse, parse_cards):
        with pytest.raises(NotationError, match="longer than 1,000"):
            read("3 up".ljust(1001))


def test_a_message_quotes_only_the_start_of_long_text_with_control_characters_escaped():
    with pytest.raises(NotationError) as caught:
        Bid.parse("\x1b[2J\n\u202e" + "x" * 900)
    assert str(caught.value).isprintable()
    assert r"'\x1b[2J\n\u202exxx" in str(caught.value)
    assert len(str(caught.value)) < 250
