"""The elder at the table: what to do, and why.

>>> from bidwhist import Hand
>>> hand = Hand("N:AKQJT98.AK.A2.A2 765.QJT9.KQJ.KQJ 43.8765.T987.T98 2.432.6543.76543")
>>> hand = hand.apply("pass").apply("pass").apply("pass").apply("2 Uptown")
>>> print(advise(hand.view("North")).action)
2 Uptown in Spades

What the coach chooses, and its wording, may change from one release to the next.
"""

from ._advice import Advice, advise
from ._counting import count_books
from ._debrief import debrief
from ._reading import read
from ._review import Slip, review
from ._words import define

__all__ = ["Advice", "Slip", "advise", "count_books", "debrief", "define", "read", "review"]
