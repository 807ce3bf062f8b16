"""Values are immutable, have one text, and cannot hold nonsense."""

import copy
import enum
import inspect
import pickle

import pytest
from support import ALL_BIDS, FIFTY_FOUR, MIXED, WITH_KITTY, texts

import bidwhist
from bidwhist import (
    PASS,
    Auction,
    Bid,
    BidKind,
    BidWhistError,
    Book,
    Card,
    Contract,
    Deal,
    Direction,
    Ending,
    Game,
    Hand,
    HandResult,
    HouseRules,
    Joker,
    Move,
    Pass,
    Phase,
    Rank,
    Reason,
    RecordError,
    RulesError,
    Scoreboard,
    Seat,
    Suit,
    Team,
    deck,
    legal_bids,
    outbids,
    score_hand,
    sort_cards,
    validate_bid,
)

TEXTS = [
    (Suit.SPADES, "Spades"),
    (Rank.TEN, "Ten"),
    (Joker.LITTLE, "Little Joker"),
    (Card(Rank.TEN, Suit.HEARTS), "TH"),
    (Card(Rank.TWO, Suit.CLUBS), "2C"),
    (Card(Joker.BIG), "BJ"),
    (Card(Joker.LITTLE), "LJ"),
    (Seat.NORTH, "North"),
    (Team.EAST_WEST, "East-West"),
    (BidKind.NO_TRUMP, "No Trump"),
    (Direction.DOWNTOWN, "Downtown"),
    (Bid(3, BidKind.NO_TRUMP), "3 No Trump"),
    (PASS, "Pass"),
    (Contract("4 Downtown", trump=Suit.HEARTS), "4 Downtown in Hearts"),
    (Contract("3 No Trump", direction=Direction.UPTOWN), "3 No Trump Uptown"),
    (Contract("3 NT", direction="down", aces_good=False), "3 No Trump Downtown, aces bad"),
    (Move(Seat.EAST, Bid(3, BidKind.DOWNTOWN)), "East: 3 Downtown"),
    (Move("W", "3D"), "West: 3D"),
    (Move("S", PASS), "South: Pass"),
    (Move("N", "2 up clubs"), "North: 2 Uptown in Clubs"),
    (Book("4 Uptown in Spades", "N", "5H AH"), "4 Uptown in Spades; North: 5H AH"),
    (Book("4 Uptown in Spades", "N"), "4 Uptown in Spades; North:"),
    (Deal.parse(MIXED), MIXED),
    (Deal.parse(WITH_KITTY), WITH_KITTY),
    (score_hand("3 No Trump", 5), "3 No Trump, 5 books: -6 to +4"),
    (score_hand("1 Uptown", 1), "1 Uptown, 1 book: -1 to +6"),
]
each_value = pytest.mark.parametrize("value", [value for value, _ in TEXTS], ids=str)


@pytest.mark.parametrize(("value", "text"), TEXTS, ids=str)
def test_a_value_has_one_text_that_parses_back(value, text):
    assert str(value) == text
    assert type(value).parse(text) == value.parse(text) == value
    assert hash(type(value).parse(text)) == hash(value)


@each_value
def test_a_repr_is_code_for_the_value(value):
    assert eval(repr(value), vars(bidwhist)) == value


@pytest.mark.parametrize("value", [v for v, _ in TEXTS if not isinstance(v, enum.Enum)], ids=str)
def test_a_repr_shows_the_values_text(value):
    assert repr(value) == f"{type(value).__name__}.parse('{value}')"


@each_value
def test_a_value_pickles_and_copies(value):
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert pickle.loads(pickle.dumps(value, protocol)) == value
    assert copy.deepcopy(value) == value


@each_value
def test_a_value_equals_no_other_value_and_not_its_text(value):
    assert [other for other, _ in TEXTS if other == value] == [value]
    assert value != str(value)


@each_value
def test_only_text_can_be_parsed(value):
    for other in (3, [str(value)]):
        with pytest.raises(TypeError, match="must be"):
            type(value).parse(other)


@pytest.mark.parametrize(
    ("value", "name"),
    [
        (Card.parse("AS"), "rank"),
        (Bid.parse("3 up"), "number"),
        (Contract.parse("3 up spades"), "trump"),
        (Move.parse("N: AS"), "seat"),
        (Book("3 up spades", "N"), "cards"),
        (Deal.parse(MIXED), "kitty"),
        (score_hand("3 up", 9), "bidder_points"),
        (HouseRules(), "win_at"),
        (HouseRules(), "anything_else"),
        (Seat.NORTH, "left"),
        (Hand.start(), "to_act"),
        (Game.start(), "scoreboard"),
        (Hand.start().view("N"), "holding"),
    ],
)
def test_a_value_cannot_be_changed(value, name):
    with pytest.raises(AttributeError):
        setattr(value, name, None)


@pytest.mark.parametrize("value", [Card.parse("AS"), Rank.ACE, Bid.parse("3 up")])
def test_cards_ranks_and_bids_have_no_order_of_their_own(value):
    with pytest.raises(TypeError):
        sorted([value, value])


def test_an_enums_value_is_its_name_in_lower_case_with_hyphens():
    for kind in (Suit, Rank, Joker, Seat, Team, BidKind, Direction, Pass, Phase, Reason, Ending):
        assert [m.value for m in kind] == [m.name.lower().replace("_", "-") for m in kind]


def test_the_seats_go_clockwise_and_partners_sit_opposite():
    assert texts(Seat) == "North East South West"
    assert texts(seat.left for seat in Seat) == "East South West North"
    assert texts(seat.right for seat in Seat) == "West North East South"
    assert texts(seat.partner for seat in Seat) == "South West North East"
    assert texts(seat.team for seat in Seat) == "North-South East-West North-South East-West"
    assert [texts(team.seats) for team in Team] == ["North South", "East West"]
    assert texts(team.opponents for team in Team) == "East-West North-South"


def test_the_deck_is_in_a_fixed_order_with_the_big_joker_first():
    ordinary = " ".join(rank + suit for suit in "SHDC" for rank in "AKQJT98765432")
    assert texts(deck()) == ordinary
    assert texts(deck(rules=HouseRules(jokers=1, kitty=5))) == f"{ordinary} BJ"
    assert texts(deck(rules=FIFTY_FOUR)) == f"{ordinary} BJ LJ"
    assert len({hash(card) for card in deck(rules=FIFTY_FOUR)}) == 54


def test_a_card_knows_its_rank_suit_and_name():
    ten, joker = Card("10", "hearts"), Card("little")
    assert (ten.rank, ten.suit, ten.is_joker) == (Rank.TEN, Suit.HEARTS, False)
    assert (joker.rank, joker.suit, joker.is_joker) == (Joker.LITTLE, None, True)
    assert (ten.name, joker.name) == ("ten of hearts", "little joker")


def test_a_bid_promises_six_books_and_its_number():
    assert [bid.books_needed for bid in ALL_BIDS[::3]] == [7, 8, 9, 10, 11, 12, 13]


def test_a_whole_number_is_anything_with_an_index():
    class Three:
        def __index__(self):
            return 3

    assert type(Bid(Three(), "up").number) is int
    assert score_hand("1 up", Three()).bidder_books == 3


def test_a_contract_takes_its_direction_from_the_bid():
    assert Contract("4 Downtown", trump="S").direction is Direction.DOWNTOWN
    assert Contract("4 Uptown", trump="S", direction="up").direction is Direction.UPTOWN


def test_a_joker_plays_as_a_trump_and_in_no_trump_as_nothing():
    hearts, no_trump = Contract.parse("4 up hearts"), Contract.parse("4 NT up")
    assert [hearts.suit_of(card) for card in ("BJ", "2C")] == [Suit.HEARTS, Suit.CLUBS]
    assert [no_trump.suit_of(card) for card in ("LJ", "2C")] == [None, Suit.CLUBS]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Bid(8, BidKind.UPTOWN), "1 to 7, not 8"),
        (lambda: Bid(0, BidKind.UPTOWN), "1 to 7, not 0"),
        (lambda: Bid(10**5000, BidKind.UPTOWN), "too large"),
        (lambda: Card(Rank.ACE), "needs a suit"),
        (lambda: Card(Joker.BIG, Suit.SPADES), "has no suit"),
        (lambda: Contract("3 No Trump", trump="S", direction="up"), "no trump suit"),
        (lambda: Contract("3 No Trump"), "needs a direction"),
        (lambda: Contract("3 Uptown"), "needs a trump suit"),
        (lambda: Contract("3 Uptown", trump="S", direction="down"), "disagrees"),
        (lambda: Contract("3 Uptown", trump="S", aces_good=False), "only Downtown"),
        (lambda: Book("3 up spades", "N", "AS KS QS JS TS"), "four cards at most, not 5"),
        (lambda: Book("3 up spades", "N", "AS KS AS"), "ace of spades .AS. appears twice"),
        (lambda: Move("N", "hello"), "as an action"),
        (lambda: HandResult("3 up", 14, 0, 0), "0 to 13 books, not 14"),
    ],
)
def test_a_value_cannot_hold_nonsense(make, cause):
    with pytest.raises(BidWhistError, match=cause):
        make()


@pytest.mark.parametrize(
    "call",
    [
        lambda: Bid(True, BidKind.UPTOWN),
        lambda: Bid(3.0, BidKind.UPTOWN),
        lambda: Bid(3, Direction.UPTOWN),
        lambda: Card(14, Suit.SPADES),
        lambda: Contract("3 down", trump="S", aces_good=0),
        lambda: Move("N", 3),
        lambda: Book("3 up spades", "N", 3),
        lambda: Book("3 up spades", "N", [3]),
        lambda: Deal(["AS"]),
        lambda: score_hand("3 up", True),
        lambda: score_hand("3 up", "9"),
        lambda: score_hand(3, 9),
        lambda: score_hand("3 up", 9, rules={}),
        lambda: validate_bid(PASS),
        lambda: validate_bid("3 up", by_dealer="no"),
        lambda: legal_bids(rules=None),
        lambda: outbids("3 up", "2 up", rules={}),
        lambda: deck(rules={}),
        lambda: sort_cards("AS", 3),
        lambda: Auction.start(rules={}),
        lambda: Auction.start().apply(3),
        lambda: Hand.start(rng=1),
        lambda: Hand.start().why_not(None),
        lambda: Hand.start().view("E").why_not(None),
        lambda: Game.start().apply(None),
        lambda: Game.start(scoreboard={}),
        lambda: Game.start(rules={}, scoreboard=Scoreboard()),
        lambda: Scoreboard(rules={}),
        lambda: Scoreboard().points(0),
        lambda: Scoreboard(points=[3, 4]),
    ],
)
def test_a_wrong_python_type_is_a_type_error(call):
    with pytest.raises(TypeError, match="must be"):
        call()


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        (None, "AS KS 2S AH KH 2H 3D 3C BJ LJ"),
        (Direction.DOWNTOWN, "AS 2S KS AH 2H KH 3D 3C BJ LJ"),
        ("low", "AS 2S KS AH 2H KH 3D 3C BJ LJ"),
        (Contract.parse("4 Uptown in Hearts"), "BJ LJ AH KH 2H AS KS 2S 3D 3C"),
        ("4 Downtown in Clubs, aces bad", "BJ LJ 3C 2S KS AS 2H KH AH 3D"),
    ],
)
def test_cards_sort_by_suit_and_best_first(order, expected):
    assert texts(sort_cards("LJ 2H 3C KS AH BJ 2S 3D KH AS", order)) == expected


@pytest.mark.parametrize(
    ("bid", "expected"),
    [("4 Downtown", "AH 2H KH BJ"), ("4 Uptown", "AH KH 2H BJ"), ("4 No Trump", "AH KH 2H BJ")],
)
def test_a_bid_sorts_cards_by_its_direction_if_it_has_one(bid, expected):
    for order in (bid, Bid.parse(bid)):
        assert texts(sort_cards("BJ KH 2H AH", order)) == expected


def test_a_set_of_cards_is_taken_in_the_order_of_the_deck():
    assert texts(Book("3 up spades", "N", {"2C", "AS", "5H", "9D"}).cards) == "AS 5H 9D 2C"


@pytest.mark.parametrize(
    "error",
    [
        Auction.start().apply("3 up").why_not("3 down"),
        Auction.start().why_not("8 up"),
        RulesError("No good.", ("jokers", "kitty")),
        RecordError("No good."),
    ],
)
def test_errors_are_value_errors_and_pickle(error):
    copied = pickle.loads(pickle.dumps(error))
    assert isinstance(copied, BidWhistError)
    assert isinstance(copied, ValueError)
    assert (type(copied), str(copied), vars(copied)) == (type(error), str(error), vars(error))


@pytest.mark.parametrize(
    "promised",
    [
        "Contract(bid, *, trump, direction, aces_good)",
        "Deal.shuffled(*, rules, rng)",
        "HouseRules.from_dict(mapping, *, custom_scoring)",
        "deck(*, rules)",
        "outbids(bid, other, *, rules)",
        "legal_bids(*, over, by_dealer, rules)",
        "validate_bid(bid, *, over, by_dealer, rules)",
        "legal_contracts(bid, *, rules)",
        "legal_cards(holding, book, *, rules)",
        "validate_card(card, holding, book, *, rules)",
        "score_hand(bid, books, *, rules, renege)",
        "Scoreboard(*, rules, points, sets, hands_played)",
        "Scoreboard.from_dict(mapping, *, custom_scoring)",
        "Auction.start(*, dealer, rules)",
        "Hand.start(deal, *, dealer, rules, rng)",
        "Game.start(deal, *, dealer, rules, rng, scoreboard, seed)",
        "Game.next_hand(self, deal, *, rng, seed)",
        "View.from_dict(mapping, *, custom_scoring)",
        *(f"{state}.apply(self, action, *, by)" for state in ("Auction", "Hand", "Game")),
        *(f"{state}.why_not(self, action, *, by)" for state in ("Auction", "Hand", "Game")),
        *(f"{state}.discard(self, cards, *, by)" for state in ("Hand", "Game")),
    ],
)
def test_rules_and_other_settings_are_always_keywords(promised):
    name = promised.partition("(")[0]
    parameters = inspect.signature(eval(name, vars(bidwhist))).parameters.values()
    bare = [inspect.Parameter(each.name, each.kind) for each in parameters]
    assert f"{name}{inspect.Signature(bare)}" == promised
