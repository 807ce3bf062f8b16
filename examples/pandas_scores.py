"""Score a pandas table of hands: python -m examples.pandas_scores

The table has a row for each hand, in the order played, with the columns game, bidders, bid and
books. The library takes NumPy's integers as they are, so nothing needs converting.
"""

import pandas as pd

from bidwhist import BidWhistError, HouseRules, Scoreboard, Team

HANDS = pd.DataFrame(
    [
        (1, "NS", "2 Uptown", 9),
        (1, "EW", "4 downtown", 9),
        (1, "NS", "2 Downtown", 8),
        (2, "East", "3NT", 10),
    ],
    columns=["game", "bidders", "bid", "books"],
)
ADDED = ["made", "bidder_points", "defender_points", *map(str, Team), "winner"]


def scored(hands: pd.DataFrame, rules: HouseRules | None = None) -> pd.DataFrame:
    """Return the table with each hand's points, its game's running score, and any winner."""
    blank = Scoreboard(rules=rules or HouseRules())
    needed = hands[["game", "bidders", "bid", "books"]]
    if (gaps := needed.isna().any(axis="columns")).any():
        raise ValueError(f"Row {gaps.idxmax()} has an empty cell.")
    boards: dict[object, Scoreboard] = {}
    added = []
    # A column that has ever had a gap holds floats, and 9.0 is not a count of books.
    for label, game, bidders, bid, books in needed.convert_dtypes().itertuples():
        try:
            board = boards[game] = boards.get(game, blank).record(bidders, bid, books)
        except (BidWhistError, TypeError) as error:
            error.add_note(f"It is in row {label}.")
            raise
        result = board.lines[-1].result
        points = result.bidder_points, result.defender_points, *map(board.points, Team)
        added.append((result.made, *points, str(board.outcome.winner) if board.outcome else None))
    scores = pd.DataFrame(added, columns=ADDED, index=hands.index)
    return hands.assign(**{name: scores[name] for name in ADDED})


if __name__ == "__main__":
    print(scored(HANDS).to_string(na_rep=""))
