"""Mutation-test the values, rules and play, on a temporary copy of src and tests.

It fails if under 95% of the mutants die, or if one survives in _rules and equivalent_mutants.toml
does not say why it changes nothing. Type annotations are not mutated, because no ruling depends on
them. The results are kept in build/mutants.json. It needs fork, so it does not run on Windows.
"""

import argparse
import collections
import contextlib
import functools
import gc
import importlib
import json
import mmap
import os
import pickle
import resource
import shutil
import signal
import sys
import tempfile
import time
import tomllib
import traceback
import types
import warnings
from importlib.machinery import SourceFileLoader
from pathlib import Path

import hypothesis
import pytest
from mutants import LEFT_OUT, Mutant, mutants_of

ROOT = Path(__file__).resolve().parent.parent
RESULTS = ROOT / "build/mutants.json"
ROOMS = ("_values", "_rules", "_play")
TESTS = (
    *("values", "notation", "books", "deals", "bidding", "declaring", "following_suit", "scoring"),
    *("scoreboard", "house_rules", "keywords", "hand", "game", "views", "sampling", "properties"),
    "known_faults",
)
TARGET = 0.95
MEMORY = 2**30
IMPORT = "import"  # Stands for a test in what runs before any: module-level code and parameters.
SURVIVED, FAILED, HUNG = 0, 10, -signal.SIGPROF  # How a mutant's process ends.


def name_of(item: pytest.Item) -> str:
    return item.nodeid.partition("[")[0]


def slow_reach(item: pytest.Item) -> str | None:
    """Say which files a slow test is kept for. It is not traced, and it runs last."""
    if "drawn_equally_often" in item.name:
        return "_play/sampling.py"
    return "_play/" if hypothesis.is_hypothesis_test(item.obj) else None


def cpu_seconds() -> float:
    return sum(os.times()[:4])


def fork(work, *arguments) -> int:
    if pid := os.fork():
        return pid
    try:
        work(*arguments)
        os._exit(SURVIVED)
    except BaseException:
        traceback.print_exc()
        os._exit(1)  # A fault in this tool is no kill.


class Trial:
    """A pytest plugin. It collects the tests once, and then forks for each mutant."""

    def __init__(self, copy: Path, mutants: list[Mutant], jobs: int, killers: dict) -> None:
        self.copy, self.mutants, self.jobs, self.killers = copy, mutants, jobs, killers
        self.package = str(copy / "src/bidwhist")
        self.covering = collections.defaultdict(set)  # The tests that run each line of each file.
        self.seconds = collections.Counter()
        self.endings: list[tuple[Mutant, int]] = []
        self.is_child = False

    @contextlib.contextmanager
    def tracing(self, test: str):
        def trace(frame, event, argument):
            if not frame.f_code.co_filename.startswith(self.package):
                return None
            self.covering[frame.f_code.co_filename, frame.f_lineno].add(test)
            return trace

        sys.settrace(trace)
        yield
        sys.settrace(None)

    @pytest.hookimpl(wrapper=True)
    def pytest_load_initial_conftests(self):
        with self.tracing(IMPORT):
            return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_collection(self):
        with self.tracing(IMPORT):
            # Some files load only at first use, and a mutant cannot be swapped into those.
            for path in dict.fromkeys(mutant.path for mutant in self.mutants):
                importlib.import_module(f"bidwhist.{path.parent.name}.{path.stem}")
            return (yield)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call):
        if call.excinfo and not call.excinfo.errisinstance(pytest.skip.Exception):
            os._exit(FAILED)  # At once, because writing the report takes longer than the test.

    def pytest_report_teststatus(self):
        return "", "", ""  # No dots.

    def pytest_collectreport(self, report):
        if report.failed and self.is_child:
            os._exit(FAILED)

    def pytest_runtestloop(self, session):
        if session.testsfailed or not sys.modules["bidwhist"].__file__.startswith(self.package):
            pytest.exit("The tests could not be collected against the copy.")
        self.session, self.items = session, session.items
        self.slow = {name_of(item): slow_reach(item) for item in self.items if slow_reach(item)}
        hypothesis.given(hypothesis.strategies.integers())(lambda _: None)()  # Its slow first use.
        self.functions = [each for each in gc.get_objects() if type(each) is types.FunctionType]
        gc.freeze()
        self.measure()
        self.check_unmutated()
        running = {}
        for number, mutant in enumerate(self.mutants, 1):
            note = mmap.mmap(-1, 1000)  # Where the child writes which test it is on.
            running[fork(self.attack, mutant, note)] = mutant, note
            while len(running) >= (self.jobs if number < len(self.mutants) else 1):
                pid, status = os.wait()
                self.record(*running.pop(pid), os.waitstatus_to_exitcode(status))
            if number % 200 == 0:
                print(f"{number} of {len(self.mutants)}, {cpu_seconds():.0f} s", file=sys.stderr)
        return True

    def measure(self) -> None:
        """Learn what each test runs and costs. A child does it, so that no cache here is filled."""

        def in_child():
            caches = [
                value
                for name, module in sys.modules.items()
                if name.startswith("bidwhist")
                for value in vars(module).values()
                if isinstance(value, type(functools.cache(id)))
            ]
            for item in self.items:
                for cache in caches:
                    cache.cache_clear()
                started = time.process_time()
                with contextlib.nullcontext() if slow_reach(item) else self.tracing(name_of(item)):
                    item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
                self.seconds[name_of(item)] += time.process_time() - started
            (self.copy / "measured").write_bytes(pickle.dumps((self.covering, self.seconds)))

        if os.waitpid(fork(in_child), 0)[1]:
            pytest.exit("The tests fail without any mutant. Run pytest to see why.")
        self.covering, self.seconds = pickle.loads((self.copy / "measured").read_bytes())

    def check_unmutated(self) -> None:
        """A mutant that changes nothing must survive, whichever way it is put in."""
        path = self.mutants[0].path
        same = self.mutants[0]._replace(source=path.read_text(encoding="utf-8"))
        for afresh in (True, False):
            pid = fork(self.run, same, list(self.seconds), afresh, mmap.mmap(-1, 1000))
            if os.waitpid(pid, 0)[1]:
                pytest.exit("A mutant that changes nothing was killed.")

    def attack(self, mutant: Mutant, note: mmap.mmap) -> None:
        near = set().union(*(self.covering[str(mutant.path), line] for line in mutant.statement))
        # What runs on import can reach any test, through a table or a parameter.
        tests = self.seconds.keys() - self.slow.keys() if IMPORT in near else near
        kills = collections.Counter()
        for key, test in self.killers.items():
            if key[0] == mutant.key[0]:
                kills[test] += 1 + 100 * (key[1] == mutant.before) + 10**6 * (key == mutant.key)
        order = sorted(tests, key=lambda test: (-kills[test], test not in near, self.seconds[test]))
        slow = [test for test, reach in self.slow.items() if reach in str(mutant.path)]
        order += sorted(slow, key=lambda test: (-kills[test], self.seconds[test]))
        self.run(mutant, order, IMPORT in near, note)

    def run(self, mutant: Mutant, tests: list[str], afresh: bool, note: mmap.mmap) -> None:
        self.is_child = True
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        code = compile(mutant.source, str(mutant.path), "exec", dont_inherit=True)
        if afresh or not self.swap(code):
            self.import_with(code, note)
            items_in = functools.cache(lambda file: list(self.session.perform_collect([file])))
        else:
            items_in = lambda file: self.items  # noqa: E731
        for test in tests:
            note[:] = test.encode().ljust(len(note))
            # CPU time, so a busy machine cannot cause it, and so long that only a hang can.
            signal.setitimer(signal.ITIMER_PROF, 1 + 30 * self.seconds[test])
            for item in items_in(test.partition("::")[0]):
                if name_of(item) == test:
                    item.ihook.pytest_runtest_protocol(item=item, nextitem=None)

    def swap(self, module: types.CodeType) -> bool:
        """Give the file's functions their mutated code, which is far quicker than importing."""
        codes = [module]
        for code in codes:
            codes += [each for each in code.co_consts if isinstance(each, types.CodeType)]
        functions = [f for f in self.functions if f.__code__.co_filename == module.co_filename]
        for function in functions:
            new = [code for code in codes if _place(code) == _place(function.__code__)]
            if len(new) != 1:
                return False
            function.__code__ = new[0]
        return bool(functions)

    def import_with(self, code: types.CodeType, note: mmap.mmap) -> None:
        """Forget the package and its tests, and import it again with one file replaced."""
        for name, module in list(sys.modules.items()):
            if (vars(module).get("__file__") or "").startswith(str(self.copy)):
                del sys.modules[name]
        usual = SourceFileLoader.get_code
        SourceFileLoader.get_code = lambda loader, name: (
            code if loader.path == code.co_filename else usual(loader, name)
        )
        note[:] = IMPORT.encode().ljust(len(note))
        signal.setitimer(signal.ITIMER_PROF, 2)
        try:
            __import__("bidwhist")
        except Exception:
            os._exit(FAILED)

    def record(self, mutant: Mutant, note: mmap.mmap, ending: int) -> None:
        if ending not in (SURVIVED, FAILED, HUNG):
            pytest.exit(f"A process ended with {ending} on {mutant}")
        self.killers[mutant.key] = None if ending == SURVIVED else note[:].decode().strip()
        self.endings.append((mutant, ending))


def _place(code: types.CodeType) -> tuple[object, ...]:
    return code.co_qualname, code.co_firstlineno, code.co_freevars


def report(endings: list[tuple[Mutant, int]], is_rerun: bool) -> bool:
    entries = tomllib.loads((ROOT / "tools/equivalent_mutants.toml").read_text(encoding="utf-8"))
    excused = {
        (entry["where"], entry["source"], after)
        for entry in entries["equivalent"]
        for after in entry["mutants"]
    }
    for mutant, ending in endings:
        if ending != FAILED:
            label = "Equivalent" if mutant.key in excused else "Survived"
            print(f"{'Killed by hanging' if ending == HUNG else label}: {mutant}")
    groups = {room: [each for each in endings if each[0].room == room] for room in ROOMS}
    groups |= {"all": endings, "in properties": [each for each in endings if each[0].in_property]}
    for name, group in groups.items():
        if group:
            killed = sum(ending != SURVIVED for _, ending in group)
            print(f"{name:>13}: {killed}/{len(group)} killed ({killed / len(group):.1%})")
    survivors = [mutant for mutant, ending in endings if ending == SURVIVED]
    unexplained = [each for each in survivors if each.room == "_rules" and each.key not in excused]
    print(f"Survivors in _rules not accounted for: {len(unexplained)}")
    print(f"Left out: type annotations, {', '.join(sorted(LEFT_OUT))}")
    print(f"CPU seconds: {cpu_seconds():.0f}")
    # A share of the last survivors says nothing about the whole.
    return not unexplained and (is_rerun or 1 - len(survivors) / len(endings) >= TARGET)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="mutate only these files or rooms")
    parser.add_argument("--jobs", type=int, default=1, help="mutants to test at once")
    parser.add_argument(
        "--survivors", action="store_true", help="only the last survivors, and new ones"
    )
    arguments = parser.parse_args()
    if arguments.jobs < 1:
        parser.error("--jobs must be at least 1")
    files = [
        file.relative_to(ROOT)
        for room in ROOMS
        for file in sorted((ROOT / "src/bidwhist" / room).glob("*.py"))
        if any(file.is_relative_to(path.resolve()) for path in arguments.paths or [ROOT])
    ]
    last = json.loads(RESULTS.read_text()) if RESULTS.exists() else []
    killers = {tuple(key): test for key, test in last}
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        copy = Path.cwd()
        for name in ("src", "tests", "benchmarks"):  # The sampling tests use a benchmark.
            shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        mutants = [mutant for file in files for mutant in mutants_of(copy / file)]
        if arguments.survivors:
            mutants = [mutant for mutant in mutants if killers.get(mutant.key) is None]
        if not mutants:
            parser.error("there are no such mutants")
        sys.path[:0] = [str(copy / "src"), str(copy)]
        sys.dont_write_bytecode = False
        os.environ |= {"PYTHONPATH": str(copy / "src"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        warnings.simplefilter("ignore", SyntaxWarning)
        # Shrinking a failure would only delay the verdict. conftest.py's profile builds on this.
        phases = [hypothesis.Phase.explicit, hypothesis.Phase.generate]
        hypothesis.settings.register_profile("mutants", phases=phases, report_multiple_bugs=False)
        hypothesis.settings.load_profile("mutants")
        trial = Trial(copy, mutants, arguments.jobs, killers)
        flags = ["-qq", "-s", "--assert=plain", "--tb=line", "--rootdir=.", "-p", "no:warnings"]
        fault = pytest.main([*flags, *(f"tests/test_{name}.py" for name in TESTS)], plugins=[trial])
    # Two mutants can read alike. If either survived, both are run again.
    killers |= {mutant.key: None for mutant, ending in trial.endings if ending == SURVIVED}
    RESULTS.parent.mkdir(exist_ok=True)
    RESULTS.write_text(json.dumps(list(killers.items())))
    if fault:
        sys.exit("The run did not finish. --survivors carries on from here.")
    sys.exit(0 if report(trial.endings, arguments.survivors) else 1)


if __name__ == "__main__":
    main()
