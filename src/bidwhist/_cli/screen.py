"""How the table looks in a terminal, from South's view."""

import functools
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence

from bidwhist import (
    PASS,
    BidKind,
    Book,
    Card,
    Phase,
    Seat,
    Suit,
    View,
    events,
    legal_bids,
    sort_cards,
)
from bidwhist._basics.wording import counted, listed
from bidwhist.coach import Slip

from .output import UNSCORED, show, takes_colour

_NAMES = {Seat.SOUTH: "You"}
_RED, _BOLD, _RESET = "\x1b[31m", "\x1b[1m", "\x1b[0m"
_RED_SUITS = Suit.HEARTS, Suit.DIAMONDS
_WIDEST = 100


def _is_fancy() -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not takes_colour():
        return False
    return (sys.stdout.encoding or "").lower().startswith("utf")


def _who(seat: Seat) -> str:
    return _NAMES.get(seat, str(seat))


def discards_wanted(view: View) -> int:
    return view.rules.kitty - len(view.discards)


def _awaits_time(view: View) -> bool:
    board = view.scoreboard
    return view.rules.time_limit is not None and not board.time_called and not board.outcome


def prompt_for(view: View) -> str:
    actions = view.legal_actions()
    if view.to_act is None:
        onward = "Enter to leave" if view.scoreboard.outcome else "Enter for the next hand"
        others = ["review"] + ["time"] * _awaits_time(view)
        return ", or ".join([onward, *others])
    if len(actions) == 1:
        return f"Only {actions[0]} is possible (Enter)"
    if view.phase is Phase.BIDDING:
        lowest = next(call for call in actions if call is not PASS)
        bids = legal_bids(rules=view.rules)
        kinds = [kind for kind in BidKind if any(bid.kind is kind for bid in bids)]
        only = f" ({listed(kinds, 'or')} only)" if len(kinds) < len(BidKind) else ""
        return f"Bid {lowest} or more{only}" + (", or pass" if PASS in actions else "")
    if contracts := view.legal_contracts():
        if len(contracts) == len({contract.trump for contract in contracts} - {None}):
            return "Name the trump suit"
        return f"Declare, as in {contracts[0]} or {contracts[-1]}"
    if view.phase is Phase.DISCARDING:
        return f"Discard {counted(discards_wanted(view), 'card')}"
    if actions == view.holding:
        return "Play any card"
    return f"Play {listed(sort_cards(view.legal_cards(), view.contract), 'or')}"


class Screen:
    @functools.cached_property
    def _fancy(self) -> bool:
        return _is_fancy()  # Not asked until there is known to be an output.

    def _dressed(self, line: str, colour: bool = True) -> str:
        """Return the line with each card as its symbol, in colour."""

        def dress(found: re.Match[str]) -> str:
            card = Card(found[0])
            is_red = colour and card.suit in _RED_SUITS
            return f"{_RED}{card.symbol}{_RESET}" if is_red else card.symbol

        return re.sub(r"\b[2-9TJQKA][SHDC]\b", dress, line) if self._fancy else line

    def say(self, text: str = "") -> None:
        # A little short of the edge, since a ten grows by a character when it is dressed.
        width = max(min(shutil.get_terminal_size().columns, _WIDEST) - 5, 30)
        for line in text.split("\n"):
            indent = " " * (len(line) - len(line.lstrip("- ")))
            wrapped = textwrap.fill(line, width, subsequent_indent=indent, break_on_hyphens=False)
            show([self._dressed(wrapped if sys.stdout.isatty() else line)])

    def heading(self, text: str) -> None:
        show(["", f"{_BOLD}{text}{_RESET}" if self._fancy else text])

    def bullets(self, sentences: Iterable[object]) -> None:
        for sentence in sentences:
            self.say(f"- {sentence}")

    def ask(self, prompt: str) -> str:
        # No colour here: line editing would count its codes as part of the prompt's width.
        answer = input(f"{self._dressed(prompt, colour=False)}> ")
        # A terminal echoes the end of the line. And input keeps quiet if its prompt reached nobody.
        show([] if sys.stdin.isatty() else [""])
        return answer.strip()

    def welcome(self, view: View, offers_course: bool) -> None:
        rules = view.rules
        goal = f"The first team to {counted(rules.win_at, 'point')} wins" if rules.win_at else ""
        self.say(
            "You are South, and North is your partner. Bid for the books (tricks) that you two can "
            f"take, and score by taking them. {goal or 'Type rules to see how a game is won'}.\n"
            "Type hint for advice, or help for more, at any time."
        )
        if offers_course:
            self.say("New to the game? Type quit, and run: bidwhist learn")
        if _awaits_time(view):
            self.say(
                f"A game here lasts {counted(view.rules.time_limit or 0, 'minute')}, and you keep "
                "the clock. When it runs out, finish the hand and type time."
            )

    def new_hand(self, view: View, number: int) -> None:
        self.heading(f"Hand {number}, dealt by {view.dealer}")
        self.score(view)
        if view.books:  # Until then, the table shows the calls.
            self.say(f"The auction: {', '.join(map(str, view.auction.calls))}.")

    def result(self, view: View) -> None:
        """Tell how the hand ended, unless a forfeit cut it short."""
        if view.result is not None and view.bidder is not None:
            self.heading(f"{_who(view.bidder)} played {view.contract}")
            self.say(view.result.explain())
            if view.scoreboard.lines[-1].is_unscored:
                self.say(UNSCORED)
        elif view.auction.is_over and view.bidder is None:
            self.heading("All four passed, so the hand is thrown in")

    def standing(self, view: View) -> None:
        self.score(view)
        if (outcome := view.scoreboard.outcome) is not None:
            self.heading("You win!" if outcome.winner is Seat.SOUTH.team else "You lose this one.")
            self.say(outcome.explain())

    def debrief(self, view: View, notes: Sequence[str]) -> None:
        if notes:
            self.say("Before the play, going by what you could see:")
            self.bullets(notes)
            return
        moves = ["called"]
        if view.bidder is Seat.SOUTH:
            moves += ["declared", "discarded"] if view.discards else ["declared"]
        self.say(f"You {listed(moves)} as the coach would have.")

    def review(self, view: View, slips: Sequence[Slip], had_notes: bool) -> None:
        self.say("This is hindsight: nobody at the table could see all the cards.")
        for slip in slips:
            number = next(n for n, book in enumerate(view.books, 1) if slip.move in book.plays)
            played = f"Book {number}: {_who(slip.move.seat)} played {slip.move.action}"
            better = listed(sort_cards(slip.better, view.contract), "or")
            self.say(
                f"- {played}, which cost {counted(slip.books_lost, 'book')}. Better: {better}."
            )
        if all(slip.move.seat is not Seat.SOUTH for slip in slips):
            but = " But see above for what came before the play." if had_notes else ""
            self.say(f"From the first lead on, none of your cards cost a book.{but}")

    def score(self, view: View) -> None:
        board, limit = view.scoreboard, view.rules.hand_limit
        self.say(f"Score: {board}.")
        if not board.outcome and (board.time_called or (limit and board.hands_played >= limit)):
            cause = "Time has been called" if board.time_called else "The hand limit is reached"
            unscored = " without scoring" if view.rules.tie_break == "unscored-hand" else ""
            self.say(f"{cause} with the teams level, so play goes on{unscored} to break the tie.")

    def news(self, before: View, after: View) -> None:
        """Tell what South has seen happen. Cards wait for their book, and the end for `result`."""
        discarded = before.discard_count
        for event in events.seen(after)[len(events.seen(before)) :]:
            match event:
                case events.Played() | events.HandOver() | events.GameOver():
                    pass
                case events.BookWon(_, book):
                    self.book(book)
                case events.Discarded(seat):
                    if (discarded := discarded + 1) == after.rules.kitty:
                        mine = f"You discard {' '.join(map(str, after.discards))}."
                        theirs = f"{seat} discards {counted(discarded, 'card')}."
                        self.say(mine if after.discards else theirs)
                case _:
                    self.say(event.explain(_NAMES))

    def book(self, book: Book) -> None:
        plays = ", ".join(f"{_who(play.seat)} {play.action}" for play in book.plays)
        self.say(f"  {plays}\n  {events.BookWon(book.winner, book).explain(_NAMES)}")

    def table(self, view: View) -> None:
        heading, _, rows = str(view).partition("\n")
        self.heading(heading)
        self.say(rows)
