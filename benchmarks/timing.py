"""Measuring two pieces of work in turns, and printing their ratio."""

import gc
import statistics
import time
import timeit
import tracemalloc
from collections.abc import Callable
from typing import TypeVar

Work = Callable[[], object]
Answer = TypeVar("Answer")


def timed(function: Callable[..., Answer], *arguments: object) -> tuple[Answer, float]:
    """Give a call's answer, and the CPU seconds that it took."""
    start = time.process_time()
    answer = function(*arguments)
    return answer, time.process_time() - start


def in_turns(works: dict[str, Work], calls: int, rounds: int) -> dict[str, float]:
    """Give each work's median seconds a call, with the collector on as it is in real use."""
    times: dict[str, list[float]] = {name: [] for name in works}
    for _ in range(rounds):
        for name, work in works.items():
            timer = timeit.Timer(work, "import gc; gc.enable()", timer=time.process_time)
            times[name].append(timer.timeit(calls) / calls)
    return {name: statistics.median(each) for name, each in times.items()}


def show(what: str, ours: float, theirs: float, target: str, unit: str = "us") -> None:
    scale = {"us": 1e6, "ms": 1e3, "KiB": 2**-10}[unit]
    figures = f"{ours * scale:.2f} / {theirs * scale:.2f} {unit}"
    print(f"{what:48}{figures:>28} = {ours / theirs:5.2f}   target {target}")


def peak_memory(work: Work) -> int:
    gc.collect()  # This empties the free lists, whose objects would be reused uncounted.
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak
