"""The course: its answers are the rules', and its advice does better on real deals."""

import functools
import pickle
import random
import re
from collections import Counter
from statistics import fmean

import pytest

from bidwhist import (
    PASS,
    Bid,
    BidKind,
    Game,
    IllegalAction,
    NotationError,
    Phase,
    Scoreboard,
    Seat,
    Team,
    deck,
    legal_bids,
    lessons,
    players,
)

COURSE = {lesson.name: lesson for lesson in lessons.course()}
PLAYER = players.LearnedPlayer()
US = Team.NORTH_SOUTH


@functools.cache
def exercises(name, count=24):
    rng = random.Random(name)
    made = [COURSE[name].exercise(rng) for _ in range(count)]
    return made + [each.follow_up for each in made[:8] if each.follow_up]


def asking(name, words):
    found = [each for each in exercises(name) if words in each.question]
    assert found
    return found


@pytest.mark.parametrize("name", COURSE)
def test_an_exercise_is_a_value_whose_answer_is_right_and_not_always_the_same(name):
    assert len({each.answer for each in exercises(name)}) > 1
    assert COURSE[name].exercise(random.Random(name)) == exercises(name)[0]
    for each in exercises(name):
        assert each.mark(each.answer).is_right
        assert hash(pickle.loads(pickle.dumps(each))) == hash(each)
        if each.game is not None:
            assert each.game.to_act is Seat.SOUTH
            marks = [each.mark(action) for action in each.game.legal_actions()]
            wrong = [mark.explanation for mark in marks if not mark.is_right]
            assert wrong
            assert all(f"The answer is {each.answer}." in words for words in wrong)
            said = " ".join([each.question, *(mark.explanation for mark in marks)])
            hidden = [card for seat in "NEW" for card in each.game.hand.holding(seat)]
            assert not any(card.name in said or re.search(rf"\b{card}\b", said) for card in hidden)


@pytest.mark.parametrize("name", COURSE)
def test_an_unreadable_answer_or_an_illegal_move_raises(name):
    for each in exercises(name)[:8]:
        for text in ("banana", "", "9" * 2000):
            with pytest.raises(NotationError):
                each.mark(text)
        with pytest.raises(TypeError):
            each.mark(None)
        if each.game is not None:
            with pytest.raises(IllegalAction):
                each.mark(each.game.hand.holding("West")[0])


@pytest.mark.parametrize(
    ("name", "order"), [("books", "AKQJT98765432"), ("downtown", "A23456789TJQK")]
)
def test_a_book_goes_to_the_best_trump_or_else_the_best_of_the_suit_led(name, order):
    def best(cards, trump):
        return min(
            cards,
            key=lambda c: (c.suit.value != trump, c.suit != cards[0].suit, order.index(str(c)[0])),
        )

    by_name = {card.name: card for card in deck()}
    for each in asking(name, "Who takes"):
        plays = re.findall(r"(\w+) (?:lead|play)s? the (\w+ of \w+)", each.question)
        seats = {by_name[card]: who.replace("You", "South") for who, card in plays}
        winner = seats[best(list(seats), re.search(r"(\w+) are trumps", each.question)[1])]
        assert [str(seat) for seat in Seat if each.mark(seat).is_right] == [winner]
        assert each.mark("me").is_right is (winner == "South")
        assert each.mark("My partner.").is_right is (winner == "North")
    for each in asking(name, "Which card"):
        book = each.game.hand.book
        for card in each.game.legal_actions():
            takes_it = best([*book.cards, card], book.contract.trump.value) == card
            assert each.mark(card).is_right is takes_it


def test_a_bid_promises_six_more_and_only_no_trump_wins_at_the_same_number():
    for each in asking("ladder", "How many"):
        books = 6 + int(re.search(r"\d", each.question)[0])
        assert [n for n in range(14) if each.mark(f"{n} books").is_right] == [books]
    for each in asking("ladder", "cheapest"):
        over, kind = re.search(r"bid (.+)\.\n.*cheapest ?(.*) bid", each.question).groups()

        def rung(bid):
            return bid.number, bid.kind is BidKind.NO_TRUMP

        higher = [b for b in legal_bids() if rung(b) > rung(Bid(over)) and kind in str(b)]
        cheapest = [bid for bid in higher if rung(bid) == min(map(rung, higher))]
        assert [bid for bid in legal_bids() if each.mark(bid).is_right] == cheapest


def points(bid, books):
    double = 2 if bid.kind is BidKind.NO_TRUMP else 1
    return double * (books - 6 if books - 6 >= bid.number else -bid.number), double * max(
        7 - books, 0
    )


def test_the_score_is_the_home_tables():
    for each in exercises("score"):
        bid, books = re.search(
            r"bids (\d [A-Z][\w ]+?)[,.]? (?:and|Your team) takes (\d+)", each.question
        ).groups()
        bid, books = Bid(bid), int(books)
        if "as the defenders" in each.question:
            assert each.answer == str(points(bid, 13 - books)[1])
        elif "What does" in each.question:
            assert each.answer == str(points(bid, books)[0])
            assert each.mark(each.answer.replace("-", "minus ").replace("4", "four")).is_right
        else:
            teams = ["them", "us"] if "The other team" in each.question else ["us", "them"]
            before = dict(
                zip(["us", "them"], re.findall(r"has (-?\d)", each.question), strict=True)
            )
            gains = points(bid, books)
            bidders, defenders = (
                int(before[t]) + gain for t, gain in zip(teams, gains, strict=True)
            )
            is_out = gains[0] < 0 and "set once" in each.question
            has_lost = bidders <= -5 or defenders >= 5 or is_out
            assert each.answer == (teams[0] if bidders >= 5 else teams[1] if has_lost else "nobody")


def finished(game):
    return players.play_on(game, dict.fromkeys(Seat, PLAYER))


@functools.cache
def usual_hands():
    """How often each bid and count of books comes up."""
    results = (finished(Game(seed=seed)).hand.result for seed in range(60))
    return Counter((result.bid, result.bidder_books) for result in results if result)


@functools.cache
def chance_from(points, sets):
    board = Scoreboard(
        points=dict(zip(Team, points, strict=True)), sets=dict(zip(Team, sets, strict=True))
    )
    ends = [(board.record(team, *hand), n) for hand, n in usual_hands().items() for team in Team]
    return fmean([chance(end) for end, _ in ends], [n for _, n in ends])


def chance(board):
    """Our chance of winning the game, if its other hands are usual ones."""
    if board.outcome:
        return board.outcome.winner is US
    return chance_from(tuple(map(board.points, Team)), tuple(map(board.sets, Team)))


def gains(each):
    """Return what the answer gains, on the exercise's own deal, over each tempting wrong answer."""
    game = each.game

    def worth(move):
        over = finished(game.apply(move))
        return over.hand.books_won(US) if game.phase is Phase.PLAYING else chance(over.scoreboard)

    moves = game.legal_actions()
    if game.phase is Phase.BIDDING:
        cheapest = {bid.kind: bid for bid in reversed(moves) if bid is not PASS}
        moves = [PASS, *cheapest.values()]
    right = worth(each.answer)
    return [right - worth(move) for move in moves if not each.mark(move).is_right]


@pytest.mark.parametrize("name", ["count", "partner", "no-trump", "defence", "one-set-down"])
def test_a_right_call_wins_more_games_than_a_wrong_one(name):
    bidding = [each for each in exercises(name) if each.game.phase is Phase.BIDDING]
    assert fmean(gain for each in bidding for gain in gains(each)) > 0.05


@pytest.mark.parametrize("name", ["partner", "defence"])
def test_a_right_card_takes_more_books_than_a_wrong_one(name):
    playing = [each for each in exercises(name) if each.game.phase is Phase.PLAYING]
    assert fmean(gain for each in playing for gain in gains(each)) > 0.1


def test_the_cheapest_no_trump_is_right_with_three_strong_cards_and_wrong_with_fewer():
    def strong(holding, second):
        suits = Counter(card.suit for card in holding)
        return sum(str(c)[0] == "A" or (str(c)[0] == second and suits[c.suit] > 1) for c in holding)

    marks = set()
    for name in ("count", "partner", "no-trump", "defence", "one-set-down"):
        for each in asking(name, "What do you bid"):
            bid = next(call for call in each.game.legal_actions() if "No Trump" in str(call))
            most = max(strong(each.game.hand.holding("South"), second) for second in "K2")
            marks.add((most >= 3, each.mark(bid).is_right, each.mark("7 No Trump").is_right))
    assert marks == {(True, True, False), (False, False, False)}


def test_where_no_trump_is_the_answer_neither_direction_with_trumps_is_right():
    found = [each for each in exercises("no-trump") if each.answer == "1 No Trump"]
    assert {each.mark(bid).is_right for each in found for bid in ("1 up", "1 down")} == {False}


def test_one_set_down_asks_about_the_same_cards_with_and_without_a_set():
    passes = set()
    for first in asking("one-set-down", "well ahead"):
        pair = sorted([first, first.follow_up], key=lambda each: each.game.scoreboard.sets(US))
        assert [each.game.scoreboard.sets(US) for each in pair] == [0, 1]
        assert first.game.hand == first.follow_up.game.hand
        passes.add(tuple(each.mark(PASS).is_right for each in pair))
    assert passes == {(False, True), (False, False)}


def test_the_course_leaves_the_words_top_card_to_the_coach():
    for name, lesson in COURSE.items():
        said = [lesson.text, *(each.mark(each.answer).explanation for each in exercises(name))]
        assert "top card" not in " ".join(said)


def test_the_setting_book_is_taken_by_every_right_card_and_no_wrong_one():
    for each in asking("defence", "set the bidders"):
        needed = each.game.hand.contract.bid.books_needed
        for card in each.game.legal_actions():
            is_set = 13 - each.game.apply(card).hand.books_won(US) < needed
            assert each.mark(card).is_right is is_set
