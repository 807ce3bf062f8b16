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
    "average": "638 0 807 0 0 0 836 0 0 0 855 0 0 0",
    "base": "761 422 812 757 497 309 918 749 494 511 899 807 611 472",
    "best": "792 0 950 0 0 0 968 0 0 0 966 0 0 0",
    "best spread": "104 0 80 0 0 0 86 0 0 0 85 0 0 0",
    "kitty's book to be won": "0 0 -24 -22 11 3 -28 -26 -17 -23 -26 -24 -11 -7",
    "may not lead": "-3 1 10 9 8 5 -9 -5 -12 -8 4 4 10 8",
    "plain 1st": "84 37 65 65 48 37 63 70 44 31 60 64 43 35",
    "plain 2nd": "65 49 32 48 58 49 43 58 56 44 35 46 46 38",
    "plain 2nd short": "-19 20 41 -7 74 28 4 10 54 62 27 -10 37 35",
    "plain 3rd": "41 27 22 19 27 16 21 31 17 9 29 32 10 5",
    "plain 3rd short": "9 18 7 10 19 12 7 23 8 8 3 1 12 7",
    "plain 4th": "11 17 1 5 22 22 -1 9 10 13 7 20 18 19",
    "plain 5th": "1 14 2 3 14 14 -5 3 4 11 1 5 8 9",
    "plain 6th": "1 4 -3 3 4 10 -1 0 -1 -2 -5 3 1 4",
    "plain length 1": "-40 -10 -14 -46 5 11 -30 -41 19 3 -26 -47 7 -2",
    "plain length 2": "-97 -8 -42 -95 12 29 -60 -83 32 2 -43 -85 9 7",
    "plain length 3": "-142 -8 -63 -114 18 43 -87 -95 32 7 -58 -115 4 11",
    "plain length 4": "-151 -16 -71 -121 13 43 -109 -92 37 -17 -74 -119 -11 -6",
    "plain length 5": "-164 -15 -95 -118 10 35 -132 -76 35 -34 -80 -120 -20 -16",
    "plain length 6": "-176 -27 -156 -133 2 47 -112 -101 34 -41 -84 -142 -38 -25",
    "plain length 7": "-160 -11 -170 -175 19 50 -213 -129 27 -40 -149 -157 -10 -19",
    "plain length 8": "-288 53 -205 -180 -41 63 0 -172 150 -39 -166 -164 14 -26",
    "plain long and strong": "-6 14 1 4 15 17 2 1 13 16 -3 0 14 15",
    "plain run": "-13 19 6 0 13 17 1 8 16 30 12 15 19 30",
    "spread": "166 191 181 162 193 184 186 162 197 184 184 157 197 184",
    "stopped": "-7 34 -12 13 6 27 -22 -1 9 32 -19 1 20 35",
    "trump 1st": "76 0 64 76 0 0 67 78 0 0 66 78 0 0",
    "trump 2nd": "63 0 49 61 0 0 69 68 0 0 47 50 0 0",
    "trump 2nd short": "98 0 -6 169 0 0 39 -38 0 0 70 0 0 0",
    "trump 3rd": "52 0 25 32 0 0 42 49 0 0 48 32 0 0",
    "trump 3rd short": "37 0 34 -14 0 0 55 -12 0 0 22 95 0 0",
    "trump 4th": "32 0 15 16 0 0 28 24 0 0 33 39 0 0",
    "trump 5th": "13 0 11 6 0 0 29 29 0 0 21 21 0 0",
    "trump 6th": "7 0 5 4 0 0 9 6 0 0 -1 12 0 0",
    "trump length 1": "35 0 10 -92 0 0 10 -187 0 0 -62 -105 0 0",
    "trump length 2": "30 0 8 -41 0 0 22 -95 0 0 -57 -105 0 0",
    "trump length 3": "75 0 64 -23 0 0 29 -73 0 0 25 -93 0 0",
    "trump length 4": "106 0 115 61 0 0 94 -36 0 0 47 -26 0 0",
    "trump length 5": "171 0 151 141 0 0 115 54 0 0 94 1 0 0",
    "trump length 6": "209 0 176 190 0 0 139 123 0 0 122 75 0 0",
    "trump length 7": "221 0 157 225 0 0 113 164 0 0 143 115 0 0",
    "trump length 8": "278 0 152 257 0 0 109 209 0 0 162 138 0 0",
    "trump long and strong": "-2 0 7 2 0 0 5 1 0 0 4 7 0 0",
    "trump run": "7 0 6 6 0 0 3 9 0 0 5 -7 0 0",
}

WEIGHTS = {
    model: {name: int(row.split()[column]) / 100 for name, row in _ROWS.items()}
    for column, model in enumerate(_MODELS)
}
