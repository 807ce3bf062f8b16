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
    "average": "629 0 802 0 0 0 826 0 0 0 855 0 0 0",
    "base": "736 373 877 767 571 693 862 797 526 736 903 826 594 776",
    "best": "783 0 944 0 0 0 952 0 0 0 963 0 0 0",
    "best spread": "103 0 84 0 0 0 84 0 0 0 83 0 0 0",
    "kitty's book to be won": "0 0 -29 -29 -47 -46 -35 -35 -39 -40 -30 -31 -45 -43",
    "may not lead": "-1 -18 5 6 -26 -26 0 1 -31 -34 0 1 -30 -31",
    "plain 1st": "70 80 64 71 80 85 55 71 81 79 55 74 82 80",
    "plain 2nd": "62 61 45 57 51 58 37 57 53 53 27 54 55 53",
    "plain 2nd short": "11 39 16 6 54 30 5 9 53 46 16 11 45 26",
    "plain 3rd": "32 36 24 32 25 30 18 33 26 24 15 33 24 25",
    "plain 3rd short": "5 26 11 6 21 13 10 10 22 21 9 3 17 10",
    "plain 4th": "11 18 4 12 15 16 10 16 12 14 6 10 12 15",
    "plain 5th": "3 12 2 6 8 8 4 5 4 7 2 7 3 7",
    "plain 6th": "2 4 1 2 2 2 1 2 2 3 2 0 2 1",
    "plain length 1": "-44 14 -32 -52 7 -7 -24 -64 12 -3 -25 -63 9 -4",
    "plain length 2": "-87 11 -65 -107 10 -36 -58 -115 20 -42 -55 -117 14 -42",
    "plain length 3": "-119 6 -92 -136 5 -54 -81 -149 26 -62 -80 -155 16 -72",
    "plain length 4": "-128 -7 -113 -150 -3 -76 -104 -160 28 -94 -108 -172 20 -102",
    "plain length 5": "-136 -4 -134 -158 -7 -106 -129 -171 35 -121 -133 -190 29 -135",
    "plain length 6": "-161 13 -159 -180 8 -110 -153 -190 63 -128 -172 -221 60 -137",
    "plain length 7": "-180 22 -188 -209 32 -102 -166 -225 73 -129 -206 -245 76 -144",
    "plain length 8": "-177 66 -182 -245 57 -85 -237 -251 142 -122 -62 -298 130 -126",
    "plain long and strong": "-1 9 -1 0 11 9 1 -1 9 10 3 0 7 9",
    "plain run": "3 6 11 8 14 13 12 7 12 16 6 3 11 16",
    "spread": "160 200 175 155 203 190 178 153 202 188 178 149 204 184",
    "stopped": "-1 16 -15 0 10 15 -13 0 6 19 -11 -4 1 15",
    "trump 1st": "76 0 78 85 0 0 74 83 0 0 70 81 0 0",
    "trump 2nd": "68 0 58 62 0 0 55 60 0 0 55 63 0 0",
    "trump 2nd short": "25 0 68 6 0 0 18 -44 0 0 57 -103 0 0",
    "trump 3rd": "51 0 47 48 0 0 40 42 0 0 39 48 0 0",
    "trump 3rd short": "26 0 18 13 0 0 12 4 0 0 46 -15 0 0",
    "trump 4th": "34 0 33 34 0 0 23 28 0 0 31 39 0 0",
    "trump 5th": "19 0 12 12 0 0 15 16 0 0 22 23 0 0",
    "trump 6th": "10 0 4 6 0 0 6 9 0 0 11 11 0 0",
    "trump length 1": "-15 0 5 2 0 0 19 -9 0 0 16 51 0 0",
    "trump length 2": "-12 0 24 27 0 0 49 18 0 0 33 33 0 0",
    "trump length 3": "9 0 67 43 0 0 72 31 0 0 67 35 0 0",
    "trump length 4": "58 0 96 87 0 0 113 67 0 0 95 48 0 0",
    "trump length 5": "125 0 144 150 0 0 156 118 0 0 128 87 0 0",
    "trump length 6": "183 0 173 206 0 0 183 178 0 0 149 137 0 0",
    "trump length 7": "214 0 192 233 0 0 194 207 0 0 156 171 0 0",
    "trump length 8": "215 0 187 250 0 0 190 226 0 0 146 188 0 0",
    "trump long and strong": "-1 0 -1 1 0 0 3 3 0 0 4 3 0 0",
    "trump run": "7 0 3 2 0 0 3 1 0 0 -4 -2 0 0",
}

WEIGHTS = {
    model: {name: int(row.split()[column]) / 100 for name, row in _ROWS.items()}
    for column, model in enumerate(_MODELS)
}
