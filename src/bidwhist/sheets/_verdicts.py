"""Made and set, as scorekeepers say them, checked against the books."""

from bidwhist import HouseRules, score_hand
from bidwhist._basics.wording import counted
from bidwhist._values.bids import ALL_BOOKS, FREE_BOOKS

from ._entry import Entry, side_of

# Whether each word says that the bid was made.
VERDICTS = {"made": True, "make": True, "makes": True, "making": True, "set": False}


def disagreement(entry: Entry, made: bool, rules: HouseRules) -> str | None:
    """Say why a hand was not made, or not set. After a renege, either count of books will do."""
    if entry.bid is None or entry.books is None:
        return None
    bid, books, side = entry.bid, entry.books, side_of(entry.renege, entry.team)
    if made in {score_hand(bid, books, rules=rules, renege=each).made for each in (None, side)}:
        return None
    needs = f"{bid} needs {bid.books_needed} books, and it has {counted(books, 'book')}"
    if not made:
        return f"it says set, but {needs}. Give the bidders' own books, not the defenders'."
    is_over_six = bid.books_needed <= books + FREE_BOOKS <= ALL_BOOKS
    advice = f": {books} over six is {books + FREE_BOOKS}" if is_over_six else ""
    return f"it says made, but {needs}. Count the books out of {ALL_BOOKS}{advice}."
