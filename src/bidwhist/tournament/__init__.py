"""Fixed pairs play a few short rounds, and the best go on to a playoff.

A tournament stores who sat where and what they scored. Its movement only proposes the seats for
rounds still to come. Who won a game is for a score sheet, or the director, to say.
"""

from ._exporting import write_results
from ._importing import Imported, read_results
from ._pages import Page, seats_page, standings_page
from ._standings import Standing
from ._tables import Refusal, Result, Table, TournamentError
from ._team_lists import read_teams
from ._tournament import Tournament

__all__ = [
    "Imported",
    "Page",
    "Refusal",
    "Result",
    "Standing",
    "Table",
    "Tournament",
    "TournamentError",
    "read_results",
    "read_teams",
    "seats_page",
    "standings_page",
    "write_results",
]
