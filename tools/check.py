"""Run every check, in an environment of its own. It needs only Python 3.11 or later.

Arguments go to pytest, and then only pytest runs. With --floors, pytest runs on the oldest
dependencies that the package declares.
"""

import os
import subprocess
import sys
import tomllib
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ON_FLOORS = "--floors" in sys.argv[1:]
PURPOSE = "floors" if ON_FLOORS else "check"
ENVIRONMENT = ROOT / f".venv-{PURPOSE}-{sys.version_info.major}.{sys.version_info.minor}"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")

CHECKS = [
    "ruff check",
    "ruff format --check",
    "mypy --strict src",
    "lint-imports",
    "sphinx-build --fail-on-warning --fresh-env --quiet docs docs/_build",
]


def run(program: str, *arguments: str, quietly: bool = False) -> bool:
    done = subprocess.run(
        [PROGRAMS / program, *arguments],
        cwd=ROOT,
        stdout=subprocess.PIPE if quietly else None,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if quietly:
        verdict = f"FAILED\n{done.stdout}" if done.returncode else "ok"
        print(f"{' '.join([program, *arguments])}: {verdict}", flush=True)
    return not done.returncode


def floors() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [each.replace(">=", "==") for each in project["dependencies"]]


def install() -> bool:
    if not PROGRAMS.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    pip = ("python", "-m", "pip", "install", "--quiet")
    wanted = ["--group", "test", *floors()] if ON_FLOORS else ["--group", "check"]
    # Dependency groups came with pip 25.1.
    return run(*pip, "pip>=25.1", quietly=True) and run(
        *pip, "--editable", ".", *wanted, quietly=True
    )


def main() -> bool:
    if not install():
        return False
    if sys.argv[1:]:
        return run("pytest", *(each for each in sys.argv[1:] if each != "--floors"))
    with ThreadPoolExecutor(2) as pool:
        passed = list(pool.map(lambda check: run(*check.split(), quietly=True), CHECKS))
    return run("pytest", "--quiet", "--numprocesses=auto", "--maxprocesses=4") and all(passed)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
