"""Public names are kept for good, so a change to them must be deliberate.

Run this file as a script to rewrite the list.
"""

import enum
import importlib
import inspect
import random
import typing
from pathlib import Path

from bidwhist import Hand, HouseRules

LIST = Path(__file__).parent / "data/public_api.txt"
ADD_ONS = "records party sheets tournament solver coach players svg encoding events schemas lessons"
MODULES = ["", *(f".{name}" for name in ADD_ONS.split())]
CONSTRUCTED = (
    "Auction Game Hand Bid Book Card Contract Deal HouseRules Move Scoreboard "
    "RiseAndFly ScoreSheet Tournament "
    "Adjustment TimeCalled Forfeit BaselinePlayer RandomPlayer CoachPlayer SearchPlayer "
    "Called Declared KittyShown KittyTaken Discarded KittyBookWon Played BookWon HandOver GameOver"
)


def signature(function):
    """Give names, kinds and defaults. Annotations print differently from Python to Python."""
    parameters = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return str(inspect.Signature(bare))


def members(cls):
    if issubclass(cls, enum.Enum):
        yield ": " + " ".join(cls.__members__)
    ours = [base for base in cls.__mro__ if base.__module__.startswith("bidwhist")]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    for name in sorted(names - set(getattr(cls, "__members__", ()))):
        member = getattr(cls, name, None)
        if not name.startswith("_"):
            yield f".{name}{signature(member) if inspect.isroutine(member) else ''}"


def public_api():
    for suffix in MODULES:
        module = importlib.import_module(f"bidwhist{suffix}")
        for name in sorted(module.__all__):
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            is_called = inspect.isfunction(thing) or name in CONSTRUCTED.split()
            yield path + (signature(thing) if is_called else "")
            if inspect.isclass(thing):
                yield from (path + member for member in members(thing))
    for option in HouseRules.options():
        yield f"house rule {option.name}={option.default!r} of {option.choices}"


def test_the_public_names_and_signatures_are_the_listed_ones():
    assert list(public_api()) == LIST.read_text().splitlines()


def test_the_type_hints_of_every_public_callable_can_be_read():
    modules = [importlib.import_module(f"bidwhist{suffix}") for suffix in MODULES]
    things = [getattr(module, name) for module in modules for name in module.__all__]
    for cls in filter(inspect.isclass, things[:]):
        named = (name for name in dir(cls) if name == "__init__" or not name.startswith("_"))
        things += [getattr(each := getattr(cls, name), "fget", each) for name in named]
    hinted = [
        typing.get_type_hints(thing)
        for thing in things
        if inspect.isfunction(thing) or inspect.ismethod(thing) or inspect.isclass(thing)
    ]
    assert {"rng": random.Random, "return": Hand} in hinted


if __name__ == "__main__":
    LIST.write_text("".join(f"{line}\n" for line in public_api()))
