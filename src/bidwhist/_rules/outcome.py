"""How a game ended, and the words for it."""

import attrs

from .._basics.arguments import Pairs, instance, pairs_of
from .._basics.wording import counted, listed, printable
from .._values.seats import TEAMS, Seat, Team, as_team
from .._values.text import Named
from .house_rules import HouseRules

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


_WALKOVERS = frozenset({Ending.TWO_SETS, Ending.RENEGE, Ending.FORFEIT})


@attrs.frozen
class Outcome:
    """How a game ended."""

    winner: Team
    """The team that won."""
    endings: tuple[Ending, ...]
    """Every ending that points to that winner, in the order of `Ending`."""
    _rules: HouseRules = attrs.field(eq=False, repr=False)
    _by_unscored_hand: bool = attrs.field(default=False, eq=False, repr=False)

    @property
    def loser(self) -> Team:
        """The other team."""
        return self.winner.opponents

    @property
    def walkover_points(self) -> int:
        """What the table's ``walkover_points`` have added to the winners' score."""
        return 0 if _WALKOVERS.isdisjoint(self.endings) else self._rules.walkover_points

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


def names_in_words(names: Names | None) -> dict[Team, str]:
    """Give what to call each team. One with no name, or a blank one, goes by its seats."""
    called = {team: str(team) for team in TEAMS}
    for team, name in pairs_of({} if names is None else names, "names"):
        if instance(name, str, "A team's name").strip():
            called[as_team(team)] = printable(name)
    return called
