"""What the package says of itself."""

import re
import tomllib
from pathlib import Path

from tools.check import floors

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def test_the_description_for_pypi_has_no_link_that_needs_the_repository():
    description = (ROOT / "README.md").read_text(encoding="utf-8")
    for each in PROJECT["tool"]["hatch"]["metadata"]["hooks"]["fancy-pypi-readme"]["substitutions"]:
        description = re.sub(each["pattern"], each["replacement"], description)
    assert re.findall(r"!\[|\]\((?!https://).*", description) == []
    assert "Quick start (`docs/quickstart.md`)" in description


def test_the_floors_are_the_oldest_releases_that_work_on_every_python():
    """Older ones fail on Python 3.13 to 3.15, or refuse text. ``check.py --floors`` tests these."""
    assert floors() == ["attrs==24.2", "chardet==7.8", "typing-extensions==4.14"]
