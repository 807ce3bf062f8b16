"""A whole tournament from a script: the list, the seats, the volunteers' sheet, and the final.

It works in a temporary folder, and a toss of a coin stands in for the volunteers.
"""

import csv
import random
import tempfile
from pathlib import Path

from bidwhist import records, tournament
from bidwhist.tournament import Tournament

coin = random.Random(1)


def fill_in(sheet: Path) -> None:
    """Mark the first team at each table as having won or lost."""
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    for row in [row for row in rows if row["Opponent"] and not row["Note"]][::2]:
        row["W or L"] = coin.choice("WL")
    with sheet.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def play(day: Tournament, folder: Path) -> Tournament:
    while round := day.unfinished_round:
        sheet = folder / f"{day.movement}-{round}.csv"
        tournament.seats_page(day, round).write(folder / "wall.html")
        tournament.write_results(day, sheet, round=round)
        fill_in(sheet)
        day = tournament.read_results(day, sheet).tournament
        if (day.movement, round) == ("winners-meet", 1):
            day = day.add("Latecomers").rename("Cousins", "Second Cousins")
        records.save(day, folder / f"{day.movement}.json")
    print(tournament.standings_page(day), end="\n\n")
    return day


with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    (folder / "teams.txt").write_text("Aunties\nCousins\nDeacons\nElders\nGrandmas\nUshers\nKids\n")
    teams = tournament.read_teams(folder / "teams.txt")
    day = play(Tournament(teams, movement="winners-meet", rounds=3, title="Spring Social"), folder)
    play(day.playoff(4, cut_by=["wins", "seed"], third_place=True), folder)
