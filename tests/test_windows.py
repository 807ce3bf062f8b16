"""Where Windows differs. Most of these hold everywhere; tools/check_windows.py runs them there."""

import _thread
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import bidwhist
from bidwhist import records
from bidwhist._basics import files
from bidwhist.players import RandomPlayer, match
from bidwhist.tournament import Tournament

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="Only Windows does this.")


def python(*arguments, **keywords):
    env = {name: each for name, each in os.environ.items() if not name.startswith("PYTHON")}
    env["PYTHONPATH"] = str(Path(bidwhist.__file__).parent.parent)
    keywords = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **keywords}
    return subprocess.run([sys.executable, *arguments], env=env, timeout=120, **keywords)


def test_a_save_waits_for_a_reader_to_finish(tmp_path, monkeypatch):
    (path := tmp_path / "day.json").write_text("old")
    with path.open("rb") as reader:
        monkeypatch.setattr(time, "sleep", lambda _: reader.close())
        files.write_atomically(path, "new")
    assert path.read_text() == "new"


@on_windows
def test_a_file_that_is_open_in_a_spreadsheet_must_be_closed(command, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda _: None)
    records.save(Tournament(["Aces", "Kings"], movement="knockout"), "day.json")
    command("tournament day.json export day.csv")
    with open("day.csv", "rb"):
        code, _, err = command("tournament day.json export day.csv")
    assert (code, "day.csv" in err, "close it" in err) == (2, True, True)
    assert sorted(os.listdir()) == ["day.csv", "day.json"]


def test_redirected_output_keeps_every_letter_of_a_name(tmp_path):
    records.save(Tournament(["Nguyễn", "Kings"], movement="knockout"), day := tmp_path / "day.json")
    verb = "-m", "bidwhist", "tournament", day
    assert "Nguyễn".encode() in python(*verb, "standings").stdout
    assert "Nguyễn".encode() in python(*verb, "report", "1", "Nguyễnn").stderr


def test_a_closed_pipe_is_no_fault():
    reader, writer = os.pipe()
    os.close(reader)
    done = python("-m", "bidwhist", "rules", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_match_hears_a_ctrl_c_that_does_not_break_its_wait():
    heard, gave_up = threading.Event(), threading.Event()

    def slow(rng):
        if not (heard.is_set() or gave_up.is_set()):
            time.sleep(0.2)  # For the match to begin its wait.
            _thread.interrupt_main()
            if not heard.wait(30):
                gave_up.set()
        return RandomPlayer(rng)

    with ThreadPoolExecutor(1) as pool:
        with pytest.raises(KeyboardInterrupt):
            match(slow, RandomPlayer, pairs=1, seed=1, executor=pool)
        heard.set()
    assert not gave_up.is_set()


CONSOLE = """
import ctypes, msvcrt, sys
from bidwhist._cli.output import takes_colour
sys.stdout, mode = open(sys.argv[1], "w"), ctypes.c_ulong()
takes = takes_colour()
handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode))
print(takes, bool(mode.value & 4), file=sys.__stdout__)
"""


@on_windows
@pytest.mark.parametrize(("device", "expected"), [("CONOUT$", b"True"), ("NUL", b"False")])
def test_colour_is_used_only_where_it_has_been_switched_on(device, expected):
    done = python("-c", CONSOLE, device, creationflags=subprocess.CREATE_NO_WINDOW)
    assert done.stdout.split() == [expected] * 2, done.stderr
