"""JSON read with a limit on nesting, and without losing a repeated key."""

import itertools
import json
import re
from typing import Any

from .errors import BidWhistError
from .wording import quote

_DEEPEST = 20

_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.?)*+"?|[^][{}"]++)++', re.DOTALL)
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise BidWhistError(f"The key {quote(key)} appears twice.")
        mapping[key] = value
    return mapping


def parse_json(text: str) -> object:
    # Checked first, because Python's parser recurses as deep as the text tells it to.
    depths = itertools.accumulate(map(_STEPS.__getitem__, _ALL_BUT_BRACKETS.sub("", text)))
    if _DEEPEST + 1 in depths:
        raise BidWhistError(f"It is nested more than {_DEEPEST} levels deep.")
    try:
        return json.loads(text, object_pairs_hook=_mapping)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BidWhistError(f"It is not JSON, or it is cut off ({place}: {error.msg}).") from None
    except BidWhistError:
        raise
    except ValueError:
        raise BidWhistError("It holds a number too long to read.") from None
