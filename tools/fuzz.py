"""Fuzz each parser with atheris. An input that fails is left in build/fuzz."""

import argparse
import subprocess
import sys
from pathlib import Path

import atheris

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT / "tests"))

with atheris.instrument_imports(include=["bidwhist"]):
    from parsers import TARGETS

BY_NAME = {target.__name__: target for target in TARGETS}


def fuzz(name: str, seconds: int) -> None:
    corpus = ROOT / "build/fuzz" / name
    corpus.mkdir(parents=True, exist_ok=True)
    for number, sample in enumerate(TARGETS[BY_NAME[name]]):
        (corpus / f"sample-{number}").write_bytes(sample)
    flags = [f"-max_total_time={seconds}", "-timeout=10", "-verbosity=0", "-print_final_stats=1"]
    atheris.Setup([name, str(corpus), f"-artifact_prefix={corpus}-", *flags], BY_NAME[name])
    atheris.Fuzz()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=BY_NAME)
    parser.add_argument("--seconds", type=int, default=600, help="for each parser")
    arguments = parser.parse_args()
    if arguments.only:
        fuzz(arguments.only, arguments.seconds)
    # atheris ends its process when it is done, so each parser gets one of its own.
    again = [sys.executable, __file__, f"--seconds={arguments.seconds}", "--only"]
    failed = [name for name in BY_NAME if subprocess.call([*again, name])]
    sys.exit(f"Faults found in: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
