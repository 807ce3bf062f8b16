"""The last release, taken from git and imported beside today's code, to measure both in one run."""

import importlib
import io
import re
import subprocess
import sys
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path
from types import ModuleType

COMMIT = "486c608"  # 0.2.0

_ROOT = Path(__file__).resolve().parent.parent
_FOLDER = _ROOT / "build" / f"release-{COMMIT}"
sys.path.append(str(_FOLDER))  # At import, so that a worker process finds it too.


def _unpack(package: str, imports: str) -> None:
    """Copy the release under another name, and point these of its imports at the copy."""
    if (_FOLDER / package).exists():
        return
    command = ["git", "archive", "--format=zip", f"{COMMIT}:src/bidwhist"]
    _FOLDER.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=_FOLDER) as folder:
        draft = Path(folder, package)
        zipfile.ZipFile(io.BytesIO(subprocess.check_output(command, cwd=_ROOT))).extractall(draft)
        for path in draft.rglob("*.py"):
            text = re.sub(
                rf"from bidwhist(?={imports})", f"from {package}", path.read_text("utf-8")
            )
            path.write_text(text, "utf-8")
        with suppress(OSError):  # Another process got there first.
            draft.rename(_FOLDER / package)
    importlib.invalidate_caches()


def module(name: str = "") -> ModuleType:
    """Give the released package, or one of its modules, such as ``_cli``."""
    _unpack("released_bidwhist", r"\b")
    return importlib.import_module(f"released_bidwhist.{name}".rstrip("."))


def players() -> ModuleType:
    """Give the released players, made to sit at today's tables."""
    _unpack("released_players", r"\.(_tactics|coach|players|solver|_basics)")
    return importlib.import_module("released_players.players")
