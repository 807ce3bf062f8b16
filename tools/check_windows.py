"""Run tests on Windows' own Python, under Wine. Arguments go to pytest.

It needs Linux on x86-64, micromamba, and Wine (on Debian, the packages wine and wine64). The first
run sets up .venv-wine, which takes a few minutes. Delete that folder to start again.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".venv-wine"
PYTHON, READY = HOME / "python", HOME / "ready"
VERSION = "3.11"  # 3.12 crashes Wine 8.
WINE = {
    "WINEPREFIX": str(HOME / "prefix"),
    "WINEPATH": f"Z:{PYTHON / 'Library' / 'bin'}",
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b",  # No .NET or browser, and the real UCRT.
    "LANG": "C.UTF-8",
}


def run(*command: str | Path) -> None:
    """Relay the output, since Python under Wine cannot start on a Linux terminal or file."""
    variables = {name: each for name, each in os.environ.items() if not name.startswith("PYTHON")}
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env=variables | WINE,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        bufsize=0,
    ) as process:
        while process.stdout and (output := process.stdout.read(4096)):
            os.write(sys.stdout.fileno(), output)
    if process.returncode:
        sys.exit(process.returncode)


def install(*wanted: str) -> None:
    target = ("--target", PYTHON / "Lib" / "site-packages", "--upgrade", "--no-compile")
    windows = ("--platform=win_amd64", f"--python-version={VERSION}", "--only-binary=:all:")
    run(sys.executable, "-m", "pip", "install", "--quiet", *target, *windows, *wanted)


def set_up() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    source = ("--platform=win-64", "--override-channels", "--channel=conda-forge")
    run("micromamba", "create", "--yes", "--quiet", "-p", PYTHON, *source, f"python={VERSION}")
    # pip reads the markers as for Linux, so it would leave out the colorama that pytest needs.
    install(*project["project"]["dependencies"], *project["dependency-groups"]["test"], "colorama")
    run("wineboot", "--init")
    run("wine", "winecfg", "-v", "win10")
    READY.touch()


def main() -> None:
    if missing := [name for name in ("wine", "micromamba") if not shutil.which(name)]:
        sys.exit(f"First install {' and '.join(missing)}.")
    if not READY.exists():
        set_up()
    install("--no-deps", ".")  # For the tests that start the command.
    run("wine", PYTHON / "python.exe", "-m", "pytest", *sys.argv[1:])


if __name__ == "__main__":
    main()
