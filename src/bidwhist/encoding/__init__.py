"""Views and actions as numbers, for training players. The layout is the same at every table.

People train on it, so its numbers and sizes never change. NumPy and PyTorch read the arrays
without a copy.

>>> import random
>>> from bidwhist import Hand
>>> view = Hand(rng=random.Random(1)).view("East")
>>> len(observe(view)) == OBSERVATION_SIZE, mask(view)[number_of("3 Uptown")]
(True, 1)
"""

from ._actions import ACTION_COUNT, action_at, mask, number_of
from ._layout import OBSERVATION_SIZE
from ._observing import observe

__all__ = ["ACTION_COUNT", "OBSERVATION_SIZE", "action_at", "mask", "number_of", "observe"]
