"""Adding up the results, and ranking the teams."""

import collections
from collections.abc import Iterable, Mapping, Sequence

import attrs

from ._knockout import Knockout
from ._movement import Movement
from ._tables import Pair, Round

MEASURES = ("wins", "points", "hands-won", "bostons", "head-to-head")

_Keys = dict[str, tuple[int, ...]]


@attrs.frozen
class Standing:
    """One team's line in the standings."""

    rank: int
    """Teams that are level share a rank: 1, 2, 2, 4."""
    team: str
    """Its name."""
    wins: int
    """Games won, with forfeits, and with byes where a bye is a win."""
    losses: int
    """Games lost, with forfeits."""
    points: int
    """Its own points in all its games."""
    hands_won: int
    """The hands in which it made its bid, or set the other team's."""
    bostons: int
    """The hands in which it had all 13 books."""


def standings(movement: Movement, rank_by: Sequence[str], bye_is_win: bool) -> tuple[Standing, ...]:
    rounds = dict(movement.rounds_that_count())
    wins, losses, points, hands_won, bostons = (collections.Counter[str]() for _ in range(5))
    beat: list[Pair] = []
    for round in rounds.values():
        wins.update(team for team in round.byes if bye_is_win and team not in movement.withdrawn)
        for table in round.tables:
            if result := table.result:
                for side, team in enumerate(table.teams):
                    (wins if team == result.winner else losses)[team] += 1
                    points[team] += result.points[side]
                    hands_won[team] += result.hands_won[side]
                    bostons[team] += result.bostons[side]
                    if team == result.winner:
                        beat.append((team, table.teams[1 - side]))
    if isinstance(movement, Knockout):
        keys = _how_far(movement.teams, rounds)
    else:
        totals = {"wins": wins, "points": points, "hands-won": hands_won, "bostons": bostons}
        keys = dict.fromkeys(movement.teams, ())
        for measure in rank_by:
            counts = totals[measure] if measure in totals else _head_to_head(beat, keys)
            keys = {team: (*key, counts[team]) for team, key in keys.items()}
    ranks: dict[tuple[int, ...], int] = {}
    return tuple(
        Standing(
            ranks.setdefault(keys[team], place),
            team,
            *(total[team] for total in (wins, losses, points, hands_won, bostons)),
        )
        for place, team in enumerate(sorted(keys, key=keys.__getitem__, reverse=True), start=1)
    )


def _head_to_head(beat: Iterable[Pair], keys: _Keys) -> collections.Counter[str]:
    return collections.Counter(winner for winner, loser in beat if keys[winner] == keys[loser])


def _how_far(teams: Iterable[str], rounds: Mapping[int, Round]) -> _Keys:
    """Give the round that each team has reached, and whether it is still in."""
    keys: _Keys = dict.fromkeys(teams, (1, True))
    for number, round in rounds.items():
        keys.update(dict.fromkeys(round.byes, (number + 1, True)))
        for table in round.tables:
            for team in table.teams if table.result else ():
                goes_on = table.result is not None and team == table.result.winner
                keys[team] = number + goes_on, goes_on
    return keys
