"""Right answers from other programs and rule sheets. data/README.md says where they come from."""

import doctest
import json
from pathlib import Path

import pytest
from support import after

from bidwhist import (
    Auction,
    Book,
    Hand,
    HouseRules,
    IllegalAction,
    Scoreboard,
    Team,
    legal_cards,
    score_hand,
    validate_bid,
)

CASES = [
    json.loads(line)
    for name in ("outside_cases", "club_cases")
    for line in (Path(__file__).parent / f"data/{name}.jsonl").read_text().splitlines()
]


def points_of(result):
    return [result.bidder_points, result.defender_points]


def score(case, rules):
    result = score_hand(case["bid"], case["books"], rules=rules, renege=case.get("renege"))
    return {"points": points_of(result)}


def bid(case, rules):
    try:
        validate_bid(case["bid"], over=case["over"], rules=rules)
    except IllegalAction:
        return {"legal": False}
    return {"legal": True}


def auction(case, rules):
    state, refused = Auction.start(dealer=case["dealer"], rules=rules), None
    for index, call in enumerate(case["calls"]):
        if isinstance(state.why_not(call), IllegalAction):
            refused = index
            break
        state = state.apply(call)
    return {
        "refused": refused,
        "bidder": state.bidder and state.bidder.name[0],
        "high_bid": state.high_bid and str(state.high_bid),
        "is_over": state.is_over,
    }


def book(case, rules):
    return {"winner": Book(case["contract"], case["leader"], case["cards"]).winner.name[0]}


def cards(case, rules):
    legal = legal_cards(case["holding"], Book(case["contract"], "N", case["played"]), rules=rules)
    return {"legal": sorted(map(str, legal), key=case["holding"].index)}


def game(case, rules):
    return entries({"entries": [["record", *line] for line in case["hands"]]}, rules)


def entries(case, rules):
    board = Scoreboard(rules=rules)
    for method, *given in case["entries"]:
        renege = {"renege": given.pop()} if len(given) == 4 else {}
        board = getattr(board, method)(*given, **renege)
    winner = board.outcome and "".join(seat.name[0] for seat in board.outcome.winner.seats)
    return {"points": [board.points(team) for team in Team], "winner": winner}


def hand(case, rules):
    end = after(Hand.start(case["deal"], dealer=case["dealer"], rules=rules), *case["actions"])
    return {
        "winners": "".join(each.winner.name[0] for each in end.books),
        "books": end.result.bidder_books,
        "points": points_of(end.result),
    }


ANSWERS = {each.__name__: each for each in (score, bid, auction, book, game, entries, hand)} | {
    "legal_cards": cards
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_we_give_the_answer_that_the_source_gives(case):
    answer = ANSWERS[case["kind"]](case, HouseRules(**case["rules"]))
    assert answer == {key: case[key] for key in answer}


def test_no_case_has_gone_missing():
    assert len(CASES) == 78 + 19


def test_the_manual_gives_the_keywords_and_the_source_of_every_clubs_table():
    page, shown = (Path(__file__).parent.parent / "docs/real-tables.md").read_text(), {}
    for example in doctest.DocTestParser().get_examples(page):
        exec(example.source, shown)
    for case in CASES[78:]:
        assert HouseRules(**case["rules"]) in shown.values()
        assert case["source"] in page
