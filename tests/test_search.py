"""How SearchPlayer guesses, bids and plays."""

import collections
import itertools
import random

import pytest
from support import after, random_rules
from test_solver import pressing_ctrl_c

from bidwhist import (
    PASS,
    BidKind,
    Card,
    Deal,
    Game,
    Hand,
    HouseRules,
    Phase,
    Scoreboard,
    Seat,
    deck,
    parse_cards,
)
from bidwhist._sense import playing, seeing, table, trials
from bidwhist._sense.knowledge import Knowledge
from bidwhist._sense.networks import trained
from bidwhist._sense.order import DEAD, order_of
from bidwhist.players import CoachPlayer, LearnedPlayer, SearchPlayer, play_game

COACH = CoachPlayer()
SIX_CARD_KITTY = HouseRules.preset("six-card-kitty")


def in_play(rules, rng, cards):
    """Give a hand with a random contract, after some random cards."""
    hand = Hand.start(rules=rules, rng=rng, dealer=rng.choice(list(Seat)))
    hand = hand.apply(rng.choice(hand.legal_actions()[1:]))
    while hand.phase is not Phase.PLAYING or 4 * len(hand.books) + len(hand.book.cards) < cards:
        hand = hand.apply(rng.choice(hand.legal_actions()))
    return hand


def guesses(view, count):
    """Give each deal's masks, for the four seats and then the discards."""
    deals = itertools.islice(trials.deals(Knowledge(view), random.Random(1)), count)
    return [[deal[table.HELD + 5 * at :][:5] for at in range(5)] for deal in deals]


@pytest.mark.parametrize("seed", range(40))
def test_a_play_out_on_the_true_deal_ends_as_a_refereed_hand_played_from_views_does(seed):
    rng = random.Random(seed)
    hand = in_play(random_rules(rng), rng, cards=rng.choice([0, 0, 1, 2, 7, 22]))
    for _ in range(hand.rules.kitty * (seed % 2) * (not hand.books and not hand.book.cards)):
        hand = hand.undo()
    order = order_of(hand.contract, hand.rules)
    dealt = seeing.table_in(hand.view(hand.to_act), order)
    places = *map(hand.holding, Seat), hand.discards
    dealt[table.HELD :] = [mask for cards in places for mask in order.masks(cards)]
    while hand.to_act:
        hand = hand.apply(LearnedPlayer()(hand.view(hand.to_act)))
    assert playing.play_out(trained(), dealt) == hand.result.bidder_books


@pytest.mark.parametrize("seed", range(30))
def test_a_guess_at_the_unseen_cards_fits_all_that_has_been_seen(seed):
    rng = random.Random(seed)
    hand = in_play(random_rules(rng), rng, cards=rng.randrange(45))
    view, order = hand.view(hand.to_act), order_of(hand.contract, hand.rules)
    played = {card for book in (*hand.books, hand.book) for card in book.cards}
    for guess in guesses(view, 5):
        *held, pile = (
            [card for suit, mask in enumerate(masks) for card in order.cards(suit, mask)]
            for masks in guess
        )
        dealt = [*itertools.chain(*held), *pile, *played]
        assert sorted(map(str, dealt)) == sorted(map(str, deck(rules=hand.rules)))
        for seat, cards in zip(Seat, held, strict=True):
            assert len(cards) == view.cards_left(seat)
            assert not {hand.contract.suit_of(card) for card in cards} & view.voids(seat)
            assert seat is not view.seat or set(cards) == set(view.holding)
            assert seat is hand.bidder or not set(cards) & set(view.kitty)


def test_the_bidder_is_guessed_to_be_long_in_trumps():
    hand = Hand.start("N:32.AK43.Q432.432 AKQJ4.QJ2.K5.A65 T98.T98.T98.T987 765.765.AJ76.KQJ")
    for action in ["2 Uptown", "pass", "pass", "pass", "Spades", "AC"]:
        hand = hand.apply(action)
    deals = guesses(hand.view("South"), 100)
    # An even share of the ten unseen spades would be about three.
    assert sum(deal[1][0].bit_count() for deal in deals) > 4.2 * 100


def test_search_takes_a_finesse_when_nothing_else_can_make_the_bid():
    hand = Hand.start("N:AQ.2345.2345.234 43.6789.6789.567 52.AKQJ.AKQJ.AKQ KJT9876.T.T.JT98")
    for action in ["pass", "7 No Trump", "pass", "pass", "Uptown"]:
        hand = hand.apply(action)
    books = "AH TH 2H 6H KH 6S 3H 7H QH 7S 4H 8H JH 8S 5H 9H AD TD 2D 6D KD 9S 3D 7D QD TS 4D 8D"
    for card in f"{books} JD 8C 5D 9D AC 9C 2C 5C KC TC 3C 6C QC JC 4C 7C 2S JS".split():
        hand = hand.apply(card)
    # The ace makes 12 books and a certain set. Only the queen can make all 13.
    view = hand.view("North")
    assert str(SearchPlayer(random.Random(1), samples=30)(view)) == "QS"


def contract_reached(hand, player):
    while hand.contract is None:
        hand = hand.apply(player(hand.view(hand.to_act)))
    return hand.contract


@pytest.mark.parametrize("winner_declares", ["as-bid", "any-kind"])
def test_search_plays_a_no_trump_that_has_no_need_of_a_stopper_in_every_suit(winner_declares):
    deal = "N:AKQJT9876.AK.A.2 5432.QJT9.KQ.AKQ .8765.JT98.JT987 .432.765432.6543"
    hand = Hand.start(deal, rules=HouseRules(win_at=11, winner_declares=winner_declares))
    for action in ["2 Uptown", "pass", "pass"]:
        hand = hand.apply(action)
    # North leads, and runs twelve books before clubs can matter. Only doubled do they make 11.
    assert "No Trump" not in str(contract_reached(hand, COACH))
    search = SearchPlayer(random.Random(1), samples=60)
    assert str(contract_reached(hand, search)) == "2 No Trump Uptown"


def test_search_leaves_an_opponent_in_a_bid_that_it_is_sure_to_set():
    hand = Hand.start("N:A987.A87.A87.A87 KQJT6.KQJ.KQJ.KQ 54.T96.T96.JT965 32.5432.5432.432")
    for action in ["7 Uptown", "pass", "pass"]:
        hand = hand.apply(action)
    assert search(hand.view("North")) is PASS


def holding(cards, *calls, **keywords):
    """Give the view of a seat with these cards, who speaks after these calls. North deals."""
    rules, mine = HouseRules(**keywords), parse_cards(cards)
    rest = [card for card in deck(rules=rules) if card not in mine]
    me = list(Seat)[(1 + len(calls)) % 4]
    others = {
        seat: rest[rules.kitty + at :: 3]
        for at, seat in enumerate(sorted(set(Seat) - {me}, key=str))
    }
    game = Game.start(Deal({me: mine, **others}, rest[: rules.kitty]), rules=rules)
    return after(game, *calls).view(me)


def search(view, samples=60, seed=1):
    return SearchPlayer(random.Random(seed), samples=samples)(view)


TWELVE_ON_TOP = "AS KS QS JS TS 9S 8S 7S 6S AH KH AD 2C"


def test_search_opens_with_a_no_trump_that_only_its_own_lead_makes_safe():
    # Twelve books run before clubs can matter. Only doubled do they make 11.
    view = holding(TWELVE_ON_TOP, win_at=11)
    assert search(view).kind is BidKind.NO_TRUMP


def test_search_has_no_use_for_no_trump_where_a_trump_bid_wins_the_game_more_safely():
    view = holding("AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2C", first_lead="left-of-dealer")
    assert search(view).kind is not BidKind.NO_TRUMP


def test_search_bids_all_that_the_game_needs_where_only_the_bid_is_paid():
    view = holding(TWELVE_ON_TOP, "P", "P", "P", scoring="bid-number", no_trump_multiplier=1)
    assert search(view).number in (5, 6)  # The game is 5, and twelve books are sure.


@pytest.mark.parametrize("seed", range(4))
def test_search_bids_no_kind_that_the_table_forbids_however_well_it_suits(seed):
    view = holding(TWELVE_ON_TOP, win_at=11, no_trump_bids=False)
    assert search(view, 10, seed).kind is not BidKind.NO_TRUMP
    low = "AS 2S 3S 4S 5S 6S 7S AH 2H AD 2D AC 2C"
    assert search(holding(low, downtown_bids="never"), 10, seed).kind is not BidKind.DOWNTOWN


def test_search_declares_the_direction_that_its_partner_bid():
    deal = "N:A87.A87.A87.A987 QJ3.QJ3.QJ3.QJ54 T94.T94.T954.T62 K652.K652.K62.K3"
    for way in ("Uptown", "Downtown"):
        hand = after(Hand.start(deal), "P", f"3 {way}", "P", "4 No Trump")
        assert str(search(hand.view("North"), 100)) == f"4 No Trump {way}"


@pytest.mark.parametrize(("call", "is_long"), [("3 Uptown", True), ("3 Downtown", False)])
def test_a_seat_that_bid_is_dealt_cards_to_suit(call, is_long):
    deal = "N:A987.A98.987.987 KQJ.KQJ.AKQ.AKQJ 654.T765.JT6.T65 T32.432.5432.432"
    hand = after(Hand.start(deal), call, "P", "P", "4 Uptown", "Spades")
    kings_and_queens = 0b0_1100_0000_0000
    easts = [
        mask & kings_and_queens for deal in guesses(hand.view("North"), 200) for mask in deal[1]
    ]
    assert (sum(mask.bit_count() for mask in easts) > 200 * 8 / 3) is is_long


@pytest.mark.parametrize("tie_break", ["scored-hand", "unscored-hand"])
@pytest.mark.parametrize("preset", ["home", "six-card-kitty"])
def test_searchers_settle_a_game_that_is_level_when_time_is_called(preset, tie_break):
    rules = HouseRules.preset(preset).replace(win_at=None, time_limit=15, tie_break=tie_break)
    rng = random.Random(1)
    game = Game.start(scoreboard=Scoreboard(rules=rules).call_time(), rng=rng)
    while game.to_act:
        game = game.apply(search(game.view(game.to_act), 2))
    assert game.outcome is not None


def test_searchers_finish_a_game_even_where_no_hand_is_worth_the_lowest_bid():
    players = [SearchPlayer(random.Random(1), samples=4)] * 4
    assert len(play_game(players, rules=HouseRules(min_bid=7), rng=random.Random(0)).hands) < 50


def test_an_unseen_dead_joker_is_guessed_to_be_in_more_places_than_one():
    deal = "N:AK9.AK9.AK9.AK9 QJT.QJT.QJT.QJT 876.876.876.876 543.543.543.543 2.2.2.2.BL"
    hand = after(Hand.start(deal, rules=SIX_CARD_KITTY), "P", "P", "P", "4 No Trump", "Uptown")
    hand = hand.discard("2S 2H 2D 2C BJ LJ").apply("AS")
    deals = guesses(hand.view("East"), 60)
    # Seldom with the bidder, who would have laid it down.
    places = collections.Counter(at for guess in deals for at in range(5) if guess[at][DEAD])
    assert places[0] < min(places[2], places[3], places[4]) / 3


@pytest.mark.parametrize("seed", range(5))
def test_search_lets_a_dead_joker_go_before_a_live_card(seed):
    deal = "N:A72.AT84.K9.A3.B J983.Q96.AQT.62 K64.J53.J74.KT.L QT5.K.832.QJ987 .72.65.54"
    moves = """4NT P P P Downtown JS 6C 5C QH 9H 7H QD JD 3D KD 8D 9D AD 7D TD 4D 2D BJ QC AC 4C KC
        TH 6H 3H KH JH QS AH 2H AS 9S KS TS 2S 8S 6S 5S 4H 6D 5H JC 8H 3S"""
    hand = after(Hand.start(deal, rules=SIX_CARD_KITTY), *moves.split())
    assert search(hand.view("South"), 300, seed) == Card.parse("LJ")


def test_search_throws_a_dead_joker_at_its_first_chance():
    rng, chances = random.Random(1), 0
    while chances < 10:
        hand = after(Hand.start(rules=SIX_CARD_KITTY, rng=rng), "4 No Trump", "P", "P", "P")
        while len(hand.books) < 8:
            view = hand.view(hand.to_act)
            is_void = view.book and view.book.led_suit and view.legal_cards() == view.holding
            action = COACH(view)
            if is_void and action.is_joker:
                chances += 1
                assert search(view).is_joker
            hand = hand.apply(action)


def test_ctrl_c_stops_a_search():
    rng = random.Random(1)
    hand = in_play(HouseRules(), rng, 0)
    rng.random = pressing_ctrl_c(iter(rng.random, None), 200)  # Some deals in.
    with pytest.raises(KeyboardInterrupt) as stopped:
        SearchPlayer(rng)(hand.view(hand.to_act))
    assert {"_call", "_card"} & {entry.name for entry in stopped.traceback}
