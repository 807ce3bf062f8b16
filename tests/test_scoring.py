"""What a hand scores."""

import pytest
from support import ALL_BIDS, FIFTY_FOUR, Scorer, flat_ten, played_out, refused, won_by_east

from bidwhist import (
    Bid,
    BidKind,
    BidWhistError,
    Contract,
    Game,
    HouseRules,
    NotationError,
    Reason,
    RulesError,
    Scoreboard,
    Team,
    score_hand,
)


def points(bid, books, **keywords):
    result = score_hand(bid, books, rules=HouseRules(**keywords))
    return result.bidder_points, result.defender_points


@pytest.mark.parametrize(
    ("bid", "books", "expected", "winner"),
    [
        ("2 Uptown", 9, (3, 0), None),
        ("4 Uptown", 9, (-4, 0), None),
        ("1 Uptown", 7, (1, 0), None),
        ("2 Downtown", 6, (-2, 1), None),
        ("3 No Trump", 9, (6, 0), Team.NORTH_SOUTH),
        ("3 No Trump", 10, (8, 0), Team.NORTH_SOUTH),
        ("3 No Trump", 8, (-6, 0), Team.EAST_WEST),
        ("3 No Trump", 5, (-6, 4), Team.EAST_WEST),
    ],
)
def test_the_worked_examples(bid, books, expected, winner):
    assert points(bid, books) == expected
    outcome = Scoreboard().record("NS", bid, books).outcome
    assert (outcome and outcome.winner) is winner


# By the bidders' books, from 0 to 13.
OVER_SIX = [0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7]
DEFENDERS = [7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0]


@pytest.mark.parametrize("scoring", ["books-over-six", "bid-number"])
def test_every_bid_with_every_count_of_books(scoring):
    for bid in ALL_BIDS:
        double = 2 if bid.kind is BidKind.NO_TRUMP else 1
        for books in range(14):
            made = OVER_SIX[books] >= bid.number
            gain = OVER_SIX[books] if scoring == "books-over-six" else bid.number
            assert score_hand(bid, books, rules=HouseRules(scoring=scoring)).to_dict() == {
                "bid": str(bid),
                "made": made,
                "bidder_books": books,
                "defender_books": 13 - books,
                "bidder_points": (gain if made else -bid.number) * double,
                "defender_points": DEFENDERS[books] * double,
                "is_boston": books in (0, 13),
                "renege": None,
                "books_taken": books,
                "loses_game": False,
            }


def test_defenders_gain_the_bid_on_top_of_their_own_books():
    assert points("4 Uptown", 9, set_scoring="defenders-gain") == (0, 4)
    assert points("4 Uptown", 4, set_scoring="defenders-gain") == (0, 7)
    assert points("4 No Trump", 4, set_scoring="defenders-gain", defenders_score=False) == (0, 8)


def test_a_boston_multiplies_only_the_team_that_ran_it_on_top_of_no_trump():
    assert points("3 No Trump", 13, boston_multiplier=3) == (42, 0)
    assert points("3 No Trump", 0, boston_multiplier=3) == (-6, 42)
    assert points("3 Uptown", 0, boston_multiplier=2, set_scoring="defenders-gain") == (0, 20)
    assert points("3 Uptown", 12, boston_multiplier=3) == (6, 0)


def test_a_boston_that_must_be_bid_counts_only_for_bidders_of_seven():
    table = {"boston_multiplier": 2, "boston_must_be_bid": True}
    assert points("7 Uptown", 13, **table) == (14, 0)
    assert points("6 Uptown", 13, **table) == (7, 0)
    assert points("7 Uptown", 0, **table) == (-7, 7)


@pytest.mark.parametrize(
    ("bid", "books", "keywords", "lines"),
    [
        (
            "3 No Trump",
            5,
            {},
            "3 No Trump needs 9 books. The bidders took 5, so they are set.|"
            "The bidders lose the number bid: -3.|"
            "The defenders score every book over six: 8 - 6 = 2.|"
            "No Trump doubles the bidders' points: -3 x 2 = -6.|"
            "No Trump doubles the defenders' points: 2 x 2 = 4.|"
            "Bidders -6, defenders +4.",
        ),
        (
            "2 No Trump",
            13,
            {"scoring": "bid-number", "no_trump_multiplier": 1, "boston_multiplier": 4},
            "2 No Trump needs 8 books. The bidders took 13, so they made it.|"
            "The bidders score the number bid: 2.|"
            "A Boston multiplies the bidders' points: 2 x 4 = 8.|"
            "Bidders +8, defenders 0.",
        ),
        (
            "4 Uptown",
            0,
            {"set_scoring": "defenders-gain", "boston_must_be_bid": True},
            "4 Uptown needs 10 books. The bidders took 0, so they are set.|"
            "The defenders gain the number bid: 4.|"
            "The defenders score every book over six: 13 - 6 = 7. That makes 4 + 7 = 11.|"
            "At this table a Boston counts only for bidders who bid 7.|"
            "Bidders 0, defenders +11.",
        ),
        (
            "1 Downtown",
            6,
            {"defenders_score": False, "custom_scoring": Scorer(flat_ten, "tens")},
            "1 Downtown needs 7 books. The bidders took 6, so they are set.|"
            "The bidders lose the number bid: -1.|"
            "The defenders score nothing for their books at this table.|"
            "The table's own scoring, 'tens', has the last word.|"
            "Bidders 0, defenders +10.",
        ),
        (
            "2 Uptown",
            7,
            {},
            "2 Uptown needs 8 books. The bidders took 7, so they are set.|"
            "The bidders lose the number bid: -2.|"
            "Bidders -2, defenders 0.",
        ),
    ],
)
def test_a_result_shows_the_arithmetic_of_its_own_table(bid, books, keywords, lines):
    result = score_hand(bid, books, rules=HouseRules(**keywords))
    assert result.explain().split("\n") == lines.split("|")


def test_results_with_the_same_points_are_equal_however_they_were_reached():
    assert score_hand("3 up", 9) == score_hand("3 up", 9, rules=HouseRules(scoring="bid-number"))


@pytest.mark.parametrize("books", [-1, 14])
def test_a_team_takes_from_none_to_thirteen_books(books):
    with pytest.raises(BidWhistError, match=f"0 to 13 books, not {books}"):
        score_hand("3 Uptown", books)


def test_bidders_who_own_the_kittys_book_cannot_end_with_none():
    with pytest.raises(BidWhistError, match="kitty's book"):
        score_hand("3 Uptown", 0, rules=FIFTY_FOUR)
    assert points("3 Uptown", 1, kitty=4) == (-3, 6)
    assert points("3 Uptown", 0, kitty=4, kitty_book="first-book") == (-3, 7)


def test_a_contract_scores_as_its_bid():
    expected = score_hand("4 Downtown", 11)
    assert score_hand(Contract.parse("4 Downtown in Hearts"), 11) == expected
    assert score_hand("4 low, hearts", 11, rules=HouseRules(downtown_aces="bad")) == expected


def test_only_what_the_table_can_play_is_scored():
    for bid in ("3 Uptown", Bid.parse("3 Uptown"), "3 Uptown in Clubs"):
        refused(Reason.BID_OUT_OF_RANGE, score_hand, bid, 9, rules=HouseRules(min_bid=4))
    refused(Reason.WRONG_CONTRACT, score_hand, "3 Downtown in Clubs, aces bad", 9)
    with pytest.raises(NotationError, match="a pass is not a bid"):
        score_hand("pass", 9)


def test_custom_scoring_is_shown_the_hand_as_the_keywords_scored_it():
    swap = Scorer(lambda result: (result.defender_points, result.bidder_points))
    assert points("3 No Trump", 5, custom_scoring=swap) == (4, -6)


def test_two_scorers_of_one_name_each_get_asked():
    assert points("3 Uptown", 9, custom_scoring=Scorer(lambda _: (1, 2))) == (1, 2)
    assert points("3 Uptown", 9, custom_scoring=Scorer(lambda _: (3, 4))) == (3, 4)


@pytest.mark.parametrize(
    "answer", [None, 3, (1,), (1, 2, 3), (1.5, 0), (0, True), "12", (10**200, 0)]
)
def test_custom_scoring_must_give_two_whole_numbers(answer):
    with pytest.raises(RulesError, match="two whole numbers") as caught:
        points("3 Uptown", 9, custom_scoring=Scorer(lambda _: answer))
    assert caught.value.keywords == ("custom_scoring",)


def test_a_custom_scorer_that_raises_leaves_the_game_as_it_was():
    scorer = Scorer(flat_ten)
    game = won_by_east("3 Uptown", rules=HouseRules(custom_scoring=scorer), start=Game.start)
    end = played_out(game)
    before = end.undo()
    scorer.points = lambda _: 1 / 0
    with pytest.raises(ZeroDivisionError):
        played_out(before)
    scorer.points = flat_ten
    assert (before.scoreboard.lines, played_out(before)) == ((), end)


def test_a_multiplier_of_one_is_no_step_in_the_arithmetic():
    result = score_hand("7 No Trump", 12, rules=HouseRules(no_trump_multiplier=1))
    assert result.explain().split("\n")[1:] == [
        "The bidders lose the number bid: -7.",
        "Bidders -7, defenders 0.",
    ]
