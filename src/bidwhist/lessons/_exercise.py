"""Lessons, exercises and marks. An exercise holds the mark for every answer from the start."""

import random
from collections.abc import Callable
from typing import Any, cast

import attrs

from bidwhist import Action, Game, Seat
from bidwhist._basics.errors import instance, wrong_type


@attrs.frozen
class Mark:
    """What an answer earned."""

    is_right: bool
    """Whether it is the best answer, or a close second."""
    explanation: str
    """Why. After a wrong answer it also gives the right one."""


@attrs.frozen
class Exercise:
    """One question. `Lesson.exercise` makes one."""

    question: str
    """What to ask. The question itself is the last line."""
    game: Game | None
    """The table, with South to act, or None. It knows every card, so show only South's view."""
    answer: str
    """A right answer."""
    _reason: str = attrs.field(repr=False)
    # Answers that have a mark or a remark of their own. Any other but the answer is just wrong.
    _marks: tuple[tuple[str, Mark], ...] = attrs.field(default=(), repr=False)
    # Where there is no game, what reads an answer. Its result's str is compared.
    _read: Callable[[str], object] = attrs.field(default=str, repr=False)
    _follow_up: Any = attrs.field(default=None, repr=False)  # attrs cannot resolve "Exercise" here.

    @property
    def follow_up(self) -> "Exercise | None":
        """An exercise on the same cards to ask next, or None."""
        return cast("Exercise | None", self._follow_up)

    def mark(self, answer: Action | Seat | int | str) -> Mark:
        """Mark an answer. Text that cannot be read, or an illegal move, raises `BidWhistError`."""
        if isinstance(answer, bool) or not isinstance(answer, Action | Seat | int | str):
            raise wrong_type("The answer", "text, an action, a Seat or a whole number", answer)
        if self.game is None:
            said = str(self._read(str(answer)))
        else:
            move = str(answer) if isinstance(answer, Seat | int) else answer
            said = str(self.game.apply(move).hand.history[-1].action)
        own = dict(self._marks).get(said, Mark(said == self.answer, ""))
        correction = "" if own.is_right else f"The answer is {self.answer}."
        sentences = own.explanation, correction, self._reason
        return Mark(own.is_right, " ".join(filter(None, sentences)))


@attrs.frozen
class Lesson:
    """One idea, and exercises on it. `course` returns them all."""

    name: str
    """What ``bidwhist learn`` knows it by."""
    title: str
    """Its heading."""
    text: str
    """A few plain sentences to read first, in paragraphs that are not wrapped."""
    _drills: tuple[Callable[[random.Random], Exercise], ...] = attrs.field(repr=False)

    def exercise(self, rng: random.Random) -> Exercise:
        """Make a new exercise, in which the lesson's idea clearly decides the answer."""
        return instance(rng, random.Random, "rng").choice(self._drills)(rng)
