"""A file's teams: those that were given, or else the first two that it names."""

from bidwhist import BidWhistError
from bidwhist._basics.names import LONGEST_NAME
from bidwhist._basics.wording import quote

from ._teams import Teams, team_key

NAME_BOTH = "name both teams, with --teams or teams="


class Roster:
    def __init__(self, given: Teams | None) -> None:
        self.given = given
        self.met: dict[str, str] = {}  # Each name as first typed, by its key.

    def find(self, cell: str) -> str | None:
        if self.given:
            return self.given.find(cell)
        return self.met.get(team_key(cell)) if len(cell) <= LONGEST_NAME else None

    def has(self, cell: str) -> bool:
        return bool(cell) and (cell in self.met.values() or self.find(cell) is not None)

    def called(self, cell: str) -> str:
        if self.given:
            return self.given.named(cell)
        if not (key := team_key(cell)):
            raise BidWhistError("It has nothing under team.")
        if key not in self.met and len(self.met) == 2:
            raise BidWhistError(
                f"{quote(cell)} is a third team. The sheet has {self.teams()}. Spell each team in "
                f"one way or, to use seats, {NAME_BOTH}."
            )
        return self.met.setdefault(key, " ".join(cell.split()))

    def teams(self) -> Teams:
        """Give both teams. One that never bid may be named nowhere in the file."""
        stand_in = "The Others" if self.has("Opponents") else "Opponents"
        return self.given or Teams([*self.met.values(), stand_in][:2])
