"""Pictures of cards, tables and scores, as SVG text that a notebook displays.

>>> picture = holding("AS KS 10H")
>>> picture.startswith("<svg"), "ace of spades, king of spades and ten of hearts" in picture
(True, True)
"""

from ._cards import card, holding
from ._scoreboard import scoreboard
from ._table import table

__all__ = ["card", "holding", "scoreboard", "table"]
