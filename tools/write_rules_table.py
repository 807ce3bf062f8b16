"""Write the manual's table of house rules from HouseRules.options(). A test holds it to that."""

import re
from pathlib import Path

from bidwhist import HouseRules

PAGE = Path(__file__).parent.parent / "docs/house-rules.md"


def with_fresh_table(page: str) -> str:
    rows = ["| Keyword | Home table | Other choices | Meaning |", "|---|---|---|---|"]
    for option in HouseRules.options():
        others = [f"`{each!r}`" for each in option.choices or () if each != option.default]
        cells = [f"`{option.name}`", f"`{option.default!r}`", ", ".join(others), option.help]
        rows.append(f"| {' | '.join(cells)} |")
    before, after = re.split(r"\| Keyword \|.*?\n\n", page, flags=re.DOTALL)
    return before + "\n".join(rows) + "\n\n" + after


if __name__ == "__main__":
    PAGE.write_text(with_fresh_table(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
