"""When a game is over, and who has won."""

from collections.abc import Iterator, Mapping

import attrs

from .._basics.arguments import Pairs, instance, pairs_of
from .._basics.wording import counted, listed, printable
from .._values.seats import TEAMS, Seat, Team, as_team
from .._values.text import Named
from .house_rules import HouseRules
from .results import HandResult
from .scoring import boston_counts

_SETS_THAT_LOSE = 2

Names = Pairs[Team | Seat | str, str]


class Ending(Named):
    """A way for a game to end. Later releases may add members."""

    REACHED_TARGET = "reached-target"
    SANK = "sank"
    TWO_SETS = "two-sets"
    BOSTON = "boston"
    HAND_LIMIT = "hand-limit"


@attrs.frozen
class Outcome:
    """How a game ended."""

    winner: Team
    """The team that won."""
    endings: tuple[Ending, ...]
    """Every ending that points to that winner, in the order of `Ending`."""
    _rules: HouseRules = attrs.field(eq=False, repr=False)

    @property
    def loser(self) -> Team:
        """The other team."""
        return self.winner.opponents

    def explain(self, names: Names | None = None) -> str:
        """Say who won and why. ``names`` maps teams to what you call them."""
        called = names_in_words(names)
        rules, loser = self._rules, called[self.loser]
        hands = counted(rules.hand_limit or 0, "hand")
        # The past tense suits any name, whether of one player or of two.
        feats = {
            Ending.REACHED_TARGET: f"reaching the target of {rules.win_at}",
            Ending.BOSTON: "running a Boston",
            Ending.HAND_LIMIT: f"leading with the limit of {hands} played",
        }
        falls = {
            Ending.SANK: f"sank to {rules.lose_at} or below",
            Ending.TWO_SETS: "got set twice",
        }
        reasons = [
            f"{opening} {listed(held)}"
            for opening, words in (("by", feats), (f"because {loser}", falls))
            if (held := [words[ending] for ending in self.endings if ending in words])
        ]
        return f"{called[self.winner]} won {', and '.join(reasons)}."

    def __str__(self) -> str:
        return self.explain()


def names_in_words(names: Names | None) -> dict[Team, str]:
    """Give what to call each team. One with no name, or a blank one, goes by its seats."""
    called = {team: str(team) for team in TEAMS}
    for team, name in pairs_of({} if names is None else names, "names"):
        if instance(name, str, "A team's name").strip():
            called[as_team(team)] = printable(name)
    return called


def _endings(
    points: Mapping[Team, int],
    sets: Mapping[Team, int],
    hands_played: int,
    bidders: Team,
    result: HandResult | None,
    rules: HouseRules,
) -> Iterator[tuple[Ending, Team]]:
    """Give every ending that holds, with its winner. The one that decides comes first."""
    if result is not None and rules.boston_wins and boston_counts(result, rules):
        yield Ending.BOSTON, bidders if result.made else bidders.opponents
    for team in (bidders, bidders.opponents):
        # Losing comes first, because a team that has both won and lost has lost.
        if rules.lose_at is not None and points[team] <= rules.lose_at:
            yield Ending.SANK, team.opponents
        if rules.two_set_rule and sets[team] >= _SETS_THAT_LOSE:
            yield Ending.TWO_SETS, team.opponents
        if rules.win_at is not None and points[team] >= rules.win_at:
            yield Ending.REACHED_TARGET, team
    if rules.hand_limit is not None and hands_played >= rules.hand_limit:
        for team in TEAMS:
            if points[team] > points[team.opponents]:
                yield Ending.HAND_LIMIT, team


def judge(
    points: Mapping[Team, int],
    sets: Mapping[Team, int],
    hands_played: int,
    bidders: Team,
    result: HandResult | None,
    rules: HouseRules,
) -> Outcome | None:
    """Judge a score after a hand. A score taken over from paper has no result to go by."""
    holding = list(_endings(points, sets, hands_played, bidders, result, rules))
    if not holding:
        return None
    _, winner = holding[0]
    return Outcome(winner, tuple(ending for ending in Ending if (ending, winner) in holding), rules)
