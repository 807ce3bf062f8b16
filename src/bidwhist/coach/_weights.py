"""What each feature of a holding is worth, in books.

Written by ``python -m benchmarks.fit_count_books --write``. Do not edit.
"""

_MODELS = (
    "trump, kitty 0",
    "no trump, kitty 0",
    "trump, kitty 4",
    "trump, kitty 4, picked up",
    "no trump, kitty 4",
    "no trump, kitty 4, picked up",
    "trump, kitty 5",
    "trump, kitty 5, picked up",
    "no trump, kitty 5",
    "no trump, kitty 5, picked up",
    "trump, kitty 6",
    "trump, kitty 6, picked up",
    "no trump, kitty 6",
    "no trump, kitty 6, picked up",
)

# Hundredths of a book: a row for each feature, and a column for each model.
_ROWS = {
    "average": "627 0 802 0 0 0 832 0 0 0 860 0 0 0",
    "base": "746 350 882 778 539 666 870 780 497 766 913 862 589 693",
    "best": "786 0 945 0 0 0 959 0 0 0 964 0 0 0",
    "best spread": "104 0 82 0 0 0 89 0 0 0 85 0 0 0",
    "kitty's book to be won": "0 0 -29 -25 -42 -41 -39 -40 -49 -49 -29 -28 -46 -47",
    "may not lead": "-2 -15 4 5 -21 -20 -7 -2 -32 -35 -7 -1 -27 -27",
    "plain 1st": "71 79 59 68 83 89 56 72 81 84 50 67 80 82",
    "plain 2nd": "62 60 39 50 50 57 39 55 49 57 26 53 53 54",
    "plain 2nd short": "11 40 13 9 60 37 13 20 54 51 19 19 38 10",
    "plain 3rd": "31 35 19 29 25 33 22 32 22 27 11 35 24 27",
    "plain 3rd short": "9 33 13 7 19 17 11 14 25 26 12 6 17 12",
    "plain 4th": "10 22 6 11 16 16 14 19 12 16 6 10 14 15",
    "plain 5th": "2 15 2 7 11 9 5 8 3 9 8 10 3 4",
    "plain 6th": "2 7 1 1 5 2 2 5 -1 6 2 -1 3 3",
    "plain length 1": "-47 15 -33 -49 8 -8 -26 -62 13 -10 -28 -61 10 0",
    "plain length 2": "-91 13 -71 -98 15 -32 -59 -109 21 -55 -61 -111 13 -29",
    "plain length 3": "-121 7 -96 -127 9 -51 -83 -134 36 -74 -84 -142 13 -55",
    "plain length 4": "-130 -6 -114 -140 3 -63 -102 -144 40 -113 -113 -156 15 -73",
    "plain length 5": "-142 -10 -131 -145 0 -92 -131 -148 47 -137 -129 -169 25 -107",
    "plain length 6": "-159 8 -156 -165 13 -97 -142 -164 81 -147 -177 -188 59 -101",
    "plain length 7": "-193 20 -153 -194 23 -80 -166 -192 101 -149 -243 -212 73 -98",
    "plain length 8": "-171 52 -132 -210 57 -63 -239 -219 150 -136 0 -251 46 -72",
    "plain long and strong": "-1 9 -1 0 11 9 -1 -2 11 8 5 -1 7 9",
    "plain run": "0 8 18 12 15 12 13 10 7 15 8 4 11 16",
    "spread": "160 200 174 155 204 192 175 152 203 189 180 149 204 184",
    "stopped": "-1 22 -10 0 10 12 -16 -1 8 19 -8 9 8 18",
    "trump 1st": "77 0 75 82 0 0 70 77 0 0 72 83 0 0",
    "trump 2nd": "69 0 59 63 0 0 55 59 0 0 56 59 0 0",
    "trump 2nd short": "31 0 84 17 0 0 44 0 0 0 4 -86 0 0",
    "trump 3rd": "55 0 50 50 0 0 38 35 0 0 34 40 0 0",
    "trump 3rd short": "9 0 1 -17 0 0 13 -16 0 0 33 -7 0 0",
    "trump 4th": "36 0 35 34 0 0 25 30 0 0 29 39 0 0",
    "trump 5th": "13 0 11 12 0 0 15 17 0 0 23 22 0 0",
    "trump 6th": "8 0 14 11 0 0 5 7 0 0 13 13 0 0",
    "trump length 1": "-26 0 6 -16 0 0 6 -44 0 0 -9 -102 0 0",
    "trump length 2": "-12 0 27 -3 0 0 42 -15 0 0 26 -77 0 0",
    "trump length 3": "10 0 67 23 0 0 70 1 0 0 73 -66 0 0",
    "trump length 4": "59 0 98 61 0 0 106 49 0 0 92 -38 0 0",
    "trump length 5": "128 0 141 124 0 0 146 105 0 0 124 5 0 0",
    "trump length 6": "185 0 173 186 0 0 178 166 0 0 144 61 0 0",
    "trump length 7": "218 0 169 212 0 0 191 193 0 0 144 99 0 0",
    "trump length 8": "232 0 183 236 0 0 181 228 0 0 161 122 0 0",
    "trump long and strong": "-2 0 0 1 0 0 4 4 0 0 6 4 0 0",
    "trump run": "3 0 3 3 0 0 1 1 0 0 -5 -3 0 0",
}

WEIGHTS = {
    model: {name: int(row.split()[column]) / 100 for name, row in _ROWS.items()}
    for column, model in enumerate(_MODELS)
}
