"""Tournament: the public face of an event's record."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, SupportsIndex

from bidwhist import CustomScoring, HouseRules
from bidwhist import _saved as saved
from bidwhist._basics.errors import Pairs, instance, whole_number
from bidwhist._basics.typed import LONGEST_NAME, in_order, teams_by_key
from bidwhist._basics.wording import counted, listed, quote
from bidwhist._rules.house_rules import HOME, as_rules
from bidwhist.sheets import ScoreSheet

from . import _data, _reports
from ._data import Entered
from ._knockout import Knockout
from ._movement import ByHand, Movement, not_seated
from ._reports import bad_result, with_games
from ._rotations import RoundRobin, StayAndMove, WinnersMeet
from ._standings import Standing, measures, one_of, standings
from ._tables import Pair, Refusal, Result, Round, Table, TournamentError, described, refusing

_MOVEMENTS: dict[str, type[Movement]] = {
    kind.NAME: kind for kind in (RoundRobin, StayAndMove, WinnersMeet, Knockout, ByHand)
}
_MOST_TEAMS, _LONGEST_SERIES, _ROUNDS_COMPARED = 1000, 99, 10
_SETTINGS = "movement", "rank_by", "bye_is_win", "best_of", "third_place", "title", "event"


class Tournament(saved.Saved):
    """Who sat where in each round, and how the teams stand. Every change returns a new value.

    ``teams`` are from 2 to 1,000 names, best seed first. ``movement`` is ``"round-robin"``,
    ``"stay-and-move"``, ``"winners-meet"``, ``"knockout"`` or ``"by-hand"``. ``rank_by`` takes any
    of ``"wins"``, ``"points"``, ``"hands-won"``, ``"bostons"``, ``"head-to-head"`` and ``"seed"``.
    Only a knockout takes ``best_of`` and ``third_place``. Rounds and tables are numbered from 1.

    >>> day = Tournament(["Aces", "Kings", "Queens", "Jacks"], movement="stay-and-move")
    >>> [table.teams for table in day.tables(2)]
    [('Aces', 'Jacks'), ('Kings', 'Queens')]
    >>> day.report(1, 2, winner="jacks", points={"Jacks": 7, "Kings": -4}).standings()[0]
    Standing(rank=1, team='Jacks', wins=1, losses=0, points=7, hands_won=0, bostons=0)
    """

    __slots__ = (
        *("_by_key", "_bye_is_win", "_event", "_movement", "_rank_by", "_rules", "_title"),
        *("_cleared", "_former_names", "_rounds_given"),  # Equality ignores these three.
    )
    _FORMAT = saved.TOURNAMENT

    def __init__(
        self,
        teams: Iterable[str],
        *,
        movement: str,
        rules: HouseRules | str = HOME,
        rounds: SupportsIndex | None = None,
        rank_by: Iterable[str] = ("wins", "points"),
        bye_is_win: bool = True,
        best_of: SupportsIndex = 1,
        third_place: bool = False,
        title: str = "",
        event: str = "",
    ) -> None:
        with refusing(Refusal.BAD_NAME):
            self._by_key = teams_by_key(teams, _MOST_TEAMS)
        self._rules, self._rank_by = as_rules(rules), measures(rank_by)
        self._bye_is_win = instance(bye_is_win, bool, "bye_is_win")
        self._title, self._event = _label(title, "title"), _label(event, "event")
        self._cleared: tuple[Entered, ...] = ()
        self._former_names: Mapping[str, str] = {}
        self._rounds_given = rounds is not None
        kind = _MOVEMENTS[one_of(_MOVEMENTS, movement, "movement")]
        names = tuple(self._by_key.values())
        asked = None if rounds is None else whole_number(rounds, "rounds")
        count = kind.rounds_for(len(names), asked)
        series, third = whole_number(best_of, "best_of"), instance(third_place, bool, "third_place")
        self._movement = kind(names, count, self._rules.walkover_points, series, third)
        if not kind.HAS_BRACKET and (series != 1 or third):
            raise self._movement.refusal("have series or a game for third place")
        if series not in range(1, _LONGEST_SERIES + 1, 2):
            message = f"best_of must be an odd number from 1 to {_LONGEST_SERIES}, not {series}."
            raise TournamentError(Refusal.BAD_SETTING, message)
        if third and len(names) < 4:
            raise TournamentError(Refusal.BAD_SETTING, "A game for third place needs four teams.")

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
        """How many rounds there are in all or, by hand, so far."""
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
    def best_of(self) -> int:
        """The most games that one table plays."""
        return self._movement.best_of

    @property
    def third_place(self) -> bool:
        """Whether the beaten semi-finalists meet, at table 2 of the last round."""
        return self._movement.third_place

    @property
    def title(self) -> str:
        """What the pages call this event."""
        return self._title

    @property
    def event(self) -> str:
        """Text that tells this event's results sheets from another's, or "" for none."""
        return self._event

    @property
    def withdrawn(self) -> tuple[str, ...]:
        """The teams that have left."""
        return tuple(filter(self._movement.has_withdrawn, self.teams))

    @property
    def current_round(self) -> int:
        """The latest round with a reported result, or the next once that one is complete."""
        return min(self._movement.current_round, self.rounds)

    @property
    def unfinished_round(self) -> int | None:
        """The first round that still needs a result, or None if the event `is_over`."""
        return self._movement.unfinished_round()

    @property
    def is_over(self) -> bool:
        """Whether every table of every round has a result."""
        return self.unfinished_round is None

    def team(self, name: str) -> str:
        """Return the team that a name means, as every method reads it.

        Case and spacing do not matter, and any words of a name will do if they fit just one team.
        """
        with refusing(Refusal.NO_SUCH_TEAM):
            return _reports.team_meant(name, self._by_key)

    def tables(self, round: SupportsIndex) -> tuple[Table, ...]:
        """Return a round's tables. Raises if an earlier round still needs a result to seat it."""
        return self._seated(round).tables

    def byes(self, round: SupportsIndex) -> tuple[str, ...]:
        """Return the teams that have a round's bye. Raises when `tables` does."""
        return self._seated(round).byes

    def table_of(self, round: SupportsIndex, team: str) -> Table | None:
        """Return a team's table, or None if it has none in this round.

        In a knockout this may be known, and reported, before the rest of the round is seated.
        """
        return self._movement.table_of(self._round(round), self.team(team))

    def meeting(
        self, round: SupportsIndex, team: str, opponent: str | None = None
    ) -> tuple[Tournament, Table]:
        """Find the table that a result is for, and check its opponent if that is named too.

        By hand, two teams that are free get a new table, so this returns the tournament too.
        """
        other = None if opponent is None else self.team(opponent)
        return self._meeting(self._round(round), self.team(team), other, self.table_of(round, team))

    def _meeting(
        self, round: int, team: str, opponent: str | None, table: Table | None
    ) -> tuple[Tournament, Table]:
        movement = self._movement
        if table is None and opponent and not movement.SEATS_TEAMS:
            if (table := movement.table_of(round, opponent)) is None:
                return self.seat(round, team, opponent).meeting(round, team)
            team, opponent = opponent, team
        if table is None:
            why = "the bye" if team in movement.round(round).byes else "no table"
            advice = "" if movement.SEATS_TEAMS else " Name its opponent."
            message = f"{quote(team)} has {why} in round {round}, so it takes no result.{advice}"
            raise TournamentError(Refusal.NO_SUCH_TABLE, message)
        if opponent not in (None, against := table.opponent(team)):
            place = f"In round {round}, {quote(team)} is at table {table.number} against"
            other = f"not {quote(opponent)}. If they played each other, use seat"
            bye = "and has no bye. Fill in the opponent, or clear the row"
            raise bad_result(f"{place} {quote(against)}, {other if opponent else bye}.")
        return self, table

    def rounds_met(self, team: str, opponent: str) -> tuple[int, ...]:
        """List the rounds, played or seated, in which two teams meet."""
        team, opponent, rounds = self.team(team), self.team(opponent), []
        with suppress(TournamentError):  # The first round that is not seated ends them.
            for round in range(1, self.rounds + 1):
                if (table := self._movement.table_of(round, team)) and opponent in table.teams:
                    rounds.append(round)
        return tuple(rounds)

    def moved_since(self, before: Tournament) -> Mapping[int, tuple[str, ...]]:
        """Return, by round, the teams whose table or opponent differs from what was given out.

        It looks up to ten rounds ahead.
        """
        moved = {}
        last = min(self.rounds, before.rounds, self.current_round + _ROUNDS_COMPARED)
        for round in range(1, last + 1):
            stored = self._movement.seats.get(round)
            if stored is None or stored is not before._movement.seats.get(round):
                then, now = before._places(round), self._places(round)
                teams = [team for team, place in then.items() if now.get(team, ()) != place]
                newcomers = [new[1] for n in teams if (new := now.get(n)) and new[1] not in then]
                moved[round] = (*teams, *newcomers)
        return {round: teams for round, teams in moved.items() if teams}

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
        game: SupportsIndex | None = None,
        ns: str | None = None,
    ) -> Tournament:
        """Enter a finished score sheet, or else the winner with any totals by name.

        A total that is left out is 0. Reporting again replaces the whole result. In a series,
        ``game`` enters one game, and without it the whole series is entered. If the sheet has
        seats, or We and They, ``ns`` is the team that is North-South, or We.
        """
        round, seated = self._table(round, table)
        side_of = _reports.sides_at(round, seated, self._by_key)
        totals = points, hands_won, bostons
        if sheet is not None and (winner, *totals) != (None,) * 4:
            raise bad_result("Give a sheet, or the winner and totals, but not both.")
        if sheet is not None:
            games = _reports.from_sheet(seated, side_of, sheet, ns, self._rules)
        elif winner is not None:
            games = [_reports.from_totals(seated, side_of, winner, *totals)]
        else:
            place = described(round, seated)
            raise bad_result(f"Name the winner of {place}. The points do not decide it.")
        if game is not None:
            number = self._game(round, seated, game, spare=1)
            with_games(seated, games, 1)  # Let it raise the error for several games.
            games = [*seated.games[: number - 1], *games, *seated.games[number:]]
        if game is None and sheet is None:
            entered = Table(seated.number, seated.teams, games[0], (*games,) * (self.best_of == 1))
        elif not (entered := with_games(seated, games, self.best_of)).result and game is None:
            raise bad_result("The sheet does not decide the series. Say which game it is.")
        return self._with(self._movement.with_table(round, entered))

    def clear(
        self, round: SupportsIndex, table: SupportsIndex, *, game: SupportsIndex | None = None
    ) -> Tournament:
        """Take back what was reported for a table, or one game of it. By hand, the table goes."""
        round, seated = self._table(round, table)
        reported = self._movement.reported.get(round, {}).get(seated.number)
        entered = [*_data.entered_at(round, reported, self.best_of)] if reported else []
        games = []
        if game is not None:
            games = [*seated.games]
            del games[(number := self._game(round, seated, game, spare=0)) - 1]
            entered = entered[number - 1 : number]
        after = self._with(
            self._movement.with_table(round, with_games(seated, games, self.best_of))
        )
        after._cleared = tuple(dict.fromkeys([*self._cleared, *entered]))
        return after

    def add(self, team: str) -> Tournament:
        """Add a late team, as the last seed. Nobody who has an opponent in this round moves."""
        with refusing(Refusal.BAD_NAME):
            by_key = teams_by_key([*self.teams, team], _MOST_TEAMS)
        asked = self.rounds if self._rounds_given else None
        after = self._with(self._movement.with_team([*by_key.values()][-1], asked))
        after._by_key = by_key
        return after

    def rename(self, team: str, name: str) -> Tournament:
        """Change a team's name everywhere. A results sheet that has the old one still imports."""
        old, data = self.team(team), self.to_dict()
        with refusing(Refusal.BAD_NAME):
            teams_by_key([name if each == old else each for each in self.teams], _MOST_TEAMS)

        def renamed(value: Any) -> Any:
            if isinstance(value, dict):
                return {key: n if key == "name" else renamed(n) for key, n in value.items()}
            if isinstance(value, list):
                return [*map(renamed, value)]
            return name if value == old else value

        data |= {key: renamed(each) for key, each in data.items() if isinstance(each, list)}
        data["former_names"].append({"name": old, "team": name})
        data["rank_by"] = list(self._rank_by)
        return Tournament.from_dict(data, custom_scoring=self._rules.custom_scoring)

    def withdraw(self, team: str) -> Tournament:
        """Let a team leave. It forfeits its unreported games from the current round on.

        In winners-meet it is left out of the rounds that have not begun.
        """
        return self._with(self._movement.with_away(self.team(team), True))

    def reinstate(self, team: str) -> Tournament:
        """Take back a withdrawal, with its forfeits from the current round on."""
        return self._with(self._movement.with_away(self.team(team), False))

    def seat(self, round: SupportsIndex, team: str, opponent: str) -> Tournament:
        """Give two teams a table in one round. Those left behind meet, or take the bye."""
        number, pair = self._round(round), (self.team(team), self.team(opponent))
        if pair[0] == pair[1]:
            raise TournamentError(Refusal.BAD_NAME, f"{quote(pair[0])} cannot play itself.")
        return self._with(self._movement.with_pair(number, pair))

    def reseat(self, round: SupportsIndex) -> Tournament:
        """Let the movement seat a round afresh, if it has no reported result."""
        return self._with(self._movement.reseated(self._round(round)))

    def with_event(self, event: str) -> Tournament:
        """Return this tournament with another `event`."""
        after = self._with(self._movement)
        after._event = _label(event, "event")
        return after

    def standings(self, *, rank_by: Iterable[str] | None = None) -> tuple[Standing, ...]:
        """Rank every team, best first. Teams that share a rank are in the order of seeding.

        ``rank_by`` ranks in another way for once, as for a Boston pot.
        """
        usual = () if self._movement.HAS_BRACKET else self._rank_by
        chosen = usual if rank_by is None else measures(rank_by)
        return standings(self._movement, chosen, self._bye_is_win)

    def playoff(
        self,
        teams: SupportsIndex | Iterable[str],
        *,
        movement: str = "knockout",
        rules: HouseRules | str | None = None,
        rounds: SupportsIndex | None = None,
        rank_by: Iterable[str] | None = None,
        bye_is_win: bool | None = None,
        cut_by: Iterable[str] | None = None,
        best_of: SupportsIndex = 1,
        third_place: bool = False,
        title: str | None = None,
        event: str | None = None,
    ) -> Tournament:
        """Start a tournament of the top so many, once this one is over, or of the teams named.

        ``cut_by`` picks the top in another way than `rank_by`. The playoff has this one's rules,
        ranking and byes unless you give others.
        """
        if not isinstance(teams, Iterable):
            chosen = self._top(whole_number(teams, "The number of teams"), cut_by)
        elif cut_by is None:
            chosen = [self.team(name) for name in in_order(teams, "The teams", _MOST_TEAMS)]
        else:
            message = "cut_by picks the top so many, so it has no use when the teams are named."
            raise TournamentError(Refusal.BAD_SETTING, message)
        for team in filter(self._movement.has_withdrawn, chosen):
            message = f"{quote(team)} withdrew. Reinstate it, or leave it out."
            raise TournamentError(Refusal.WITHDRAWN, message)
        playoff = Tournament(
            chosen,
            movement=movement,
            rules=self._rules if rules is None else rules,
            rounds=rounds,
            rank_by=self._rank_by if rank_by is None else rank_by,
            bye_is_win=self._bye_is_win if bye_is_win is None else bye_is_win,
            best_of=best_of,
            third_place=third_place,
            title=_of_the_playoff(self._title, ": playoff") if title is None else title,
            event=_of_the_playoff(self._event, "-playoff") if event is None else event,
        )
        if rank_by is not None and playoff._movement.HAS_BRACKET:
            raise playoff._movement.refusal("use rank_by. To choose who plays in it, use cut_by")
        return playoff

    def to_dict(self) -> dict[str, Any]:
        """Return the whole tournament, its rules included, as JSON-ready data."""
        return {
            **self._FORMAT.header(),
            "teams": list(self.teams),
            "movement": self.movement,
            "rounds": self.rounds,
            "rank_by": list(self._rank_by),
            "bye_is_win": self._bye_is_win,
            "rules": self._rules.to_dict(),
            **_data.record_data(self._movement),
            "best_of": self.best_of,
            "third_place": self.third_place,
            "title": self._title,
            "event": self._event,
            "rounds_given": self._rounds_given,
            "cleared": [*map(_data.entered_data, self._cleared)],
            "former_names": [{"name": old, "team": new} for old, new in self._former_names.items()],
        }

    @classmethod
    def from_dict(
        cls, mapping: Mapping[str, Any], *, custom_scoring: CustomScoring | None = None
    ) -> Tournament:
        """Read the output of `to_dict`, checking who sat where, or raise `RecordError`."""
        with saved.reading("Cannot read the tournament"):
            data = cls._FORMAT.checked(mapping)
            day = cls(
                data["teams"],
                rules=HouseRules.from_dict(data["rules"], custom_scoring=custom_scoring),
                rounds=None if data["movement"] == ByHand.NAME else data["rounds"],
                **{key: data[key] for key in _SETTINGS if key in data},
            )
            known = set(day.teams)
            day._movement = _data.read_record(day._movement, data)
            day._cleared = tuple(_data.read_entered(n, known) for n in data.get("cleared", ()))
            day._former_names = {
                n["name"]: day.team(n["team"]) for n in data.get("former_names", ())
            }
            day._rounds_given = data.get("rounds_given", day._has_fewer_rounds_than_usual())
        return day

    def _was_cleared(self, round: int, game: int | None, teams: Pair, result: Result) -> bool:
        def by_team(teams: Pair, result: Result) -> object:
            totals = zip(teams, result.points, result.hands_won, result.bostons, strict=True)
            return result.winner, {*totals}

        at_the_time = (each for each in self._cleared if (each.round, each.game) == (round, game))
        return any(
            by_team(each.teams, each.result) == by_team(teams, result) for each in at_the_time
        )

    def _has_fewer_rounds_than_usual(self) -> bool:
        with suppress(TournamentError):
            return self.rounds != self._movement.rounds_for(len(self.teams), None)
        return True

    def _round(self, round: SupportsIndex) -> int:
        number, last = whole_number(round, "The round"), self._movement.last_open_round
        if not 1 <= number <= last:
            known = "only round 1" if last == 1 else f"rounds 1 to {last}"
            message = f"There is no round {number}: the tournament has {known}."
            raise TournamentError(Refusal.NO_SUCH_ROUND, message)
        return number

    def _table(self, round: SupportsIndex, table: SupportsIndex) -> tuple[int, Table]:
        number = self._round(round)
        return number, self._movement.table(number, whole_number(table, "The table"))

    def _game(self, round: int, table: Table, game: SupportsIndex, spare: int) -> int:
        number, last = whole_number(game, "The game"), min(len(table.games) + spare, self.best_of)
        if not table.games and table.number in self._movement.reported.get(round, ()):
            message = f"The series at {described(round, table)} was entered whole. Clear it first."
            raise TournamentError(Refusal.HAS_RESULT, message)
        if not 1 <= number <= last:
            have = f"has {counted(len(table.games), 'game')} of at most {self.best_of}"
            raise bad_result(f"There is no game {number} yet: {described(round, table)} {have}.")
        return number

    def _seated(self, round: SupportsIndex) -> Round:
        if not (found := self._movement.round(number := self._round(round))).is_seated:
            raise not_seated(number, self._movement.waiting_for(self.unfinished_round or 1))
        return found

    def _places(self, round: int) -> dict[str, tuple[int, str] | None]:
        with suppress(TournamentError):
            tables, byes, _ = self._movement.round(round)
            at_tables = {n: (each.number, each.opponent(n)) for each in tables for n in each.teams}
            return {**at_tables, **dict.fromkeys(byes)}
        return {}

    def _top(self, count: int, cut_by: Iterable[str] | None) -> Sequence[str]:
        if (round := self.unfinished_round) is not None:
            first = f"First report {self._movement.waiting_for(round)}; or name the playoff's teams"
            raise TournamentError(Refusal.NOT_OVER, f"The tournament is not over. {first}.")
        withdrawn = set(self.withdrawn)
        left = [each for each in self.standings(rank_by=cut_by) if each.team not in withdrawn]
        if not 2 <= count <= len(left):
            there = f"at least 2 teams, and at most the {len(left)} still in"
            raise TournamentError(Refusal.BAD_SETTING, f"A playoff has {there}, not {count}.")
        last = left[count - 1].rank
        if count < len(left) and left[count].rank == last:
            level = listed(quote(each.team) for each in left if each.rank == last)
            places = counted(count - sum(each.rank < last for each in left), "place")
            raise TournamentError(
                Refusal.TIED,
                f"{level} are level, with {places} left in the top {count}. Break the tie with "
                "--cut-by (cut_by= in Python), name the playoff's teams, or take more or fewer.",
            )
        return [each.team for each in left[:count]]

    def _with(self, movement: Movement) -> Tournament:
        after = object.__new__(Tournament)
        for name in Tournament.__slots__:
            setattr(after, name, getattr(self, name))
        after._movement = movement
        return after

    def _key(self) -> tuple[object, ...]:
        settings = self._rules, self._rank_by, self._bye_is_win, self._title, self._event
        return *settings, *self._movement.key()

    def __repr__(self) -> str:
        size = f"{len(self.teams)} teams, {counted(self.rounds, 'round')}"
        results = sum(map(len, self._movement.reported.values()))
        return f"<Tournament: {self.movement}, {size}, {counted(results, 'result')}>"

    def __reduce__(self) -> tuple[object, ...]:
        return _rebuild, (self.to_dict(), self._rules.custom_scoring)


def _rebuild(data: dict[str, Any], custom_scoring: CustomScoring | None) -> Tournament:
    return Tournament.from_dict(data, custom_scoring=custom_scoring)


def _label(text: str, what: str) -> str:
    if len(text := " ".join(instance(text, str, what).split())) > 2 * LONGEST_NAME:
        message = f"The {what} is longer than {2 * LONGEST_NAME} characters."
        raise TournamentError(Refusal.BAD_SETTING, message)
    return text


def _of_the_playoff(label: str, ending: str) -> str:
    return label and label[: 2 * LONGEST_NAME - len(ending)] + ending
