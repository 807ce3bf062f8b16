"""What holds of every game, at every table."""

import itertools
import pickle
import random

from hypothesis import given, settings
from support import ALL_BIDS, FIFTY_FOUR, random_action, seeds, states_of_a_game

from bidwhist import (
    PASS,
    Card,
    Deal,
    Hand,
    HouseRules,
    Phase,
    Seat,
    Suit,
    Team,
    deck,
    legal_bids,
    legal_cards,
    legal_contracts,
    score_hand,
)

ANY_DECLARATION = HouseRules(winner_declares="any-kind", downtown_aces="bidder-chooses")
EVERY_ACTION = [
    PASS,
    *ALL_BIDS,
    *(each for bid in ALL_BIDS[::3] for each in legal_contracts(bid, rules=ANY_DECLARATION)),
    *deck(rules=FIFTY_FOUR),
]


@given(seeds)
def test_no_card_is_lost_or_doubled(seed):
    for game in states_of_a_game(seed):
        hand = game.hand
        held = [card for seat in Seat for card in hand.holding(seat)]
        played = [card for book in (*hand.books, hand.book) if book for card in book.cards]
        picked_up = hand.contract or (hand.bidder and game.rules.declare_after_kitty)
        face_down = hand.discards if picked_up else hand.deal.kitty
        assert sorted(map(str, [*held, *played, *face_down])) == sorted(
            map(str, deck(rules=game.rules))
        )


@settings(max_examples=15)
@given(seeds)
def test_an_action_is_listed_exactly_when_it_is_taken_and_a_refusal_changes_nothing(seed):
    states = states_of_a_game(seed, hands=1)
    for game in states[:7] + states[7::6]:
        before, legal = pickle.dumps(game), game.legal_actions()
        assert {each for each in EVERY_ACTION if game.why_not(each) is None} == set(legal)
        assert len(set(legal)) == len(legal)
        assert all(game.apply(str(each), by=game.to_act) == game.apply(each) for each in legal)
        assert pickle.loads(before) == game


@settings(max_examples=15)
@given(seeds)
def test_undo_gives_the_state_before(seed):
    states = states_of_a_game(seed)
    for before, game in itertools.pairwise(states):
        undone = game.undo()
        assert undone == before != game
        assert (hash(undone), undone.scoreboard) == (hash(before), before.scoreboard)


@given(seeds)
def test_someone_can_always_act_and_every_hand_has_thirteen_books(seed):
    for game in states_of_a_game(seed, hands=3):
        hand = game.hand
        assert bool(game.legal_actions()) is (hand.phase is not Phase.HAND_OVER)
        if hand.result:
            assert sum(hand.books_won(team) for team in Team) == 13
            assert hand.result == score_hand(
                hand.contract, hand.books_won(hand.bidder), rules=game.rules
            )


@settings(max_examples=15)
@given(seeds)
def test_the_stateless_functions_agree_with_the_referee(seed):
    for game in states_of_a_game(seed):
        hand, rules = game.hand, game.rules
        if hand.phase is Phase.BIDDING:
            bids = legal_bids(
                over=hand.auction.high_bid, by_dealer=hand.to_act is hand.dealer, rules=rules
            )
            assert tuple(call for call in game.legal_actions() if call is not PASS) == bids
        if hand.phase is Phase.PLAYING:
            assert game.legal_actions() == legal_cards(
                hand.holding(hand.to_act), hand.book, rules=rules
            )
            assert hand.to_act is hand.book.to_play


def mirrored(card):
    return Card.parse(str(card).translate(str.maketrans("23456789TJQK", "KQJT98765432")))


@given(seeds)
def test_downtown_plays_as_uptown_with_two_to_king_mirrored(seed):
    rng = random.Random(seed)
    deal = Deal.shuffled(rng=rng)
    up = Hand.start(deal)
    down = Hand.start(Deal({seat: map(mirrored, deal.holding(seat)) for seat in Seat}))
    suit = rng.choice([None, *Suit])
    for high, low in [("1 up", "1 down") if suit else ("1 NT",) * 2, *[(PASS, PASS)] * 3]:
        up, down = up.apply(high), down.apply(low)
    up, down = up.apply(str(suit or "up")), down.apply(str(suit or "down"))
    while up.to_act:
        assert (down.to_act, set(down.legal_cards())) == (
            up.to_act,
            set(map(mirrored, up.legal_cards())),
        )
        card = random_action(up, rng)
        up, down = up.apply(card), down.apply(mirrored(card))
    assert down.result.bidder_books == up.result.bidder_books
