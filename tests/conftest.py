import io
import shlex
import signal

import pytest
from hypothesis import HealthCheck, settings

from bidwhist._cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and the tests that press it would then wait for ever.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    """Run ``bidwhist`` in an empty folder. Give its exit code, its output and its errors."""
    monkeypatch.chdir(tmp_path)

    def run(line, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin), encoding="utf-8"))
        try:
            code = main(shlex.split(line))
        except SystemExit as leaving:
            code = leaving.code
        return code, *capsys.readouterr()

    return run
