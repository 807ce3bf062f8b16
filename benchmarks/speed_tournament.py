"""How a whole tournament's cost grows with its teams. `speed` runs this."""

import functools
import random

from bidwhist import records
from bidwhist.tournament import Tournament

from .timing import in_turns, peak_memory, show


def whole_event(size: int, movement: str) -> None:
    """Six rounds, or a knockout to its final: each seated, reported and ranked, and then saved."""
    rng, teams = random.Random(1), [f"Team {number}" for number in range(size)]
    day = Tournament(teams, movement=movement, rounds=None if movement == "knockout" else 6)
    for round in range(1, day.rounds + 1):
        for table in day.tables(round):
            points = {team: rng.randint(-7, 7) for team in table.teams}
            day = day.report(round, table.number, winner=rng.choice(table.teams), points=points)
        day.standings()
    records.loads(records.dumps(day), Tournament)


def tournament(rounds: int) -> None:
    for movement in ("round-robin", "stay-and-move", "winners-meet", "knockout"):
        small, large = (functools.partial(whole_event, size, movement) for size in (100, 1000))
        took = in_turns({"small": small, "large": large}, 1, rounds)
        show(f"10x the teams, {movement}: time", took["large"], took["small"], "<= 15", "ms")
        peaks = peak_memory(large), peak_memory(small)
        show(f"10x the teams, {movement}: memory", *peaks, "<= 15", "KiB")
