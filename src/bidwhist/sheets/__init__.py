"""Score sheets: an evening's games between two named teams, from lines of text or from files.

>>> sheet = ScoreSheet(["Aunties", "Cousins"])
>>> sheet = sheet.enter("we made 4 up with 11", by="Aunties").enter("Cousins 2 low 8")
>>> sheet.winners, sheet.points("cousins")
(('Aunties', None), 2)
"""

from ._entry import Entry
from ._problems import Problem, SheetError
from ._reading import from_rows, read
from ._sheet import ScoreSheet
from ._writing import write

__all__ = ["Entry", "Problem", "ScoreSheet", "SheetError", "from_rows", "read", "write"]
