"""Exercises on the bid ladder and the score. The rules give every answer."""

import random
import re

from bidwhist import (
    Bid,
    BidKind,
    IllegalAction,
    Scoreboard,
    Team,
    legal_bids,
    outbids,
    score_hand,
    validate_bid,
)
from bidwhist._basics.typed import whole_number_in
from bidwhist._values.bids import ALL_BOOKS
from bidwhist._values.text import spellings, unreadable, without_full_stop

from ._exercise import Exercise, Mark

_US, _THEM = Team.NORTH_SOUTH, Team.EAST_WEST
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen"
_WINNERS = spellings(
    {
        "us": "us, we, we have, me, ns, north-south",
        "them": "them, they, they have, ew, east-west",
        "nobody": "nobody, no one, no-one, neither, none",
    }
)


def _number_in(text: str) -> int:
    said = re.sub(r" ?(book|point)s?$", "", without_full_stop(text))
    for number, word in enumerate(_NUMBERS.split()):
        said = re.sub(rf"\b{word}\b", str(number), said)
    if (found := whole_number_in(re.sub(r"^(minus|-) ?", "-", said))) is None:
        raise unreadable(text, "a number", "type one such as 9, or -3 for a loss.")
    return found


def _winner_in(text: str) -> str:
    if (winner := _WINNERS.get(without_full_stop(text))) is None:
        raise unreadable(text, "a winner", "say us, them or nobody.")
    return winner


def _bid_up_to(number: int, rng: random.Random) -> Bid:
    return rng.choice([bid for bid in legal_bids() if bid.number <= number])


def promise(rng: random.Random) -> Exercise:
    bid = rng.choice(legal_bids())
    question = f"You win the auction with {bid}.\nHow many books must you and your partner take?"
    reason = f"A bid counts the books over six: 6 + {bid.number} = {bid.books_needed}."
    return Exercise(question, None, str(bid.books_needed), reason, read=_number_in)


def cheapest_bid(rng: random.Random) -> Exercise:
    over, kind = _bid_up_to(6, rng), rng.choice([None, None, *BidKind])
    bids = [bid for bid in legal_bids(over=over) if kind in (None, bid.kind)]
    marks = []
    for bid in legal_bids():
        try:
            validate_bid(bid, over=over)
        except IllegalAction as refusal:
            mark = Mark(False, f"{str(refusal).partition('. ')[0]}.")
        else:
            if bid not in bids:
                mark = Mark(False, f"The question asks for {kind}.")
            elif outbids(bid, bids[0]):
                mark = Mark(False, f"{bid} wins, but a cheaper bid does too.")
            else:
                mark = Mark(True, "")
        marks.append((str(bid), mark))
    which = f"{kind} bid" if kind else "bid"
    question = f"East has bid {over}.\nWhat is the cheapest {which} that beats it?"
    reason = (
        "At one number, No Trump beats Uptown and Downtown."
        if bids[0].number == over.number
        else f"No {which} of {over.number} beats {over}, so go up to {bids[0].number}."
    )
    return Exercise(question, None, str(bids[0]), reason, tuple(marks), Bid.parse)


def bidders_points(rng: random.Random) -> Exercise:
    bid = _bid_up_to(5, rng)
    books = bid.books_needed + rng.choice([-2, -1, 0, 1, 2])
    result = score_hand(bid, books)
    question = f"Your team bids {bid}, and takes {books} books.\nWhat does your team score?"
    reason = " ".join(result.explain().split())
    return Exercise(question, None, str(result.bidder_points), reason, read=_number_in)


def defenders_points(rng: random.Random) -> Exercise:
    bid, books = _bid_up_to(3, rng), rng.randint(5, 9)
    result = score_hand(bid, ALL_BOOKS - books)
    question = (
        f"The other team bids {bid}. Your team takes {books} books, and theirs "
        f"{result.bidder_books}.\nWhat does your team score, as the defenders?"
    )
    reason = " ".join(["Defenders score only for books over six.", *result.explain().split()])
    return Exercise(question, None, str(result.defender_points), reason, read=_number_in)


def ending(rng: random.Random) -> Exercise:
    bid, bidders = _bid_up_to(3, rng), rng.choice([_US, _THEM])
    books = bid.books_needed + rng.choice([-1, -1, 0, 1])
    sets = rng.randint(0, 1)
    board = Scoreboard(points={team: rng.randint(-2, 4) for team in Team}, sets={bidders: sets})
    after = board.record(bidders, bid, books)
    who = "Your team" if bidders is _US else "The other team"
    question = (
        f"Your team has {board.points(_US)} and theirs has {board.points(_THEM)}. {who}, which has "
        f"{'been set once' if sets else 'not been set'}, bids {bid} and takes {books} books.\n"
        "Who has now won the game: us, them or nobody?"
    )
    names = {_US: "Your team", _THEM: "Their team"}
    end = after.outcome.explain(names) if after.outcome else "So the game goes on."
    reason = (
        f"{after.lines[-1].explain(names)} You have {after.points(_US)}, and they have "
        f"{after.points(_THEM)}. {end}"
    )
    reason = re.sub("(to|because) (Your|Their) team", lambda found: found[0].lower(), reason)
    winner = "nobody" if after.outcome is None else "us" if after.outcome.winner is _US else "them"
    return Exercise(question, None, winner, reason, read=_winner_in)
