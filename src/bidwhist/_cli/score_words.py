"""What several subcommands say about a score."""

from bidwhist import Scoreboard, Team

UNSCORED = "This hand was only to break the tie, so it is not added to the score."


def walkover_of(board: Scoreboard, team: Team) -> int:
    outcome = board.outcome
    return outcome.walkover_points if outcome and outcome.winner is team else 0
