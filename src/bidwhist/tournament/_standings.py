"""Adding up the results, and ranking the teams."""

import collections
from collections.abc import Collection, Iterable, Mapping, Sequence

import attrs

from bidwhist._basics.errors import instance
from bidwhist._basics.typed import in_order, joined
from bidwhist._basics.wording import listed, quote

from ._movement import Movement
from ._tables import Pair, Refusal, Round, TournamentError

_MEASURES = ("wins", "points", "hands-won", "bostons", "head-to-head", "seed")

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


def one_of(choices: Collection[str], typed: str, noun: str) -> str:
    if (word := joined(instance(typed, str, f"The {noun}"), "-")) not in choices:
        message = f"There is no {noun} {quote(typed)}. Use {listed(choices, 'or')}."
        raise TournamentError(Refusal.BAD_SETTING, message)
    return word


def measures(rank_by: Iterable[str]) -> tuple[str, ...]:
    typed = in_order([rank_by] if isinstance(rank_by, str) else rank_by, "rank_by", len(_MEASURES))
    chosen = tuple(one_of(_MEASURES, each, "ranking") for each in typed)
    if not chosen or len(set(chosen)) < len(chosen):
        message = f"Rank by one or more of {listed(_MEASURES)}, and by none twice."
        raise TournamentError(Refusal.BAD_SETTING, message)
    return chosen


def standings(movement: Movement, rank_by: Sequence[str], bye_is_win: bool) -> tuple[Standing, ...]:
    """Rank by the measures or, with none, by how far each team went."""
    rounds = dict(movement.rounds_that_count())
    wins, losses, points, hands_won, bostons = (collections.Counter[str]() for _ in range(5))
    beat: list[Pair] = []
    for number, round in rounds.items():
        wins.update(
            team for team in round.byes if bye_is_win and not movement.is_away(team, number)
        )
        for table in round.tables:
            if result := table.result:
                for side, team in enumerate(table.teams):
                    (wins if team == result.winner else losses)[team] += 1
                    points[team] += result.points[side]
                    hands_won[team] += result.hands_won[side]
                    bostons[team] += result.bostons[side]
                    if team == result.winner:
                        beat.append((team, table.teams[1 - side]))
    if not rank_by:
        keys = _how_far(movement, rounds)
    else:
        totals = {"wins": wins, "points": points, "hands-won": hands_won, "bostons": bostons}
        totals["seed"] = collections.Counter({team: -n for n, team in enumerate(movement.teams)})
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


def _how_far(movement: Movement, rounds: Mapping[int, Round]) -> _Keys:
    """Return the round that each team has reached, and whether it is still in."""
    keys: _Keys = dict.fromkeys(movement.teams, (1, True))
    for number, round in rounds.items():
        keys.update(dict.fromkeys(round.byes, (number + 1, True)))
        for table in round.tables:
            for team in table.teams if table.result else ():
                goes_on = table.result is not None and team == table.result.winner
                is_for_third = (number, table.number) == (movement.rounds, 2)
                keys[team] = (*keys[team], goes_on) if is_for_third else (number + goes_on, goes_on)
    return keys
