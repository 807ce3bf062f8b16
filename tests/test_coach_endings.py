"""Sure makes and sets, and the last few cards."""

import itertools
import random
from collections import Counter

import pytest
from support import after, random_rules

from benchmarks import coach_endings
from benchmarks.claims import check
from benchmarks.position import Position
from bidwhist import Game, HouseRules, Phase, Seat, coach, solver
from bidwhist.coach._ending import Ending, some_layouts
from bidwhist.coach._knowledge import LANE_ENDS, Knowledge
from bidwhist.coach._sure import sure_after
from bidwhist.players import CoachPlayer

NO_TWO_ALIKE = -1  # As dividers, it keeps every layout apart.


def endings(seed, most_cards, rules=None):
    """Give the late positions of a hand played at random, in which there is a choice."""
    rng = random.Random(seed)
    game = Game.start(rules=rules or random_rules(rng), rng=rng)
    game = game.apply(rng.choice(game.legal_actions()[1:4]))
    while game.to_act:
        legal = game.legal_actions()
        is_late = game.phase is Phase.PLAYING and len(game.hand.holding(game.to_act)) <= most_cards
        if is_late and len(legal) > 1:
            yield game, Knowledge(game.view(game.to_act))
        game = game.apply(legal[0] if game.phase is Phase.BIDDING else rng.choice(legal))


def books_to_come(hand):
    """Ask the solver what the side to play takes from here, after each card."""
    ours, won = hand.to_act.team is hand.bidder.team, hand.books_won(hand.to_act)
    return {card: (n if ours else 13 - n) - won for card, n in solver.solve(hand).items()}


JOKER_TABLES = [
    HouseRules(jokers=2, kitty=6, lead_dead_joker=may_lead, no_trump_jokers=when)
    for may_lead in (True, False)
    for when in ("when-void", "first-void")
]


@pytest.mark.parametrize("rules", [None, *JOKER_TABLES], ids=range(5))
def test_an_ending_is_counted_as_the_solver_counts_it(rules):
    for seed in range(40):
        for game, known in endings(seed, 4, rules):
            real = [sum(map(known.bit, game.hand.holding(seat))) for seat in Seat]
            books = books_to_come(game.hand)
            assert Ending(known).books(real, list(map(known.bit, books))) == list(books.values())


def test_the_layouts_listed_and_drawn_are_the_deals_that_fit_the_view():
    rng = random.Random(1)
    for seed in range(6):
        for game, known in endings(seed, 2, HouseRules()):
            view = known.view
            deals = (view.sample(rng) for _ in range(60))
            others = [(place, seat) for place, seat in enumerate(Seat) if seat is not game.to_act]
            sampled = {tuple(sum(map(known.bit, d.holding(s))) for _, s in others) for d in deals}
            listed, drawn = (
                Counter(tuple(layout[place] for place, _ in others) for layout in layouts)
                for layouts in (
                    known.layouts.every(NO_TWO_ALIKE),
                    itertools.islice(some_layouts(known), 60),
                )
            )
            assert set(listed.values()) == {1}
            assert sampled | set(drawn) <= set(listed)
            assert len(listed) > 8 or sampled == set(drawn) == set(listed)


def test_of_the_last_two_cards_the_one_played_is_never_outdone_by_the_other():
    mattered = 0
    for seed in range(120):
        for _, known in endings(seed, 2):
            played = coach.advise(known.view).action
            cards = sorted(map(known.bit, known.view.holding), key=known.bit(played).__ne__)
            ending, is_worse = Ending(known), False
            for layout in known.layouts.every(NO_TWO_ALIKE):
                books, instead = ending.books(layout, cards)
                is_worse |= books < instead
                if books > instead:
                    mattered += 1
                    break
            else:
                assert not is_worse
    assert mattered > 50


def test_leaving_out_layouts_that_differ_only_in_equal_discards_loses_no_result():
    for seed in range(12):
        for _, known in endings(seed, 2, HouseRules(kitty=4)):
            cards, ending = list(map(known.bit, known.view.holding)), Ending(known)
            some, every = (
                {tuple(ending.books(layout, cards)) for layout in known.layouts.every(dividers)}
                for dividers in (sum(cards) | known.winning | LANE_ENDS, NO_TWO_ALIKE)
            )
            assert some == every


def test_books_called_sure_can_be_taken_on_the_real_deal():
    runs = 0
    for seed in range(60):
        for game, known in endings(seed, 6):
            for card, books in books_to_come(game.hand).items():
                sure = sure_after(known, known.bit(card))
                assert sure.books <= books
                runs += sure.books > 2
    assert runs > 100


def test_no_lead_passes_up_a_sure_make_or_set():
    found = coach_endings.measure(CoachPlayer(), hands=30, seed="test")
    assert found["sure"] > 10
    assert found["passed up"] == 0


def test_second_hand_plays_low_unless_the_book_sets_the_bid():
    deal = "N:KQJ4.AKQ.AKQ.AKQ A32.5432.543.543 987.JT9.JT9.JT98 T65.876.8762.762"
    for bid, card in (("6 No Trump", "2S"), ("7 No Trump", "AS")):
        game = Game.start(deal, dealer="West")
        game = after(game, bid, "pass", "pass", "pass", "Uptown", "4S")
        advice = coach.advise(game.view("East"))
        assert str(advice.action) == card
        assert ("1 more book to set the bid" in advice.reasons[0]) is (card == "AS")


def test_a_player_under_partners_card_is_told_that_it_is_partners():
    deal = "N:KQJ4.AKQ.AKQ.AKQ A32.5432.543.543 987.JT9.JT9.JT98 T65.876.8762.762"
    game = after(Game.start(deal, dealer="West"), "1 No Trump", "pass", "pass", "pass", "Uptown")
    advice = coach.advise(after(game, "QS", "2S").view("South"))
    assert advice.reasons[0].startswith("Your partner North is winning with the queen of spades")


def test_a_winner_is_counted_in_a_suit_that_both_opponents_are_out_of():
    deal = "N:A2.Q32.5432.5432 .AJT98.AKQJ.AKQJ KQJT9876543.4..6 .K765.T9876.T987"
    game = after(Game.start(deal, dealer="West"), "1 No Trump", "pass", "pass", "pass", "Uptown")
    advice = coach.advise(after(game, "AS", "8H", "3S", "5H").view("North"))
    assert str(advice.action) == "2S"
    assert "1 sure winner in spades" in advice.reasons[0]


def test_the_coach_finesses_when_nothing_else_can_make_the_bid():
    deal = "N:AQ.2345.2345.234 43.6789.6789.567 52.AKQJ.AKQJ.AKQ KJT9876.T.T.JT98"
    game = after(Game.start(deal), "pass", "7 No Trump", "pass", "pass", "Uptown")
    books = "AH TH 2H 6H KH 6S 3H 7H QH 7S 4H 8H JH 8S 5H 9H AD TD 2D 6D KD 9S 3D 7D QD TS 4D 8D"
    game = after(game, *f"{books} JD 8C 5D 9D AC 9C 2C 5C KC TC 3C 6C QC JC 4C 7C 2S JS".split())
    advice = coach.advise(game.view("North"))
    assert str(advice.action) == "QS"
    assert "needs 2 more books to make the bid" in advice.reasons[0]


def test_the_trial_deals_that_are_quoted_speak_for_the_card_advised():
    for_one_book = 0
    for seed in range(100):
        for game, known in endings(seed, 4, HouseRules()):
            advice = coach.advise(known.view)
            seen = Position(game, game.to_act, advice.action)
            assert all(is_true for _, is_true in check(seen, advice.reasons[0]))
            for_one_book += "it pays to play for" in advice.reasons[0]
    assert for_one_book > 2
