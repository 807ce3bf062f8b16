"""Keep a family's score from chat messages: python -m examples.scorekeeping_bot

Type lines such as "Aunties: we made 4 up with 11", or "Cousins: undo".
It picks up where it left off.
"""

import sys
from pathlib import Path

from bidwhist import BidWhistError, records
from bidwhist.sheets import ScoreSheet

SAVED = Path("scores.json")

sheet = records.load(SAVED, ScoreSheet) if SAVED.exists() else ScoreSheet(["Aunties", "Cousins"])
for message in sys.stdin:
    speaker, _, said = message.strip().partition(": ")
    try:
        sheet = sheet.undo() if said == "undo" else sheet.enter(said, by=speaker)
    except BidWhistError as error:
        print(error)
    else:
        records.save(sheet, SAVED)
        print(sheet.explain(), *sheet.warnings, sep="\n")
