"""The command in a shell, where its output may be closed, full, or left unread."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import bidwhist
from bidwhist import records
from bidwhist._cli.output import Report

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs /dev/full.")

GAME = Path(__file__).parent / "data/0.1.0/game.json"
ANSWERS = ["score 3 up 9", "rules --json", "replay game.json", "play", "--help", "--version"]


@pytest.fixture
def shell(tmp_path):
    """Run a line in which ``bidwhist`` is the command. Give its exit code, output and errors."""
    (tmp_path / "game.json").write_bytes(GAME.read_bytes())
    environment = os.environ | {"PYTHONPATH": str(Path(bidwhist.__file__).parent.parent)}
    environment.pop("PYTHONUNBUFFERED", None)  # It would hide most of these faults.

    def run(line, stdout=subprocess.PIPE):
        done = subprocess.run(
            ["sh", "-c", f'bidwhist() {{ "$0" -m bidwhist "$@"; }}; {line}', sys.executable],
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=subprocess.PIPE,
            cwd=tmp_path,
            env=environment,
            text=True,
            timeout=120,
        )
        return done.returncode, done.stdout, done.stderr

    return run


@pytest.fixture
def unread():
    """A pipe whose reader has left."""
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize("line", ANSWERS)
def test_a_full_disk_is_one_line_and_exit_2(shell, line):
    complaint = "bidwhist: standard output: No space left on device.\n"
    assert shell(f"bidwhist {line} >/dev/full") == (2, "", complaint)


@pytest.mark.parametrize("line", ANSWERS)
def test_a_reader_who_has_left_is_no_fault(shell, unread, line):
    assert shell(f"echo quit | bidwhist {line}", stdout=unread) == (0, None, "")


@pytest.mark.parametrize("closed", ["", ">&-"])
def test_an_illegal_bid_exits_with_1_though_nobody_reads_why(shell, unread, closed):
    assert shell(f"bidwhist bid 3 up --over 4 up {closed}", stdout=unread) == (1, None, "")


@pytest.mark.parametrize("answer", ["hint", "", "score"])
def test_play_ends_when_its_reader_leaves(shell, answer):
    code, out, err = shell(f"yes '{answer}' | bidwhist play --seed 1 | head -1")
    assert (code, out.startswith("You are South"), err) == (0, True, "")


def test_play_makes_no_move_unseen(shell, unread, tmp_path):
    shell("yes pass | bidwhist play --save new.json", stdout=unread)
    assert records.load(tmp_path / "new.json").hand.history == ()


@pytest.mark.parametrize(("closed", "cause"), [(">&-", "output"), ("<&-", "input")])
@pytest.mark.parametrize("name", ["play", "learn"])
def test_play_and_learn_need_both_ends_of_a_conversation(shell, name, closed, cause):
    code, out, err = shell(f"bidwhist {name} {closed}")
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert f"no standard {cause}" in err


@pytest.mark.parametrize("errors", ["2>&-", "2>/dev/full"])
@pytest.mark.parametrize("line", ["bid 3 zz", "bid --zz"])
def test_an_error_with_nowhere_to_go_still_exits_with_2_and_prints_no_answer(shell, line, errors):
    assert shell(f"bidwhist {line} {errors}") == (2, "", "")


def test_warnings_go_to_standard_error_as_plain_text(command, monkeypatch):
    report = Report(["Answer"], {"answer": 1}, warnings=["Row 3 is odd.\x1b[2J"])
    monkeypatch.setattr("bidwhist._cli.rules.run", lambda arguments: report)
    warning = "bidwhist: warning: Row 3 is odd.\\x1b[2J\n"
    assert command("rules") == (0, "Answer\n", warning)
    assert command("rules --json") == (0, '{\n  "answer": 1\n}\n', warning)


def test_scoring_a_hand_loads_no_add_on(shell):
    program = "from bidwhist._cli import main; main(['score', '3U', '9']); print(*sys.modules)"
    loaded = shell(f'"$0" -c "import sys; {program}"')[1].split()
    assert "bidwhist._cli.score" in loaded
    assert not {f"bidwhist.{name}" for name in ("coach", "solver", "records")} & set(loaded)
