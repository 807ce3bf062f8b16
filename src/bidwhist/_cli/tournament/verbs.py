"""What each verb does, and what it says."""

import io
import re
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import attrs

from bidwhist import BidWhistError, HouseRules, sheets, tournament
from bidwhist._basics import files
from bidwhist._basics.typed import name_order
from bidwhist._basics.wording import counted, listed, printable, quote
from bidwhist.tournament import Page, Table, Tournament, TournamentError

from ..files import at, file_name, opened
from ..output import Report
from ..table_rules import rules_from
from . import store

_MOST_NAMED = 8
_TOTALS = "points", "hands_won", "bostons"


def _measures(text: str | None) -> list[str] | None:
    return None if text is None else re.split("[,;]", text)


def _settings(arguments: Namespace, rules: HouseRules) -> dict[str, Any]:
    names = "movement", "rounds", "bye_is_win", "best_of", "third_place", "title"
    given = {name: getattr(arguments, name) for name in names}
    given |= {"rules": rules_from(arguments, rules), "rank_by": _measures(arguments.rank_by)}
    return {name: each for name, each in given.items() if each is not None} | {
        "event": store.new_event()
    }


def _started(path: str, day: Tournament) -> Report:
    store.create(path, day)
    how = f"for {counted(day.rounds, 'round')} of {day.movement}"
    lines = [
        f"{len(day.teams)} teams, {how if day.tables(1) else 'who find their own opponents'}",
        "Seed  Team",
        *(f"{seed:4}  {team}" for seed, team in enumerate(day.teams, start=1)),
        f"Done. It is kept in {path}.",
    ]
    data = {"teams": day.teams, "movement": day.movement, "rounds": day.rounds}
    return Report(map(printable, lines), data)


def new(arguments: Namespace) -> Report:
    with at(file_name(arguments.names)), opened(arguments.names) as file:
        teams = tournament.read_teams(file)
    return _started(arguments.file, Tournament(teams, **_settings(arguments, HouseRules())))


def playoff(arguments: Namespace) -> Report:
    day, cut_by = store.load(arguments.file), _measures(arguments.cut_by)
    final = day.playoff(
        arguments.teams or arguments.top, cut_by=cut_by, **_settings(arguments, day.rules)
    )
    return _started(arguments.new_file, final)


def _shown(path: str | None, page: Page, data: dict[str, Any]) -> Report:
    if path is None:
        return Report([str(page)], data)
    with at(path):
        page.write(path)
    return Report([printable(f"Done. Open {path} in a browser, and print it.")], data)


def _table_data(table: Table) -> dict[str, Any]:
    result = table.result and attrs.asdict(table.result)
    games = [*map(attrs.asdict, table.games)]
    return {"table": table.number, "teams": table.teams, "result": result, "games": games}


def seats(arguments: Namespace) -> Report:
    day = store.load(arguments.file)
    if (round := arguments.round) is None:
        round = max(day.current_round, day.unfinished_round or day.rounds)
        with suppress(TournamentError):  # Part of a knockout may have run ahead.
            return _seats(day, round, arguments.html)
        round = day.unfinished_round or round
    return _seats(day, round, arguments.html)


def _seats(day: Tournament, round: int, path: str | None) -> Report:
    tables, byes = day.tables(round), day.byes(round)
    places = {n: {"table": t.number, "opponent": t.opponent(n)} for t in tables for n in t.teams}
    by_team, bye = sorted([*places, *byes], key=name_order), {"table": None, "opponent": None}
    teams = [{"team": team, **places.get(team, bye)} for team in by_team]
    data = {"round": round, "tables": map(_table_data, tables), "byes": byes, "teams": teams}
    return _shown(path, tournament.seats_page(day, round), data)


def standings(arguments: Namespace) -> Report:
    day, rank_by = store.load(arguments.file), _measures(arguments.rank_by)

    def lines() -> Iterator[dict[str, Any]]:
        withdrawn = set(day.withdrawn)
        for line in day.standings(rank_by=rank_by):
            yield {**attrs.asdict(line), "withdrawn": line.team in withdrawn}

    page = tournament.standings_page(day, rank_by=rank_by)
    return _shown(arguments.html, page, {"is_over": day.is_over, "standings": lines()})


def _some(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listed(names if more <= 1 else [*names[:_MOST_NAMED], f"{more} more"])


def _changed(
    change: store.Change,
    data: dict[str, Any],
    more: Iterable[str] = (),
    warnings: Iterable[str] = (),
) -> Report:
    before, after, what = change
    is_a_renaming = len(before.teams) == len(after.teams) and before.teams != after.teams
    is_idle = after == before and "unchanged" not in data  # An import has its own counts.
    moved = {} if is_a_renaming else after.moved_since(before)
    lines = [
        f"Done. {what}" + " That was so already, so nothing has changed." * is_idle,
        *more,
        *(
            f"Round {n}'s seats have changed for {_some(teams)}. Give them out again."
            for n, teams in moved.items()
        ),
        _what_follows(after),
    ]
    reseated = [{"round": round, "teams": teams} for round, teams in moved.items()]
    data = {**data, "reseated": reseated, "is_over": after.is_over}
    return Report(map(printable, lines), data, warnings=warnings)


def _what_follows(day: Tournament) -> str:
    if (round := day.unfinished_round) is None:
        return (
            "Every table has its result."
            if day.movement == "by-hand"
            else "The tournament is over."
        )
    tables = day.tables(round)
    waiting = [str(table.number) for table in tables if table.result is None]
    if not any(table.games or (table.result and not table.result.forfeit) for table in tables):
        return f"Round {round} is ready to play, at {counted(len(waiting), 'table')}."
    return f"Round {round} waits for table{'s' * (len(waiting) > 1)} {_some(waiting)}."


def _after_a_correction(change: store.Change) -> Iterator[str]:
    """Say when the next round would now be seated in another way."""
    before, after, _ = change
    then, round = after, after.current_round
    try:
        then = before.reseat(round)
    except TournamentError as error:  # While a result is cleared, it cannot be seated afresh.
        if error.reason is not tournament.Refusal.NOT_SEATED:
            return
    with suppress(TournamentError):
        if all(round in after.reseat(round).moved_since(day) for day in (after, then)):
            yield f"Nobody has moved. To seat round {round} by the new results, use: reseat {round}"


def _team(day: Tournament, words: list[str]) -> str:
    try:
        return day.team(" ".join(words))
    except TournamentError as error:
        has_scores = len(words) > 2 and all(word.lstrip("-").isdigit() for word in words[-2:])
        raise BidWhistError(f"{error}{' Put --points before the scores.' * has_scores}") from None


def _game_of(table: Table, game: int | None) -> Table:
    if game is None:
        return table
    return Table(table.number, table.teams, (*table.games[game - 1 : game], None)[0])


def _told(round: int, was: Table, now: Table, game: int | None) -> str:
    place, state = f"Round {round}, table {now.number}", ""
    if game is not None:
        wins = [sum(each.winner == team for each in now.games) for team in now.teams]
        state = f" In games, {now.teams[0]} {wins[0]}, {now.teams[1]} {wins[1]}."
        was, now, place = _game_of(was, game), _game_of(now, game), f"{place}, game {game}"
    before = f" Before, {was}." if was.result not in (None, now.result) else ""
    return f"{place}: {now}.{before}{state}"


def report(arguments: Namespace) -> Report:
    round, game, warnings, data = arguments.round, arguments.game, list[str](), dict[str, Any]()
    typed = {total: two for total in _TOTALS if (two := getattr(arguments, total))}
    if typed and (arguments.clear or arguments.sheet is not None):
        raise BidWhistError("With --sheet or --clear, give no points, hands won or Bostons.")
    if arguments.sheet is None and (arguments.ns or arguments.books):
        raise BidWhistError("--ns and --books say how to read a score sheet, so they need --sheet.")

    def enter(day: Tournament) -> tuple[Tournament, str]:
        team = _team(day, arguments.team)
        seated, was = day.meeting(round, team, arguments.over and _team(day, arguments.over))
        if arguments.clear:
            after = seated.clear(round, was.number, game=game)
        elif arguments.sheet is not None:
            with at(arguments.sheet):
                sheet = _score_sheet(arguments, day, was)
                after = seated.report(round, was.number, sheet, game=game, ns=arguments.ns)
        else:
            totals, names = _kept(was, game), (team, was.opponent(team))
            totals.update(
                {total: dict(zip(names, two, strict=True)) for total, two in typed.items()}
            )
            after = seated.report(round, was.number, winner=team, game=game, **totals)
            warnings.extend(_game_of(after.meeting(round, team)[1], game).warnings)
            if game is None and day.best_of > 1 and was.games:
                why = "If you meant one game, use undo, and report it with --game."
                count = counted(len(was.games), "game")
                warnings.append(f"This is the whole series, and replaces {count}. {why}")
        now = Table(was.number, was.teams)
        with suppress(TournamentError):
            now = after.table_of(round, team) or now
        earlier = day.table_of(round - 1, team) if round > 1 and not was.result else None
        if earlier and not earlier.result and not arguments.clear:
            why = "If you meant that round, use undo."
            warnings.append(f"{quote(team)} has no result in round {round - 1} yet. {why}")
        data.update(round=round, **_table_data(now))
        return after, _told(round, was, now, game)

    change = store.change(arguments.file, enter)
    return _changed(change, data, _after_a_correction(change), warnings)


def _kept(table: Table, game: int | None) -> dict[str, Any]:
    """Return each team's totals as they are entered, leaving out a withdrawal's walkover."""
    if (old := _game_of(table, game).result) is None or (old.forfeit and old not in table.games):
        return {}
    return {total: dict(zip(table.teams, getattr(old, total), strict=True)) for total in _TOTALS}


def _score_sheet(arguments: Namespace, day: Tournament, table: Table) -> sheets.ScoreSheet:
    """Read a sheet by its own names or, if they are seats or look alike, by the table's."""
    data = files.read_file(arguments.sheet)

    def read(teams: Sequence[str] | None) -> sheets.ScoreSheet:
        return sheets.read(io.BytesIO(data), rules=day.rules, teams=teams, books=arguments.books)

    with suppress(sheets.SheetError):
        return read(None)
    first = day.team(arguments.ns) if arguments.ns else table.teams[0]
    sheet = read(teams := (first, table.opponent(first)))
    if not arguments.ns and read(teams[::-1]).entries != sheet.entries:
        raise BidWhistError("The sheet has seats. Say which team is North-South, with --ns.")
    return sheet


def add(arguments: Namespace) -> Report:
    def how(day: Tournament) -> tuple[Tournament, str]:
        after = day.add(" ".join(" ".join(arguments.team).split()))
        team, round, where = after.teams[-1], after.current_round, ""
        with suppress(TournamentError):
            rounds = (n for n in (round, 1) if after.table_of(n, team))
            if found := next(rounds, None):
                table = after.meeting(found, team)[1]
                where = (
                    f" They play {table.opponent(team)} at table {table.number} in round {found}."
                )
            elif day.movement != "by-hand" and team not in after.byes(round):
                where = f" They start in round {round + 1}."
        return after, f"Added: {team}.{where}"

    change = store.change(arguments.file, how)
    return _changed(change, {"teams": change.after.teams})


def rename(arguments: Namespace) -> Report:
    def how(day: Tournament) -> tuple[Tournament, str]:
        team, name = day.team(arguments.team), " ".join(arguments.name.split())
        return day.rename(team, name), f"{team} is now called {name}."

    change = store.change(arguments.file, how)
    return _changed(change, {"teams": change.after.teams})


def withdraw(arguments: Namespace) -> Report:
    def how(day: Tournament) -> tuple[Tournament, str]:
        team, since = _team(day, arguments.team), f"from round {day.current_round} on"
        if arguments.undo:
            return day.reinstate(team), f"Reinstated: {team}, {since}."
        return day.withdraw(team), f"Withdrawn: {team}" + ("." if day.is_over else f", {since}.")

    change = store.change(arguments.file, how)
    return _changed(change, {"withdrawn": change.after.withdrawn})


def seat(arguments: Namespace) -> Report:
    round, data = arguments.round, dict[str, Any]()

    def how(day: Tournament) -> tuple[Tournament, str]:
        after, table = day.seat(round, arguments.team, arguments.opponent).meeting(
            round, arguments.team
        )
        data.update(round=round, **_table_data(table))
        return after, f"Round {round}, table {table.number}: {' v '.join(table.teams)}."

    before, after, _ = change = store.change(arguments.file, how)
    were = {table.teams for table in before.tables(round)}
    rematches = [
        f"Rematch: {' and '.join(table.teams)} also meet in round {listed(others)}."
        for table in after.tables(round)
        if table.teams not in were
        and (others := [n for n in after.rounds_met(*table.teams) if n != round])
    ]
    return _changed(change, data, rematches)


def reseat(arguments: Namespace) -> Report:
    what = f"Round {arguments.round} is seated afresh."
    change = store.change(arguments.file, lambda day: (day.reseat(arguments.round), what))
    return _changed(change, {"round": arguments.round})


def undo(arguments: Namespace) -> Report:
    before, after, what = store.undo(arguments.file)
    return _changed(store.Change(before, after, f"This is undone: {what}"), {"undone": what})


def export(arguments: Namespace) -> Report:
    day, path = store.load(arguments.file), arguments.sheet
    with at(path):
        rows = tournament.write_results(day, path, round=arguments.round)
    line = f"Done. {path} has {counted(rows, 'row')}. Mark each winner W, and fill in the points."
    return Report([printable(line)], {"rows": rows})


def import_(arguments: Namespace) -> Report:
    source, counts = file_name(arguments.sheet), dict[str, int]()
    more, warnings = list[str](), list[str]()
    with at(source), opened(arguments.sheet) as file:
        data = files.read_any(file)

    def take(day: Tournament) -> tuple[Tournament, str]:
        with at(source):
            taken = tournament.read_results(day, io.BytesIO(data), correct=arguments.correct)
        counts.update(new=taken.new, corrected=len(taken.corrected), unchanged=taken.unchanged)
        more.extend(taken.corrected)
        warnings.extend(f"{source}: {warning}" for warning in taken.warnings)
        return (
            taken.tournament,
            f"Results: {', '.join(f'{n} {kind}' for kind, n in counts.items())}.",
        )

    change = store.change(arguments.file, take)
    return _changed(change, counts, [*more, *_after_a_correction(change)], warnings)
