"""What each verb does."""

import os
import re
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from bidwhist import BidWhistError, HouseRules, sheets
from bidwhist._basics import files
from bidwhist._basics.typed import name_key
from bidwhist._basics.wording import counted, printable, quote
from bidwhist.tournament import Table, Tournament

from ..files import at, file_name, opened
from ..output import Report
from ..table_rules import rules_from
from . import pages, spreadsheet, store, telling
from .importing import Import, doubts_about, table_for
from .names import names_in


def _read(path: str) -> bytes:
    with opened(path) as file:
        return files.read_limited(file, files.LARGEST)


def _settings(arguments: Namespace, rules: HouseRules) -> dict[str, Any]:
    given = {
        "movement": arguments.movement,
        "rules": rules_from(arguments, rules),
        "rounds": arguments.rounds,
        "rank_by": arguments.rank_by and re.split("[,;]", arguments.rank_by),
        "bye_is_win": arguments.bye_is_win,
    }
    return {keyword: value for keyword, value in given.items() if value is not None}


def _started(path: str, day: Tournament, warnings: Iterable[str] = ()) -> Report:
    store.create(path, day)
    title = f"{len(day.teams)} teams, for {counted(day.rounds, 'round')} of {day.movement}"
    seeds = list(enumerate(day.teams, start=1))
    listing = pages.Listing(title, ("Seed", "Team"), seeds, f"Done. It is kept in {path}.")
    data = {"teams": day.teams, "movement": day.movement, "rounds": day.rounds}
    return Report(pages.as_text([listing]), data, warnings=warnings)


def new(arguments: Namespace) -> Report:
    source = file_name(arguments.names)
    with at(source):
        names, warnings = names_in(_read(arguments.names))
    day = Tournament(names, **_settings(arguments, HouseRules()))
    return _started(arguments.file, day, [f"{source}: {warning}" for warning in warnings])


def playoff(arguments: Namespace) -> Report:
    day = store.load(arguments.file)
    teams = arguments.teams or arguments.top
    return _started(arguments.new_file, day.playoff(teams, **_settings(arguments, day.rules)))


def _shown(page: str | None, listings: list[pages.Listing], data: dict[str, Any]) -> Report:
    if page is None:
        return Report(pages.as_text(listings), data)
    pages.write_html(page, listings)
    return Report([printable(f"Done. Open {page} in a browser, and print it.")], data)


def seats(arguments: Namespace) -> Report:
    day, round = store.load(arguments.file), arguments.round
    if round is None:
        round = telling.round_in_play(day) or day.rounds
    return _shown(arguments.html, *telling.seats(day, round))


def standings(arguments: Namespace) -> Report:
    return _shown(arguments.html, *telling.standings(store.load(arguments.file)))


def _changed(
    before: Tournament,
    after: Tournament,
    lines: Sequence[str],
    data: dict[str, Any],
    warnings: Iterable[str] = (),
) -> Report:
    moved = telling.reseated(before, after)
    reseated = [{"round": round, "teams": teams} for round, teams in moved.items()]
    return Report(
        [printable(line) for line in (*lines, *telling.what_follows(after, moved))],
        {**data, "reseated": reseated, "is_over": after.is_over},
        warnings=warnings,
    )


def _team(day: Tournament, words: list[str]) -> str:
    """Give a team's own spelling. The tournament has the words to refuse a name that it lacks."""
    name = " ".join(words)
    try:
        day.table_of(1, name)
    except BidWhistError as error:
        has_scores = len(words) > 2 and all(word.lstrip("-").isdigit() for word in words[-2:])
        raise BidWhistError(f"{error}{' Put --points before the scores.' * has_scores}") from None
    return next(team for team in day.teams if name_key(team) == name_key(name))


def _now(day: Tournament, round: int, was: Table) -> Table:
    """Give a table after a change. Clearing its result may have reseated its teams."""
    with suppress(BidWhistError):
        table = day.table_of(round, was.teams[0])
        if table and (table.number, table.teams) == (was.number, was.teams):
            return table
    return Table(was.number, was.teams)


def _told(round: int, was: Table, now: Table) -> str:
    before = f" Before, {telling.result_of(was)}." if was.result not in (None, now.result) else ""
    return f"Round {round}, table {now.number}: {telling.result_of(now)}.{before}"


def report(arguments: Namespace) -> Report:
    round, warnings = arguments.round, list[str]()
    typed = {total: two for total in spreadsheet.TOTALS if (two := getattr(arguments, total))}
    if typed and (arguments.clear or arguments.sheet is not None):
        raise BidWhistError("With --sheet or --clear, give no points, hands won or Bostons.")

    def seat(day: Tournament) -> tuple[str, Table]:
        team = _team(day, arguments.team)
        return team, table_for(day, round, team, arguments.over and _team(day, arguments.over))

    def enter(day: Tournament) -> Tournament:
        team, table = seat(day)
        if arguments.clear:
            return day.clear(round, table.number)
        if arguments.sheet is not None:
            with at(arguments.sheet):
                sheet = sheets.read(
                    arguments.sheet, rules=day.rules, teams=table.teams, books=arguments.books
                )
                warnings.extend(f"{arguments.sheet}: {warning}" for warning in sheet.warnings)
                return day.report(round, table.number, sheet)
        names = team, telling.opponent(table, team)
        totals: Any = {total: dict(zip(names, two, strict=True)) for total, two in typed.items()}
        return day.report(round, table.number, winner=team, **totals)

    before, after = store.change(arguments.file, enter)
    _, was = seat(before)
    now = _now(after, round, was)
    warnings += doubts_about(now) if typed else ()
    if now.result and was.result and any(was.result.points) and not any(now.result.points):
        warnings.append("The points are now 0 to 0. To keep them, report it again with --points.")
    if now.result and not was.result and round > 1:
        warnings += _rounds_skipped(before, round, was)
    data = {"round": round, **telling.table_data(now)}
    return _changed(before, after, [f"Done. {_told(round, was, now)}"], data, warnings)


def _rounds_skipped(day: Tournament, round: int, table: Table) -> Iterator[str]:
    earlier = day.table_of(round - 1, table.teams[0])
    if earlier and not earlier.result:
        yield (
            f"{quote(table.teams[0])} has no result in round {round - 1} yet. If you meant that "
            "round, take this back with --clear."
        )


def withdraw(arguments: Namespace) -> Report:
    how = Tournament.reinstate if arguments.undo else Tournament.withdraw
    before, after = store.change(arguments.file, lambda day: how(day, " ".join(arguments.team)))
    team = _team(after, arguments.team)
    line = (
        f"Done. Reinstated: {team}. Report any game that they missed."
        if arguments.undo
        else f"Done. Withdrawn: {team}. They forfeit every game that is not reported."
    )
    had, has = (
        next(each.wins for each in day.standings() if each.team == team) for day in (before, after)
    )
    lost = f"{quote(team)} had {counted(had - has, 'win')} by bye or forfeit, now taken back."
    warnings = [lost] if has < had else []
    return _changed(before, after, [line], {"withdrawn": after.withdrawn}, warnings)


def _holds_nothing_new(path: str, day: Tournament) -> bool:
    try:
        taken = Import(day, files.read_file(path), may_correct=False)
    except BidWhistError:
        return os.path.getsize(path) == 0
    return not (taken.problems or taken.changes)


def export(arguments: Namespace) -> Report:
    day, path = store.load(arguments.file), arguments.sheet
    if not path.lower().endswith((".csv", ".tsv", ".xlsx")):
        raise BidWhistError(f"{path}: A spreadsheet's name must end in .csv, .tsv or .xlsx.")
    if os.path.isfile(path) and not _holds_nothing_new(path, day):
        raise BidWhistError(
            f"{path}: It holds something that is not in the tournament, so it is left as it is. "
            "If that is new, import it first. If it is out of date, use another name."
        )
    rows = spreadsheet.write(path, day, arguments.round)
    line = f"Done. {path} has {counted(rows, 'row')}. Mark each winner W, and fill in the points."
    return Report([printable(line)], {"rows": rows})


def import_(arguments: Namespace) -> Report:
    source = file_name(arguments.sheet)
    with at(source):
        data = _read(arguments.sheet)
    taken: Import

    def take(day: Tournament) -> Tournament:
        nonlocal taken
        with at(source):
            taken = Import(day, data, may_correct=arguments.correct)
        if problems := sorted(taken.problems.items()):
            lines = [f"{source}: row {row}: {why}" for row, why in problems]
            last = f"Nothing was taken. Mend {counted(len(lines), 'row')}, and import it again."
            raise BidWhistError("\n".join([*(printable(line) for line in lines), last]))
        return taken.day

    before, after = store.change(arguments.file, take)
    corrected = [
        _told(round, was, _now(after, round, was)) for round, was in taken.changes if was.result
    ]
    counts = {
        "new": len(taken.changes) - len(corrected),
        "corrected": len(corrected),
        "unchanged": taken.unchanged,
    }
    line = "Done. Results: " + ", ".join(f"{count} {kind}" for kind, count in counts.items()) + "."
    warnings = [f"{source}: {warning}" for warning in taken.warnings]
    return _changed(before, after, [line, *corrected], counts, warnings)
