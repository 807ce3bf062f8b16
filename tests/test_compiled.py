"""The compiled build is the same library. `python tools/check.py --compiled` runs these."""

import importlib
import os
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest

import bidwhist
from tools import check

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "src"
INSTALLED = Path(bidwhist.__file__).parent.parent
HATCH = tomllib.loads((ROOT / "hatch.toml").read_text(encoding="utf-8"))
HOOK = HATCH["build"]["targets"]["wheel"]["hooks"]["custom"]

pytestmark = pytest.mark.skipif(
    os.environ.get("BIDWHIST_BUILD") != "compiled", reason="They are for the compiled build."
)

PLAY = """
import random
from bidwhist import Hand, HouseRules, coach, players, solver
print(solver._search.__file__.endswith(".py"))
rng = random.Random(1)
search = players.SearchPlayer(rng, samples=20)
for table in ["home", "four-card-kitty", "six-card-kitty"] * 2:
    hand = Hand.start(rules=HouseRules.preset(table), rng=rng)
    while hand.to_act is not None:
        view = hand.view(hand.to_act)
        if len(hand.books) > 5:
            print(solver.solve(hand), solver.rest_goes_to(hand))
        hand = hand.apply(search(view))
        print(ascii(coach.advise(view)), players.LearnedPlayer()(view), hand.history[-1])
"""


def is_compiled(module):
    file = Path(importlib.import_module(module).__file__)
    assert file.exists()
    return file.suffix != ".py"


@pytest.mark.parametrize("pattern", HOOK["compile"])
def test_what_is_listed_is_compiled(pattern):
    paths = list((SOURCE / "bidwhist").glob(pattern))
    assert paths
    for path in paths:
        module = ".".join(path.relative_to(SOURCE).with_suffix("").parts)
        assert is_compiled(module), module


@pytest.mark.parametrize("add_on", ["coach", "players", "solver"])
def test_nothing_public_is_compiled_so_it_keeps_its_docstring_and_can_be_subclassed(add_on):
    module = importlib.import_module(f"bidwhist.{add_on}")
    homes = {getattr(getattr(module, name), "__module__", "") for name in module.__all__}
    assert [home for home in homes if home.startswith("bidwhist") and is_compiled(home)] == []


def test_both_builds_give_the_same_moves_hints_and_answers():
    def lines(folder):
        env = os.environ | {"PYTHONPATH": str(folder)}
        return subprocess.check_output([sys.executable, "-c", PLAY], env=env).splitlines()

    pure, compiled = lines(SOURCE), lines(INSTALLED)
    assert (pure[0], compiled[0]) == (b"True", b"False")
    assert len(pure) > 300
    assert pure[1:] == compiled[1:]


def test_options_without_a_path_choose_among_the_tests_of_compiled_code(monkeypatch, capfd):
    monkeypatch.setattr(check, "PROGRAMS", Path(sysconfig.get_path("scripts")))
    assert check.pytest_compiled(str(INSTALLED), ["--collect-only", "--quiet", "-k", "ctrl_c"])
    listed = capfd.readouterr().out
    assert "test_search.py::" in listed
    assert "test_solver_settled.py::" in listed
