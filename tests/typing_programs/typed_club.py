"""A club's evening: score sheets, and a tournament."""

import csv
import io
from typing import assert_type

from bidwhist import (
    Bid,
    CustomEnding,
    HandResult,
    HouseRules,
    Scoreboard,
    Team,
    records,
    sheets,
    svg,
    tournament,
)

sheet = sheets.ScoreSheet(["Aces", "Kings"]).enter("we made 4 up with 11", by="Aces")
assert_type(sheet.games, tuple[Scoreboard, ...])
assert_type(sheet.winners, tuple[str | None, ...])
assert_type(sheet.entries[0], sheets.Entry)
assert_type(sheet.entries[0].bid, Bid | None)
assert_type(sheet.points(Team.NORTH_SOUTH), int)
assert_type(records.loads(records.dumps(sheet), sheets.ScoreSheet), sheets.ScoreSheet)
picture: str = svg.scoreboard(sheet)

try:
    sheets.from_rows(csv.DictReader(io.StringIO("team,bid,books\nAces,9 up,9")))
except sheets.SheetError as error:
    assert_type(error.problems[0], sheets.Problem)


def copy(source: str, target: str) -> None:
    with open(source, "rb") as file:
        sheets.write(sheets.read(file, teams=["Aces", "Kings"]), target)


day = tournament.Tournament(["Aces", "Kings"], movement="round-robin").report(1, 1, sheet)
day = day.report(1, 1, winner="Kings", points={"Kings": 9, "Aces": -4})
assert_type(day.tables(1)[0], tournament.Table)
assert_type(day.tables(1)[0].result, tournament.Result | None)
assert_type(day.standings()[0], tournament.Standing)
assert_type(day.playoff(2), tournament.Tournament)


class FirstToThreeHands:
    name = "first to three hands"

    def points(self, result: HandResult) -> tuple[int, int]:
        return result.bidder_points, result.defender_points

    def winner(self, board: Scoreboard) -> Team | None:
        return next((team for team in Team if board.hands_won(team) == 3), None)


ending: CustomEnding = FirstToThreeHands()
board = Scoreboard(rules=HouseRules(custom_scoring=ending)).record(Team("NS"), Bid("4 low"), 10)


def penalise(path: str) -> Scoreboard:
    if isinstance(saved := records.load(path, None), sheets.ScoreSheet):
        return saved.games[-1]
    return records.update(path, Scoreboard, lambda board: board.adjust("NS", -1))


def run_the_desk(names: str, results: str) -> str:
    day = tournament.Tournament(tournament.read_teams(names), movement="by-hand").add("Late")
    tournament.write_results(day, results)
    try:
        taken: tournament.Imported = tournament.read_results(day, results, correct=True)
    except tournament.TournamentError as error:
        return "stale" if error.reason is tournament.Refusal.OTHER_EVENT else str(error.problems)
    page: tournament.Page = tournament.seats_page(taken.tournament)
    return page.html() + str(tournament.standings_page(day, rank_by=["bostons"]))
