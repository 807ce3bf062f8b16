"""What `SearchPlayer` expects of cards, calls and plays.

Written by ``python -m benchmarks.fit_search``. Do not edit.
"""

POINTS = {
    "trump": [300, 150, 130, 110, 95, 80, 70, 60, 75, 50, 25, 10],
    "no trump": [300, 130, 110, 90, 70, 60, 50, 40, 100, 60, 35, 15],
    "trump, kitty": [500, 150, 130, 110, 95, 80, 70, 60, 75, 50, 25, 10],
    "no trump, kitty": [450, 130, 110, 90, 70, 60, 50, 40, 100, 60, 35, 15],
}

HABITS = {"chance": 15.0}

TELLS: dict[str, float] = {}

EDGES: dict[str, float] = {}
