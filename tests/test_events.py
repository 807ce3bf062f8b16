"""A hand as a list of things that happened."""

import collections
import itertools
import json
import pickle
import random
import re

import pytest
from hypothesis import given
from support import (
    FIFTY_FOUR,
    ONE_SUIT_EACH,
    WITH_KITTY,
    after,
    played_out,
    seeds,
    states_of_a_game,
    won_by_east,
)

from bidwhist import PASS, BidWhistError, Card, Game, Hand, HouseRules, Seat, Team, events
from bidwhist.events import (
    BookWon,
    Called,
    Declared,
    Discarded,
    GameOver,
    HandOver,
    KittyBookWon,
    KittyShown,
    KittyTaken,
    Played,
)

WATCHERS = [*Seat, None]
KITTY = "2S 2H 2D 2C BJ LJ"
DISCARDS = "2S 2D 2C 3H 4H 5H"
HEARTS = Declared("East", "4 Uptown in Hearts")


def with_kitty(**keywords):
    return won_by_east("4 Uptown", WITH_KITTY, FIFTY_FOUR.replace(**keywords))


def since_the_auction(state, seat):
    return list(events.seen(state.view(seat))[4:])


def test_nothing_has_happened_before_the_first_call():
    assert events.seen(Game.start().view("East")) == ()


def test_a_hand_is_its_calls_its_contract_and_its_cards_with_each_book_after_its_fourth():
    hand = after(won_by_east("4 Uptown"), "Spades", "AH", "AD", "AC", "2S", "AS")
    assert events.seen(hand.view("West")) == (
        Called("East", "4 Uptown"),
        Called("South", PASS),
        Called("West", PASS),
        Called("North", PASS),
        Declared("East", "4 Uptown in Spades"),
        Played("East", "AH"),
        Played("South", "AD"),
        Played("West", "AC"),
        Played("North", "2S"),
        BookWon("North", "4 Uptown in Spades; East: AH AD AC 2S"),
        Played("North", "AS"),
    )


def test_four_passes_end_the_hand_with_no_result():
    assert since_the_auction(after(Game.start(), *[PASS] * 4), "North") == [HandOver(None)]


def test_only_the_bidder_sees_the_kitty_and_the_discards():
    hand = with_kitty().apply("Hearts").discard(DISCARDS)
    assert since_the_auction(hand, "East") == [
        HEARTS,
        KittyTaken("East", KITTY),
        *(Discarded("East", card) for card in DISCARDS.split()),
        KittyBookWon("EW"),
    ]
    for other in ("West", "North", None):
        assert since_the_auction(hand, other) == [
            HEARTS,
            KittyTaken("East", ()),
            *[Discarded("East", None)] * 6,
            KittyBookWon("EW"),
        ]


def test_a_shown_kitty_is_shown_once_the_contract_is_named_and_then_taken_unseen():
    hand = with_kitty(show_kitty="always")
    assert since_the_auction(hand, "North") == []
    assert since_the_auction(hand.apply("Hearts"), "North") == [
        HEARTS,
        KittyShown(KITTY),
        KittyTaken("East", ()),
    ]


def test_a_bidder_who_declares_after_the_kitty_takes_it_first():
    hand = with_kitty(declare_after_kitty=True, show_kitty="always")
    assert since_the_auction(hand, "East") == [KittyTaken("East", KITTY)]
    assert since_the_auction(hand.apply("Hearts"), "North") == [
        KittyTaken("East", ()),
        HEARTS,
        KittyShown(KITTY),
    ]


def test_a_kitty_shown_only_with_trumps_stays_down_in_no_trump():
    hand = won_by_east("4 No Trump", WITH_KITTY, FIFTY_FOUR.replace(show_kitty="trump-only"))
    kinds = map(type, since_the_auction(hand.apply("Uptown"), "East"))
    assert list(kinds) == [Declared, KittyTaken]


def test_a_table_without_a_kitty_has_no_event_about_one():
    rules = HouseRules(show_kitty="always", declare_after_kitty=True)
    hand = won_by_east("4 Uptown", rules=rules).apply("Hearts")
    assert since_the_auction(hand, "East") == [HEARTS]


def test_a_kitty_book_that_goes_with_the_first_book_follows_it():
    hand = with_kitty(kitty_book="first-book").apply("Spades").discard(DISCARDS)
    assert since_the_auction(hand, None)[-1] == Discarded("East", None)
    assert since_the_auction(after(hand, "AH", "AD", "AC", "3S", "AS"), None)[-3:] == [
        BookWon("North", "4 Uptown in Spades; East: AH AD AC 3S"),
        KittyBookWon("NS"),
        Played("North", "AS"),
    ]


def test_the_hand_that_wins_a_game_ends_it_but_a_lone_hand_ends_no_game():
    boston = HandOver("4 Uptown, 13 books: +7 to 0")
    game = played_out(won_by_east("4 Uptown", start=Game.start).apply("Hearts"))
    assert events.seen(game.view("North"))[-2:] == (boston, GameOver(game.outcome))
    assert events.seen(game.hand.view("North"))[-1] == boston


def test_a_forfeit_ends_the_game_and_leaves_the_hand_unfinished():
    game = Game.start().apply("3 Uptown").forfeit("NS")
    assert events.seen(game.view("West")) == (Called("East", "3 Uptown"), GameOver(game.outcome))


def test_time_ends_the_game_after_the_hand():
    game = Game.start(ONE_SUIT_EACH, rules=HouseRules(win_at=21))
    game = played_out(after(game, "1 Uptown", PASS, PASS, PASS, "Hearts"))
    timed = game.call_time()
    assert events.seen(timed.view(None)) == (*events.seen(game.view(None)), GameOver(timed.outcome))


@given(seeds)
def test_within_a_hand_earlier_events_are_the_start_of_later_ones(seed):
    states = states_of_a_game(seed)
    seat = random.Random(seed).choice([*WATCHERS, states[4].hand.bidder])
    told = [(len(game.hands), events.seen(game.view(seat))) for game in states]
    for (hand, earlier), (next_hand, later) in itertools.pairwise(told):
        if hand == next_hand:
            assert later[: len(earlier)] == earlier
            assert len(later) > len(earlier), "Every move is an event."
        else:
            assert later == ()


@given(seeds)
def test_events_name_only_cards_that_were_played_or_that_the_seat_was_shown(seed):
    for game in states_of_a_game(seed, hands=1)[::3]:
        hand, rules = game.hand, game.rules
        plays = [move.action for move in hand.history if isinstance(move.action, Card)]
        public = set(plays[len(hand.discards) :])
        if hand.contract and rules.show_kitty in ("always", hand.contract.trump and "trump-only"):
            public |= set(hand.deal.kitty)
        for seat in WATCHERS:
            known = set(public)
            if seat and seat is hand.bidder and (hand.contract or rules.declare_after_kitty):
                known |= {*hand.deal.kitty, *hand.discards}
            sent = json.dumps([event.to_dict() for event in events.seen(game.view(seat))])
            assert set(re.findall(r'"([2-9TJQKA][SHDC]|BJ|LJ)"', sent)) == set(map(str, known))


@given(seeds)
def test_events_are_the_same_wherever_the_hidden_cards_lie(seed):
    rng = random.Random(seed)
    for game in rng.sample(states_of_a_game(seed, hands=1), 4):
        for seat in WATCHERS:
            view = game.hand.view(seat)
            assert events.seen(view.sample(rng).view(seat)) == events.seen(view)


@given(seeds)
def test_a_program_that_knows_no_rule_can_keep_the_table_from_the_events(seed):
    rng = random.Random(seed)
    for game in states_of_a_game(seed)[::5]:
        seat = rng.choice([*Seat, game.hand.bidder or Seat.NORTH])
        holding, table, books = set(game.hand.deal.holding(seat)), [], collections.Counter()
        for event in events.seen(game.view(seat)):
            match event:
                case KittyTaken(_, cards):
                    holding |= set(cards)
                case Discarded(_, card):
                    holding -= {card}
                case Played(_, card):
                    holding -= {card}
                    table.append(card)
                case BookWon(winner, book):
                    assert tuple(table) == book.cards
                    books[winner.team] += 1
                    table = []
                case KittyBookWon(team):
                    books[team] += 1
        hand = game.hand
        assert holding == set(hand.holding(seat))
        assert tuple(table) == (hand.book.cards if hand.book else ())
        assert [books[team] for team in Team] == [hand.books_won(team) for team in Team]


FORFEITED = Game.start().forfeit("NS").outcome
SET = "2 Downtown, 6 books: -2 to +1"
EACH_KIND = [
    (Called("E", "3 up"), "East bids 3 Uptown.", "called", {"seat": "east", "call": "3 Uptown"}),
    (Called("E", "pass"), "East passes.", "called", {"seat": "east", "call": "Pass"}),
    (
        HEARTS,
        "East declares 4 Uptown in Hearts.",
        "declared",
        {"seat": "east", "contract": "4 Uptown in Hearts"},
    ),
    (
        KittyShown("2S BJ"),
        "The kitty is shown: the two of spades and the big joker.",
        "kitty-shown",
        {"cards": ["2S", "BJ"]},
    ),
    (KittyTaken("E", ()), "East takes the kitty.", "kitty-taken", {"seat": "east", "cards": []}),
    (
        KittyTaken("E", "2S BJ"),
        "East takes the kitty: the two of spades and the big joker.",
        "kitty-taken",
        {"seat": "east", "cards": ["2S", "BJ"]},
    ),
    (Discarded("E", None), "East discards a card.", "discarded", {"seat": "east", "card": None}),
    (
        Discarded("E", "TS"),
        "East discards the ten of spades.",
        "discarded",
        {"seat": "east", "card": "TS"},
    ),
    (
        KittyBookWon("EW"),
        "The discards count as a book for East-West.",
        "kitty-book-won",
        {"team": "east-west"},
    ),
    (Played("W", "AC"), "West plays the ace of clubs.", "played", {"seat": "west", "card": "AC"}),
    (
        HandOver(None),
        "Everyone passed, so the hand is thrown in and nobody scores.",
        "hand-over",
        {"result": None},
    ),
    (
        HandOver(SET),
        "The bidders are set at 2 Downtown with 6 books: bidders -2, defenders +1.",
        "hand-over",
        {"result": HandOver(SET).result.to_dict()},
    ),
    (
        GameOver(FORFEITED),
        "East-West won because North-South forfeited.",
        "game-over",
        {"outcome": {"winner": "east-west", "endings": ["forfeit"]}},
    ),
]


@pytest.mark.parametrize(("event", "sentence", "name", "fields"), EACH_KIND)
def test_an_event_is_a_value_with_a_sentence_and_json(event, sentence, name, fields):
    assert str(event) == sentence
    assert event.to_dict() == {"event": name, **fields}
    assert {pickle.loads(pickle.dumps(event))} == {event}


def test_a_kitty_is_the_same_in_whatever_order_it_is_given():
    assert KittyShown("BJ 2S") == KittyShown("2S BJ")
    assert KittyTaken("E", "BJ 2S") == KittyTaken("E", "2S BJ")


def test_a_book_and_an_outcome_are_written_as_the_view_writes_them():
    view = played_out(won_by_east("4 Uptown", start=Game.start).apply("Hearts")).view("West")
    *_, book, hand, game = events.seen(view)
    data = view.to_dict()
    assert book.to_dict() == {"event": "book-won", "seat": "east", "book": data["books"][-1]}
    assert game.to_dict()["outcome"] == data["scoreboard"]["outcome"]
    assert str(book).startswith("East takes the book with the two of hearts: it is the only trump")
    assert str(hand) == "The bidders make 4 Uptown with 13 books: bidders +7, defenders 0."


@pytest.mark.parametrize(
    ("kind", "fields", "words"),
    [
        (BookWon, ("East", "4 Uptown in Spades; East: AH AD AC 2S"), "North takes the book"),
        (BookWon, ("East", "4 Uptown in Spades; East: AH"), "East has not won"),
        (KittyShown, ((),), "needs its cards"),
        (KittyTaken, ("East", "2S 2S"), "twice"),
        (Called, ("East", "9 Uptown"), "from 1 to 7"),
    ],
)
def test_an_event_cannot_hold_nonsense(kind, fields, words):
    with pytest.raises(BidWhistError, match=words):
        kind(*fields)


@pytest.mark.parametrize("state", [Game.start(), Hand.start()])
def test_events_come_from_a_view_and_never_from_what_knows_every_card(state):
    with pytest.raises(TypeError, match="must be a View"):
        events.seen(state)
