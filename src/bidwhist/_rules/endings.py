"""How a game ends: what each entry does to the standing, who has won, and the words for it."""

from collections.abc import Iterator
from typing import NamedTuple, Never

import attrs

from .._basics.errors import BidWhistError, Pairs, instance, pairs_of
from .._basics.wording import counted, listed, printable, quote
from .._values.seats import TEAMS, Seat, Team, as_team
from .._values.text import Named
from .errors import IllegalAction, Reason, RulesError
from .house_rules import HouseRules
from .results import HandResult
from .scoring import boston_counts

Names = Pairs[Team | Seat | str, str]


class Ending(Named):
    """A way for a game to end. Later releases may add members."""

    REACHED_TARGET = "reached-target"
    SANK = "sank"
    TWO_SETS = "two-sets"
    BOSTON = "boston"
    HAND_LIMIT = "hand-limit"
    RENEGE = "renege"
    TIME = "time"
    FORFEIT = "forfeit"
    SHUTOUT = "shutout"
    CUSTOM = "custom"


_ORDER = tuple(Ending)
_WALKOVERS = frozenset({Ending.TWO_SETS, Ending.RENEGE, Ending.FORFEIT})


@attrs.frozen(init=False)
class Outcome:
    """How a game ended. `Scoreboard.outcome` and `Game.outcome` give one."""

    winner: Team
    """The team that won."""
    endings: tuple[Ending, ...]
    """Every ending that points to that winner, in the order of `Ending`."""
    _rules: HouseRules = attrs.field(eq=False, repr=False)
    walkover_points: int = attrs.field(eq=False, repr=False)
    """What the table's ``walkover_points`` have added to the winners' score."""
    _by_unscored_hand: bool = attrs.field(eq=False, repr=False)

    def __init__(self, *args: Never, **keywords: Never) -> None:
        raise TypeError("Only a game can make an Outcome. Read scoreboard.outcome or game.outcome.")

    @property
    def loser(self) -> Team:
        """The other team."""
        return self.winner.opponents

    @property
    def forfeited_by(self) -> Team | None:
        """The team that forfeited, if that is how the game ended."""
        return self.loser if Ending.FORFEIT in self.endings else None

    def explain(self, names: Names | None = None) -> str:
        """Say who won and why. ``names`` maps teams to what you call them."""
        called = names_in_words(names)
        rules, loser = self._rules, called[self.loser]
        hands = counted(rules.hand_limit or 0, "hand")
        lead = "taking the tie-break hand" if self._by_unscored_hand else "leading"
        # One hand can break a tie under both limits, and must not sound like two.
        again = "" if self._by_unscored_hand and len(self.endings) > 1 else f"{lead} "
        # The past tense suits any name, whether of one player or of two.
        feats = {
            Ending.REACHED_TARGET: f"reaching the target of {rules.win_at}",
            Ending.BOSTON: "running a Boston",
            Ending.HAND_LIMIT: f"{lead} with the limit of {hands} played",
            Ending.TIME: f"{again}after time was called",
            Ending.SHUTOUT: f"a shutout, with {rules.shutout_at} or more to nothing",
            Ending.CUSTOM: "the table's own rule",
        }
        falls = {
            Ending.SANK: f"sank to {rules.lose_at} or below",
            Ending.TWO_SETS: "got set twice",
            Ending.RENEGE: "reneged",
            Ending.FORFEIT: "forfeited",
        }
        reasons = [
            f"{opening} {listed(held)}"
            for opening, words in (("by", feats), (f"because {loser}", falls))
            if (held := [words[ending] for ending in self.endings if ending in words])
        ]
        added = self.walkover_points
        walkover = f" The walkover adds {counted(added, 'point')}." if added else ""
        return f"{called[self.winner]} won {', and '.join(reasons)}.{walkover}"

    def __str__(self) -> str:
        return self.explain()


def outcome_of(
    winner: Team,
    endings: tuple[Ending, ...],
    rules: HouseRules,
    *,
    by_unscored_hand: bool = False,
    adds_walkover: bool = True,
) -> Outcome:
    walkover = rules.walkover_points if adds_walkover and not _WALKOVERS.isdisjoint(endings) else 0
    outcome = object.__new__(Outcome)
    outcome.__attrs_init__(winner, endings, rules, walkover, by_unscored_hand)
    return outcome


def without_walkover(outcome: Outcome) -> Outcome:
    return outcome_of(
        outcome.winner,
        outcome.endings,
        outcome._rules,
        by_unscored_hand=outcome._by_unscored_hand,
        adds_walkover=False,
    )


def overruled(outcome: Outcome | None, winner: object, rules: HouseRules) -> Outcome | None:
    """Return a table's own ending the last word on the outcome that the keywords gave."""
    if winner is None:
        return None
    try:
        team = as_team(winner)  # type: ignore[arg-type]
    except (TypeError, BidWhistError):
        message = f"A custom scoring's winner must return a team or None, not {quote(winner)}."
        raise RulesError(message, ("custom_scoring",)) from None
    agrees = outcome is not None and outcome.winner is team
    return outcome if agrees else outcome_of(team, (Ending.CUSTOM,), rules)


def names_in_words(names: Names | None) -> dict[Team, str]:
    """Return what to call each team. One with no name, or a blank one, goes by its seats."""
    called = {team: str(team) for team in TEAMS}
    for team, name in pairs_of({} if names is None else names, "names"):
        if instance(name, str, "A team's name").strip():
            called[as_team(team)] = printable(name)
    return called


_SETS_THAT_LOSE = 2

ByTeam = tuple[int, int]  # In the order of Team.


class Standing(NamedTuple):
    points: ByTeam
    sets: ByTeam
    hands_played: int
    time_called: bool = False


Judged = tuple[Standing, Outcome | None]


def for_team(numbers: ByTeam, team: Team) -> int:
    return numbers[team is TEAMS[1]]


def _plus(numbers: ByTeam, team: Team, theirs: int, the_others: int = 0) -> ByTeam:
    first, second = (theirs, the_others) if team is TEAMS[0] else (the_others, theirs)
    return numbers[0] + first, numbers[1] + second


def _limits_reached(standing: Standing, rules: HouseRules) -> tuple[Ending, ...]:
    at_the_limit = rules.hand_limit is not None and standing.hands_played >= rules.hand_limit
    return (Ending.HAND_LIMIT,) * at_the_limit + (Ending.TIME,) * standing.time_called


def next_hand_is_unscored(standing: Standing, rules: HouseRules) -> bool:
    is_level = rules.tie_break == "unscored-hand" and _leader(standing.points) is None
    return is_level and bool(_limits_reached(standing, rules))


def hand_won_by(bidders: Team, result: HandResult) -> Team | None:
    if result.loses_game:
        return None
    return bidders if result.made else bidders.opponents


def offenders(bidders: Team, result: HandResult) -> Team | None:
    if result.renege is None:
        return None
    return bidders if result.renege == "bidders" else bidders.opponents


def after_hand(before: Standing, bidders: Team, result: HandResult, rules: HouseRules) -> Judged:
    hands, gains = before.hands_played + 1, (result.bidder_points, result.defender_points)
    if result.loses_game and (loser := offenders(bidders, result)):
        return _lost_at_once(before._replace(hands_played=hands), loser, Ending.RENEGE, rules)
    if next_hand_is_unscored(before, rules):
        after = before._replace(hands_played=hands)
        winner = _leader(_plus((0, 0), bidders, *gains))
        limits = _limits_reached(after, rules)
        return after, winner and outcome_of(winner, limits, rules, by_unscored_hand=True)
    points = _plus(before.points, bidders, *gains)
    after = Standing(
        points, _plus(before.sets, bidders, not result.made), hands, before.time_called
    )
    return after, judge(after, rules, bidders, result)


def after_adjustment(before: Standing, team: Team, points: int, rules: HouseRules) -> Judged:
    after = before._replace(points=_plus(before.points, team, points))
    return after, judge(after, rules, team)


def after_time(before: Standing, rules: HouseRules) -> Judged:
    if before.time_called:
        message = "Time has already been called. Nobody has won yet, so play another hand."
        raise IllegalAction(message, Reason.WRONG_PHASE)
    after = before._replace(time_called=True)
    return after, judge(after, rules)


def after_forfeit(before: Standing, team: Team, rules: HouseRules) -> Judged:
    return _lost_at_once(before, team, Ending.FORFEIT, rules)


def _lost_at_once(standing: Standing, loser: Team, ending: Ending, rules: HouseRules) -> Judged:
    return standing, outcome_of(loser.opponents, (ending,), rules)


def _leader(points: ByTeam) -> Team | None:
    return None if points[0] == points[1] else TEAMS[points[1] > points[0]]


def _endings(
    standing: Standing, rules: HouseRules, first: Team, result: HandResult | None
) -> Iterator[tuple[Ending, Team]]:
    """Return every ending that holds, with its winner. The one that decides comes first."""
    if result is not None and rules.boston_wins and boston_counts(result, rules):
        yield Ending.BOSTON, first if result.made else first.opponents
    for team in (first, first.opponents):
        points = for_team(standing.points, team)
        # Losing comes first, because a team that has both won and lost has lost.
        if rules.lose_at is not None and points <= rules.lose_at:
            yield Ending.SANK, team.opponents
        if rules.two_set_rule and for_team(standing.sets, team) >= _SETS_THAT_LOSE:
            yield Ending.TWO_SETS, team.opponents
        if rules.win_at is not None and points >= rules.win_at:
            yield Ending.REACHED_TARGET, team
        if (
            rules.shutout_at is not None
            and points >= rules.shutout_at
            and min(standing.points) <= 0
        ):
            yield Ending.SHUTOUT, team
    if (leader := _leader(standing.points)) is not None:
        yield from ((limit, leader) for limit in _limits_reached(standing, rules))


def judge(
    standing: Standing, rules: HouseRules, first: Team = TEAMS[0], result: HandResult | None = None
) -> Outcome | None:
    """Judge a standing, beginning with the team that has just bid or been adjusted."""
    holding = list(_endings(standing, rules, first, result))
    if not holding:
        return None
    _, winner = holding[0]
    endings = sorted((ending for ending, team in holding if team is winner), key=_ORDER.index)
    return outcome_of(winner, tuple(endings), rules)
