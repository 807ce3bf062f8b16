import importlib.util
import io
import os
import shlex
import shutil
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


CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
MISSING = [
    name for name in ("playwright", "fastapi", "uvicorn") if not importlib.util.find_spec(name)
] + ["chromium on the PATH"] * (CHROMIUM is None)
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture(scope="module")
def browser():
    """Start Chromium. Without it the test skips, or with BIDWHIST_NEEDS_BROWSER=1 it fails."""
    if MISSING:
        stop = pytest.fail if os.environ.get("BIDWHIST_NEEDS_BROWSER") == "1" else pytest.skip
        stop(f"The page is not tested in a browser: there is no {' or '.join(MISSING)}.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
