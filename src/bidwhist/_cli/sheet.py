"""``bidwhist sheet``: the games on a score sheet."""

import argparse
import collections
import functools
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from bidwhist import (
    Bid,
    BidWhistError,
    HouseRules,
    NotationError,
    Scoreboard,
    ScoreLine,
    Team,
    score_hand,
)
from bidwhist._basics.names import name_key, plain_name
from bidwhist._basics.numerals import whole_number_in
from bidwhist._basics.wording import printable, quote

from .reading import LARGEST_FILE, at, file_name, read_books, read_text
from .report import Report, add_json_flag, endings_of
from .sheet_rows import read_rows
from .table_rules import add_rules_flags, rules_from

Names = dict[Team, str]
Line = tuple[Team, Bid, int]

_PAGE = 1000  # Hands.


def _one_spelling(name: str) -> str:
    plain = plain_name(name)
    with suppress(NotationError):
        return str(Team.parse(plain))
    return plain


class _Teams:
    """The sheet's two teams, seated in the order that they first bid."""

    def __init__(self) -> None:
        self._by_key: dict[str, Team] = {}
        self._as_typed: Names = {}

    def called(self, name: str) -> Team:
        if not (key := name_key(_one_spelling(name))):
            raise BidWhistError("It has nothing under team.")
        if key not in self._by_key:
            if len(self._by_key) == len(Team):
                known = " and ".join(map(quote, self._as_typed.values()))
                raise BidWhistError(f"{quote(name)} is a third team. The sheet has {known}.")
            team = self._by_key[key] = tuple(Team)[len(self._by_key)]
            self._as_typed[team] = " ".join(name.split())
        return self._by_key[key]

    def names(self) -> Names:
        """Give both names as first typed. A team that never bid is named nowhere on the sheet."""
        stand_in = "The Others" if name_key("Opponents") in self._by_key else "Opponents"
        return {team: self._as_typed.get(team, stand_in) for team in Team}


class _Game(NamedTuple):
    lines: Iterator[ScoreLine]
    final: Scoreboard


def _pages(hands: list[Line], start: int, rules: HouseRules) -> Iterator[Scoreboard]:
    """Score one game. A scoreboard keeps its lines, so a very long game is given several."""
    board = Scoreboard(rules=rules)
    for place in range(start, len(hands)):
        board = board.record(*hands[place])
        if board.outcome:
            break
        if board.hands_played % _PAGE == 0:
            yield board
            board = Scoreboard(
                rules=rules,
                points={team: board.points(team) for team in Team},
                sets={team: board.sets(team) for team in Team},
                hands_played=board.hands_played,
            )
    yield board


def _games(hands: list[Line], rules: HouseRules) -> Iterator[_Game]:
    start = 0
    while start < len(hands):
        [final] = collections.deque(_pages(hands, start, rules), maxlen=1)
        pages = [final] if final.hands_played < _PAGE else _pages(hands, start, rules)
        yield _Game((line for page in pages for line in page.lines), final)
        start += final.hands_played


def score_sheet(text: str, rules: HouseRules) -> Report:
    teams, hands = _Teams(), list[Line]()

    @functools.lru_cache(maxsize=1024)  # A long sheet repeats itself, and can share its lines.
    def read_hand(team: str, bid: str, books: str) -> Line:
        if (number := whole_number_in(bid)) is not None:
            bid = str(number)  # A spreadsheet takes a bare bid for a number, and may write 4.0.
        bidders, result = teams.called(team), score_hand(bid, read_books(books), rules=rules)
        return bidders, result.bid, result.bidder_books

    for row in read_rows(text):
        with at(f"row {row.number}"):
            hands.append(read_hand(row.team, row.bid, row.books))
    if not hands:
        raise BidWhistError("It has a header, but no hands.")
    names = teams.names()
    plain = {team: _one_spelling(name) for team, name in names.items()}
    numbered = enumerate(_games(hands, rules), start=1)
    return Report(
        (line for number, game in numbered for line in _tell(number, game, names)),
        {
            "teams": list(plain.values()),
            "games": (_as_data(game, plain) for game in _games(hands, rules)),
        },
    )


def _tell(number: int, game: _Game, names: Names) -> Iterator[str]:
    shown = {team: printable(name) for team, name in names.items()}
    yield f"Game {number}" if number == 1 else f"\nGame {number}"
    for count, line in enumerate(game.lines, start=1):
        score = ", ".join(f"{shown[team]} {line.total(team)}" for team in Team)
        yield f"{count:3}. {line.explain(names)} Score: {score}"
    outcome = game.final.outcome
    yield outcome.explain(names) if outcome else "Nobody has won this game yet."


def _as_data(game: _Game, names: Names) -> dict[str, Any]:
    final = game.final
    return {
        "hands": (
            {
                "team": names[line.bidders],
                **line.result.to_dict(),
                "totals": {names[team]: line.total(team) for team in Team},
                "is_unscored": line.is_unscored,
            }
            for line in game.lines
        ),
        "points": {names[team]: final.points(team) for team in Team},
        "sets": {names[team]: final.sets(team) for team in Team},
        "winner": final.outcome and names[final.outcome.winner],
        "endings": endings_of(final.outcome),
    }


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a CSV or tab-separated file, or - for standard input"
    )
    add_json_flag(parser)
    add_rules_flags(parser)


def run(arguments: argparse.Namespace) -> Report:
    rules = rules_from(arguments)
    with at(file_name(arguments.file)):
        return score_sheet(read_text(arguments.file, LARGEST_FILE), rules)
