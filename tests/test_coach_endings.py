"""Sure makes and sets, and the last few cards."""

import random

from claims import check
from position import Position
from support import after, random_rules

from bidwhist import Game, HouseRules, Phase, coach, solver
from bidwhist._sense.knowledge import Knowledge
from bidwhist.coach._sure import sure_after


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


def test_of_the_last_two_cards_the_coach_hardly_ever_plays_one_that_the_other_outdoes():
    rng, mattered, outdone = random.Random(1), 0, 0
    for seed in range(60):
        for _, known in endings(seed, 2, HouseRules()):
            played = coach.advise(known.view).action
            deals = [books_to_come(known.view.sample(rng)) for _ in range(12)]
            gains = {2 * books[played] - sum(books.values()) for books in deals}
            mattered, outdone = mattered + (gains != {0}), outdone + (max(gains) <= 0 > min(gains))
    assert mattered > 20
    assert outdone <= mattered // 20


def test_books_called_sure_can_be_taken_on_the_real_deal():
    runs = 0
    for seed in range(60):
        for game, known in endings(seed, 6):
            for card, books in books_to_come(game.hand).items():
                sure = sure_after(known, known.bit(card))
                assert sure.books <= books
                runs += sure.books > 2
    assert runs > 100


def test_no_card_passes_up_a_sure_make_or_set():
    sure = 0
    for seed in range(60):
        for game, known in endings(seed, 5):
            cards = game.legal_actions()
            if 0 < known.needed <= max(sure_after(known, known.bit(card)).books for card in cards):
                sure += 1
                assert books_to_come(game.hand)[coach.advise(known.view).action] >= known.needed
    assert sure > 10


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


def test_the_trial_deals_that_are_quoted_speak_for_the_card_advised():
    quoted = 0
    for seed in range(50):
        for game, known in endings(seed, 3, HouseRules()):
            advice = coach.advise(known.view)
            seen = Position(game, game.to_act, advice.action)
            assert all(is_true for _, is_true in check(seen, advice.reasons[0]))
            quoted += "trial deals" in advice.reasons[0]
    assert quoted > 1
