"""A game's score, as ``replay`` and ``play`` tell it."""

from bidwhist import Scoreboard, Team
from bidwhist._basics.wording import counted

UNSCORED = "This hand was only to break the tie, so it is not added to the score."


def walkover_of(board: Scoreboard, team: Team) -> int:
    outcome = board.outcome
    return outcome.walkover_points if outcome and outcome.winner is team else 0


def score_in_words(board: Scoreboard) -> str:
    return ", ".join(_team_score(board, team) for team in Team)


def _team_score(board: Scoreboard, team: Team) -> str:
    notes = [f"{added} for the walkover"] if (added := walkover_of(board, team)) else []
    if sets := board.sets(team):
        notes.append(counted(sets, "set"))
    return f"{team} {board.points(team)}" + (f" ({'; '.join(notes)})" if notes else "")
