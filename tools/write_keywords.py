"""Write the keywords' TypedDicts and the manual's table of them. A test checks both."""

import importlib
import re
import sys
import typing
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGE, TYPES = ROOT / "docs/house-rules.md", ROOT / "src/bidwhist/_rules/keyword_types.py"

TEMPLATE = '''"""The keywords and endings, for type checkers. Written by tools/write_keywords.py."""

import sys
from typing import Literal, SupportsIndex

from .results import CustomScoring

# pydantic refuses Python 3.11's own TypedDict, and on 3.14 an older typing-extensions' has no keys.
if sys.version_info >= (3, 12):
    from typing import TypedDict
else:
    from typing_extensions import TypedDict

EndingName = Literal[
{endings}
]


class KeywordArguments(TypedDict, total=False):
{arguments}


class RulesData(TypedDict):
    """A table's house rules: every keyword, with any custom scoring as its name."""

{data}
'''


def written(hint: object) -> str:
    text = re.sub(r"[\w.]+\.(?=\w+)|<class '|'>", "", str(hint)).replace("'", '"')
    return re.sub(r"Optional\[(.*)\]", r"\1 | None", text)


def fresh_types() -> str:
    fields = typing.get_type_hints(
        importlib.import_module("bidwhist._rules.keywords").KeywordFields
    )
    lines = "\n".join(f"    {name}: {written(hint)}" for name, hint in fields.items())
    endings = importlib.import_module("bidwhist._rules.endings").Ending
    return TEMPLATE.format(
        endings="\n".join(f'    "{ending.value}",' for ending in endings),
        arguments=re.sub(r": int\b", ": SupportsIndex", lines),
        data=lines.replace("CustomScoring", "str"),
    )


def with_fresh_table(page: str) -> str:
    rows = ["| Keyword | Home table | Other choices | Meaning |", "|---|---|---|---|"]
    for option in importlib.import_module("bidwhist").HouseRules.options():
        others = [f"`{each!r}`" for each in option.choices or () if each != option.default]
        cells = [f"`{option.name}`", f"`{option.default!r}`", ", ".join(others), option.help]
        rows.append(f"| {' | '.join(cells)} |")
    before, after = re.split(r"\| Keyword \|.*?\n\n", page, flags=re.DOTALL)
    return before + "\n".join(rows) + "\n\n" + after


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT / "src"))
    TYPES.write_text(fresh_types(), encoding="utf-8", newline="\n")
    page = with_fresh_table(PAGE.read_text(encoding="utf-8"))
    PAGE.write_text(page, encoding="utf-8", newline="\n")
