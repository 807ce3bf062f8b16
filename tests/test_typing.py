"""Users' programs pass both strict type checkers, and their mistakes fail both."""

import ast
import importlib
import json
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from test_public_api import ADD_ONS

import bidwhist

FOLDER = Path(__file__).with_name("typing_programs")
MISTAKES = FOLDER / "typed_mistakes.py"
SOUND = sorted(set(FOLDER.glob("*.py")) - {MISTAKES})


def run(folder, *command):
    done = subprocess.run(
        [sys.executable, "-m", *command], cwd=folder, capture_output=True, text=True, timeout=600
    )
    assert done.returncode in (0, 1), done.stdout + done.stderr
    return done.stdout


def mypy(folder):
    report = run(folder, "mypy", "--strict", "--config-file=", "--output=json", ".")
    for found in map(json.loads, report.strip().splitlines()):
        if found["severity"] == "error":
            yield Path(found["file"]).name, found["line"], found["message"]


def pyright(folder):
    (folder / "pyrightconfig.json").write_text('{"typeCheckingMode": "strict"}')
    report = run(folder, "pyright", "--outputjson", "--pythonpath", sys.executable)
    for found in json.loads(report)["generalDiagnostics"]:
        yield Path(found["file"]).name, found["range"]["start"]["line"] + 1, found["message"]


@pytest.mark.parametrize("checker", [mypy, pyright])
def test_a_strict_checker_finds_every_mistake_and_nothing_else(checker, tmp_path):
    pytest.importorskip(checker.__name__)
    # Away from the checkout, the checker sees the installed library and none of our settings.
    found = list(checker(shutil.copytree(FOLDER, tmp_path / "programs")))
    marked = {
        (MISTAKES.name, number)
        for number, line in enumerate(MISTAKES.read_text().splitlines(), start=1)
        if line.endswith("# wrong")
    }
    assert marked
    assert [error for error in found if error[:2] not in marked] == []
    assert {error[:2] for error in found} == marked


@pytest.mark.parametrize("program", SOUND, ids=lambda path: path.stem)
def test_a_sound_program_runs_and_takes_no_way_round_the_checker(program):
    runpy.run_path(str(program))
    for way_round in ("cast", "Any", "type: ignore", "pyright:", "mypy:"):
        assert way_round not in program.read_text()


def test_the_programs_use_every_public_name():
    nodes = [node for path in SOUND for node in ast.walk(ast.parse(path.read_text()))]
    used = {ast.unparse(node) for node in nodes if isinstance(node, ast.Name | ast.Attribute)}
    public = set(bidwhist.__all__) | {
        f"{add_on}.{name}"
        for add_on in ADD_ONS.split()
        for name in importlib.import_module(f"bidwhist.{add_on}").__all__
    }
    assert public - used == set()
