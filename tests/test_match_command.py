"""``bidwhist match``."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import bidwhist
from bidwhist import HouseRules
from bidwhist.players import BaselinePlayer, RandomPlayer, match

MINE = """
import os, sys, time
from bidwhist.players import BaselinePlayer

sys.stdout.write("Loading\\n")  # In one piece, since several processes write at once.
steady = lambda rng: BaselinePlayer()
number = 3

def cheat(rng):
    player = BaselinePlayer()
    return lambda view: "BJ" if len(view.holding) == 1 and rng.random() < 0.02 else player(view)

def clumsy(rng):
    return lambda view: 1 / 0

def fatal(rng):
    os._exit(1)

def leaving(rng):
    sys.exit()

def stuck(rng):
    os.write(2, b"Thinking\\n")
    time.sleep(600)
"""

on_posix = pytest.mark.skipif(os.name != "posix", reason="It needs signals and a terminal.")


@pytest.fixture
def start(tmp_path):
    """Start the command beside mine.py. As when installed, Python does not look in that folder."""
    (tmp_path / "mine.py").write_text(MINE)
    (tmp_path / "script.py").write_text("raise SystemExit")
    path = [Path(bidwhist.__file__).parent.parent, tmp_path / "site"]
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, path))}
    started = []

    def run(line, stderr=subprocess.PIPE):
        command = [sys.executable, "-P", "-m", "bidwhist", "match", *line.split()]
        streams = {"stdout": subprocess.PIPE, "stderr": stderr, "text": True}
        started.append(
            subprocess.Popen(command, cwd=tmp_path, env=env, start_new_session=True, **streams)
        )
        return started[-1]

    yield run
    for process in started:
        process.kill()


def finished(process):
    out, err = process.communicate(timeout=120)
    return process.returncode, out, err


def test_it_gives_the_librarys_result_under_the_rules_given(command):
    rules = HouseRules.preset("four-card-kitty").replace(win_at=3)
    result = match(RandomPlayer, BaselinePlayer, rules=rules, pairs=6, seed=7)
    line = "match random Baseline --pairs 6 --seed 7 --workers 1 --rules four-card-kitty"
    shown = f"random against Baseline, seed 7: {result}\n"
    assert command(f"{line} --set win_at=3") == (0, shown, "")
    assert json.loads(command(f"{line} --set win_at=3 --json")[1]) == {
        "first": "random",
        "second": "Baseline",
        "seed": 7,
        "games": 12,
        "rate": result.rate,
        "interval": list(result.interval),
        "rules": rules.to_dict(),
    }


def test_a_module_in_the_current_folder_plays_alike_on_one_process_or_several(start):
    line = "mine:steady coach --pairs 6 --json --workers"
    code, out, err = finished(start(f"{line} 2"))
    assert (code, err) == (0, "Loading\n" * err.count("\n"))
    assert err.count("\n") > 1
    assert finished(start(f"{line} 1 --seed {json.loads(out)['seed']}")) == (0, out, "Loading\n")


def test_an_illegal_move_names_the_player_and_the_flags_that_replay_it(start):
    code, out, err = finished(start("random mine:cheat --seed 1 --workers 2"))
    [message] = set(err.splitlines()) - {"Loading"}
    assert (code, out) == (2, "")
    assert "The second player, mine:cheat, sat" in message
    flags = message.partition("the same command with ")[2]
    assert flags.startswith("--pairs 1 --seed=1/")
    assert finished(start(f"random mine:cheat --seed 1 {flags}"))[2] == f"Loading\n{message}\n"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("mine:clumsy random --workers 1", ['mine.py", line', "The first player, mine:clumsy"]),
        ("mine:clumsy random --workers 2", ['mine.py", line', "ZeroDivisionError", "--pairs 1"]),
        ("mine:fatal random --workers 2", ["A process died"]),
        ("mine:leaving random --workers 1", ["SystemExit", "mine:leaving, could not be made"]),
        ("script:Bot random", ['script.py", line 1', "Cannot load 'script:Bot'. SystemExit."]),
        ("mine:missing random", ["Cannot load 'mine:missing'"]),
        ("mine:number random", ["no class or function"]),
    ],
)
def test_a_players_fault_is_told(start, line, words):
    code, out, err = finished(start(line))
    assert (code, out, [each for each in words if each not in err]) == (2, "", [])
    assert "Exception in thread" not in err


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("coah random", "Did you mean 'coach'?"),
        ("mine.py:Bot random", "is mine:Bot"),
        ("nowhere.near:Bot random", "No module named 'nowhere'"),
        ("coach random --pairs 0", "at least one pair"),
        ("coach random --workers 0", "--workers is from 1"),
        (
            "coach random --set win_at=none --set lose_at=none --set time_limit=9 "
            "--no-two-set-rule",
            "Only time can end",
        ),
    ],
)
def test_bad_input_gets_one_line(command, line, words):
    code, out, err = command(f"match {line}")
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert words in err


@on_posix
@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_stops_it_quietly_in_the_middle_of_a_move(start, workers):
    process = start(f"mine:stuck random --workers {workers}")
    for _ in range(workers):
        assert "Thinking\n" in process.stderr
    os.killpg(process.pid, signal.SIGINT)
    assert finished(process) == (130, "", "")


@on_posix
def test_a_worker_leaves_ctrl_c_to_the_command_even_while_it_starts(start, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/sitecustomize.py").write_text(
        "import os, signal, sys\n"
        "if '--multiprocessing-fork' in sys.argv:\n"
        "    os.write(2, b'!')\n"
        "    signal.raise_signal(signal.SIGINT)\n"
    )
    code, _, err = finished(start("random random --pairs 2 --workers 2"))
    assert (code, set(err)) == (0, {"!"})


@on_posix
def test_its_workers_do_not_outlive_it(start):
    process = start("mine:stuck random --workers 2")
    assert "Thinking\n" in process.stderr
    process.kill()
    assert finished(process)[0] == -signal.SIGKILL  # The pipes close only when all have gone.


@on_posix
def test_a_terminal_is_shown_progress(start):
    screen, terminal = os.openpty()
    code, out, _ = finished(start("random random --pairs 3 --workers 1", stderr=terminal))
    shown = os.read(screen, 4096).decode()
    os.close(screen)
    os.close(terminal)
    assert "\r2 of 3 pairs: 50.0%\r" in shown
    assert (code, out.count("\n")) == (0, 1)
