"""The computer players, and whole games between them."""

import itertools
import pickle
import random

import pytest

from bidwhist import (
    PASS,
    Bid,
    BidWhistError,
    Game,
    Hand,
    HouseRules,
    IllegalAction,
    Phase,
    Reason,
    RulesError,
    Scoreboard,
    Seat,
    View,
    coach,
    deck,
)
from bidwhist._tactics.following import follow
from bidwhist._tactics.leading import lead
from bidwhist._tactics.order import order_of
from bidwhist._tactics.table import Table
from bidwhist.players import CoachPlayer, RandomPlayer, SearchPlayer, play_game
from bidwhist.players._guessing import guesses
from bidwhist.players._overcalling import overcall
from bidwhist.players._playout import bidders_books, play_out, play_whole_hand

PRESETS = HouseRules.presets()
COACH = CoachPlayer()


class Tenfold:
    name = "tenfold"

    def points(self, result):
        return 10 * result.bidder_points - 1, 10 * result.defender_points


NUMBERS = {
    "no_trump_multiplier": [1, 2, 5],
    "boston_multiplier": [1, 4],
    "win_at": [None, 1, 5, 21, 10**50],
    "lose_at": [None, -1, -7, -(10**50)],
    "hand_limit": [None, 1, 4],
    "min_bid": [1, 1, 3, 4, 7],
    "min_no_trump_bid": [None, 1, 2, 5],
    "max_bid": [7, 7, 5, 1],
    "boston_points": [None, 1, 13],
    "time_limit": [None, 1, 15],
    "walkover_points": [0, 5],
    "custom_scoring": [None, None, Tenfold()],
}


def random_table(rng):
    while True:
        keywords = {
            option.name: rng.choice(NUMBERS.get(option.name) or option.choices)
            for option in HouseRules.options()
        }
        if keywords["kitty"] or keywords["jokers"]:
            keywords["kitty"] = 4 + keywords["jokers"]
        try:
            return HouseRules(**keywords)
        except RulesError:
            continue


def in_play(rules, rng, cards):
    """Give a hand with a random contract, after some random cards."""
    hand = Hand.start(rules=rules, rng=rng, dealer=rng.choice(list(Seat)))
    hand = hand.apply(rng.choice(hand.legal_actions()[1:]))
    while hand.phase is not Phase.PLAYING or 4 * len(hand.books) + len(hand.book.cards) < cards:
        hand = hand.apply(rng.choice(hand.legal_actions()))
    return hand


@pytest.mark.parametrize("seed", range(25))
def test_no_player_makes_an_illegal_move_at_any_table(seed):
    rng = random.Random(seed)
    game = Game.start(rules=random_table(rng), rng=rng)
    players = [RandomPlayer(rng), COACH, COACH, SearchPlayer(rng, samples=1)]
    for _ in range(2):
        while game.to_act:
            view = game.view(game.to_act)
            action = rng.choice(players)(view)
            assert action in view.legal_actions()
            game = game.apply(action)
        game = game if game.outcome else game.next_hand(rng=rng)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_table_of_coaches_finishes_its_games(preset):
    for seed in range(3):
        game = play_game([COACH] * 4, rules=PRESETS[preset], rng=random.Random(seed), max_hands=40)
        assert game.phase is Phase.GAME_OVER


def test_the_coach_player_does_what_the_coach_advises():
    hand = Hand.start(rules=PRESETS["six-card-kitty"], rng=random.Random(1))
    while hand.to_act:
        view = hand.view(hand.to_act)
        assert COACH(view) == coach.advise(view).action
        hand = hand.apply(COACH(view))


def test_the_random_player_takes_every_legal_action_sooner_or_later():
    view, player = Hand.start().view("East"), RandomPlayer(random.Random(1))
    assert {player(view) for _ in range(400)} == set(view.legal_actions())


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
    hand = in_play(random_table(rng), rng, cards=rng.choice([0, 1, 2, 7, 22]))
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
    hand = in_play(random_table(rng), rng, cards=0)
    order, bidder = order_of(hand.contract, hand.rules), list(Seat).index(hand.bidder)
    holdings = [order.masks(hand.holding(seat)) for seat in Seat]
    books = play_whole_hand(hand.view(None), order, bidder, holdings, order.masks(hand.discards))
    hand = by_rule_of_thumb(hand)
    assert books == hand.result.bidder_books


@pytest.mark.parametrize("seed", range(30))
def test_a_guess_at_the_unseen_cards_fits_all_that_has_been_seen(seed):
    rng = random.Random(seed)
    hand = in_play(random_table(rng), rng, cards=rng.randrange(45))
    view, order = hand.view(hand.to_act), order_of(hand.contract, hand.rules)
    played = {card for book in (*hand.books, hand.book) for card in book.cards}
    for guess in itertools.islice(guesses(view, order, rng), 5):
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
    deals = itertools.islice(guesses(hand.view("South"), order, random.Random(1)), 100)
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
    assert overcall(hand.view("North"), Bid.parse("7 No Trump"), random.Random(1), 60) is PASS


def test_one_seed_gives_one_game():
    def game():
        players = [SearchPlayer(random.Random(1), samples=2), RandomPlayer(random.Random(2))] * 2
        return play_game(players, rules=PRESETS["six-card-kitty"], rng=random.Random(3))

    assert game() == game()


@pytest.mark.parametrize("player", [RandomPlayer(), COACH, SearchPlayer(samples=3)], ids=repr)
def test_a_pickled_player_carries_on_as_the_original_does(player):
    hand = Hand.start(rules=PRESETS["six-card-kitty"], rng=random.Random(4))
    for action in ["4 Uptown", "pass", "pass", "pass", "Clubs"]:
        hand = hand.apply(action)
    while len(hand.books) < 2:
        twin, view = pickle.loads(pickle.dumps(player)), hand.view(hand.to_act)
        action = player(view)
        assert twin(view) == action
        hand = hand.apply(action)


@pytest.mark.parametrize("player", [RandomPlayer(), COACH, SearchPlayer()], ids=repr)
def test_a_player_refuses_to_move_out_of_turn(player):
    with pytest.raises(IllegalAction) as refused:
        player(Hand.start().view("North"))
    assert refused.value.reason is Reason.NOT_YOUR_TURN


def test_each_player_is_shown_only_its_own_view_and_only_on_its_turn():
    shown = []

    def spy(seat):
        def player(view):
            shown.append((type(view), view.seat is seat is view.to_act))
            return str(COACH(view))

        return player

    game = play_game([spy(seat) for seat in Seat], rng=random.Random(1))
    assert shown == [(View, True)] * sum(len(hand.history) for hand in game.hands)


def test_a_game_that_nobody_bids_in_stops_at_max_hands():
    calls = []
    with pytest.raises(BidWhistError, match="not over after 3 hands"):
        play_game([lambda view: calls.append(view) or PASS] * 4, max_hands=3)
    assert len(calls) == 3 * 4


class Nothing:
    name = "nothing"

    def points(self, result):
        return 0, 0


@pytest.mark.parametrize(
    ("player", "keywords", "words"),
    [
        (COACH, {"min_bid": 6, "win_at": 7}, "Both teams are sinking .* no lose_at"),
        (lambda view: PASS, {}, "Everyone passed in 30 of them.* players who bid"),
        (COACH, {"win_at": 1000}, "The score is .* a nearer end"),
        (COACH, {"hand_limit": 2, "custom_scoring": Nothing()}, "level past its hand_limit"),
    ],
)
def test_a_game_that_does_not_end_is_told_the_true_cause(player, keywords, words):
    rules = HouseRules(lose_at=None, two_set_rule=False, **keywords)
    with pytest.raises(BidWhistError, match=words):
        play_game([player] * 4, rules=rules, rng=random.Random(1), max_hands=30)


@pytest.mark.parametrize("after_kitty", [False, True])
def test_an_overcall_is_played_out_with_the_kitty_seen_only_where_the_table_allows(
    after_kitty, monkeypatch
):
    rules = HouseRules(jokers=2, kitty=6, declare_after_kitty=after_kitty)
    deal = "N:AK9.AK9.AK9.AK9 QJT.QJT.QJT.QJT 876.876.876.876 543.543.543.543 2.2.2.2.BL"
    hand = Hand.start(deal, rules=rules).apply("1 Uptown").apply("pass").apply("pass")
    trumps = set()

    def spy(view, guess, bidder, contract):
        if bidder is Seat.NORTH and contract.bid == Bid.parse("2 Uptown"):
            trumps.add(contract.trump)
        return 7

    monkeypatch.setattr("bidwhist.players._overcalling._books", spy)
    overcall(hand.view("North"), Bid.parse("2 Uptown"), random.Random(1), 20)
    # North's suits are all alike, so only the kitty can make one better than the first.
    assert (len(trumps) > 1) is after_kitty


@pytest.mark.parametrize(
    "keywords",
    [
        {"no_trump_multiplier": 10**99},
        {"no_trump_multiplier": 10**100 - 1, "boston_multiplier": 10**100 - 1},
        {"boston_multiplier": 10**99, "set_scoring": "defenders-gain"},
        {"boston_points": 10**100 - 1, "boston_multiplier": 10**99, "time_limit": 10**100 - 1},
        {"win_at": 10**100 - 1, "lose_at": 1 - 10**100, "hand_limit": 10**100 - 1},
    ],
    ids=" ".join,
)
def test_the_largest_numbers_that_a_table_may_have_stop_no_player(keywords):
    for seed in range(8):
        hand = Hand.start(rules=HouseRules(**keywords), rng=random.Random(seed))
        player = COACH if seed else SearchPlayer(random.Random(seed), samples=2)
        while hand.to_act and not hand.books:
            view = hand.view(hand.to_act)
            assert len(str(coach.advise(view))) < 2000
            hand = hand.apply(player(view))


def test_a_score_too_long_to_take_over_from_paper_still_gets_advice():
    rules = HouseRules(no_trump_multiplier=9 * 10**99, win_at=None, hand_limit=9)
    board = Scoreboard(rules=rules).record("NS", "1 No Trump", 7).record("NS", "1 No Trump", 7)
    view = Game.start(scoreboard=board).view("East")
    assert coach.advise(view).action in view.legal_actions()


def test_a_game_may_end_on_its_last_allowed_hand():
    rules = HouseRules(win_at=1, lose_at=-1, dealer_must_bid=True)
    game = play_game([COACH] * 4, rules=rules, rng=random.Random(1), max_hands=1)
    assert game.scoreboard != Scoreboard(rules=rules)
    assert game.outcome is not None


def test_an_illegal_action_names_the_player_who_chose_it():
    with pytest.raises(IllegalAction) as refused:
        play_game([COACH, lambda view: "AS", COACH, COACH])
    assert "East's player" in refused.value.__notes__[0]


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: play_game([COACH] * 3), BidWhistError, "four players"),
        (lambda: play_game([COACH] * 5), BidWhistError, "not 5"),
        (lambda: play_game(COACH), TypeError, "a list of four"),
        (lambda: play_game([COACH, COACH, "me", COACH]), TypeError, "South's player"),
        (lambda: play_game([CoachPlayer] * 4), TypeError, r"CoachPlayer\(\)"),
        (lambda: play_game([COACH] * 4, max_hands=0), BidWhistError, "max_hands"),
        (lambda: play_game([COACH] * 4, max_hands=True), TypeError, "max_hands"),
        (lambda: play_game([COACH] * 4, rules="home"), TypeError, "HouseRules"),
        (lambda: play_game([COACH] * 4, rng=1), TypeError, "rng"),
        (lambda: RandomPlayer(1), TypeError, "rng"),
        (lambda: SearchPlayer(samples=0), BidWhistError, "samples"),
        (lambda: SearchPlayer(samples=2.5), TypeError, "samples"),
    ],
)
def test_bad_input_is_refused_by_name(call, error, words):
    with pytest.raises(error, match=words):
        call()


@pytest.mark.parametrize("lowest", [6, 7])
def test_coaches_finish_a_game_even_where_no_hand_is_worth_the_lowest_bid(lowest):
    game = play_game([CoachPlayer()] * 4, rules=HouseRules(min_bid=lowest), rng=random.Random(0))
    assert len(game.hands) < 50
