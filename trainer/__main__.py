"""Make the weights that ship in the package, by self-play from nothing."""

import argparse
import random
import time
from pathlib import Path

import numpy as np

from bidwhist import _sense

from .network import new_net, packed
from .self_play import train
from .tables import settings

_STAGES = 50


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m trainer", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--deals", type=int, default=420_000)
    parser.add_argument("--out", type=Path, default=Path(_sense.__file__).with_name("weights.bin"))
    given, started = parser.parse_args(arguments), time.process_time()
    net = new_net(np.random.default_rng(given.seed))
    tables = settings(min(given.deals // 200 + 1, 600), random.Random(given.seed))
    for stage in range(_STAGES):
        left = 1 - stage / _STAGES
        rate, entropy = 0.012 * left**1.5, 0.008 + 0.03 * left**2
        deals, seed = given.deals // _STAGES, given.seed * _STAGES + stage
        error = train(net, tables, deals, rate, entropy, seed)
        seconds = time.process_time() - started
        print(f"{stage + 1} of {_STAGES}, {seconds:.0f} s: counts are off by {error:.3f} books")
        given.out.write_bytes(packed(net))


if __name__ == "__main__":
    main()
