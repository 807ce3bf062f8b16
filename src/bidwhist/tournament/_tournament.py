"""Tournament: the public face of a movement and its results."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, SupportsIndex

from bidwhist import BidWhistError, CustomScoring, HouseRules, RecordError
from bidwhist import _saved as saved
from bidwhist._basics.errors import Pairs, instance, whole_number
from bidwhist._basics.typed import name_key, teams_by_key
from bidwhist._basics.wording import counted, listed, printable, quote, suggestion
from bidwhist._rules.house_rules import as_rules
from bidwhist.sheets import ScoreSheet

from . import _data
from ._entries import MOST_TEAMS, measures, one_of
from ._knockout import Knockout
from ._movement import Movement, not_seated, numbered
from ._reports import from_sheet, from_totals
from ._rotations import RoundRobin, Seating, StayAndMove, WinnersMeet
from ._standings import Standing, standings
from ._tables import Round, Table

_HOME = HouseRules()
_MOVEMENTS: dict[str, type[Movement]] = {
    kind.NAME: kind for kind in (RoundRobin, StayAndMove, WinnersMeet, Knockout)
}


class Tournament(saved.Saved):
    """Who sits where in each round, and how the teams stand. Every change gives a new value.

    ``teams`` are from 2 to 1,000 names, best seed first, which match whatever their case or
    spacing. ``movement`` is ``"round-robin"``, ``"stay-and-move"``, ``"winners-meet"`` or
    ``"knockout"``. ``rank_by`` takes any of ``"wins"``, ``"points"``, ``"hands-won"``,
    ``"bostons"`` and ``"head-to-head"``. Rounds and tables are numbered from 1.

    >>> day = Tournament(["Aces", "Kings", "Queens", "Jacks"], movement="stay-and-move")
    >>> [table.teams for table in day.tables(2)]
    [('Aces', 'Jacks'), ('Kings', 'Queens')]
    >>> day.report(1, 2, winner="jacks", points={"Jacks": 7, "Kings": -4}).standings()[0]
    Standing(rank=1, team='Jacks', wins=1, losses=0, points=7, hands_won=0, bostons=0)
    """

    __slots__ = ("_by_key", "_bye_is_win", "_movement", "_rank_by", "_rules")
    _FORMAT = _data.FORMAT

    def __init__(
        self,
        teams: Iterable[str],
        *,
        movement: str,
        rules: HouseRules | str = _HOME,
        rounds: SupportsIndex | None = None,
        rank_by: Iterable[str] = ("wins", "points"),
        bye_is_win: bool = True,
    ) -> None:
        self._by_key = teams_by_key(teams, MOST_TEAMS)
        self._rules = rules = as_rules(rules)
        self._rank_by = measures(rank_by)
        self._bye_is_win = instance(bye_is_win, bool, "bye_is_win")
        kind, names = _MOVEMENTS[one_of(_MOVEMENTS, movement, "movement")], self._by_key.values()
        asked = None if rounds is None else whole_number(rounds, "rounds")
        count = kind.rounds_for(len(names), asked)
        self._movement = kind(tuple(names), count, rules.walkover_points)

    @property
    def teams(self) -> tuple[str, ...]:
        """The names, in the order of their seeding."""
        return self._movement.teams

    @property
    def movement(self) -> str:
        """How the teams are seated."""
        return self._movement.NAME

    @property
    def rules(self) -> HouseRules:
        """The rules of every table."""
        return self._rules

    @property
    def rounds(self) -> int:
        """How many rounds there are in all."""
        return self._movement.rounds

    @property
    def rank_by(self) -> tuple[str, ...]:
        """What the `standings` compare, in order, unless this is a knockout."""
        return self._rank_by

    @property
    def bye_is_win(self) -> bool:
        """Whether a bye counts as a win, with no points, once its round has a result."""
        return self._bye_is_win

    @property
    def withdrawn(self) -> tuple[str, ...]:
        """The teams that have left."""
        return tuple(team for team in self.teams if team in self._movement.withdrawn)

    @property
    def is_over(self) -> bool:
        """Whether every table of every round has a result."""
        return self._movement.unfinished_round() is None

    def tables(self, round: SupportsIndex) -> tuple[Table, ...]:
        """Give a round's tables. This is refused while the seats hang on a missing result."""
        return self._seated(round).tables

    def byes(self, round: SupportsIndex) -> tuple[str, ...]:
        """Give the teams that sit a round out. This is refused when `tables` is."""
        return self._seated(round).byes

    def table_of(self, round: SupportsIndex, team: str) -> Table | None:
        """Give a team's table, or None if it has a bye or is knocked out.

        In a knockout this may be known, and reported, before the rest of the round is seated.
        """
        return self._movement.table_of(self._round(round), self._named(team))

    def report(
        self,
        round: SupportsIndex,
        table: SupportsIndex,
        sheet: ScoreSheet | None = None,
        *,
        winner: str | None = None,
        points: Pairs[str, SupportsIndex] | None = None,
        bostons: Pairs[str, SupportsIndex] | None = None,
        hands_won: Pairs[str, SupportsIndex] | None = None,
    ) -> Tournament:
        """Enter a sheet of one finished game, or else the winner with any totals by name.

        A total that is left out is 0. Reporting a table again replaces its whole result.
        """
        round, seated = self._table(round, table)
        totals = winner, points, hands_won, bostons
        if sheet is None:
            result = from_totals(round, seated, *totals)
        elif all(each is None for each in totals):
            result = from_sheet(round, seated, sheet, self._rules)
        else:
            raise BidWhistError("Give a sheet, or the winner and totals, but not both.")
        return self._with(
            self._movement.with_table(round, Table(seated.number, seated.teams, result))
        )

    def clear(self, round: SupportsIndex, table: SupportsIndex) -> Tournament:
        """Take back what was reported for a table, if anything was."""
        round, seated = self._table(round, table)
        if seated.number not in self._movement.reported.get(round, ()):
            return self
        return self._with(self._movement.with_table(round, Table(seated.number, seated.teams)))

    def withdraw(self, team: str) -> Tournament:
        """Let a team leave. It keeps the games reported, and forfeits every other."""
        withdrawn = self._movement.withdrawn | {self._named(team)}
        return self._with(self._movement.with_withdrawn(withdrawn))

    def reinstate(self, team: str) -> Tournament:
        """Take back a withdrawal, and with it all of that team's forfeits."""
        withdrawn = self._movement.withdrawn - {self._named(team)}
        return self._with(self._movement.with_withdrawn(withdrawn))

    def standings(self) -> tuple[Standing, ...]:
        """Rank every team, best first. Teams that share a rank are in the order of seeding."""
        return standings(self._movement, self._rank_by, self._bye_is_win)

    def playoff(
        self,
        teams: SupportsIndex | Iterable[str],
        *,
        movement: str = "knockout",
        rules: HouseRules | str | None = None,
        rounds: SupportsIndex | None = None,
        rank_by: Iterable[str] | None = None,
        bye_is_win: bool | None = None,
    ) -> Tournament:
        """Start a tournament of the top so many, once this one is over, or of the teams named.

        It has this one's rules, ranking and byes unless you give others.
        """
        if isinstance(teams, Iterable):
            chosen = [self._named(name) for name in teams_by_key(teams, MOST_TEAMS).values()]
        else:
            chosen = self._top(whole_number(teams, "The number of teams"))
        for team in chosen:
            if team in self._movement.withdrawn:
                raise BidWhistError(f"{quote(team)} withdrew. Reinstate it, or leave it out.")
        return Tournament(
            chosen,
            movement=movement,
            rules=self._rules if rules is None else rules,
            rounds=rounds,
            rank_by=self._rank_by if rank_by is None else rank_by,
            bye_is_win=self._bye_is_win if bye_is_win is None else bye_is_win,
        )

    def to_dict(self) -> dict[str, Any]:
        """Give the whole tournament, its rules included, as data fit for JSON."""
        return {
            **self._FORMAT.header(),
            "teams": list(self.teams),
            "movement": self.movement,
            "rounds": self.rounds,
            "rank_by": list(self._rank_by),
            "bye_is_win": self._bye_is_win,
            "rules": self._rules.to_dict(),
            "withdrawn": list(self.withdrawn),
            "seats": [_data.seating_data(seating) for seating in self._saved_seats()],
            "results": [_data.result_data(*each) for each in self._movement.results()],
        }

    @classmethod
    def from_dict(
        cls, mapping: Mapping[str, Any], *, custom_scoring: CustomScoring | None = None
    ) -> Tournament:
        """Read what `to_dict` gave, checking who sat where, or raise `RecordError`."""
        with saved.reading("Cannot read the tournament"):
            data = cls._FORMAT.checked(mapping)
            keywords = data["rules"]
            return _rebuild(
                data["teams"],
                data["movement"],
                HouseRules.from_dict(keywords, custom_scoring=custom_scoring),
                data["rounds"],
                data["rank_by"],
                data["bye_is_win"],
                data["withdrawn"],
                [_data.read_seating(each) for each in data["seats"]],
                [_data.read_result(each) for each in data["results"]],
            )

    def _named(self, name: str) -> str:
        if (team := self._by_key.get(name_key(instance(name, str, "A team's name")))) is None:
            near = suggestion(name, (printable(team, keep="") for team in self.teams))
            raise BidWhistError(f"There is no team called {quote(name)}.{near}")
        return team

    def _round(self, round: SupportsIndex) -> int:
        return numbered("round", whole_number(round, "The round"), self.rounds, "the tournament")

    def _table(self, round: SupportsIndex, table: SupportsIndex) -> tuple[int, Table]:
        number = self._round(round)
        return number, self._movement.table(number, whole_number(table, "The table"))

    def _seated(self, round: SupportsIndex) -> Round:
        if not (found := self._movement.round(number := self._round(round))).is_seated:
            raise not_seated(
                number, self._movement.waiting_for(self._movement.unfinished_round() or 1)
            )
        return found

    def _top(self, count: int) -> list[str]:
        if (round := self._movement.unfinished_round()) is not None:
            raise BidWhistError(
                f"The tournament is not over. First report {self._movement.waiting_for(round)}; "
                "or name the playoff's teams."
            )
        left = [each for each in self.standings() if each.team not in self._movement.withdrawn]
        if not 2 <= count <= len(left):
            there = f"at least 2 teams, and at most the {len(left)} still in"
            raise BidWhistError(f"A playoff has {there}, not {count}.")
        last = left[count - 1].rank
        if count < len(left) and left[count].rank == last:
            level = listed(quote(each.team) for each in left if each.rank == last)
            places = counted(count - sum(each.rank < last for each in left), "place")
            raise BidWhistError(
                f"{level} are level, with {places} left in the top {count}. Break the tie and name "
                "the playoff's teams (--teams in the command), or take more or fewer."
            )
        return [each.team for each in left[:count]]

    def _saved_seats(self) -> tuple[Seating, ...]:
        movement = self._movement
        return tuple(movement.fixed.values()) if isinstance(movement, WinnersMeet) else ()

    def _with(self, movement: Movement) -> Tournament:
        after = object.__new__(Tournament)
        after._by_key, after._rules, after._movement = self._by_key, self._rules, movement
        after._rank_by, after._bye_is_win = self._rank_by, self._bye_is_win
        return after

    def _key(self) -> tuple[object, ...]:
        settings = self.movement, self._rules, self.rounds, self._rank_by, self._bye_is_win
        results = tuple(self._movement.results())
        return self.teams, *settings, self.withdrawn, self._saved_seats(), results

    def __repr__(self) -> str:
        size = f"{len(self.teams)} teams, {counted(self.rounds, 'round')}"
        results = sum(map(len, self._movement.reported.values()))
        return f"<Tournament: {self.movement}, {size}, {counted(results, 'result')}>"

    def __reduce__(self) -> tuple[object, ...]:
        return _rebuild, self._key()


def _rebuild(
    teams: Sequence[str],
    movement: str,
    rules: HouseRules,
    rounds: int,
    rank_by: Sequence[str],
    bye_is_win: bool,
    withdrawn: Sequence[str],
    seats: Sequence[Seating],
    results: Sequence[tuple[int, Table]],
) -> Tournament:
    blank = Tournament(
        teams, movement=movement, rules=rules, rounds=rounds, rank_by=rank_by, bye_is_win=bye_is_win
    )
    state = blank._movement.with_withdrawn(frozenset(map(blank._named, withdrawn)))
    begun = max((blank._round(round) for round, _ in results), default=0)
    if len(seats) != (needed := begun if isinstance(state, WinnersMeet) else 0):
        raise RecordError(f"'seats' must have {counted(needed, 'round')}, not {len(seats)}.")
    if isinstance(state, WinnersMeet):
        state = state.with_seats(seats)
    return blank._with(state.with_results(results))
