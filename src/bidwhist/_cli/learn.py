"""``bidwhist learn``: the course in `bidwhist.lessons`, printed and asked."""

import argparse
import random
import re
from contextlib import suppress
from functools import partial

from bidwhist import BidWhistError, Game, Seat, coach, lessons
from bidwhist._basics.typed import joined
from bidwhist._basics.wording import listed, quote, suggestion

from .output import Report
from .play import QUESTION, Leave, Session, Skip, command_in, converse
from .screen import Screen

_COURSE = lessons.course()
_RIGHT_ANSWERS = 5  # That finish a lesson.
_HELP = """\
Type an answer as you would say it, and press Enter: qh or queen of hearts, 3 uptown, pass, 9.
You can also type:
  lesson  read this lesson again
  skip    go to the next lesson
  help    this list
  quit    stop for now
To learn a word of the game, ask: what is a trump?"""


class _Class:
    def __init__(self, place: int, seed: str | None) -> None:
        self.place = place  # Of the lesson in the course.
        self._seed = seed
        self._screen = Screen()

    def run(self) -> None:
        self._screen.say(
            f"Learn Bid Whist in {len(_COURSE)} short lessons. Type each answer as you would say "
            "it (qh, or queen of hearts), and press Enter. Type help or quit at any time."
        )
        for lesson in _COURSE[self.place :]:
            with suppress(Skip):
                self._teach(lesson)
            self.place += 1
        self._screen.heading("That is the whole course. Now for a real game.")
        Session(Game(seed=self._seed), "easy", self._seed).run(offers_course=False)

    def _show_lesson(self) -> None:
        lesson = _COURSE[self.place]
        self._screen.heading(f"Lesson {self.place + 1} of {len(_COURSE)}: {lesson.title}")
        self._screen.say(lesson.text)

    def _teach(self, lesson: lessons.Lesson) -> None:
        self._show_lesson()
        rng = random.Random(self._seed and f"{self._seed}/{lesson.name}")
        right, asked, follow_up = 0, list[tuple[str, str]](), None
        while right < _RIGHT_ANSWERS or follow_up:
            # Of a few exercises, the one least like those before, so that every kind comes up.
            exercise: lessons.Exercise = follow_up or min(
                (lesson.exercise(rng) for _ in range(3 if asked else 1)),
                key=partial(_staleness, asked),
            )
            asked.append(_gist(exercise))
            progress = f"{right} of {_RIGHT_ANSWERS} right so far"
            self._screen.heading(f"Exercise {len(asked)} ({progress})")
            right += self._set(exercise)
            follow_up = exercise.follow_up

    def _set(self, exercise: lessons.Exercise) -> bool:
        if exercise.game is not None:
            self._screen.say(f"{exercise.game.view(Seat.SOUTH)}\n")
        self._screen.say(exercise.question)
        while True:
            answer = self._ask("Your answer")
            try:
                mark = exercise.mark(answer)
                break
            except BidWhistError as error:
                self._screen.say(str(error) if answer else "Type an answer, or help.")
        self._screen.say(f"{'Right.' if mark.is_right else 'Not quite.'} {mark.explanation}")
        game = exercise.game and exercise.game.apply(answer)
        if game is None or game.to_act is None:
            self._ask("Enter to go on")
        elif command_in(self._ask("Enter to go on, or type play to play this hand out")) == "play":
            self._screen.say("Type hint for advice, or skip to go back to the lesson.")
            Session(game, "easy", self._seed).finish_hand()
            self._ask("Enter to go on")
        return mark.is_right

    def _ask(self, prompt: str) -> str:
        """Return the first line that is not a command."""
        while True:
            word = command_in(answer := self._screen.ask(prompt))
            if word == "quit":
                raise Leave
            if word == "skip":
                raise Skip
            if word in ("lesson", "hint"):
                self._show_lesson()
            elif word == "help":
                self._screen.say(_HELP)
            elif question := QUESTION.fullmatch(word):
                self._screen.say(_meaning(question[1]))
            else:
                return answer


def _meaning(word: str) -> str:
    """Return the coach's meaning, or else the paragraph of the course that introduces the word."""
    try:
        return coach.define(word)
    except BidWhistError as error:
        stem = re.escape(re.sub("^(an?|the) |s$", "", word))
        paragraphs = (each for lesson in _COURSE for each in lesson.text.split("\n\n"))
        return next((each for each in paragraphs if re.search(rf"\b{stem}s?\b", each)), str(error))


def _gist(exercise: lessons.Exercise) -> tuple[str, str]:
    return exercise.question.splitlines()[-1], exercise.answer


def _staleness(asked: list[tuple[str, str]], exercise: lessons.Exercise) -> int:
    question, answer = _gist(exercise)
    return sum((question == before) + (answer == its_answer) for before, its_answer in asked)


def _place_of(name: str) -> int:
    for place, lesson in enumerate(_COURSE):
        if joined(name, "-") in (str(place + 1), lesson.name, joined(lesson.title, "-")):
            return place
    names = [lesson.name for lesson in _COURSE]
    raise BidWhistError(
        f"There is no lesson {quote(name)}. Give a number from 1 to {len(names)}, or "
        f"{listed(names, 'or')}.{suggestion(name, names)}"
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    names = listed((lesson.name for lesson in _COURSE), "or")
    parser.add_argument(
        "lesson",
        nargs="?",
        default="1",
        metavar="LESSON",
        help=f"where to start: a number, {names}",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="get the same exercises every time")


def run(arguments: argparse.Namespace) -> Report:
    seed = None if arguments.seed is None else str(arguments.seed)
    learner = _Class(_place_of(arguments.lesson), seed)
    goodbye = converse(learner.run)
    if learner.place < len(_COURSE):
        goodbye.append(f"To go on from here, run: bidwhist learn {_COURSE[learner.place].name}")
    else:
        goodbye.append("For another game, run: bidwhist play")
    return Report(goodbye, {})
