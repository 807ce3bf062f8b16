"""Small networks: a sum of rows that whole-number features pick, then ReLU, then a signed sum.

A network is made of parts, such as a position, a suit and a card, so that what several choices
share is added once. A row is packed into one big integer, which makes adding it one addition, and
makes every platform agree. The trainer swaps in its own `summed` and `output`.
"""

import functools
import zlib
from importlib import resources
from operator import getitem
from typing import Final

WIDTH: Final = 64  # The first half of the units count for a choice, and the rest against.
VALUES: Final = 64  # Every feature is below this.
STEP: Final = 1 / 64  # What one step of a stored weight is worth.
GAIN: Final = 1 / 8

_LANE: Final = 24
_FULL: Final = (1 << _LANE) - 1
_HALF: Final = 1 << _LANE - 1
_ONES: Final = int.from_bytes(b"\1\0\0" * WIDTH, "little")
_SIGNS: Final = _ONES * _HALF
_AGAINST: Final = _ONES * _FULL >> _LANE * WIDTH // 2 << _LANE * WIDTH // 2

Weights = list[list[list[int]]]  # By part, feature and value.


def summed(weights: Weights, part: int, features: tuple[int, ...], start: int) -> int:
    """Add a part's rows to an earlier sum, or to 0."""
    total: int = sum(map(getitem, weights[part], features), start)
    return total


def output(weights: Weights, total: int) -> float:
    """Return what the network makes of a sum."""
    total += _SIGNS
    signs = total & _SIGNS
    active = total & signs - (signs >> _LANE - 1)
    # The remainder adds up the lanes, and a lane whose bits are flipped counts against.
    return (((active ^ _AGAINST) % _FULL + _HALF) % _FULL - _HALF) * (STEP * GAIN)


def unpacked(data: bytes) -> Weights:
    """Read each part's count of features, then each one's count of rows, and those rows' bytes."""
    data, at, lanes = zlib.decompress(data), 0, bytearray(3 * WIDTH)
    weights: Weights = []
    while at < len(data):
        weights.append([[0] * VALUES for _ in range(data[at])])
        at += 1
        for rows in weights[-1]:
            count, at = data[at], at + 1
            for value in range(count):
                lanes[::3] = data[at : at + WIDTH]
                rows[value], at = int.from_bytes(lanes, "little") - 128 * _ONES, at + WIDTH
    return weights


@functools.cache
def trained() -> Weights:
    return unpacked(resources.files("bidwhist._sense").joinpath("weights.bin").read_bytes())
