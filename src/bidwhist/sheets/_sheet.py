"""An evening's games between two named teams."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, SupportsIndex

import attrs

from bidwhist import (
    Bid,
    BidWhistError,
    Contract,
    CustomScoring,
    HouseRules,
    IllegalAction,
    Reason,
    Scoreboard,
    Seat,
    Team,
)
from bidwhist import _saved as saved
from bidwhist._basics.errors import whole_number
from bidwhist._basics.immutable import unchained
from bidwhist._basics.wording import counted, printable, quote
from bidwhist._rules.errors import nothing_to_undo
from bidwhist._rules.house_rules import HOME
from bidwhist._saved.shapes import SheetData

from . import _entries
from ._entries import NEW_GAME, THROW_IN, TIME, Entry, Steps, Written, adjustment, by_game, hand
from ._lines import Listener
from ._teams import Teams

_NAMELESS = {entry.kind: entry for entry in (THROW_IN, TIME, NEW_GAME)}


class ScoreSheet(saved.Saved):
    """An evening's games between two named teams. Each entry or correction gives a new sheet.

    A team is given by its name, in any case, or by a seat. The first is North-South.

    >>> sheet = ScoreSheet(["Aces", "Kings"]).enter("Aces 4 up 11").enter("Kings 2 low 8")
    >>> sheet.winners
    ('Aces', None)
    >>> sheet.correct(1, "Aces 4 up 10").winners
    (None, None)
    """

    __slots__ = ("_blank", "_doubts", "_steps", "_teams")
    _FORMAT = saved.SCORE_SHEET

    def __init__(self, teams: Iterable[str], *, rules: HouseRules | str = HOME) -> None:
        self._teams = Teams(teams)
        self._blank = Scoreboard(rules=rules)
        self._steps: Steps = None
        self._doubts: tuple[str, ...] = ()  # About a file, but about none of its entries.

    @property
    def teams(self) -> tuple[str, str]:
        """The two names."""
        return self._teams.names

    @property
    def rules(self) -> HouseRules:
        """The table's rules."""
        return self._blank.rules

    @property
    def entries(self) -> tuple[Entry, ...]:
        """All that was entered, in order. `correct`, `insert` and `remove` number them from 1."""
        return tuple(step.entry for step in unchained(self._steps))

    @property
    def games(self) -> tuple[Scoreboard, ...]:
        """A scoreboard for each game that has begun."""
        return tuple(game[-1].board for game in by_game(self._steps))

    @property
    def winners(self) -> tuple[str | None, ...]:
        """Who won each of the `games`, or None for one that is unfinished."""
        names = self._teams.by_side
        return tuple(names[game.outcome.winner] if game.outcome else None for game in self.games)

    @property
    def warnings(self) -> tuple[str, ...]:
        """Each game that was cut short or ended early. Past 100, the rest are counted."""
        return _entries.warnings_of(self._steps, self._doubts)

    def wins(self, team: str | Team | Seat) -> int:
        """Count the games that a team has won."""
        return self.winners.count(self._teams.named(team))

    def points(self, team: str | Team | Seat) -> int:
        """Add up a team's score in every game, finished or not."""
        side = self._teams.side(team)
        return sum(game.points(side) for game in self.games)

    def bostons(self, team: str | Team | Seat) -> int:
        """Count the hands in which a team had all 13 books."""
        side = self._teams.side(team)
        return sum(game.bostons(side) for game in self.games)

    def hands_won(self, team: str | Team | Seat) -> int:
        """Count the hands in which a team made its bid, or set the other's."""
        side = self._teams.side(team)
        return sum(game.hands_won(side) for game in self.games)

    def explain(self, *, number_by_game: bool = False) -> str:
        """Tell each game, with the score after each entry.

        The entries have the numbers that `correct` takes, unless ``number_by_game`` starts each
        game at 1.
        """
        return "\n".join(_entries.told(self._steps, self._teams, number_by_game))

    def record(
        self,
        team: str | Team | Seat,
        bid: Bid | Contract | str,
        books: SupportsIndex,
        *,
        renege: str | Team | Seat | None = None,
    ) -> ScoreSheet:
        """Enter a hand that ``team`` bid. After a finished game, it starts the next one."""
        offenders = None if renege is None else self._teams.named(renege)
        return self._then(hand(self._teams.named(team), bid, books, offenders, self.rules))

    def throw_in(self) -> ScoreSheet:
        """Enter a hand that nobody bid, or a misdeal. After a finished game, it starts the next."""
        return self._then(THROW_IN)

    def adjust(
        self, team: str | Team | Seat, points: SupportsIndex, *, note: str = ""
    ) -> ScoreSheet:
        """Add points to a team's score in this game, or with a negative number take them away."""
        return self._then(adjustment(self._teams.named(team), points, note))

    def call_time(self) -> ScoreSheet:
        """End this game if a team leads. If not, it goes on to the table's ``tie_break``."""
        return self._then(TIME)

    def forfeit(self, team: str | Team | Seat) -> ScoreSheet:
        """End this game at once. This team loses it."""
        return self._then(Entry("forfeit", self._teams.named(team)))

    def new_game(self) -> ScoreSheet:
        """Start the next game, even if that leaves this one unfinished."""
        return self._then(NEW_GAME)

    def enter(self, text: str, *, by: str | Team | Seat | None = None) -> ScoreSheet:
        """Enter a line as people say it. ``by`` is the team that "we" means."""
        return self._then(self._heard(text, by))

    def correct(
        self, number: SupportsIndex, text: str, *, by: str | Team | Seat | None = None
    ) -> ScoreSheet:
        """Put a line in place of an entry. Every entry stays in its game."""
        before, old, after = self._around(number)
        new = Written(self._heard(text, by), old.opens, old.row)
        return self._with(before, [new, *after])

    def insert(
        self, number: SupportsIndex, text: str, *, by: str | Team | Seat | None = None
    ) -> ScoreSheet:
        """Put a line before an entry, in the game where it would have gone if entered in time."""
        if whole_number(number, "An entry's number") == len(self.entries) + 1:
            return self.enter(text, by=by)
        before, old, after = self._around(number)
        is_first = old.opens and (before is None or before.last.board.outcome is not None)
        # It takes over the opening of the game, unless that opening is itself an entry.
        new = Written(self._heard(text, by), is_first and old.entry != NEW_GAME)
        return self._with(before, [new, old._replace(opens=old.opens and not new.opens), *after])

    def remove(self, number: SupportsIndex) -> ScoreSheet:
        """Take an entry out. Taking out a "new game" rejoins a game that it had cut short."""
        before, old, after = self._around(number)
        was_cut_short = before is not None and before.last.board.outcome is None
        if after and old.opens and not (old.entry == NEW_GAME and was_cut_short):
            after[0] = after[0]._replace(opens=True)
        return self._with(before, after)

    def undo(self) -> ScoreSheet:
        """Take out the last entry."""
        if self._steps is None:
            raise nothing_to_undo("hand or other entry")
        return self._with(self._steps.before, [])

    def to_dict(self) -> dict[str, Any]:
        """Return the whole sheet, its rules included, as JSON-ready data."""
        return {
            **saved.SCORE_SHEET.header(),
            "teams": list(self.teams),
            "rules": self.rules.to_dict(),
            "games": list(_games_data(self._steps, self._teams)),
            "doubts": list(self._doubts),
        }

    @classmethod
    def from_dict(
        cls, mapping: Mapping[str, Any], *, custom_scoring: CustomScoring | None = None
    ) -> ScoreSheet:
        """Read the output of `to_dict`, scoring each hand again, or raise `RecordError`."""
        with saved.reading("Cannot read the score sheet"):
            data: SheetData = cls._FORMAT.checked(mapping)
            rules = HouseRules.from_dict(data["rules"], custom_scoring=custom_scoring)
            teams, doubts = Teams(data["teams"]), tuple(map(printable, data["doubts"]))
            sheet = _replayed(teams.names, rules, _written_in(data, teams, rules), doubts)
            saved.check_agrees(data, sheet.to_dict())
        return sheet

    def _heard(self, text: str, by: str | Team | Seat | None) -> Entry:
        speaker = None if by is None else self._teams.named(by)
        return Listener(self._teams, self.rules, speaker).entry(text)

    def _then(self, entry: Entry) -> ScoreSheet:
        sheet = self._with(
            self._steps, [Written(entry, _entries.starts_by_itself(self._steps, entry))]
        )
        if sheet._steps and not sheet._steps.last.counts and (over := sheet.games[-1].outcome):
            message = (
                f"The game is over. {over.explain(self._teams.by_side)} Start a new game first."
            )
            raise IllegalAction(message, Reason.GAME_OVER, str(entry))
        return sheet

    def _around(self, number: SupportsIndex) -> tuple[Steps, Written, list[Written]]:
        """Return the steps before an entry, the entry, and the entries after it."""
        place, count = whole_number(number, "An entry's number"), len(self.entries)
        steps, after = self._steps, list[Written]()
        if not 1 <= place <= count:
            known = f"They are numbered from 1 to {count}." if count else "The sheet is empty."
            raise BidWhistError(f"There is no entry {quote(place)}. {known}")
        while steps and len(after) <= count - place:
            after.append(steps.last.written)
            steps = steps.before
        return steps, after.pop(), after[::-1]

    def _with(self, steps: Steps, more: Iterable[Written]) -> ScoreSheet:
        sheet = object.__new__(ScoreSheet)
        sheet._teams, sheet._blank, sheet._doubts = self._teams, self._blank, self._doubts
        for written in more:
            steps = _entries.with_step(steps, written, self._blank, self._teams)
        sheet._steps = steps
        return sheet

    def _key(self) -> tuple[object, ...]:
        return self.teams, self.rules, tuple(step[:2] for step in unchained(self._steps))

    def __repr__(self) -> str:
        first, second = self.teams
        return f"<ScoreSheet: {first!r} v {second!r}, {counted(len(self.games), 'game')}>"

    def __reduce__(self) -> tuple[object, ...]:
        written = [step.written for step in unchained(self._steps)]
        return _replayed, (self.teams, self.rules, written, self._doubts)


def sheet_with(
    teams: Iterable[str], rules: HouseRules, steps: Steps, doubts: tuple[str, ...] = ()
) -> ScoreSheet:
    sheet = ScoreSheet(teams, rules=rules)
    sheet._steps, sheet._doubts = steps, doubts
    return sheet


def _replayed(
    teams: Iterable[str], rules: HouseRules, written: Iterable[Written], doubts: tuple[str, ...]
) -> ScoreSheet:
    return sheet_with(teams, rules, None, doubts)._with(None, written)


def _games_data(steps: Steps, teams: Teams) -> Iterator[dict[str, Any]]:
    for game in by_game(steps):
        board = game[-1].board
        yield {
            "entries": [
                attrs.asdict(step.entry, recurse=False)
                | {"bid": step.entry.bid and str(step.entry.bid)}
                | {"row": step.row, "doubts": list(step.doubts)}
                for step in game
            ],
            "points": [board.points(side) for side in teams.by_side],
            "winner": board.outcome and teams.by_side[board.outcome.winner],
        }


def _written_in(data: SheetData, teams: Teams, rules: HouseRules) -> Iterator[Written]:
    for count, game in enumerate(data["games"], start=1):
        for place, item in enumerate(game["entries"]):
            with saved.reading(f"Game {count}, entry {place + 1}"):
                entry = _entry_in(item, teams, rules)
            yield Written(entry, not place, item["row"], tuple(map(printable, item["doubts"])))


def _entry_in(item: Mapping[str, Any], teams: Teams, rules: HouseRules) -> Entry:
    if item["kind"] in _NAMELESS:
        return _NAMELESS[item["kind"]]
    team = teams.named(saved.given(item, "team"))
    if item["kind"] == "hand":
        renege = item["renege"] and teams.named(item["renege"])
        return hand(team, saved.given(item, "bid"), saved.given(item, "books"), renege, rules)
    if item["kind"] == "adjustment":
        return adjustment(team, saved.given(item, "points"), item["note"])
    return Entry("forfeit", team)
