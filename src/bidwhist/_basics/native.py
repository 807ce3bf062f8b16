"""What the compiled modules need of mypyc, without depending on it. This file is never compiled.

An ``i64`` is a machine word in the compiled build, and an ``int`` in the pure one. So that the two
agree, one must never hold more than 63 bits and a sign.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64, mypyc_attr
else:
    i64 = int

    def mypyc_attr(**_):
        return lambda cls: cls


__all__ = ["i64", "mypyc_attr"]
