"""Run every check on both builds, in an environment of its own. It needs only Python 3.11 or later.

Where there is no C compiler it skips the compiled build, or with BIDWHIST_NEEDS_COMPILER=1 fails.

Arguments go to pytest, and then only pytest runs. With --floors, pytest runs on the oldest
dependencies that the package declares. With --compiled, it runs on the compiled build. With --core,
it runs only the tests of the rules and the referee.
"""

import os
import subprocess
import sys
import tempfile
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
    *(
        f"mypy --strict --platform {platform} --cache-dir .mypy_cache/{platform} src"
        for platform in ("linux", "darwin", "win32")
    ),
    "lint-imports",
    "sphinx-build --fail-on-warning --fresh-env --quiet docs docs/_build",
]
INSTALL = ("python", "-m", "pip", "install", "--quiet")
# The last has pytest say what it skipped, and why.
WHOLE_RUN = ("--quiet", "--numprocesses=auto", "--maxprocesses=4", "-rfEs")
# The tests that reach compiled code, by how their names begin.
COMPILED_TESTS = ("test_compiled", "test_solver", "test_learned", "test_search")
CORE_TESTS = """
bidding books deals declaring first_calls following_suit game hand house_rules keywords known_faults
more_rules notation old_files outside_cases properties real_table_properties real_tables sampling
scoreboard scoring values views
"""

PROBE = """
from pathlib import Path
from setuptools import Extension, setup
Path("probe.c").write_text("#include <Python.h>\\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }")
setup(ext_modules=[Extension("probe", ["probe.c"])], script_args=["build_ext"])
"""


def run(program: str, *arguments: str, quietly: bool = False, **variables: str) -> bool:
    done = subprocess.run(
        [PROGRAMS / program, *arguments],
        cwd=ROOT,
        # Many tests start Python afresh, which would otherwise compile every module each time.
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": ""} | variables,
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
    wanted = ["--group", "test", *floors()] if ON_FLOORS else ["--group", "check"]
    # Dependency groups came with pip 25.1.
    return run(*INSTALL, "pip>=25.1", "setuptools", quietly=True) and run(
        *INSTALL, "--editable", ".", *wanted, quietly=True
    )


def has_compiler() -> bool:
    """Build an empty extension, so that a fault in our own build is never taken for this."""
    with tempfile.TemporaryDirectory() as folder:
        command = [PROGRAMS / "python", "-c", PROBE]
        return not subprocess.run(command, cwd=folder, capture_output=True).returncode


def compile_into(folder: str) -> bool:
    options = ("--no-deps", "--no-cache-dir", "--target", folder)
    variables = {"HATCH_BUILD_HOOKS_ENABLE": "1", "MYPYC_OPT_LEVEL": "1"}  # It builds far sooner.
    return run(*INSTALL, *options, ".", quietly=True, **variables)


def pytest_compiled(folder: str, arguments: list[str]) -> bool:
    print("The compiled build:", flush=True)
    paths = " ".join(f"tests/{name}*.py" for name in COMPILED_TESTS)
    without_src = ("--override-ini=pythonpath=.", f"--override-ini=testpaths={paths}")
    options = (*without_src, *(arguments or WHOLE_RUN))
    return run("pytest", *options, PYTHONPATH=folder, BIDWHIST_BUILD="compiled")


def check_everything(folder: str) -> bool:
    can_compile = has_compiler()
    with ThreadPoolExecutor(2) as pool:
        compiled = pool.submit(lambda: can_compile and compile_into(folder))
        passed = list(pool.map(lambda check: run(*check.split(), quietly=True), CHECKS))
    print("The pure build:", flush=True)
    passed.append(run("pytest", *WHOLE_RUN, "--ignore=tests/test_compiled.py"))
    if can_compile:
        passed.append(compiled.result() and pytest_compiled(folder, []))
    else:
        needed = os.environ.get("BIDWHIST_NEEDS_COMPILER") == "1"
        verdict = "FAILED" if needed else "SKIPPED"
        print(f"The compiled build: {verdict}. It needs a C compiler and Python's headers.")
        passed.append(not needed)
    print("The checks passed." if all(passed) else "Some checks FAILED.")
    return all(passed)


def main() -> bool:
    if not install():
        return False
    arguments = [each for each in sys.argv[1:] if each not in ("--floors", "--compiled", "--core")]
    if "--core" in sys.argv[1:]:
        arguments += ["--quiet", *(f"tests/test_{name}.py" for name in CORE_TESTS.split())]
    with tempfile.TemporaryDirectory() as folder:
        if "--compiled" in sys.argv[1:]:
            return compile_into(folder) and pytest_compiled(folder, arguments)
        return run("pytest", *arguments) if sys.argv[1:] else check_everything(folder)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
