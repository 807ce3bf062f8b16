"""The networks in floating point, with a tape of their sums so that they can learn.

Importing this lets numba compile the library's own features and choices, which then call the
`summed` and `output` that are here.
"""

import inspect
import zlib
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload, overload_method, register_jitable

from bidwhist._sense import bidding, networks, order, playing, stakes, table
from bidwhist._sense.networks import GAIN, STEP, VALUES, WIDTH

_FEATURES = 20  # The most in one part.
_ROWS = bidding.PARTS * _FEATURES * VALUES
_TAPE = 2048  # Sums are kept until this many more have been made.
_ROW = ir.VectorType(ir.FloatType(), WIDTH)
_LARGEST = 127 * STEP
_SIGNS = np.repeat(np.array([GAIN, -GAIN], np.float32), WIDTH // 2)

Net = Any  # One record of this type, which numba passes by address.
NET = np.dtype(
    [
        *((name, "f4", (_ROWS, WIDTH)) for name in ("rows", "slope", "mean", "square")),
        ("sums", "f4", (_TAPE, WIDTH)),
        ("picked", "i4", (_TAPE, _FEATURES + 1)),  # A sum's rows, ended by -1.
        ("start", "i8", (_TAPE,)),
        ("outputs", "i8", (_TAPE,)),  # The sums that were read, in order.
        ("updates", "i8", (_ROWS,)),
        ("is_touched", "u1", (_ROWS,)),
        ("last", "i8"),
        ("read", "i8"),
    ],
    align=True,
)

_Function = TypeVar("_Function", bound=Callable[..., Any])


def compiled(function: _Function) -> _Function:
    return cast("_Function", numba.njit(fastmath=True)(function))


@intrinsic
def _count_bits(_: Any, number: Any) -> Any:
    return number(number), lambda _, builder, __, arguments: builder.ctpop(arguments[0])


overload_method(numba.types.Integer, "bit_count")(lambda n: lambda n: _count_bits(n))
overload_method(numba.types.Integer, "bit_length")(lambda n: lambda n: 64 - leading_zeros(n))


@intrinsic
def _add_rows(_: Any, sums: Any, to: Any, start: Any, rows: Any, first: Any, values: Any) -> Any:
    """Add a part's rows in registers, which the compiler will not do by itself."""

    def write(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        def row(array: int, place: Any) -> Any:
            data = context.make_array(signature.args[array])(
                context, builder, arguments[array]
            ).data
            return builder.gep(builder.bitcast(data, _ROW.as_pointer()), [place])

        total = builder.load(row(0, arguments[2]), align=4)
        for feature in range(len(values)):
            place = builder.add(arguments[4], builder.extract_value(arguments[5], feature))
            place = builder.add(place, place.type(feature * VALUES))
            total = builder.fadd(total, builder.load(row(3, place), align=4))
        builder.store(total, row(0, arguments[1]), align=4)

    return numba.void(sums, to, numba.int64, rows, first, values), write


def _summed(weights, part, features, start):  # type: ignore[no-untyped-def]
    at = weights.last = weights.last % (_TAPE - 1) + 1  # Sum 0 is always nought.
    first = part * _FEATURES * VALUES
    for feature, value in enumerate(features):
        weights.picked[at, feature] = first + feature * VALUES + value
    weights.picked[at, len(features)], weights.start[at] = -1, start
    _add_rows(weights.sums, at, start, weights.rows, first, features)
    return at


def _output(weights, total):  # type: ignore[no-untyped-def]
    weights.outputs[weights.read % _TAPE] = total
    weights.read += 1
    value, units = np.float32(0), weights.sums[total]
    for unit in range(WIDTH):
        value += max(units[unit], np.float32(0)) * _SIGNS[unit]
    return np.float64(value)


@overload(max)
def _max_of_tuples(items):  # type: ignore[no-untyped-def]
    def greatest(items):  # type: ignore[no-untyped-def]
        best = items[0]
        for item in items:
            best = item if item > best else best
        return best

    is_a_list = isinstance(items, numba.types.List)
    return greatest if is_a_list and isinstance(items.dtype, numba.types.BaseTuple) else None


_FAST = {"fastmath": True, "_nrt": False}  # Counting references would take most of the time.
_MAKE_LISTS = "scored_cards", "play_out", "before_my_call", "endings", "weighed", "expected"
overload(networks.summed, _FAST)(lambda weights, part, features, start: _summed)
overload(networks.output, _FAST)(lambda weights, total: _output)
overload(stakes.chances_after, {"_nrt": True})(
    lambda stakes, ours, bid: lambda stakes, ours, bid: stakes[ours, bid]
)
for _module in (order, table, playing, bidding):
    for _, _each in inspect.getmembers(_module, inspect.isfunction):
        if _each.__module__ == _module.__name__:
            register_jitable(_nrt=_each.__name__ in _MAKE_LISTS)(_each)


def new_net(rng: np.random.Generator) -> Net:
    spare = np.zeros(
        NET.itemsize + 64, np.uint8
    )  # A row is read quickest from a cache line's start.
    net = spare[-spare.ctypes.data % 64 :][: NET.itemsize].view(NET)
    net["rows"][0] = rng.normal(0, 0.08, (_ROWS, WIDTH))
    return net.view(np.recarray)[0]


@compiled
def push(net: Net, back: int, amount: float) -> None:
    """Ask for an output to rise by so much. ``back`` is 1 for the latest, 2 for the one before."""
    total = net.outputs[(net.read - back) % _TAPE]
    slope = np.empty(WIDTH, np.float32)
    for unit in range(WIDTH):
        slope[unit] = _SIGNS[unit] * amount * (net.sums[total, unit] > 0)
    while total:
        for row in net.picked[total]:
            if row < 0:
                break
            net.is_touched[row] = True
            for unit in range(WIDTH):
                net.slope[row, unit] += slope[unit]
        total = net.start[total]


@compiled
def update(net: Net, rate: float) -> None:
    """Take a step of Adam, on the rows that have been pushed."""
    for row in np.flatnonzero(net.is_touched):
        net.is_touched[row] = False
        net.updates[row] += 1
        step = np.float32(rate * np.sqrt(1 - 0.995 ** net.updates[row]))
        weights, slope, mean, square = net.rows[row], net.slope[row], net.mean[row], net.square[row]
        for unit in range(WIDTH):
            mean[unit] += np.float32(0.2) * (slope[unit] - mean[unit])
            square[unit] += np.float32(0.005) * (slope[unit] * slope[unit] - square[unit])
            moved = weights[unit] + step * mean[unit] / (np.sqrt(square[unit]) + np.float32(0.02))
            weights[unit], slope[unit] = min(max(moved, -_LARGEST), _LARGEST), 0


def packed(net: Net) -> bytes:
    """Write what `networks.unpacked` reads. A row that never came up is nought."""
    is_used = (net.updates > 0).reshape(bidding.PARTS, _FEATURES, VALUES)
    rows = np.rint(net.rows / STEP).reshape(*is_used.shape, WIDTH) * is_used[..., None] + 128
    data = bytearray()
    for part, used in enumerate(is_used):
        data.append(_FEATURES)
        for feature, values in enumerate(used):
            data.append(count := int(np.flatnonzero(values).max(initial=-1)) + 1)
            data += rows[part, feature, :count].astype(np.uint8).tobytes()
    return zlib.compress(data, 9)
