"""How SearchPlayer guesses, bids and plays."""

import collections
import itertools
import random
import sys

import pytest
from support import WITH_KITTY, after, random_rules
from test_solver import pressing_ctrl_c

from bidwhist import (
    PASS,
    Bid,
    BidKind,
    Card,
    Contract,
    Deal,
    Game,
    Hand,
    HouseRules,
    Phase,
    Scoreboard,
    Seat,
    deck,
    parse_cards,
    solver,
)
from bidwhist._tactics.following import follow
from bidwhist._tactics.leading import lead
from bidwhist._tactics.order import DEAD, order_of
from bidwhist._tactics.stakes import Score, stakes_of
from bidwhist._tactics.table import Table
from bidwhist.players import CoachPlayer, SearchPlayer, play_game
from bidwhist.players._bidding import choose_call, choose_contract
from bidwhist.players._endings import Endings
from bidwhist.players._guessing import Guesser
from bidwhist.players._playout import bidders_books, play_out, play_whole_hand
from bidwhist.players._race import Pace, race
from bidwhist.players._whole_hands import WholeHands

COACH = CoachPlayer()
SIX_CARD_KITTY = HouseRules.preset("six-card-kitty")


def in_play(rules, rng, cards):
    """Give a hand with a random contract, after some random cards."""
    hand = Hand.start(rules=rules, rng=rng, dealer=rng.choice(list(Seat)))
    hand = hand.apply(rng.choice(hand.legal_actions()[1:]))
    while hand.phase is not Phase.PLAYING or 4 * len(hand.books) + len(hand.book.cards) < cards:
        hand = hand.apply(rng.choice(hand.legal_actions()))
    return hand


def by_rule_of_thumb(hand):
    """Play on as the coach's rules of thumb do, with the real referee."""
    order = order_of(hand.contract, hand.rules)
    while hand.to_act:
        view = hand.view(hand.to_act)
        mine, own = order.masks(view.holding), order.masks(view.holding + view.discards)
        choose = follow if view.book.led_suit else lead
        suit, bit, _ = choose(Table.seen_in(view, order), mine, own)
        hand = hand.apply(order.card(suit, bit))
    return hand


@pytest.mark.parametrize("seed", range(25))
def test_a_play_out_ends_as_a_refereed_hand_does(seed):
    rng = random.Random(seed)
    hand = in_play(random_rules(rng), rng, cards=rng.choice([0, 1, 2, 7, 22]))
    order = order_of(hand.contract, hand.rules)
    table = Table.seen_in(hand.view(hand.to_act), order)
    holdings = [order.masks(hand.holding(seat)) for seat in Seat]
    winners = play_out(table, holdings, order.masks(hand.discards))
    done, won = len(hand.books), hand.books_won(hand.bidder)
    unclaimed = 13 - won - hand.books_won(hand.bidder.left)
    books = won + bidders_books(winners, table.bidder, unclaimed, hand.rules)
    hand = by_rule_of_thumb(hand)
    assert [list(Seat)[seat] for seat in winners] == [book.winner for book in hand.books[done:]]
    assert books == hand.result.bidder_books


@pytest.mark.parametrize("seed", range(25))
def test_a_play_out_from_the_first_lead_counts_the_books_as_the_table_does(seed):
    rng = random.Random(seed)
    hand = in_play(random_rules(rng), rng, cards=0)
    order, bidder = order_of(hand.contract, hand.rules), list(Seat).index(hand.bidder)
    holdings = [order.masks(hand.holding(seat)) for seat in Seat]
    books = play_whole_hand(hand.view(None), order, bidder, holdings, order.masks(hand.discards))
    hand = by_rule_of_thumb(hand)
    assert books == hand.result.bidder_books


@pytest.mark.parametrize("seed", range(30))
def test_a_guess_at_the_unseen_cards_fits_all_that_has_been_seen(seed):
    rng = random.Random(seed)
    hand = in_play(random_rules(rng), rng, cards=rng.randrange(45))
    view, order = hand.view(hand.to_act), order_of(hand.contract, hand.rules)
    played = {card for book in (*hand.books, hand.book) for card in book.cards}
    guesser = Guesser(view, order, rng)
    for guess in [guesser.guess() for _ in range(5)]:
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
    order = order_of(hand.contract, hand.rules)
    guesser = Guesser(hand.view("South"), order, random.Random(1))
    deals = [guesser.guess() for _ in range(100)]
    # An even share of the ten unseen spades would be about three.
    assert sum(deal[1][0].bit_count() for deal in deals) > 4.5 * 100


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
    # The coach passes too, so give the search bad advice to overrule.
    assert choose_call(hand.view("North"), Bid.parse("7 No Trump"), random.Random(1), 60) is PASS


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


def whole_hands(view):
    return WholeHands(view, stakes_of(view.rules, Score.seen_in(view)), random.Random(1).random)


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


def test_search_declares_better_than_it_is_advised_to():
    view = holding(TWELVE_ON_TOP, "3 Uptown", "P", "P", "P")
    advised = Contract.parse("3 Uptown in Clubs")
    assert str(choose_contract(view, advised, random.Random(1), 60)) == "3 Uptown in Spades"


def test_search_declares_the_direction_that_its_partner_bid():
    deal = "N:AK2.AK2.AK2.AK32 QJ3.QJ3.QJ3.QJ54 T94.T94.T954.T96 8765.8765.876.87"
    for way in ("Uptown", "Downtown"):
        hand = after(Hand.start(deal), "P", f"3 {way}", "P", "4 No Trump")
        assert str(search(hand.view("North"), 100)) == f"4 No Trump {way}"


@pytest.mark.parametrize(("call", "ranks"), [("4 Uptown", "KQJ"), ("4 Downtown", "234")])
def test_a_seat_that_bid_is_dealt_cards_to_suit(call, ranks):
    hands = whole_hands(holding("AS 9S 8S 7S AH 9H 8H 9D 8D 7D 9C 8C 7C", call))
    easts = [deck()[at] for _ in range(300) for at in hands.dealer.deal().holdings[1]]
    # An even share of those twelve cards would be four.
    assert sum(str(card)[0] in ranks for card in easts) > 4.25 * 300


@pytest.mark.parametrize("seed", range(20))
def test_a_deal_for_the_auction_has_every_card_once_and_mine_where_they_are(seed):
    rng = random.Random(seed)
    hand = Hand.start(rules=random_rules(rng), rng=rng)
    for _ in range(rng.randrange(4)):
        hand = hand.apply(rng.choice(hand.legal_actions()[:3]))
    view, cards = hand.view(hand.to_act), deck(rules=hand.rules)
    guess = whole_hands(view).dealer.deal()
    assert sorted(itertools.chain(*guess.holdings, guess.kitty)) == list(range(len(cards)))
    assert len(guess.kitty) == hand.rules.kitty
    assert {cards[at] for at in guess.holdings[list(Seat).index(view.seat)]} == set(view.holding)


def test_a_higher_bid_is_expected_to_shut_the_later_seats_out():
    hands = whole_hands(holding("AS 9S 8S 7S AH 9H 8H 9D 8D 7D 9C 8C 7C"))
    low, high = (hands.plan(Bid.parse(bid), None) for bid in ("1 Uptown", "5 Uptown"))
    kept = collections.Counter()
    for guess in [hands.dealer.deal() for _ in range(100)]:
        for plan in (low, high):
            hands.trial(plan, guess)
            kept[plan] += guess.ends[plan.turn].bidder == 1
    assert kept[low] < 30 < 70 < kept[high]


@pytest.mark.parametrize("after_kitty", [False, True])
def test_an_opponents_contract_follows_the_kitty_only_where_the_table_shows_it_first(after_kitty):
    mine = "2S 3S 4S 2H 3H 4H 2D 3D 4D 2C 3C 4C"
    view = holding(mine, "P", "P", "4 Uptown", jokers=2, kitty=6, declare_after_kitty=after_kitty)
    hands = whole_hands(view)
    plan, changed = hands.plan(PASS, None), 0
    for _ in range(30):
        guess = hands.dealer.deal()
        hands.trial(plan, guess)
        # Trade the kitty for cards of partner's, which West cannot see either.
        guess.kitty, guess.holdings[2][:6] = guess.holdings[2][:6], guess.kitty
        hands.trial(plan, guess)
        changed += len(guess.books) > 1
    assert bool(changed) is after_kitty


def test_search_as_dealer_passes_against_advice_only_where_the_hand_goes_on():
    junk, advised = "9S 8S 7S 6S 9H 8H 7H 9D 8D 7D 9C 8C 7C", Bid.parse("7 No Trump")
    for first, expected in [("P", Bid), ("6 Uptown", type(PASS))]:
        view = holding(junk, first, "P", "P", min_bid=6)
        assert isinstance(choose_call(view, advised, random.Random(1), 30), expected)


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


@pytest.mark.parametrize("seed", range(30))
def test_an_ending_is_solved_on_guesses_that_the_referee_accepts(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    if seed % 2:  # The rules about dead jokers say who cannot hold one.
        rules = SIX_CARD_KITTY.replace(no_trump_jokers="first-void", lead_dead_joker=False)
    hand = Hand.start(rules=rules, rng=rng)
    hand = hand.apply(hand.legal_actions()[-1])
    while len(hand.books) < 9 or rng.random() < 0.6 * (len(hand.books) < 11):
        hand = hand.apply(rng.choice(hand.legal_actions()))
    view, order = hand.view(hand.to_act), order_of(hand.contract, rules)
    endings = Endings(view, order, Guesser(view, order, rng))
    for _ in range(10):
        assert tuple(endings.books_by_card()) == view.legal_cards()


@pytest.mark.parametrize("seed", range(10))
def test_an_ending_guessed_rightly_has_the_solvers_answer(seed):
    rng = random.Random(seed)
    hand = in_play(random_rules(rng), rng, cards=33 + seed)
    order = order_of(hand.contract, hand.rules)

    class Peeker:
        def guess(self):
            return [order.masks(cards) for cards in (*map(hand.holding, Seat), hand.discards)]

    assert Endings(hand.view(hand.to_act), order, Peeker()).books_by_card() == solver.solve(hand)


def test_an_unseen_dead_joker_is_guessed_to_be_in_more_places_than_one():
    deal = "N:AK9.AK9.AK9.AK9 QJT.QJT.QJT.QJT 876.876.876.876 543.543.543.543 2.2.2.2.BL"
    hand = after(Hand.start(deal, rules=SIX_CARD_KITTY), "P", "P", "P", "4 No Trump", "Uptown")
    hand = hand.discard("2S 2H 2D 2C BJ LJ").apply("AS")
    order = order_of(hand.contract, hand.rules)
    guesser = Guesser(hand.view("East"), order, random.Random(1))
    guesses = [guesser.guess() for _ in range(60)]
    # Not with the bidder, who would have laid it down.
    assert {at for guess in guesses for at in range(5) if guess[at][DEAD]} == {2, 3, 4}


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


def run(results, samples=100):
    """Race options whose results go round and round."""
    deals = itertools.count()
    options = range(len(results))
    return race(
        options,
        lambda at, n: results[at][n % len(results[at])],
        deals.__next__,
        samples,
        Pace(1, 7, 32, 2.0),
    )


def test_the_first_option_wins_a_tie():
    assert run([[0.5], [0.5], [0.5]]) == 0
    assert run([[0.3, 0.0], [0.1, 0.2]]) == 0  # The second is ahead only by rounding.


def test_the_first_option_wins_unless_another_is_clearly_better():
    assert run([[0.0, 1.0], [1.0, 0.01]]) == 0
    assert run([[0.0, 1.0], [0.01, 1.0]]) == 1
    assert run([[0.0], [1.0], [0.5]], samples=1) == 1


@pytest.mark.parametrize("cards", [None, 0], ids=["bidding", "playing"])
def test_ctrl_c_stops_a_search(cards):
    rng = random.Random(1)
    hand = Hand.start(rng=rng) if cards is None else in_play(HouseRules(), rng, cards)
    rng.random = pressing_ctrl_c(iter(rng.random, None), 900)  # Some deals into the race.
    with pytest.raises(KeyboardInterrupt) as stopped:
        SearchPlayer(rng)(hand.view(hand.to_act))
    assert "race" in [entry.name for entry in stopped.traceback]


def test_a_player_shared_by_threads_lays_down_no_card_of_another_tables():
    player = SearchPlayer(random.Random(1), samples=1)
    start = Hand.start(WITH_KITTY, rules=SIX_CARD_KITTY)
    here = after(start, "4 Uptown", "P", "P", "P", "Spades")
    elsewhere = after(start, "P", "4 Uptown", "P", "P", "Spades").view("South")

    def switch_threads(frame, event, _):
        """Let the other table have the player before every line that touches its plan."""
        if frame.f_code is not SearchPlayer._discard.__code__:
            return None
        player(elsewhere)
        return switch_threads

    before = sys.gettrace()
    sys.settrace(switch_threads)
    try:
        while here.phase is Phase.DISCARDING:
            here = here.apply(player(here.view("East")))
    finally:
        sys.settrace(before)
    assert len(here.discards) == 6
