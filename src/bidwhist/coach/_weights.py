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
    "average": "628 0 802 0 0 0 826 0 0 0 848 0 0 0",
    "base": "701 441 843 723 612 596 864 787 533 609 861 900 552 720",
    "best": "780 0 945 0 0 0 948 0 0 0 957 0 0 0",
    "best Uptown": "741 0 916 0 0 0 927 0 0 0 941 0 0 0",
    "best Uptown spread": "110 0 89 0 0 0 89 0 0 0 88 0 0 0",
    "best spread": "106 0 86 0 0 0 88 0 0 0 88 0 0 0",
    "kitty's book to be won": "0 0 -24 -25 -46 -46 -27 -30 -47 -46 -20 -23 -41 -40",
    "may not lead": "5 -6 -3 -5 -29 -29 1 1 -29 -30 2 0 -28 -28",
    "plain 1st": "68 88 61 73 83 85 60 68 78 84 61 76 77 81",
    "plain 2nd": "61 54 38 58 48 46 42 56 42 43 37 64 44 45",
    "plain 2nd short": "8 69 10 6 47 38 9 8 48 62 4 8 56 56",
    "plain 3rd": "33 34 19 33 25 25 22 30 19 24 24 39 18 20",
    "plain 3rd short": "4 31 10 10 23 23 7 10 23 19 10 13 17 20",
    "plain 4th": "12 20 6 11 11 16 5 14 9 15 3 11 8 14",
    "plain 5th": "1 9 2 5 9 10 1 6 4 6 0 8 0 5",
    "plain 6th": "2 4 2 2 1 1 4 7 1 3 -1 0 2 4",
    "plain length 1": "-34 -1 -31 -51 -2 -3 -29 -65 13 -6 -23 -72 13 -13",
    "plain length 2": "-78 -5 -63 -95 2 -12 -62 -115 21 -17 -42 -133 22 -41",
    "plain length 3": "-108 -10 -89 -123 -3 -25 -88 -145 23 -33 -62 -176 27 -64",
    "plain length 4": "-116 -25 -108 -131 -16 -41 -107 -157 21 -52 -80 -192 28 -92",
    "plain length 5": "-120 -17 -130 -130 -23 -66 -138 -170 21 -74 -93 -215 36 -122",
    "plain length 6": "-139 -5 -160 -140 -10 -64 -178 -189 32 -67 -106 -245 57 -130",
    "plain length 7": "-126 21 -177 -160 24 -58 -221 -225 44 -59 -166 -273 78 -127",
    "plain length 8": "-233 78 -187 -202 -6 -18 -226 -244 19 -45 -205 -333 155 -112",
    "plain long and strong": "-2 6 3 0 9 10 2 1 11 9 2 -2 10 9",
    "plain run": "3 13 8 4 16 19 8 5 19 22 -1 -2 21 25",
    "spread": "163 199 175 154 213 200 180 156 211 196 178 150 214 193",
    "stopped": "1 16 -6 -1 8 15 -17 9 13 22 -16 -2 9 26",
    "trump 1st": "74 0 78 84 0 0 70 78 0 0 75 82 0 0",
    "trump 2nd": "61 0 61 62 0 0 56 60 0 0 58 61 0 0",
    "trump 2nd short": "7 0 48 51 0 0 62 -14 0 0 60 -22 0 0",
    "trump 3rd": "47 0 41 39 0 0 42 47 0 0 47 49 0 0",
    "trump 3rd short": "21 0 8 24 0 0 48 26 0 0 57 40 0 0",
    "trump 4th": "30 0 25 29 0 0 27 31 0 0 32 38 0 0",
    "trump 5th": "14 0 12 13 0 0 15 16 0 0 18 21 0 0",
    "trump 6th": "9 0 7 8 0 0 3 3 0 0 11 12 0 0",
    "trump length 1": "-19 0 24 -5 0 0 35 -13 0 0 -36 0 0 0",
    "trump length 2": "-13 0 37 17 0 0 63 -4 0 0 2 -14 0 0",
    "trump length 3": "22 0 77 43 0 0 89 15 0 0 33 -9 0 0",
    "trump length 4": "65 0 114 93 0 0 121 57 0 0 76 11 0 0",
    "trump length 5": "129 0 154 151 0 0 167 100 0 0 116 31 0 0",
    "trump length 6": "177 0 184 210 0 0 195 162 0 0 159 79 0 0",
    "trump length 7": "208 0 175 235 0 0 201 203 0 0 179 112 0 0",
    "trump length 8": "230 0 163 244 0 0 206 221 0 0 209 121 0 0",
    "trump long and strong": "2 0 4 5 0 0 2 3 0 0 1 3 0 0",
    "trump run": "6 0 4 2 0 0 4 3 0 0 2 2 0 0",
}

WEIGHTS = {
    model: {name: int(row.split()[column]) / 100 for name, row in _ROWS.items()}
    for column, model in enumerate(_MODELS)
}
