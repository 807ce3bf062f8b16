"""The build hook that compiles the heavy modules with mypyc. hatch.toml names them.

It works on a copy. hatch-mypyc builds in place, and what it leaves in src/ is then imported instead
of the source, however that changes.
"""

import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SETUP = """
import os

from mypyc.build import mypycify
from setuptools import setup

arguments = ["--follow-imports=silent", *{modules!r}]
# The shared library goes beside the package. Inside it, each module would get a wrong __file__.
level = os.environ.get("MYPYC_OPT_LEVEL", "3")
extensions = mypycify(arguments, opt_level=level, debug_level="0", group_name="bidwhist")
if os.name != "nt":
    # On Arm, a fused multiply and add would round differently from Python, and change a move.
    for extension in extensions:
        extension.extra_compile_args.append("-ffp-contract=off")
setup(name="bidwhist", packages=[], ext_modules=extensions)
"""


class CompileHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        self._scratch = tempfile.TemporaryDirectory()  # It must last until the wheel is written.
        folder = Path(self._scratch.name)
        package = shutil.copytree(Path(self.root, "src", "bidwhist"), folder / "bidwhist")
        modules = sorted(
            path.relative_to(folder).as_posix()
            for pattern in self.config["compile"]
            for path in package.glob(pattern)
        )
        (folder / "setup.py").write_text(SETUP.format(modules=modules), encoding="utf-8")
        command = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
        if subprocess.run(command, cwd=folder).returncode:
            raise SystemExit(
                "bidwhist could not be compiled, which needs a C compiler and Python's headers."
                " Without HATCH_BUILD_HOOKS_ENABLE, it installs as pure Python and needs neither."
            )
        extensions = "*" + sysconfig.get_config_var("EXT_SUFFIX")
        for path in [*folder.glob(extensions), *package.rglob(extensions)]:
            build_data["force_include"][str(path)] = path.relative_to(folder).as_posix()
        build_data.update(pure_python=False, infer_tag=True)
