"""A seat is told all that it has seen, and nothing else."""

import json
import pickle
import random

import pytest
from hypothesis import given, settings
from support import (
    FIFTY_FOUR,
    MIXED,
    ONE_SUIT_EACH,
    WITH_KITTY,
    Scorer,
    after,
    flat_ten,
    played_out,
    seeds,
    states_of_a_game,
    texts,
    won_by_east,
)

from bidwhist import (
    PASS,
    Auction,
    Deal,
    Direction,
    Game,
    Hand,
    HouseRules,
    Phase,
    Reason,
    RecordError,
    Scoreboard,
    Seat,
    Suit,
    View,
    deck,
)

WATCHERS = [*Seat, None]


def discarded(**keywords):
    hand = won_by_east("4 Uptown", WITH_KITTY, FIFTY_FOUR.replace(**keywords))
    return hand.apply("Hearts").discard("2S 2D 2C 3H 4H 5H")


def test_a_seat_sees_its_own_cards_and_a_spectator_none():
    hand = Hand.start(MIXED)
    assert (hand.view("West").seat, hand.view("West").holding) == (Seat.WEST, hand.holding("West"))
    assert (hand.view(None).seat, hand.view(None).holding) == (None, ())
    assert repr(hand.view(None)) == "<View for a spectator, dealt by North: bidding, East to act>"
    assert hand.view("West") != hand.view("East") != hand.view(None)


def test_only_the_bidder_sees_the_kitty_and_only_once_it_is_picked_up():
    assert won_by_east("4 Uptown", WITH_KITTY, FIFTY_FOUR).view("East").kitty == ()
    assert Hand.start(WITH_KITTY, rules=FIFTY_FOUR).view(None).kitty == ()
    assert [bool(discarded().view(seat).kitty) for seat in WATCHERS] == [
        False,
        True,
        False,
        False,
        False,
    ]


def test_a_shown_kitty_waits_for_the_contract():
    rules = FIFTY_FOUR.replace(show_kitty="always", declare_after_kitty=True)
    hand = won_by_east("4 Uptown", WITH_KITTY, rules)
    assert (hand.view("East").kitty, hand.view("West").kitty) == (hand.deal.kitty, ())
    assert hand.apply("Hearts").view(None).kitty == hand.deal.kitty


def test_discards_stay_secret_even_from_partner_and_after_the_hand():
    hand = played_out(discarded(show_kitty="always"))
    assert (hand.view("East").discards, hand.view("East").history) == (hand.discards, hand.history)
    assert hand.view("West").discards == ()
    assert hand.view("West").history == hand.history[:5] + hand.history[11:]


def test_failing_to_follow_shows_a_void():
    hand = after(won_by_east("1 Uptown"), "Spades", "AH", "AD", "AC", "2S", "AS", "KH")
    voids = [texts(sorted(hand.view(None).voids(seat), key=str)) for seat in Seat]
    assert voids == ["Hearts", "Spades", "Hearts", "Hearts"]
    assert Hand.start().view(None).voids("North") == frozenset()


def test_a_joker_follows_trump_and_a_dead_one_led_shows_no_void():
    hand = after(discarded(), "BJ", "AD")
    assert (hand.view(None).voids("East"), hand.view(None).voids("South")) == (set(), {Suit.HEARTS})
    hand = won_by_east("4 NT", WITH_KITTY, FIFTY_FOUR).apply("up").discard("2S 2D 2C 3H 4H 5H")
    view = after(hand, "BJ", "AD", "AC").view(None)
    assert [view.voids(seat) for seat in Seat] == [set(), set(), set(), {Suit.DIAMONDS}]


def test_a_lone_hands_view_is_scored_from_nothing_and_is_never_the_end_of_a_game():
    hand = played_out(won_by_east("3 Uptown").apply("Hearts"))
    view = hand.view("North")
    assert (view.phase, view.scoreboard) == (Phase.HAND_OVER, Scoreboard().record("EW", "3 up", 13))
    assert view.why_not("AS").reason is Reason.WRONG_PHASE
    assert View.from_dict(view.to_dict()) == view


def test_a_spectator_never_has_the_turn():
    assert Hand.start().view(None).why_not(PASS).reason is Reason.NOT_YOUR_TURN


def told(refusal):
    return refusal and (
        type(refusal),
        str(refusal),
        vars(refusal),
        refusal.__traceback__,
        refusal.__context__,
    )


@settings(max_examples=15)
@given(seeds)
def test_a_view_agrees_with_its_game(seed):
    rng = random.Random(seed)
    for game in states_of_a_game(seed):
        seat, hand = rng.choice([*Seat, game.to_act or Seat.NORTH]), game.hand
        view, has_turn = game.view(seat), seat is game.to_act
        assert (view.phase, view.scoreboard, view.rules) == (
            game.phase,
            game.scoreboard,
            game.rules,
        )
        assert [view.cards_left(each) for each in Seat] == [
            len(hand.holding(each)) for each in Seat
        ]
        for name in ("legal_actions", "legal_cards", "legal_contracts"):
            assert getattr(view, name)() == (getattr(hand, name)() if has_turn else ())
        for action in (PASS, "7 NT", "hearts", "banana", rng.choice(deck())):
            assert told(view.why_not(action)) == told(game.why_not(action, by=seat))


def with_unseen_cards_swapped(hand, seat, rng):
    """Swap cards that the seat has not seen, judged from the rules and not from any view."""
    rules, contract = hand.rules, hand.contract
    seen = {card for book in (*hand.books, hand.book) if book for card in book.cards}
    seen |= set(hand.deal.holding(seat) if seat else ())
    picked_up = seat and seat is hand.bidder and (contract or rules.declare_after_kitty)
    shown = contract and rules.show_kitty in ("always", contract.trump and "trump-only")
    seen |= set(hand.deal.kitty if picked_up or shown else ())
    unseen = [card for card in deck(rules=rules) if card not in seen]
    swap = {}
    for suit in Suit:  # Within suits, so that every play stays legal.
        cards = [card for card in unseen if card.suit is suit]
        swap |= zip(cards, rng.sample(cards, len(cards)), strict=True)

    def swapped(cards):
        return [swap.get(card, card) for card in cards]

    deal = Deal({each: swapped(hand.deal.holding(each)) for each in Seat}, swapped(hand.deal.kitty))
    start = Hand.start(deal, dealer=hand.dealer, rules=rules)
    return after(start, *swapped(move.action for move in hand.history))


@settings(max_examples=15)
@given(seeds)
def test_nothing_that_a_seat_can_get_depends_on_what_it_cannot_see(seed):
    rng = random.Random(seed)
    states = states_of_a_game(seed, hands=1)
    for game in states[3:9] + states[9::8]:
        seat, hand = rng.choice([*WATCHERS, game.to_act]), game.hand
        view = hand.view(seat)
        for other in (with_unseen_cards_swapped(hand, seat, rng), view.sample(rng)):
            for telling in (
                lambda x: x,
                hash,
                repr,
                pickle.dumps,
                lambda x: json.dumps(x.to_dict()),
            ):
                assert telling(other.view(seat)) == telling(view)
            for action in [*rng.sample(deck(rules=FIFTY_FOUR), 8), PASS, "hearts"] if seat else []:
                assert told(other.why_not(action, by=seat)) == told(hand.why_not(action, by=seat))


def test_a_view_holds_no_way_back_to_the_deal():
    import gc

    reached, queue = {}, [discarded().view("West")]
    while queue:
        each = queue.pop()
        if id(each) not in reached and not isinstance(each, type):
            reached[id(each)] = each
            queue += gc.get_referents(each)
    assert any(isinstance(each, Auction) for each in reached.values())
    assert not any(
        isinstance(each, Hand | Deal | Game | random.Random) for each in reached.values()
    )


@settings(max_examples=15)
@given(seeds)
def test_a_view_survives_json_and_pickle(seed):
    rng, states = random.Random(seed), states_of_a_game(seed)
    for game in states[:8] + states[::-9]:
        view = game.view(rng.choice(WATCHERS))
        assert View.from_dict(json.loads(json.dumps(view.to_dict()))) == view
        assert pickle.loads(pickle.dumps(view)) == view


def test_a_view_with_custom_scoring_needs_its_scorer_back():
    scorer = Scorer(flat_ten)
    view = played_out(won_by_east("3 up", rules=HouseRules(custom_scoring=scorer))).view("N")
    assert View.from_dict(view.to_dict(), custom_scoring=scorer) == view
    assert pickle.loads(pickle.dumps(view)) == view
    with pytest.raises(RecordError, match="test scoring"):
        View.from_dict(view.to_dict())


def test_the_json_sorts_the_holding_for_the_contract():
    hand = won_by_east("4 Downtown", MIXED).apply("Clubs")
    assert hand.view("N").to_dict()["sorted_holding"][:5] == ["2C", "3C", "4C", "AS", "JS"]


def test_the_json_is_enough_to_draw_the_table():
    data = after(discarded(), "BJ", "3D", "3C", "3S", "AH").view("South").to_dict()

    def moves(text):
        return [
            dict(zip(("seat", "action"), each.split(":"), strict=True)) for each in text.split(",")
        ]

    cards = [f"{rank}D" for rank in "AKQJT987654"]
    assert data == {
        "format": "bidwhist-view",
        "version": 2,
        "seat": "south",
        "phase": "playing",
        "to_act": "south",
        "legal_actions": cards,
        "holding": cards,
        "sorted_holding": cards,
        "kitty": [],
        "discards": [],
        "discard_count": 6,
        "cards_left": {"north": 11, "east": 10, "south": 11, "west": 11},
        "voids": {"north": ["hearts"], "east": [], "south": ["hearts"], "west": ["hearts"]},
        "dealer": "north",
        "calls": moves("east:4 Uptown,south:Pass,west:Pass,north:Pass"),
        "high_bid": "4 Uptown",
        "bidder": "east",
        "contract": "4 Uptown in Hearts",
        "trump": "hearts",
        "direction": "uptown",
        "book": {"leader": "east", "plays": moves("east:AH"), "winner": "east"},
        "books": [
            {
                "leader": "east",
                "plays": moves("east:BJ,south:3D,west:3C,north:3S"),
                "winner": "east",
            }
        ],
        "books_won": {"north-south": 0, "east-west": 2},
        "result": None,
        "rules": FIFTY_FOUR.to_dict(),
        "scoreboard": Scoreboard(rules=FIFTY_FOUR).to_dict(),
    }


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda d: d.update(version=3), "newer"),
        (lambda d: d.pop("holding"), "'holding' is missing"),
        (lambda d: d.update(holding="AS"), "must be a list"),
        (lambda d: d["holding"].pop(), "No deal"),
        (lambda d: d["holding"].__setitem__(0, "BJ"), "twice"),
        (lambda d: d["holding"].__setitem__(0, "KH"), "must follow suit"),
        (lambda d: d.update(discards=["AS"]), "Cannot read the view"),
        (lambda d: d.update(kitty=["2S", "2H", "2D", "2C", "BJ", "LJ"]), "'kitty' has 6 items"),
        (lambda d: d.update(discard_count=10**9), "no turn for"),
        (lambda d: d.update(contract=None), "no turn for"),
        (lambda d: d.update(contract="5 Uptown in Hearts"), "does not fit"),
        (lambda d: d.update(to_act="west"), "'to_act' is 'west'"),
        (lambda d: d.update(phase="game-over"), "scoreboard does not fit"),
        (lambda d: d["rules"].update(win_at=9), "rules differ"),
    ],
)
def test_a_view_that_no_legal_hand_could_show_is_refused(damage, cause):
    data = after(discarded(), "BJ", "3D", "3C", "3S", "AH").view("South").to_dict()
    damage(data)
    with pytest.raises(RecordError, match=cause):
        View.from_dict(data)


def test_a_views_score_must_fit_its_hand():
    game = played_out(won_by_east("3 Uptown", start=Game.start).apply("Hearts"))
    for data, board in [
        (game.view("N").to_dict(), Scoreboard()),
        (game.undo().view("N").to_dict(), game.scoreboard),
    ]:
        with pytest.raises(RecordError, match="scoreboard does not fit"):
            View.from_dict(data | {"scoreboard": board.to_dict()})


@pytest.mark.parametrize(
    ("win_at", "hands", "phase"),
    [
        (21, [("NS", "3 Uptown", 13)], "hand-over"),  # The other team's line.
        (21, [("EW", "2 Uptown", 13)], "hand-over"),  # Another bid's.
        (21, [("EW", "3 Uptown", 13)], "game-over"),  # 7 points do not end this game.
        (8, [("EW", "1 Uptown", 7), ("EW", "3 Uptown", 13)], "hand-over"),  # 8 points do.
    ],
)
def test_a_finished_hand_must_be_the_last_line_and_end_the_game_if_that_does(win_at, hands, phase):
    rules = HouseRules(win_at=win_at)
    board = Scoreboard(rules=rules)
    for hand in hands:
        board = board.record(*hand)
    data = played_out(won_by_east("3 Uptown", rules=rules).apply("Hearts")).view("N").to_dict()
    with pytest.raises(RecordError, match="scoreboard does not fit"):
        View.from_dict(data | {"scoreboard": board.to_dict(), "phase": phase})


def test_a_view_with_a_card_too_many_is_refused():
    data = Hand.start(ONE_SUIT_EACH).view("North").to_dict()
    with pytest.raises(RecordError, match="No deal"):
        View.from_dict(data | {"holding": [*data["holding"], "AH"]})


def test_a_view_with_more_discards_than_were_laid_down_is_refused():
    hand = after(won_by_east("4 Uptown", WITH_KITTY, FIFTY_FOUR), "Hearts", "2S", "2D")
    data = hand.view("East").to_dict()
    with pytest.raises(RecordError, match="more discards"):
        View.from_dict(data | {"discard_count": 1})


def test_the_bidder_of_downtown_sees_low_cards_first_before_naming_trump():
    saved = won_by_east("4 Downtown").view("East").to_dict()
    assert " ".join(saved["sorted_holding"]) == "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"


def test_a_view_has_the_trump_the_direction_the_discard_count_and_the_sorted_cards():
    hand = won_by_east("4 Downtown", WITH_KITTY, FIFTY_FOUR)
    view = hand.view("North")
    assert (view.trump, view.direction, view.discard_count) == (None, None, 0)
    view = after(hand, "Hearts", "2C", "2D").view("North")
    assert (view.trump, view.direction, view.discard_count) == (Suit.HEARTS, Direction.DOWNTOWN, 2)
    assert texts(view.sorted_holding) == "AS 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"
