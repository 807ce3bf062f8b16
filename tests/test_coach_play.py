"""Advice on discards and cards, and the review afterwards."""

import random

import pytest

from bidwhist import BidWhistError, Card, Hand, HouseRules, Move, Seat, solver
from bidwhist._sense.knowledge import Knowledge
from bidwhist.coach import Slip, advise, read, review
from bidwhist.coach._reasons import reason_for

KITTY = HouseRules.preset("six-card-kitty")
EAST_IN_SPADES = "2 Uptown, pass, pass, pass, Spades"
PLAIN = "N:32.AK43.Q432.432 AKQJ4.QJ2.K5.A65 T98.T98.T98.T987 765.765.AJ76.KQJ"


def after(deal, moves, cards="", **keywords):
    hand = Hand.start(deal, **keywords)
    for move in [*moves.split(", "), *cards.split()]:
        hand = hand.apply(move)
    return hand


def advice(*position, **keywords):
    hand = after(*position, **keywords)
    return advise(hand.view(hand.to_act))


@pytest.mark.parametrize(
    ("cards", "card", "words"),
    [
        ("", "AS", "Pull trumps"),
        ("AC", "7C", "cannot beat the ace of clubs"),
        ("AC 7C", "JC", "partner East is winning"),
        ("5D 8D", "AD", "North cannot hold a better diamond"),
        ("5D 8D 6D", "2D", "partner South is winning"),
        ("QH 8H 5H", "KH", "cheapest card that wins"),
        ("AS 8S 5S 2S KS 9S 6S 3S QS", "TS", "only card"),
        ("KD 8D 6D 2D 5D 9D AD 3D JD QD", "4S", "cheapest that beats the queen of diamonds"),
    ],
)
def test_the_plain_rules_of_good_play(cards, card, words):
    given = advice(PLAIN, EAST_IN_SPADES, cards)
    assert str(given.action) == card
    assert words in str(given)


def test_downtown_the_king_is_the_card_to_give_up():
    given = advice(PLAIN, "2 Downtown, pass, pass, pass, Spades", "AC 7C")
    assert str(given.action) == "KC"
    assert "Downtown, the king is one of the weakest" in str(given)


PARTNER_VOID = "N:654..KQJT9.KQJT9 AKQJ7.KQJ2.A8.A8 32.A43.5432.5432 T98.T98765.76.76"
WEST_VOID = "N:654.T98765.KQ.KQ AKQJ7.QJ42.A8.A8 32.AK3.5432.5432 T98..JT976.JT976"


@pytest.mark.parametrize(
    ("deal", "cards", "card", "words"),
    [
        (PLAIN, "QH 8H 5H KH", "AH", "no better heart"),
        (PLAIN, "KD 8D 6D 2D 5D 9D JD QD 3D", "4S", "out of diamonds, so trump"),
        (PLAIN, "KD 8D 6D 2D 5D 9D JD QD 3D", "5C", "save your trumps"),
        (PARTNER_VOID, "2H AH 5H 9C", "3H", "partner North is out of hearts"),
        (WEST_VOID, "2H AH 6C 6H", "KH", "West is out of hearts, and must spend a trump"),
        (PLAIN, "QH 8H 5H", "AH", None),  # The king would do.
        (PLAIN, "QH 8H", "7H", None),
    ],
)
def test_a_card_has_the_reason_that_fits_it_or_none(deal, cards, card, words):
    hand = after(deal, EAST_IN_SPADES, cards)
    known = Knowledge(hand.view(hand.to_act))
    reason = reason_for(known, known.bit(Card(card)))
    assert words in reason if words else reason is None


def test_a_lead_and_a_void_are_read_by_everyone():
    hand = after(PLAIN, EAST_IN_SPADES, "KD 8D 6D 2D 5D 9D JD QD 3D 4S TD 7D")
    for viewer in (None, *Seat):
        shown = " ".join(read(hand.view(viewer), "East"))
        assert "named spades" in shown
        assert "East has no diamonds left, and may trump" in shown
        assert "led the three of diamonds" in read(hand.view(viewer), "North")[-1]


WITH_A_KITTY = "N:T98.T98.T98.T98 AKQ2.AK.432.A32 765.765.765.765 J4.QJ4.KQJ.KQJ4 3.32.A..BL"


def discards(moves):
    hand = after(WITH_A_KITTY, moves, rules=KITTY)
    while not hand.book:
        hand = hand.apply(advise(hand.view("East")).action)
    return {str(card) for card in hand.discards}


def test_the_discards_are_losers_and_never_trumps_or_winners():
    assert discards("4 Uptown, pass, pass, pass, Spades") < {
        "3H",
        "2H",
        "4D",
        "3D",
        "2D",
        "3C",
        "2C",
    }


def test_in_no_trump_the_jokers_are_discarded_and_the_stoppers_kept():
    laid = discards("4 No Trump, pass, pass, pass, Uptown")
    assert {"BJ", "LJ"} < laid
    assert not laid & {"AS", "AH", "AD", "AC"}


def test_a_kitty_is_read_only_where_it_is_shown():
    for show_kitty, is_read in (("always", True), ("never", False)):
        rules = KITTY.replace(show_kitty=show_kitty)
        view = after(WITH_A_KITTY, "4 Uptown, pass, pass, pass, Spades", rules=rules).view("North")
        assert ("BJ LJ 3S" in " ".join(read(view, "East"))) is is_read


FINESSE = "N:AQ.2345.2345.234 43.6789.6789.567 52.AKQJ.AKQJ.AKQ KJT9876.T.T.JT98"
ELEVEN_BOOKS = (
    "AH TH 2H 6H KH 6S 3H 7H QH 7S 4H 8H JH 8S 5H 9H AD TD 2D 6D KD 9S 3D 7D QD TS 4D 8D "
    "JD 8C 5D 9D AC 9C 2C 5C KC TC 3C 6C QC JC 4C 7C"
)


def finesse(ending):
    return after(FINESSE, "pass, 7 No Trump, pass, pass, Uptown", f"{ELEVEN_BOOKS} {ending}")


def test_a_review_names_the_play_that_cost_a_book_and_says_that_it_is_hindsight():
    hand = finesse("2S JS AS 3S QS 4S 5S KS")
    slip = review(hand)[-1]
    assert slip == Slip(51, Move(Seat.NORTH, Card.parse("AS")), (Card.parse("QS"),), 1)
    assert hand.history[slip.index] == slip.move
    assert str(slip) == (
        "In hindsight, with every card face up, North's ace of spades cost 1 book: "
        "the queen of spades was better."
    )


def test_an_unfinished_hand_is_reviewed_as_far_as_it_has_gone():
    assert [slip.index for slip in review(finesse("2S JS AS"))] == [51]


def test_perfect_play_has_no_slips_and_needs_no_solver_when_every_book_is_won(monkeypatch):
    asked = []
    best_books = solver.best_books
    monkeypatch.setattr(
        solver, "best_books", lambda hand, **kw: asked.append(hand) or best_books(hand, **kw)
    )
    assert review(finesse("2S JS QS 3S AS 4S 5S KS")) == ()
    assert {hand.to_act for hand in asked} == {Seat.WEST}


def test_a_review_agrees_with_solving_every_position():
    rng = random.Random(1)
    hand = after(FINESSE, "pass, pass, 1 Uptown, pass, Spades")
    expected = []
    while hand.to_act:
        books, card = solver.solve(hand), rng.choice(hand.legal_cards())
        best = (max if hand.to_act.team is hand.bidder.team else min)(books.values())
        if books[card] != best:
            better = tuple(each for each in books if books[each] == best)
            move = Move(hand.to_act, card)
            expected.append(Slip(len(hand.history), move, better, abs(best - books[card])))
        hand = hand.apply(card)
    assert len(expected) > 1
    assert review(hand) == tuple(expected)


def test_a_hand_with_no_card_played_has_nothing_to_review():
    assert review(Hand.start()) == review(after(PLAIN, "pass, pass, pass, pass")) == ()


def test_the_time_allowed_is_for_the_whole_review(monkeypatch):
    clock, allowed = [0], []

    def slow_solver(hand, *, seconds):
        allowed.append(seconds)
        clock[0] += 4
        return 13

    monkeypatch.setattr("bidwhist.coach._review.monotonic", lambda: clock[0])
    monkeypatch.setattr(solver, "best_books", slow_solver)
    with pytest.raises(TimeoutError, match="10 seconds"):
        review(finesse("2S JS QS 3S AS 4S 5S KS"), seconds=10)
    assert allowed == [10, 6, 2]


@pytest.mark.parametrize(
    ("seconds", "error"), [(-1, BidWhistError), (float("nan"), BidWhistError), ("1", TypeError)]
)
def test_a_review_refuses_a_time_that_is_no_time(seconds, error):
    with pytest.raises(error, match="seconds"):
        review(Hand.start(), seconds=seconds)
