"""`rest_goes_to`, against the rules and against plain brute force over `Hand`."""

import itertools
import random
from collections import Counter

import pytest
from test_solver import (
    EVEN_DEAL,
    JOKER_DEAL,
    JOKER_DISCARDS,
    JOKER_RULES,
    ONE_SUIT_EACH,
    ROUNDS,
    after,
    check_that_ctrl_c_stops,
    ending,
    north_declares,
    pick,
    played_at_random,
)

from bidwhist import Contract, Game, Hand, HouseRules, Seat, Team, deck, sort_cards
from bidwhist.solver import best_books, rest_goes_to

US, THEM = Team.NORTH_SOUTH, Team.EAST_WEST
KITTY = HouseRules(jokers=2, kitty=6)


def can_take_a_book(hand, team, hopeless):
    """Try every card of every player. Only a position met again exactly is not played again."""
    key = hand.book, *map(hand.holding, Seat)
    if hand.result is not None or key in hopeless:
        return False
    hopeless.add(key)
    return any(
        later.books_won(team) > hand.books_won(team) or can_take_a_book(later, team, hopeless)
        for later in map(hand.apply, hand.legal_cards())
    )


def check_against_brute_force(hand):
    takers = [team for team in Team if can_take_a_book(hand, team, set())]
    expected = takers[0] if len(takers) == 1 else None
    assert rest_goes_to(hand) is expected, (str(hand.deal), [str(move) for move in hand.history])
    return expected


def lopsided_ending(rng, contract, rules, books):
    """Make an ending in which North and South have most of the better cards of each suit."""
    while True:
        cards = sorted(deck(rules=rules), key=lambda card: rng.random() / (1 + 9 * card.is_joker))
        cards = sort_cards(cards[: 4 * books], Contract.parse(contract))
        ranked = sorted(cards, key=lambda card: strength(card, cards, contract) + rng.random() / 2)
        ours = sorted(ranked[: 2 * books], key=lambda _: rng.random())
        theirs = sorted(ranked[2 * books :], key=lambda _: rng.random())
        holdings = [ours[:books], theirs[:books], ours[books:], theirs[books:]]
        if hand := ending(" / ".join(" ".join(map(str, h)) for h in holdings), contract, rules):
            return hand


def strength(card, cards, contract):
    contract = Contract.parse(contract)
    suit = [other for other in cards if contract.suit_of(other) is contract.suit_of(card)]
    is_trump = contract.trump is not None and contract.suit_of(card) is contract.trump
    return (suit.index(card) + 0.5) / len(suit) - 0.3 * is_trump


@pytest.mark.parametrize(("trump", "team"), [("Spades", US), ("Diamonds", US), ("Hearts", THEM)])
def test_whoever_holds_every_trump_takes_the_rest_from_the_first_lead(trump, team):
    assert rest_goes_to(north_declares(ONE_SUIT_EACH, f"1 Uptown in {trump}")) is team


def test_a_hand_that_could_still_be_thrown_away_is_not_settled():
    deal = "N:AKQJT9876542.A.. 3.KQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
    hand = north_declares(deal, "1 No Trump Uptown")
    assert best_books(hand) == 13
    assert rest_goes_to(hand) is None  # North might lead the two of spades.
    assert rest_goes_to(hand.apply("AS")) is US


def test_the_book_on_the_table_is_among_the_rest():
    deal = "N:AKQJT9876543.2.. 2.AKQJT9876543.. ..AKQJT98765432. ...AKQJT98765432"
    hand = north_declares(deal, "1 Uptown in Spades", "2H AH 2D")
    assert rest_goes_to(hand) is None
    assert rest_goes_to(hand.apply("2C")) is US


@pytest.mark.parametrize("kitty_book", ["bidders", "first-book"])
def test_the_kitty_is_no_open_book_for_bidders_who_can_take_no_other(kitty_book):
    rules = {"jokers": 2, "kitty": 6, "kitty_book": kitty_book}
    hand = north_declares(JOKER_DEAL, "1 Uptown in Hearts", "2S 3H 2H 2D 2C LJ", **rules)
    assert rest_goes_to(hand) is THEM


@pytest.mark.parametrize("lead_dead_joker", [True, False])
def test_a_dead_joker_in_the_leaders_hand_must_be_led_in_the_end(lead_dead_joker):
    rules = {"jokers": 2, "kitty": 6, "lead_dead_joker": lead_dead_joker}
    assert (
        rest_goes_to(north_declares(JOKER_DEAL, "1 No Trump Uptown", JOKER_DISCARDS, **rules))
        is None
    )
    laid_down = "2S 3H 2H 2D 2C LJ"
    assert rest_goes_to(north_declares(JOKER_DEAL, "1 No Trump Uptown", laid_down, **rules)) is US


def test_a_partner_who_must_win_can_first_throw_the_suit_away():
    south_throws = ending("2S AH KH / 3S 3H 2H / AS 4D 5D / 3D 2D 2C", "1 No Trump Uptown", KITTY)
    assert rest_goes_to(south_throws) is None
    south_follows = ending("2S AH KH / 3S 3H 2H / AS 5H 4H / 4S 3D 2C", "1 No Trump Uptown", KITTY)
    assert rest_goes_to(south_follows) is US


@pytest.mark.parametrize("seed", range(len(JOKER_RULES)))
def test_lopsided_endings_match_brute_force(seed):
    rng, answers = random.Random(seed), Counter()
    contracts = ["1 No Trump Uptown", "1 No Trump Downtown", "1 Downtown in Hearts"]
    for contract, books in list(itertools.product(contracts, [2, 3, 3, 4, 4])) * ROUNDS:
        hand = lopsided_ending(rng, contract, JOKER_RULES[seed], books)
        while hand.result is None:
            answers[check_against_brute_force(hand)] += 1
            hand = hand.apply(pick(rng, hand.legal_cards()))
    assert min(answers[answer] for answer in (US, THEM, None)) > 0


@pytest.mark.parametrize("kind", ["Uptown", "Downtown", "No Trump"])
@pytest.mark.parametrize(("jokers", "kitty"), [(0, 0), (0, 4), (1, 5), (2, 6)])
def test_endings_with_any_deck_and_either_aces_match_brute_force(kind, jokers, kitty):
    rng = random.Random(f"{kind} {kitty}")
    for _ in range(4 * ROUNDS):
        rules = HouseRules(
            jokers=jokers,
            kitty=kitty,
            kitty_book=pick(rng, ["bidders", "first-book"]),
            downtown_aces="bidder-chooses",
        )
        hand = played_at_random(rng, rules, kind, 32 if kitty else 36)
        while hand.result is None:
            check_against_brute_force(hand)
            hand = hand.apply(pick(rng, hand.legal_cards()))


@pytest.mark.parametrize(
    "actions",
    [
        [],
        ["1 Uptown", "pass", "pass", "pass"],
        ["1 Uptown", "pass", "pass", "pass", "Spades", "2S"],
        ["pass"] * 4,
    ],
)
def test_nothing_is_settled_before_the_play(actions):
    assert rest_goes_to(after(Hand.start(JOKER_DEAL, dealer="West", rules=KITTY), actions)) is None


def test_a_finished_hand_has_no_rest():
    hand = north_declares(ONE_SUIT_EACH, "1 Uptown in Spades")
    while hand.to_act is not None:
        assert rest_goes_to(hand) is US
        hand = hand.apply(hand.legal_cards()[0])
    assert rest_goes_to(hand) is None


def test_ctrl_c_stops_it_on_a_freak_deal():
    deal = "N:.A9853.A432.J532 AK9843..KQJ76.KQ .KQJT7642..A8764 QJT7652..T985.T9"
    check_that_ctrl_c_stops(rest_goes_to, north_declares(deal, "1 Downtown in Hearts"))


def test_anything_but_a_hand_is_told_what_to_pass():
    game = Game.start(EVEN_DEAL)
    with pytest.raises(TypeError, match=r"pass game\.hand"):
        rest_goes_to(game)
    with pytest.raises(TypeError, match="not a View"):
        rest_goes_to(game.view("North"))
    with pytest.raises(TypeError, match="must be a Hand"):
        rest_goes_to(EVEN_DEAL)
