"""Time SearchPlayer compiled and pure, on the same hands, and check that the moves are the same.

    HATCH_BUILD_HOOKS_ENABLE=1 pip install .
    python -m benchmarks.search_compiled --hands 20

The compiled wheel carries its source too, and that is what the pure side runs.
"""

import argparse
import importlib
import importlib.machinery
import random
import statistics
import sys
import time
from collections.abc import Iterator
from types import ModuleType
from unittest import mock

import bidwhist.players


class _SourceOnly:
    """An import finder that passes over the library's compiled modules."""

    @staticmethod
    def find_spec(name, path, target=None):
        if not name.startswith("bidwhist."):
            return None
        loader = importlib.machinery.SourceFileLoader, [".py"]
        return importlib.machinery.FileFinder(path[0], loader).find_spec(name)


def from_source() -> ModuleType:
    """Import a second copy of the library, with nothing in it compiled."""
    finders = [_SourceOnly, *sys.meta_path]
    with mock.patch.dict(sys.modules), mock.patch.object(sys, "meta_path", finders):
        for name in [name for name in sys.modules if name.partition(".")[0] == "bidwhist"]:
            del sys.modules[name]
        importlib.import_module("bidwhist.players")
        return sys.modules["bidwhist"]


def moves(library: ModuleType, preset: str, seed: object, **keywords: int) -> Iterator[str]:
    """Play one hand, with a SearchPlayer in every seat."""
    rng = random.Random(f"{seed}")
    hand = library.Hand.start(rules=library.HouseRules.preset(preset), rng=rng)
    player = library.players.SearchPlayer(rng, **keywords)
    while hand.to_act:
        action = player(hand.view(hand.to_act))
        hand = hand.apply(action)
        yield str(action)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=20)
    parser.add_argument("--seed", default="1")
    args = parser.parse_args()
    if bidwhist._sense.playing.__file__.endswith(".py"):
        parser.error("this is the pure build: install with HATCH_BUILD_HOOKS_ENABLE=1")
    libraries, hands, count = (from_source(), bidwhist), [], 0
    for number in range(args.hands):
        preset, seconds, played = ("home", "six-card-kitty")[number % 2], [], []
        for library in libraries:
            started = time.process_time()
            played.append(list(moves(library, preset, f"{args.seed} {number}")))
            seconds.append(time.process_time() - started)
        if played[0] != played[1]:
            sys.exit(f"The builds differ in hand {number}:\n{played[0]}\n{played[1]}")
        hands.append(seconds)
        count += len(played[0])
    pure, compiled = (1000 * sum(each) / count for each in zip(*hands, strict=True))
    median = statistics.median(slow / quick for slow, quick in hands)
    print(f"All {count} moves were the same: {pure:.1f} ms each pure, and {compiled:.1f} compiled.")
    print(
        f"That is {pure / compiled:.1f} times faster in all, and {median:.1f} on the median hand."
    )


if __name__ == "__main__":
    main()
