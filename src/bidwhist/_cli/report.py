"""What a subcommand has to say, and the exit codes."""

import itertools
import json
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from bidwhist import Outcome

DONE, NOT_ALLOWED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130


class Report(NamedTuple):
    """An answer whose input has all been checked. A long one is worked out as it is printed."""

    lines: Iterable[str]
    data: dict[str, Any]  # The same answer, for --json. An iterator in it stands for a list.
    exit_code: int = DONE

    def json_lines(self) -> Iterator[str]:
        yield "{"
        for place, (key, value) in enumerate(self.data.items(), start=1):
            comma = "," if place < len(self.data) else ""
            if isinstance(value, Iterator):
                yield f'  "{key}": ['
                for item, following in itertools.pairwise(itertools.chain(value, [None])):
                    yield f"    {_json(item, depth=2)}{'' if following is None else ','}"
                yield f"  ]{comma}"
            else:
                yield f'  "{key}": {_json(value, depth=1)}{comma}'
        yield "}"


def _json(value: object, depth: int) -> str:
    return json.dumps(value, indent=2).replace("\n", "\n" + "  " * depth)


def endings_of(outcome: Outcome | None) -> list[str]:
    return [ending.value for ending in outcome.endings] if outcome else []
