"""Fixed pairs play a few short rounds, and the best go on to a playoff.

This seats and ranks. Who won a game is for a score sheet, or the director, to say.
"""

from ._standings import Standing
from ._tables import Result, Table
from ._tournament import Tournament

__all__ = ["Result", "Standing", "Table", "Tournament"]
