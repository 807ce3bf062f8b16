"""The solver, against the rules and against plain brute force over `Hand`.

For a longer run of the random checks, set SOLVER_ROUNDS to 25 or so.
"""

import _thread
import itertools
import math
import os
import random
import signal
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

from bidwhist import (
    BidWhistError,
    Card,
    Contract,
    Deal,
    Game,
    Hand,
    HouseRules,
    IllegalAction,
    Phase,
    Reason,
    Seat,
    deck,
    parse_cards,
    sort_cards,
)
from bidwhist.solver import _layouts, _memory, best_books, solve
from bidwhist.solver._analysis import Analysis

ROUNDS = int(os.environ.get("SOLVER_ROUNDS", "1"))

ONE_SUIT_EACH = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
EVEN_DEAL = "N:AT62.K73.Q84.J95 K73.Q84.J95.AT62 Q84.J95.AT62.K73 J95.AT62.K73.Q84"

both_questions = pytest.mark.parametrize("ask", [best_books, solve])


def after(hand, actions):
    for action in actions:
        hand = hand.apply(action)
    return hand


def north_declares(deal, contract, cards="", **rules):
    """North wins the auction and declares, and then the cards are discarded and played."""
    hand = Hand.start(deal, dealer="West", rules=HouseRules(**rules))
    bid = contract.partition(" in ")[0] if " in " in contract else "1 No Trump"
    return after(hand, [bid, "pass", "pass", "pass", contract, *cards.split()])


def pick(rng, options):
    return options[int(rng.random() * len(options))]


def played_at_random(rng, rules, kind, cards_played):
    """Play at random, but hold the jokers back, so that endings still have them."""
    hand = Hand.start(dealer=pick(rng, list(Seat)), rules=rules, rng=rng)
    calls = ["pass"] * 4
    calls[pick(rng, range(4))] = f"4 {kind}"
    hand = after(hand, calls)
    while hand.phase is not Phase.PLAYING or cards_played:
        cards_played -= hand.phase is Phase.PLAYING
        ordinary = [card for card in hand.legal_cards() if not card.is_joker]
        hand = hand.apply(pick(rng, ordinary or hand.legal_actions()))
    return hand


def ending(holdings, contract, rules):
    """Reach an ending, written "North / East / South / West", with North to lead.

    North has won every book so far, and everyone has followed suit. That leaves odd cards of each
    suit for the kitty; if they are too many, there is no such ending, and this gives None.
    """
    contract = Contract.parse(contract)
    holdings = [parse_cards(text) for text in holdings.split("/")]
    gone = [card for card in deck(rules=rules) if not any(card in held for held in holdings)]
    fours, kitty = [], []
    for _, suit in itertools.groupby(sort_cards(gone, contract), contract.suit_of):
        cards = list(suit)
        while len(cards) >= 4:
            fours.append([cards.pop(0) for _ in Seat])
        kitty += cards
    while len(kitty) < rules.kitty:
        kitty += fours.pop()
    if len(kitty) > rules.kitty:
        return None
    dealt = {seat: [*holdings[n], *(four[n] for four in fours)] for n, seat in enumerate(Seat)}
    hand = Hand.start(Deal(dealt, kitty), dealer="West", rules=rules)
    calls = [contract.bid, "pass", "pass", "pass", contract]
    return after(hand, [*calls, *kitty, *itertools.chain(*fours)])


def random_ending(rng, contract, rules, books):
    """Make an ending in which every joker is still held."""
    while True:
        cards = sorted(deck(rules=rules), key=lambda card: (not card.is_joker, rng.random()))
        cards = sorted(cards[: 4 * books], key=lambda _: rng.random())
        holdings = " / ".join(" ".join(map(str, cards[seat::4])) for seat in range(4))
        if hand := ending(holdings, contract, rules):
            return hand


def choose(hand, books):
    return max(books) if hand.to_act.team is hand.bidder.team else min(books)


def brute_force(hand, seen):
    """Try every card. Only a position met again exactly, between books, is not played out again."""
    if hand.result is not None:
        return hand.result.bidder_books
    if hand.book.cards:
        return choose(hand, [brute_force(hand.apply(card), seen) for card in hand.legal_cards()])
    key = hand.to_act, hand.books_won(hand.bidder), *map(hand.holding, Seat)
    if key not in seen:
        books = [brute_force(hand.apply(card), seen) for card in hand.legal_cards()]
        seen[key] = choose(hand, books)
    return seen[key]


def check_against_brute_force(hand):
    seen = {}
    expected = {card: brute_force(hand.apply(card), seen) for card in hand.legal_cards()}
    assert solve(hand) == expected, (str(hand.deal), [str(move) for move in hand.history])
    assert best_books(hand) == choose(hand, expected.values())


# Whole hands whose answer can be seen at a glance.


def test_whoever_holds_every_trump_takes_every_book():
    assert best_books(north_declares(ONE_SUIT_EACH, "1 Uptown in Spades")) == 13
    assert best_books(north_declares(ONE_SUIT_EACH, "1 Downtown in Diamonds")) == 13
    assert best_books(north_declares(ONE_SUIT_EACH, "1 Uptown in Hearts")) == 0


@pytest.mark.parametrize(("first_lead", "books"), [("bidder", 13), ("left-of-dealer", 0)])
def test_in_no_trump_the_first_leader_runs_a_suit_that_nobody_else_has(first_lead, books):
    hand = Hand.start(ONE_SUIT_EACH, dealer="West", rules=HouseRules(first_lead=first_lead))
    assert best_books(after(hand, ["pass", "1 No Trump", "pass", "pass", "Uptown"])) == books


@pytest.mark.parametrize(("aces", "books"), [("good", 12), ("bad", 13)])
def test_a_lone_ace_of_trumps_takes_a_book_downtown_unless_aces_are_bad(aces, books):
    deal = "N:KQJT98765432.2.. A..KQJT98765432. .AKQJT9876543.A. ...AKQJT98765432"
    contract = f"1 Downtown in Spades, aces {aces}"
    assert best_books(north_declares(deal, contract, downtown_aces=aces)) == books


# North has twelve spades, East the big joker, and the little joker is in the kitty.
JOKER_DEAL = "N:AKQJT9876543... .AKQJT987654...B ..AKQJT9876543. ...AKQJT9876543 2.32.2.2.L"
JOKER_DISCARDS = "2S 3H 2H 2D 2C 3S"


def test_the_big_joker_takes_a_book_from_every_other_trump():
    hand = north_declares(JOKER_DEAL, "1 Uptown in Spades", JOKER_DISCARDS, jokers=2, kitty=6)
    assert best_books(hand) == 12


def test_a_joker_takes_nothing_in_no_trump():
    discards = "2S 3H 2H 2D 2C LJ"
    hand = north_declares(JOKER_DEAL, "1 No Trump Uptown", discards, jokers=2, kitty=6)
    assert best_books(hand) == 13


def test_leading_a_dead_joker_lets_the_next_player_name_the_suit():
    hand = north_declares(JOKER_DEAL, "1 No Trump Uptown", JOKER_DISCARDS, jokers=2, kitty=6)
    books = solve(hand)
    assert books[Card.parse("AS")] == 12  # Eleven spades and the kitty.
    # East runs eleven hearts, and must then lead the other joker, which gives South a book.
    assert books[Card.parse("LJ")] == 2


@pytest.mark.parametrize(("kitty_book", "books"), [("bidders", 12), ("first-book", 11)])
def test_losing_the_first_book_loses_the_kitty_only_where_it_goes_with_it(kitty_book, books):
    rules = {"jokers": 2, "kitty": 6, "kitty_book": kitty_book}
    hand = north_declares(JOKER_DEAL, "1 Uptown in Spades", JOKER_DISCARDS, **rules)
    assert set(solve(hand).values()) == {books}
    for card in ["LJ", "BJ", "3D", "3C"]:
        hand = hand.apply(card)
        assert best_books(hand) == books


def test_the_books_are_the_bidders_even_when_a_defender_is_to_play():
    deal = "N:AKQJT9876543.2.. 2.AKQJT9876543.. ..AKQJT98765432. ...AKQJT98765432"
    hand = north_declares(deal, "1 No Trump Uptown", "2H")
    # East must win the heart, runs the rest, and gives North the last book with the spade.
    assert set(solve(hand).values()) == {1}


# Endings that turn on one rule. The bidders have ten books, and three are left.


@pytest.mark.parametrize("lead_dead_joker", [True, False])
def test_the_rule_on_leading_a_dead_joker_holds_in_later_books(lead_dead_joker):
    rules = HouseRules(jokers=2, kitty=6, lead_dead_joker=lead_dead_joker)
    hand = ending("AH TD BJ / 9C 6C LJ / QS 5H JC / 6H 4H JD", "1 No Trump Uptown", rules)
    # After the ace, North can reach South's winners only by leading the joker.
    assert solve(hand)[Card.parse("AH")] == (13 if lead_dead_joker else 11)


@pytest.mark.parametrize(("no_trump_jokers", "books"), [("when-void", 12), ("first-void", 11)])
def test_a_joker_that_must_go_at_the_first_void_cannot_be_kept(no_trump_jokers, books):
    rules = HouseRules(jokers=2, kitty=6, no_trump_jokers=no_trump_jokers, lead_dead_joker=False)
    hand = ending("TS JH 8H / 6S 9C BJ / KS 5C LJ / 7S 2S AH", "1 No Trump Uptown", rules)
    assert solve(hand)[Card.parse("JH")] == books
    check_against_brute_force(hand)


# Random hands under the house rules.

JOKER_RULES = [
    HouseRules(jokers=jokers, kitty=4 + jokers, no_trump_jokers=void, lead_dead_joker=lead)
    for jokers, void, lead in itertools.product([1, 2], ["when-void", "first-void"], [True, False])
]


@pytest.mark.parametrize("seed", range(len(JOKER_RULES)))
def test_endings_with_jokers_match_brute_force(seed):
    rng = random.Random(seed)
    contracts = ["1 No Trump Uptown", "1 No Trump Downtown", "1 Downtown in Hearts"]
    sizes = [(2, 0), (3, 0), (3, 1), (4, 2), (4, 3)]
    for contract, (books, on_table) in list(itertools.product(contracts, sizes)) * ROUNDS:
        hand = random_ending(rng, contract, JOKER_RULES[seed], books)
        for _ in range(on_table):
            hand = hand.apply(pick(rng, hand.legal_cards()))
        check_against_brute_force(hand)


@pytest.mark.parametrize("kind", ["Uptown", "Downtown", "No Trump"])
@pytest.mark.parametrize(("jokers", "kitty"), [(0, 0), (0, 4), (1, 5), (2, 6)])
def test_endings_with_any_deck_and_either_aces_match_brute_force(kind, jokers, kitty):
    rng = random.Random(f"{kind} {kitty}")
    for cards_left in [15, 13, 12, 12, 11, 10, 9, 6, 1] * ROUNDS:
        rules = HouseRules(
            jokers=jokers,
            kitty=kitty,
            kitty_book=pick(rng, ["bidders", "first-book"]),
            first_lead=pick(rng, ["bidder", "left-of-dealer"]),
            downtown_aces="bidder-chooses",
        )
        played = (48 if kitty else 52) - cards_left
        check_against_brute_force(played_at_random(rng, rules, kind, played))


@pytest.mark.parametrize("kind", ["Uptown", "Downtown", "No Trump"])
def test_in_longer_endings_a_card_is_worth_what_the_hand_is_after_it(kind):
    # These are too long for brute force. Each answer here comes from a search of its own.
    rng = random.Random(kind)
    for rules in JOKER_RULES * ROUNDS:
        hand = played_at_random(rng, rules, kind, pick(rng, range(20, 28)))
        expected = {card: best_books(hand.apply(card)) for card in hand.legal_cards()}
        assert solve(hand) == expected
        assert best_books(hand) == choose(hand, expected.values())


def first_book_by_brute_force(hand):
    """Leave it to `Hand` to award the kitty, and ask the solver only once that is done."""
    if hand.books:
        return best_books(hand)
    return choose(hand, [first_book_by_brute_force(hand.apply(c)) for c in hand.legal_cards()])


def test_the_kitty_is_fought_for_where_it_goes_with_the_first_book():
    rules = HouseRules(jokers=2, kitty=6, kitty_book="first-book")
    rng = random.Random(1)
    for kind in ["Uptown", "No Trump"] * ROUNDS:
        hand = played_at_random(rng, rules, kind, 3)
        expected = {c: first_book_by_brute_force(hand.apply(c)) for c in hand.legal_cards()}
        assert solve(hand) == expected


# Calling it.


def test_solve_gives_a_plain_dict_in_the_order_of_the_legal_cards():
    hand = played_at_random(random.Random(1), JOKER_RULES[-1], "Downtown", 24)
    books = solve(hand)
    assert type(books) is dict
    assert tuple(books) == hand.legal_cards()


def test_a_finished_hand_has_its_books_and_no_cards_to_solve():
    hand = north_declares(ONE_SUIT_EACH, "1 Uptown in Spades")
    while hand.to_act is not None:
        hand = hand.apply(hand.legal_cards()[0])
    assert best_books(hand, seconds=0) == 13
    assert solve(hand, seconds=0) == {}


@both_questions
@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([], "North is still bidding"),
        (["1 Uptown", "pass", "pass", "pass"], "North is still declaring"),
        (["1 Uptown", "pass", "pass", "pass", "Spades", "2S"], "North is still discarding"),
        (["pass"] * 4, "thrown in"),
    ],
)
def test_a_hand_that_is_not_in_play_cannot_be_solved(ask, actions, cause):
    hand = Hand.start(JOKER_DEAL, dealer="West", rules=HouseRules(jokers=2, kitty=6))
    with pytest.raises(IllegalAction, match=cause) as refusal:
        ask(after(hand, actions))
    assert refusal.value.reason is Reason.WRONG_PHASE


@both_questions
def test_anything_but_a_hand_is_told_what_to_pass(ask):
    game = Game.start(EVEN_DEAL)
    with pytest.raises(TypeError, match=r"pass game\.hand"):
        ask(game)
    with pytest.raises(TypeError, match=r"view\.sample"):
        ask(game.view("North"))
    for other in Deal.parse(EVEN_DEAL), EVEN_DEAL, None:
        with pytest.raises(TypeError, match="must be a Hand"):
            ask(other)


@both_questions
@pytest.mark.parametrize("seconds", [-1, -0.001, -math.inf, math.nan])
def test_seconds_cannot_be_negative_or_nan(ask, seconds):
    with pytest.raises(BidWhistError, match="seconds must be 0 or more"):
        ask(north_declares(ONE_SUIT_EACH, "1 Uptown in Spades"), seconds=seconds)


@both_questions
@pytest.mark.parametrize("seconds", [True, False, "5", 1j, [5]])
def test_seconds_must_be_a_number(ask, seconds):
    with pytest.raises(TypeError, match="seconds must be a number"):
        ask(north_declares(ONE_SUIT_EACH, "1 Uptown in Spades"), seconds=seconds)


@pytest.mark.parametrize("seconds", [600, 600.5, Fraction(1201, 2), math.inf, 10**400])
def test_a_generous_limit_changes_nothing(seconds):
    assert best_books(north_declares(ONE_SUIT_EACH, "1 Uptown in Spades"), seconds=seconds) == 13


@both_questions
def test_the_search_stops_as_soon_as_the_time_is_up(ask, monkeypatch):
    hand = north_declares(EVEN_DEAL, "1 No Trump Uptown")
    clock = itertools.count()  # A second passes at each look.
    with monkeypatch.context() as patch:
        patch.setattr("time.monotonic", lambda: next(clock))
        with pytest.raises(TimeoutError, match="ran out of time"):
            ask(hand, seconds=100)
    assert next(clock) == 101


def pressing_ctrl_c(numbers, calls):
    """Give a function that returns the numbers, and presses Ctrl-C once it has had so many calls.

    It is made of built-ins, which do not listen for Ctrl-C, so it is for the caller to hear.
    """
    press = map(float, map(bool, map(_thread.interrupt_main, [signal.SIGINT])))
    return itertools.chain(itertools.islice(numbers, calls), press, numbers).__next__


def check_that_ctrl_c_stops(ask, hand):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("time.monotonic", pressing_ctrl_c(itertools.repeat(0.0), 50))
        with pytest.raises(KeyboardInterrupt) as stopped:
            ask(hand)
    # It was heard inside the search, and not once that was over.
    assert "_begin" in [entry.name for entry in stopped.traceback]


@both_questions
def test_ctrl_c_stops_a_search_that_is_under_way(ask):
    check_that_ctrl_c_stops(ask, north_declares(EVEN_DEAL, "1 No Trump Uptown"))


def endings(count, cards_played):
    rng = random.Random(count)
    kinds = ["Uptown", "Downtown", "No Trump"] * count
    return [played_at_random(rng, JOKER_RULES[-1], kind, cards_played) for kind in kinds[:count]]


def test_a_full_memory_is_emptied_and_the_answers_stay_the_same(monkeypatch):
    hands = endings(6, 24)
    expected = [solve(hand) for hand in hands]
    monkeypatch.setattr(_memory, "_MOST_POSITIONS", 20)
    monkeypatch.setattr(_layouts, "_MOST_LAYOUTS", 30)
    assert [solve(hand) for hand in hands] == expected

    analysis = Analysis(hands[0], lambda: None)
    analysis.books_by_card()
    assert analysis.search.opened > 100
    assert sum(map(len, analysis.search._memory.entries.values())) <= 20
    assert sum(len(set(made) - {None}) for made in analysis.search._layouts.made) <= 30


def test_threads_may_solve_at_once():
    hands = endings(4, 16) * 2
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, hands)) == [solve(hand) for hand in hands[:4]] * 2
