"""Trains the card sense by self-play. ``python -m trainer --help`` says how."""

import os

os.environ.setdefault("NUMBA_OPT", "2")  # At 3 it takes far longer to compile, and is no quicker.
