"""The encoding. People train on it, so the numbers written here must never be edited."""

import hashlib
import random
import re
from array import array
from pathlib import Path

import pytest
from support import (
    FIFTY_FOUR,
    MIXED,
    WITH_KITTY,
    Scorer,
    after,
    flat_ten,
    played_out,
    random_rules,
    states_of_a_game,
)

from bidwhist import (
    PASS,
    BidWhistError,
    Deal,
    Game,
    Hand,
    HouseRules,
    NotationError,
    Phase,
    Scoreboard,
    Seat,
    Suit,
    deck,
)
from bidwhist.encoding import ACTION_COUNT, OBSERVATION_SIZE, action_at, mask, number_of, observe

PAGE = (Path(__file__).parent.parent / "docs/encoding.md").read_text(encoding="utf-8")
ROWS = re.findall(r"^\| (\d+) \| (?:(\d+) . )?(\d+) \| `?(.*?)`? \| ?(.*?) ?\|$", PAGE, re.M)
PARTS = {name: (int(start), int(rows or 1) * int(size)) for start, rows, size, name, _ in ROWS}
HOLDS = {name: holds for *_, name, holds in ROWS}

CARDS = deck(rules=FIFTY_FOUR)
FIRST_RULE = 889


def filled(view, start=0, stop=FIRST_RULE):
    return {
        cell: value for cell, value in enumerate(observe(view)[:stop]) if value and cell >= start
    }


def test_the_sizes_never_change_and_the_manual_accounts_for_every_cell():
    assert (ACTION_COUNT, OBSERVATION_SIZE) == (91, 947)
    cells = [cell for start, size in PARTS.values() for cell in range(start, start + size)]
    assert cells == list(range(947))
    # The other tests read the layout from the manual, so this keeps both from moving together.
    layout = repr([(name, *PARTS[name], HOLDS[name] * (PARTS[name][0] > 898)) for name in PARTS])
    assert hashlib.sha256(layout.encode()).hexdigest()[:12] == "c068830de740"


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (0, "AS"),
        (12, "2S"),
        (13, "AH"),
        (37, "3D"),
        (51, "2C"),
        (52, "BJ"),
        (53, "LJ"),
        (54, "Pass"),
        (55, "1 Uptown"),
        (56, "1 Downtown"),
        (57, "1 No Trump"),
        (58, "2 Uptown"),
        (75, "7 No Trump"),
        (76, "4 Uptown in Spades"),
        (77, "4 Downtown in Spades"),
        (78, "4 Downtown in Spades, aces bad"),
        (79, "4 Uptown in Hearts"),
        (83, "4 Downtown in Diamonds"),
        (87, "4 Downtown in Clubs, aces bad"),
        (88, "4 No Trump Uptown"),
        (89, "4 No Trump Downtown"),
        (90, "4 No Trump Downtown, aces bad"),
    ],
)
def test_an_action_has_its_number_whether_or_not_the_table_allows_it(number, text):
    assert number_of(text) == number
    assert str(action_at(Hand.start().apply("4 Uptown").view("N"), number)) == text


def test_every_number_is_an_action_even_before_anyone_bids():
    view = Hand.start().view(None)
    assert [number_of(action_at(view, number)) for number in range(91)] == list(range(91))
    assert number_of("1 Uptown in Spades") == number_of("7 Uptown in Spades")


def test_what_is_no_action_number_or_view_is_refused():
    view = Hand.start().view("N")
    for number in (-1, 91):
        with pytest.raises(BidWhistError, match=f"from 0 to 90, not {number}"):
            action_at(view, number)
    with pytest.raises(NotationError):
        number_of("Spades")
    for wrong in (
        lambda: action_at(view, 1.0),
        lambda: action_at(view, True),
        lambda: action_at(Hand.start(), 1),
        lambda: number_of(3),
        lambda: observe(Hand.start()),
        lambda: mask(Game.start()),
    ):
        with pytest.raises(TypeError):
            wrong()


def test_a_kitty_hand_cell_by_cell():
    rules = FIFTY_FOUR.replace(downtown_aces="bad", win_at=7, hand_limit=4)
    board = Scoreboard(rules=rules, points={"NS": -2, "EW": 3}, sets={"NS": 1}, hands_played=2)
    game = after(Game.start(WITH_KITTY, scoreboard=board), "4 Downtown", PASS, PASS, PASS, "Hearts")
    game = after(game.discard("2C 2S AH KH QH JH"), "BJ", "AD", "AC", "AS", "2D", "3D")
    assert filled(game.view("East")) == pytest.approx(
        {
            **dict.fromkeys([*range(17, 26), 53], 1),  # Hearts from the ten down, and a joker.
            **dict.fromkeys([54 + 12, 54 + 25, 54 + 38, 54 + 51, 54 + 52, 54 + 53], 1),
            **dict.fromkeys([108 + 51, 108 + 12, 108 + 13, 108 + 14, 108 + 15, 108 + 16], 1),
            **{162 + card: n / 6 for n, card in enumerate([51, 12, 13, 14, 15, 16], 1)},
            **dict.fromkeys([216 + 52, 216 + 38, 270 + 26, 270 + 37, 324 + 39, 378 + 0], 1),
            **{432 + card: n / 52 for n, card in enumerate([52, 26, 39, 0, 38, 37], 1)},
            **dict.fromkeys([486 + 38, 540 + 37], 1),
            702: 1,
            706: 1,
            712: 1,  # East led diamonds, and the two is winning.
            719: 1,
            723: 1,
            727: 1,  # Nobody followed the joker with a heart.
            730: 2 / 13,
            732: 1,
            736: 1,
            741: 1,
            746: 1,  # In the play, with partner to act. The right dealt.
            747 + 11: 1,
            769: 1,
            791: 1,
            813: 1,
            835: 1,
            839 + 10: 1,
            860 + 5: 1,
            875: 0.03,
            876: -0.02,
            877: 3 / 7,
            880: 2 / 5,
            882: 0.1,
            883: 0.02,
            884: 2 / 4,
        }
    )


def test_the_home_rules_cell_by_cell():
    assert filled(Hand.start().view("N"), FIRST_RULE, 947) == pytest.approx(
        {889: 1, 890: 1, 896: 1, 897: 1, 899: 0.2, 900: 0.1, 903: 0.05, 904: -0.05, 907: 1 / 7}
        | dict.fromkeys([909, 910, 913, 915, 917, 919, 922, 925, 928, 931, 935, 937, 940, 943], 1)
        | {945: 1}
    )


def marks(among, *chosen):
    return [each in chosen for each in among]


def as_documented(view):
    """Work each part out slowly, from the manual's words and the view's own answers."""
    me, board, rules, book = view.seat or Seat.NORTH, view.scoreboard, view.rules, view.book
    seats, teams = (me, me.left, me.partner, me.right), (me.team, me.team.opponents)
    plays = [move for each in (*view.books, book) if each for move in each.plays]
    order = [move.action for move in plays]

    def by_seat(moves, numbers):
        made = {(move.seat, number_of(move.action)) for move in moves}
        return [(seat, number) in made for seat in seats for number in numbers]

    def toward(amount, end):
        return max(amount / end, 0) if end else 0

    is_late = board.time_called or board.hands_played >= (rules.hand_limit or float("inf"))
    best, contract = view.auction.high_bid, view.contract
    parts = {
        "holding": marks(CARDS, *view.holding),
        "kitty cards": marks(CARDS, *view.kitty),
        "discards": marks(CARDS, *view.discards),
        "discard order": [c in view.discards and (view.discards.index(c) + 1) / 6 for c in CARDS],
        "played": by_seat(plays, range(54)),
        "play order": [card in order and (order.index(card) + 1) / 52 for card in CARDS],
        "book": by_seat(book.plays if book else (), range(54)),
        "leader": marks(seats, book and book.leader),
        "winning": marks(seats, book and book.led_suit and book.winner),
        "led suit": marks(Suit, book and book.led_suit),
        "voids": [each for seat in seats for each in marks(Suit, *view.voids(seat))],
        "books won": [view.books_won(team) / 13 for team in teams],
        "discard count": [view.discard_count / 6],
        "phase": marks(Phase, view.phase),
        "to act": marks(seats, view.to_act),
        "dealer": marks(seats, view.dealer),
        "calls": by_seat(view.auction.calls, range(54, 76)),
        "bidder": marks(seats, view.auction.bidder),
        "best bid": marks(range(55, 76), best and number_of(best)),
        "contract": marks(range(76, 91), contract and number_of(contract)),
        "points": [board.points(team) / 100 for team in teams],
        "toward winning": [toward(board.points(team), rules.win_at) for team in teams],
        "toward losing": [toward(board.points(team), rules.lose_at) for team in teams],
        "sets": [board.sets(team) / 10 for team in teams],
        "hands played": [board.hands_played / 100],
        "toward hand limit": [toward(board.hands_played, rules.hand_limit)],
        "time called": [board.time_called],
        "tie-break": [is_late and board.outcome is None],
        "winner": marks(teams, board.outcome and board.outcome.winner),
    }
    for keyword in list(PARTS)[len(parts) :]:
        value, holds = getattr(rules, keyword), HOLDS[keyword]
        if holds.startswith("/"):
            parts[keyword] = [(value or 0) / int(holds[1:])]
        else:
            parts[keyword] = marks(holds.split(", "), str(value)) if "," in holds else [bool(value)]
    return array("f", [max(-1, min(each, 1)) for name in PARTS for each in parts[name]])


@pytest.mark.parametrize("seed", range(30))
def test_at_any_table_the_observation_is_as_documented_and_the_mask_is_the_legal_actions(seed):
    rng = random.Random(seed)
    for game in encodable_states(seed):
        view = game.view(rng.choice([game.to_act, game.to_act, None, *Seat]))
        assert observe(view) == as_documented(view)
        allowed = [action_at(view, number) for number, legal in enumerate(mask(view)) if legal]
        assert (len(mask(view)), len(allowed)) == (91, len(view.legal_actions()))
        assert set(allowed) == set(view.legal_actions())


@pytest.mark.parametrize("seed", range(10))
def test_turning_the_table_changes_nothing(seed):
    def turned(deal):
        return Deal({seat.left: deal.holding(seat) for seat in Seat}, kitty=deal.kitty)

    first, *later = encodable_states(seed)
    other = Game.start(turned(first.hand.deal), dealer=first.hand.dealer.left, rules=first.rules)
    for game in later:
        moves = game.hand.history
        other = other.apply(moves[-1].action) if moves else other.next_hand(turned(game.hand.deal))
        for seat in Seat:
            assert observe(other.view(seat.left)) == observe(game.view(seat))
            assert mask(other.view(seat.left)) == mask(game.view(seat))


@pytest.mark.parametrize("seed", range(10))
def test_views_that_differ_differ_in_observation_and_unseen_cards_change_nothing(seed):
    rng, views = random.Random(seed), set()
    for game in encodable_states(seed, hands=1):
        view = game.hand.view("South")
        guess = view.sample(rng)
        assert observe(guess.view("South")) == observe(view)
        views |= {guess.apply(action).view("South") for action in guess.legal_actions()}
    assert len({observe(view).tobytes() for view in views}) == len(views)


def test_the_order_of_books_and_of_discards_is_told():
    hand = after(Hand.start(MIXED), PASS, PASS, PASS, "1 Uptown", "Spades")
    aces, kings = ["AS", "8S", "5S", "2S"], ["KS", "9S", "6S", "3S"]
    one, other = after(hand, *aces, *kings), after(hand, *kings, *aces)
    assert observe(one.view("N")) != observe(other.view("N"))
    hand = after(Hand.start(WITH_KITTY, rules=FIFTY_FOUR), "4 Uptown", PASS, PASS, PASS, "Hearts")
    one, other = after(hand, "2C", "2S"), after(hand, "2S", "2C")
    assert observe(one.view("East")) != observe(other.view("East"))
    assert observe(one.view("West")) == observe(other.view("West"))


def test_every_house_rule_is_told_but_two_that_change_no_refereed_game():
    def seen(**keywords):
        return observe(Hand.start(rules=HouseRules(**keywords)).view(None)).tobytes()

    untold = []
    for option in HouseRules.options()[:37]:
        if option.name in ("jokers", "kitty"):
            tables = [{"jokers": max(kitty - 4, 0), "kitty": kitty} for kitty in (0, 4, 5, 6)]
        else:
            others = {"custom_scoring": [Scorer(flat_ten)], "lose_at": [None, -7, -21]}
            values = option.choices or {option.default, *others.get(option.name, [3, 4, 10])}
            tables = [{option.name: value} for value in values if value != "left-of-bidder"]
        if len({seen(**table) for table in tables}) < len(tables):
            untold.append(option.name)
    assert untold == ["bare_bids", "renege_penalty"]


def encodable_states(seed, hands=2):
    """The layout has a place for the first 37 keywords."""
    keywords = dict(list(random_rules(random.Random(seed)).to_dict().items())[:37])
    if keywords["first_lead"] == "left-of-bidder":
        del keywords["first_lead"]
    return states_of_a_game(seed, hands, HouseRules(**keywords))


def test_custom_scoring_is_told_whatever_its_name():
    rules = HouseRules(custom_scoring=Scorer(flat_ten, name=""))
    assert observe(Hand.start(rules=rules).view(None))[898] == 1


def test_time_and_a_tie_break_hand_are_told():
    def flags(game):
        return list(observe(game.view("East"))[885:889])

    thrown_in = played_out(Game.start())
    assert flags(thrown_in) == [0, 0, 0, 0]
    assert flags(thrown_in.call_time().next_hand()) == [1, 1, 0, 0]
    assert flags(thrown_in.call_time().forfeit("NS")) == [1, 0, 1, 0]
    level = Scoreboard(rules=HouseRules(hand_limit=4), hands_played=4)
    assert flags(Game.start(scoreboard=level)) == [0, 1, 0, 0]


def test_large_scores_are_clipped_but_still_say_how_near_the_end_is():
    rules = HouseRules(win_at=10**99, lose_at=-500, no_trump_multiplier=10**99)
    board = Scoreboard(rules=rules, points={"NS": 10**98, "EW": -250})
    observation = observe(Game.start(scoreboard=board).view("North"))
    assert (min(observation), max(observation)) == (-1, 1)
    assert list(observation[875:881]) == pytest.approx([1, -1, 0.1, 0, 0, 0.5])


def test_numpy_reads_both_arrays_without_a_copy_and_each_is_the_callers_own():
    numpy = pytest.importorskip("numpy")
    view = Hand.start().view("East")
    for encode, kind, size in ((observe, "float32", 947), (mask, "int8", 91)):
        numbers = encode(view)
        shared = numpy.asarray(numbers)
        shared[0] = 7
        assert (shared.dtype, shared.shape, numbers[0]) == (kind, (size,), 7)
        assert encode(view)[0] != 7
    assert action_at(view, numpy.int64(54)) is PASS
