"""A game: hand after hand, until a team wins."""

from __future__ import annotations

import random
from collections.abc import Sequence

from .._basics.arguments import instance
from .._basics.chain import Chain, unchained
from .._basics.errors import BidWhistError
from .._basics.keyed import Keyed
from .._rules.dealing import next_dealer
from .._rules.endings import Outcome
from .._rules.errors import IllegalAction, Reason, RulesError
from .._rules.house_rules import HOME, HouseRules, check_rules
from .._score.scoreboard import Scoreboard, check_not_over
from .._values.cards import Cards
from .._values.moves import Action, check_action_type
from .._values.seats import TEAMS, Seat
from .deal import Deal
from .hand_and_view import Hand, View
from .turns import Phase, refusal_of


class Game(Keyed):
    """A whole game, refereed. Begin with `start`.

    >>> import random
    >>> rng = random.Random(1)
    >>> game = Game.start(rng=rng)
    >>> while game.outcome is None:
    ...     if game.to_act is None:
    ...         game = game.next_hand(rng=rng)
    ...     else:
    ...         game = game.apply(rng.choice(game.legal_actions()))
    >>> game.phase
    Phase.GAME_OVER
    """

    __slots__ = ("_earlier", "_hand", "_opening", "_scoreboard")

    def __init__(
        self, opening: Scoreboard, earlier: Chain[Hand] | None, hand: Hand, scoreboard: Scoreboard
    ) -> None:
        self._opening = opening
        self._earlier = earlier
        self._hand = hand
        self._scoreboard = scoreboard

    @classmethod
    def start(
        cls,
        deal: Deal | str | None = None,
        *,
        dealer: Seat | str = Seat.NORTH,
        rules: HouseRules | None = None,
        rng: random.Random | None = None,
        scoreboard: Scoreboard | None = None,
    ) -> Game:
        """Deal the first hand. A ``scoreboard`` carries on an unfinished game, under its rules."""
        if scoreboard is None:
            scoreboard = Scoreboard(rules=HOME if rules is None else rules)
        instance(scoreboard, Scoreboard, "scoreboard")
        if rules is not None:
            _check_same_rules(rules, scoreboard.rules)
        check_not_over(scoreboard)
        hand = Hand.start(deal, dealer=dealer, rules=scoreboard.rules, rng=rng)
        return cls(scoreboard, None, hand, scoreboard)

    @property
    def rules(self) -> HouseRules:
        """The table's rules."""
        return self._scoreboard.rules

    @property
    def phase(self) -> Phase:
        """What the game is waiting for. The last card leads straight to ``GAME_OVER``."""
        return self._hand.phase if self.outcome is None else Phase.GAME_OVER

    @property
    def to_act(self) -> Seat | None:
        """Whose turn it is, or None between hands and at the end."""
        return self._hand.to_act

    @property
    def hand(self) -> Hand:
        """The hand being played, or just finished."""
        return self._hand

    @property
    def hands(self) -> tuple[Hand, ...]:
        """Every hand, in order, with those thrown in and the present one."""
        return unchained(Chain(self._earlier, self._hand))

    @property
    def scoreboard(self) -> Scoreboard:
        """The score, which counts a hand as soon as its last card is played."""
        return self._scoreboard

    @property
    def outcome(self) -> Outcome | None:
        """Who won and why, or None while the game goes on."""
        return self._scoreboard.outcome

    def legal_actions(self) -> tuple[Action, ...]:
        """List what the seat to act may do, in a fixed order."""
        return self._hand.legal_actions()

    def apply(self, action: Action | str, *, by: Seat | str | None = None) -> Game:
        """Give the game after an action, or raise.

        ``by`` is the seat that asked. None skips the check of the turn, so a server must never
        pass on a spectator's request, whose seat is None.
        """
        check_action_type(action)
        check_not_over(self._scoreboard, action)
        return self._with(self._hand.apply(action, by=by))

    def discard(self, cards: Cards, *, by: Seat | str | None = None) -> Game:
        """Lay down all the discards that remain. If one is refused, none is made."""
        check_not_over(self._scoreboard, cards if isinstance(cards, str) else ())
        return self._with(self._hand.discard(cards, by=by))

    def why_not(
        self, action: Action | str, *, by: Seat | str | None = None
    ) -> BidWhistError | None:
        """Give the error that `apply` would raise, or None."""
        return refusal_of(lambda: self.apply(action, by=by))

    def next_hand(
        self, deal: Deal | str | None = None, *, rng: random.Random | None = None
    ) -> Game:
        """Pass the deal to the left, and begin a hand with the deal given or with a shuffle."""
        check_not_over(self._scoreboard)
        if self.to_act is not None:
            message = (
                f"The next hand cannot be dealt until this one is over. {self.to_act} is to act."
            )
            raise IllegalAction(message, Reason.WRONG_PHASE)
        dealer = next_dealer(self._hand.dealer)
        return self._then(Hand.start(deal, dealer=dealer, rules=self.rules, rng=rng))

    def undo(self) -> Game:
        """Take back one move or one `next_hand`, but never the opening score."""
        hand, earlier, board = self._hand, self._earlier, self._scoreboard
        if earlier is not None and not hand.auction.calls:
            return Game(self._opening, earlier.before, earlier.last, board)
        return Game(self._opening, earlier, hand.undo(), board.undo() if hand.result else board)

    def view(self, seat: Seat | str | None) -> View:
        """Give what one seat knows, or with None what a spectator does."""
        return self._hand._view(seat, self._scoreboard, game_over=self.outcome is not None)

    def _with(self, hand: Hand) -> Game:
        return Game(self._opening, self._earlier, hand, hand._scored_on(self._scoreboard))

    def _then(self, hand: Hand) -> Game:
        earlier = Chain(self._earlier, self._hand)
        return Game(self._opening, earlier, hand, hand._scored_on(self._scoreboard))

    def _key(self) -> tuple[object, ...]:
        return self._opening, self.hands

    def __repr__(self) -> str:
        score = ", ".join(f"{team} {self._scoreboard.points(team)}" for team in TEAMS)
        stage = f"won by {self.outcome.winner}" if self.outcome else self._hand._progress()
        return f"<Game at {score}; {stage}>"

    def __reduce__(self) -> tuple[object, ...]:
        return _rebuild, self._key()


def _rebuild(opening: Scoreboard, hands: Sequence[Hand]) -> Game:
    game = Game(opening, None, hands[0], hands[0]._scored_on(opening))
    for hand in hands[1:]:
        game = game._then(hand)
    return game


def _check_same_rules(rules: HouseRules, on_the_board: HouseRules) -> None:
    check_rules(rules)
    theirs = on_the_board.to_dict()
    if differing := tuple(name for name, value in rules.to_dict().items() if value != theirs[name]):
        raise RulesError(
            f"The rules differ from the scoreboard's in {', '.join(differing)}. A scoreboard "
            "brings its own, so leave rules out.",
            differing,
        )
