"""Build the wheel and the sdist into dist/, and use each as a stranger would.

The sdist is also compiled, so this needs a C compiler. The install from a git URL takes the last
commit, so commit first.
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"

IS_COMPILED = "from bidwhist.solver import _search; print(not _search.__file__.endswith('.py'))"

IN_PYODIDE = """
import { readFileSync, readdirSync } from "node:fs";
import { loadPyodide } from "pyodide";
const python = await loadPyodide();
for (const wheel of readdirSync("wheels")) {
  python.unpackArchive(new Uint8Array(readFileSync(`wheels/${wheel}`)), "wheel");
}
python.runPython(`
import sys
from bidwhist import HouseRules, players, records, score_hand, svg
assert score_hand("3 No Trump", 10).bidder_points == 8
game = players.play_game([players.CoachPlayer()] * 4, rules=HouseRules.preset("six-card-kitty"))
records.save(game, "game.json")
assert records.load("game.json") == game
assert svg.table(game.view("South")).startswith("<svg")
print("Pyodide ${python.version}, Python", sys.version.split()[0], "-", game.outcome)
`);
"""


def run(*command: str | Path, cwd: Path, compiling: bool = False) -> str:
    # A stranger's Python cannot see the checkout.
    env = os.environ | {"PYTHONPATH": "", "HATCH_BUILD_HOOKS_ENABLE": str(int(compiling))}
    return subprocess.check_output(command, cwd=cwd, env=env, text=True)


def new_environment(folder: Path) -> Path:
    venv.create(folder, with_pip=True)
    return folder / ("Scripts" if os.name == "nt" else "bin")


def build(scratch: Path) -> tuple[Path, Path]:
    python = new_environment(scratch / "build") / "python"
    run(python, "-m", "pip", "install", "pip>=25.1", cwd=ROOT)
    run(python, "-m", "pip", "install", "--group", "release", cwd=ROOT)
    shutil.rmtree(DIST, ignore_errors=True)
    run(python, "-m", "build", cwd=ROOT)
    [wheel], [sdist] = DIST.glob("*-py3-none-any.whl"), DIST.glob("*.tar.gz")
    print(run(python, "-m", "twine", "check", "--strict", wheel, sdist, cwd=ROOT), end="")
    return wheel, sdist


def try_install(source: str | Path, folder: Path, compiling: bool = False) -> None:
    programs = new_environment(folder)
    run(programs / "pip", "install", "--no-cache-dir", source, cwd=folder, compiling=compiling)
    answer = run(programs / "bidwhist", "score", "3 no trump", "10", "--json", cwd=folder)
    listing = json.loads(run(programs / "pip", "list", "--format=json", cwd=folder))
    brought = {each["name"].replace("_", "-") for each in listing} - {"pip", "setuptools"}
    if json.loads(answer)["bidder_points"] != 8:
        raise SystemExit(f"From {source}, it answers {answer}")
    if brought != {"bidwhist", "attrs", "chardet", "typing-extensions"}:
        raise SystemExit(f"From {source}, it brings {sorted(brought)}")
    kind = "compiled" if compiling else "pure"
    if run(programs / "python", "-c", IS_COMPILED, cwd=folder).strip() != str(compiling):
        raise SystemExit(f"From {source}, it is not {kind}")
    print(f"Installs {kind}, and scores a hand, from {source}")


def try_pyodide(wheel: Path, folder: Path) -> None:
    pip = new_environment(folder) / "pip"
    run(pip, "download", "--dest", "wheels", wheel, cwd=folder)
    run("npm", "install", "--prefix", ".", "pyodide", cwd=folder)
    (folder / "try.mjs").write_text(IN_PYODIDE)
    print(run("node", "try.mjs", cwd=folder), end="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pyodide", action="store_true", help="also try the wheel under Node")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        wheel, sdist = build(Path(scratch))
        for name, source in {"wheel": wheel, "sdist": sdist, "git": f"git+{ROOT.as_uri()}"}.items():
            try_install(source, Path(scratch, name))
        try_install(sdist, Path(scratch, "compiled"), compiling=True)
        if arguments.pyodide:
            try_pyodide(wheel, Path(scratch, "pyodide"))


if __name__ == "__main__":
    main()
