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
)
from bidwhist._basics.wording import printable, suggestion

from .output import Report
from .saved_games import SaveFile
from .screen import Screen, discards_wanted
from .table_rules import add_rules_flags, names_rules, rules_from

_YOU = Seat.SOUTH
_REVIEW_SECONDS = 60

_HELP = """\
Type a move as you would say it: 3 uptown, pass, hearts, ten of clubs, 10c.
When only one move is possible, Enter makes it. You can also type:
  hint    what the coach would do
  why     the coach's reasons, and what the others have shown
  undo    take back your last move
  score   the score
  rules   this table's rules
  review  after a hand: what the coach would have done, and the cards that cost a book
  time    after a hand: call time, so that the leader wins
  help    this list
  quit    leave the table
To learn a word of the game, ask: what is a kitty?"""

_QUESTION = re.compile(r"(?:what(?: is| are| does| do|['\u2019]?s)|define) (.+?)(?: mean)?")
_ABOUT_THE_CONTRACT = "trump", "trumps", "bid", "contract", "direction"


class _Leave(Exception):
    """The player has asked to stop."""


class _Session:
    """One sitting. Only the game changes, and it is saved whenever it does."""

    def __init__(self, game: Game, seed: str | None, file: SaveFile | None) -> None:
        self.game = game
        self._seed = seed
        self._file = file
        self._screen = Screen()
        self._commands: dict[str, Callable[[], None]] = {
            "hint": self._hint,
            "why": self._why,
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

    def run(self) -> None:
        self._screen.welcome(self._view)
        self._announce_hand()
        told_of = None  # The hand at the last prompt, whose result need not be told twice.
        while True:
            while self.game.to_act not in (_YOU, None):
                self._move(coach.advise(self.game.view(self.game.to_act)).action)
            if self.game.to_act is None:
                if self.game.hand != told_of:
                    self._screen.result(self._view)
                self._screen.standing(self._view)
            else:
                self._screen.table(self._view)
            told_of = self.game.hand
            self._ask_until_something_changes()

    def _announce_hand(self) -> None:
        self._screen.new_hand(self._view, len(self.game.hands))

    def _ask_until_something_changes(self) -> None:
        before = self.game
        while self.game is before:
            answer = self._screen.ask(self._view)
            word = answer.casefold().rstrip(".!?")
            word = {"exit": "quit", "q": "quit", "": "help" if answer else ""}.get(word, word)
            try:
                if word in self._commands:
                    self._commands[word]()
                elif question := _QUESTION.fullmatch(" ".join(word.split())):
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
                self._move(actions[0])
        elif self.game.phase is Phase.DISCARDING:
            self._discard(answer)
        else:
            self._move(answer)

    def _discard(self, answer: str) -> None:
        """Lay down some of the discards, or all of them. Too many are refused together."""
        cards = parse_cards(answer)
        if 0 < len(cards) < discards_wanted(self._view):
            self._show_move(functools.reduce(Game.apply, cards, self.game))
        else:
            self._show_move(self.game.discard(cards))

    def _move(self, action: Action | str) -> None:
        self._show_move(self.game.apply(action))

    def _show_move(self, game: Game) -> None:
        before = self._view
        self.become(game)
        self._screen.move(game.hand.history[-1], before, self._view)

    def _next_hand(self) -> None:
        if self.game.outcome is not None:
            self._quit()
        self.become(self.game.next_hand(rng=_shuffler(self._seed, len(self.game.hands) + 1)))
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

    def _hint(self) -> None:
        advice = coach.advise(self._view)
        self._screen.say(f"Try {self._advised()}. {advice.reasons[0]}")

    def _advised(self) -> str:
        """Give the coach's move or, while discarding, all the discards that remain."""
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
        """Go back to before the player's last move or call of time. Discards come back together."""
        if self.game.outcome and self.game.outcome.forfeited_by:
            self.become(self.game.undo())
            self._screen.say("The forfeit is taken back.")
            return
        if not any(move.seat is _YOU for hand in self.game.hands[-2:] for move in hand.history):
            raise BidWhistError("You have made no move to take back.")
        later, game = self.game, self.game.undo()
        is_time_up = later.scoreboard.time_called
        while game.to_act is not _YOU and game.scoreboard.time_called is is_time_up:
            later, game = game, game.undo()
        while game.phase is Phase.DISCARDING and game.hand.discards:
            game = game.undo()
        undone = " ".join(str(move.action) for move in later.hand.history[len(game.hand.history) :])
        changes_hand = len(game.hands) != len(self.game.hands)
        self.become(game)
        self._screen.say(f"You take back {undone or 'the call of time'}.")
        if changes_hand or game.phase is Phase.BIDDING:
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

    def _quit(self) -> None:
        raise _Leave


def _shuffler(seed: str | None, hand_number: int) -> random.Random | None:
    """Seed each hand by itself, so that undoing or resuming does not change the deals."""
    return None if seed is None else random.Random(f"{seed}/{hand_number}")


def _sit_down(arguments: argparse.Namespace) -> _Session:
    rules = rules_from(arguments)
    file = None if arguments.save is None else SaveFile(arguments.save)
    seed = None if arguments.seed is None else str(arguments.seed)
    if file is None or file.game is None:
        return _Session(Game(rules=rules, rng=_shuffler(seed, 1)), seed, file)
    if names_rules(arguments) and rules != file.game.rules:
        raise BidWhistError(
            f"{file.path}: This game has other house rules. Leave the rules out to resume it, or "
            "save to a new file."
        )
    return _Session(file.game, seed or file.seed, file)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="get the same deals every time")
    parser.add_argument("--save", metavar="FILE", help="save after every move, and resume from it")
    add_rules_flags(parser)


def run(arguments: argparse.Namespace) -> Report:
    if sys.stdin is None:
        raise BidWhistError("There is no standard input to read moves from.")
    if sys.stdout is None:
        raise BidWhistError("There is no standard output to show the table on.")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # A stray byte is only a wrong move.
    session = _sit_down(arguments)
    session.become(session.game)  # A file that cannot be written should say so before any play.
    with suppress(ImportError):
        import readline  # noqa: F401  (Importing it gives the prompt arrow keys and history.)
    goodbye = []
    try:
        session.run()
    except (EOFError, KeyboardInterrupt):
        goodbye.append("")  # It ends the prompt's line.
    except _Leave:
        pass
    if arguments.save is not None:
        onward = (
            "Name a new file for a new game" if session.game.outcome else "Run this again to go on"
        )
        goodbye.append(f"The game is saved in {printable(arguments.save)}. {onward}.")
    return Report(goodbye, {})
