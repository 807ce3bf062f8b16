"""What a subcommand has to say, and the exit codes."""

import argparse
import itertools
import json
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from bidwhist import Outcome

DONE, NOT_ALLOWED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130

_END = "", None
_NESTED = dict, list, tuple


class Report(NamedTuple):
    """An answer whose input has all been checked. A long one is worked out as it is printed."""

    lines: Iterable[str]
    # The same answer, for --json. An iterator stands for a list: as a value here, or in the dicts
    # that such an iterator gives.
    data: dict[str, Any]
    exit_code: int = DONE
    warnings: Iterable[str] = ()  # For standard error, after the answer.

    def json_lines(self) -> Iterator[str]:
        return _json_lines(self.data)


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the answer as JSON")


def _json_lines(value: object, indent: str = "", label: str = "", comma: str = "") -> Iterator[str]:
    if isinstance(value, Iterator):
        brackets, members = "[]", (("", item) for item in value)
    elif isinstance(value, dict) and any(isinstance(each, Iterator) for each in value.values()):
        brackets, members = "{}", ((f"{json.dumps(key)}: ", each) for key, each in value.items())
    else:
        # Indenting is several times slower, and a plain value needs none.
        text = json.dumps(value, indent=2 if value and isinstance(value, _NESTED) else None)
        yield indent + label + text.replace("\n", f"\n{indent}") + comma
        return
    yield indent + label + brackets[0]
    for (name, item), following in itertools.pairwise(itertools.chain(members, [_END])):
        yield from _json_lines(item, f"{indent}  ", name, "" if following is _END else ",")
    yield indent + brackets[1] + comma


def endings_of(outcome: Outcome | None) -> list[str]:
    return [ending.value for ending in outcome.endings] if outcome else []
