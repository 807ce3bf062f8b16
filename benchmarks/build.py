"""Which build of the library is in use."""

from bidwhist.solver import _search


def is_compiled():
    return not _search.__file__.endswith(".py")
