"""``bidwhist play``: a newcomer sits South, and learns by playing."""

import argparse
import functools
import io
import random
import re
import sys
from collections.abc import Callable
from contextlib import suppress

from bidwhist import (
    Action,
    BidWhistError,
    Game,
    NotationError,
    Phase,
    Seat,
    View,
    coach,
    parse_cards,
    players,
)
from bidwhist._basics.wording import printable, suggestion

from .output import Report
from .saved_games import SaveFile
from .screen import Screen, discards_wanted, prompt_for
from .table_rules import add_rules_flags, names_rules, rules_from

_YOU = Seat.SOUTH
_REVIEW_SECONDS = 60
_LEVELS: dict[str, Callable[[random.Random], players.Player]] = {
    "easy": players.BaselinePlayer,
    "medium": players.LearnedPlayer,
    "hard": players.SearchPlayer,
}

_HELP = """\
Type a move as you would say it: 3 uptown, pass, hearts, ten of clubs, 10c.
When only one move is possible, Enter makes it. You can also type:
  hint    what the coach would do
  why     the coach's reasons, and what the others have shown
  hand    your cards and the table again
  last    the last book again
  undo    take back your last choice
  score   the score
  rules   this table's rules
  review  after a hand: what the coach would have done, and the cards that cost a book
  time    after a hand: call time, so that the leader wins
  help    this list
  quit    leave the table
To learn a word of the game, ask: what is a kitty?"""

QUESTION = re.compile(r"(?:what(?: is| are| does| do|['\u2019]?s)|define) (.+?)(?: mean)?")
_ABOUT_THE_CONTRACT = "trump", "trumps", "bid", "contract", "direction"


class Leave(Exception):
    """The player has asked to stop."""


class Skip(Exception):
    """The player has had enough of a lesson, or of a hand in one."""


def command_in(answer: str) -> str:
    word = " ".join(answer.casefold().rstrip(".!?").split())
    return {"exit": "quit", "q": "quit", "": "help" if answer else ""}.get(word, word)


class Session:
    """One sitting. Only the game changes, and it is saved whenever it does."""

    def __init__(
        self, game: Game, level: str, seed: str | None, file: SaveFile | None = None
    ) -> None:
        self.game = game
        computer = _LEVELS[level](random.Random(seed))
        self._computers = {seat: computer for seat in Seat if seat is not _YOU}
        self._seed = seed
        self._file = file
        self._screen = Screen()
        self._commands: dict[str, Callable[[], None]] = {
            "hint": self._hint,
            "why": self._why,
            "hand": lambda: self._screen.table(self._view),
            "last": self._last,
            "undo": self._undo,
            "score": lambda: self._screen.score(self._view),
            "rules": lambda: self._screen.say(self.game.rules.describe()),
            "review": self._review,
            "time": self._call_time,
            "help": lambda: self._screen.say(_HELP),
            "quit": self._quit,
        }

    @property
    def _view(self) -> View:
        return self.game.view(_YOU)

    def become(self, game: Game) -> None:
        if self._file is not None:
            self._file.write(game, self._seed)
        self.game = game

    def run(self, *, offers_course: bool = True) -> None:
        self.become(self.game)  # A file that cannot be written should say so before any play.
        self._screen.welcome(self._view, offers_course)
        self._announce_hand()
        told_of = None  # The hand at the last prompt, whose result need not be told twice.
        while True:
            self._computers_move()
            if self.game.to_act is None:
                if self.game.hand != told_of:
                    self._screen.result(self._view)
                self._screen.standing(self._view)
            else:
                self._screen.table(self._view)
            told_of = self.game.hand
            self._ask_until_something_changes()

    def finish_hand(self) -> None:
        """Play only the rest of this hand."""
        self._commands["skip"] = self._skip
        with suppress(Skip):
            while self._computers_move():
                self._screen.table(self._view)
                self._ask_until_something_changes()
            self._screen.result(self._view)

    def _computers_move(self) -> bool:
        """Return whether it is then the player's turn."""
        if self.game.to_act in self._computers:
            self._show_move(players.play_on(self.game, self._computers))
        return self.game.to_act is _YOU

    def _announce_hand(self) -> None:
        self._screen.new_hand(self._view, len(self.game.hands))

    def _ask_until_something_changes(self) -> None:
        before = self.game
        while self.game is before:
            answer = self._screen.ask(prompt_for(self._view))
            word = command_in(answer)
            try:
                if word in self._commands:
                    self._commands[word]()
                elif question := QUESTION.fullmatch(word):
                    self._answer(question[1])
                else:
                    self._take(answer)
            except BidWhistError as error:
                near = suggestion(word, self._commands) if isinstance(error, NotationError) else ""
                self._screen.say(f"{error}{near}")

    def _take(self, answer: str) -> None:
        actions = self.game.legal_actions()
        if not actions:
            if answer.casefold() not in ("", "next", "n", "no"):
                what, onward = ("game", "leave") if self.game.outcome else ("hand", "go on")
                raise NotationError(
                    f"The {what} is over. Press Enter to {onward}, or type a command."
                )
            self._next_hand()
        elif not answer:
            if len(actions) == 1:
                self._show_move(self.game.apply(actions[0]))
        elif self.game.phase is Phase.DISCARDING:
            self._discard(answer)
        else:
            self._show_move(self.game.apply(answer))

    def _discard(self, answer: str) -> None:
        """Lay down some of the discards, or all of them. Too many are refused together."""
        cards = parse_cards(answer)
        if 0 < len(cards) < discards_wanted(self._view):
            self._show_move(functools.reduce(Game.apply, cards, self.game))
        else:
            self._show_move(self.game.discard(cards))

    def _show_move(self, game: Game) -> None:
        before = self._view
        self.become(game)
        self._screen.news(before, self._view)

    def _next_hand(self) -> None:
        if self.game.outcome is not None:
            self._quit()
        self.become(self.game.next_hand(seed=self._seed))
        self._announce_hand()

    def _call_time(self) -> None:
        self.become(self.game.call_time())
        self._screen.say("You call time.")

    def _answer(self, asked: str) -> None:
        if (word := asked.removeprefix("the ")) in ("score", "rules"):
            self._commands[word]()
            return
        self._screen.say(coach.define(asked))
        if word in _ABOUT_THE_CONTRACT and (contract := self._view.contract):
            self._screen.say(f"This hand is played as {contract}.")

    def _last(self) -> None:
        if not (books := self._view.books):
            raise BidWhistError("No book has been taken yet in this hand.")
        self._screen.book(books[-1])

    def _hint(self) -> None:
        advice = coach.advise(self._view)
        self._screen.say(f"Try {self._advised()}. {advice.reasons[0]}")

    def _advised(self) -> str:
        """Return the coach's move or, while discarding, all the discards that remain."""
        game, actions = self.game, list[Action]()
        while not actions or (self.game.phase is game.phase is Phase.DISCARDING):
            actions.append(coach.advise(game.view(_YOU)).action)
            game = game.apply(actions[-1])
        return " ".join(map(str, actions))

    def _why(self) -> None:
        view = self._view
        if view.to_act is None:
            self._screen.result(view)
            self._screen.standing(view)
            return
        advice = coach.advise(view)
        self._screen.say(f"The coach would choose {self._advised()}:")
        self._screen.bullets(advice.reasons)
        shown = [line for seat in Seat if seat is not _YOU for line in coach.read(view, seat)]
        if shown:
            self._screen.say("What the others have shown:")
            self._screen.bullets(shown)

    def _undo(self) -> None:
        """Go back to before the player's last choice or call of time, or before a forfeit."""
        later = game = self.game
        if later.outcome and later.outcome.forfeited_by:
            self.become(later.undo())
            self._screen.say("The forfeit is taken back.")
            return
        chosen = later.undo(_YOU)
        while game.scoreboard.time_called and not chosen.scoreboard.time_called:
            game = game.undo()
        if game is later:
            game, hand = chosen, later.hands[len(chosen.hands) - 1]
            first = hand.history[len(game.hand.history)].action
            undone = " ".join(
                map(str, hand.discards if game.phase is Phase.DISCARDING else [first])
            )
        else:
            undone = "the call of time"
        self.become(game)
        self._screen.say(f"You take back {undone}.")
        if len(game.hands) != len(later.hands):
            self._announce_hand()

    def _review(self) -> None:
        if self.game.hand.to_act is not None:
            raise BidWhistError(
                "A review shows everyone's cards, so it waits for a played-out hand."
            )
        self._screen.debrief(self._view, notes := coach.debrief(self.game, _YOU))
        if self.game.hand.result is None:
            return
        self._screen.say("Playing it again with every card face up. Ctrl-C cancels the review.")
        try:
            slips = coach.review(self.game.hand, seconds=_REVIEW_SECONDS)
        except TimeoutError:
            self._screen.say(f"This hand is too hard to solve in {_REVIEW_SECONDS} seconds.")
            return
        except KeyboardInterrupt:
            self._screen.say("\nThe review is cancelled.")
            return
        self._screen.review(self._view, slips, had_notes=bool(notes))

    def _skip(self) -> None:
        raise Skip

    def _quit(self) -> None:
        raise Leave


def converse(talk: Callable[[], None]) -> list[str]:
    """Talk with the player until they leave in any way. Return the lines that are left to print."""
    if sys.stdin is None:
        raise BidWhistError("There is no standard input to read moves from.")
    if sys.stdout is None:
        raise BidWhistError("There is no standard output to show the table on.")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # A stray byte is only a wrong move.
    with suppress(ImportError):
        import readline  # noqa: F401  (Importing it gives the prompt arrow keys and history.)
    try:
        with suppress(Leave):
            talk()
    except (EOFError, KeyboardInterrupt):
        return [""]  # It ends the prompt's line.
    return []


def _sit_down(arguments: argparse.Namespace) -> Session:
    rules = rules_from(arguments)
    file = None if arguments.save is None else SaveFile(arguments.save)
    seed = None if arguments.seed is None else str(arguments.seed)
    if file is None or file.game is None:
        return Session(Game(rules=rules, seed=seed), arguments.level, seed, file)
    if names_rules(arguments) and rules != file.game.rules:
        raise BidWhistError(
            f"{file.path}: This game has other house rules. Leave the rules out to resume it, or "
            "save to a new file."
        )
    return Session(file.game, arguments.level, seed or file.seed, file)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level", choices=_LEVELS, default="medium", help="the computers' skill (default: medium)"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="get the same deals every time")
    parser.add_argument("--save", metavar="FILE", help="save after every move, and resume from it")
    add_rules_flags(parser)


def run(arguments: argparse.Namespace) -> Report:
    session = _sit_down(arguments)
    goodbye = converse(session.run)
    if arguments.save is not None:
        onward = (
            "Name a new file for a new game" if session.game.outcome else "Run this again to go on"
        )
        goodbye.append(f"The game is saved in {printable(arguments.save)}. {onward}.")
    return Report(goodbye, {})
