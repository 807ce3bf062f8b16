"""A game: hand after hand, until a team wins."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import NamedTuple, SupportsIndex

from .._basics.errors import BidWhistError, instance, whole_number
from .._basics.immutable import Chain, Keyed, unchained
from .._rules.dealing import next_dealer
from .._rules.endings import Outcome
from .._rules.errors import IllegalAction, Reason, nothing_to_undo
from .._rules.house_rules import HOME, HouseRules, check_same_rules
from .._score.entries import Forfeit, TimeCalled
from .._score.scoreboard import Scoreboard, check_not_over
from .._values.cards import Cards
from .._values.moves import Action, check_action_type
from .._values.seats import TEAMS, Seat, Team
from .._values.text import as_value
from .deal import Deal
from .hand_and_view import Hand, View, scored_on
from .turns import REFEREE, By, Phase, Referee, refusal_of

Stops = tuple[TimeCalled | Forfeit, ...]  # What was entered on the board since a hand's last move.


class _Earlier(NamedTuple):
    """A hand that is behind us, and the score as it was left."""

    hand: Hand
    stops: Stops
    scoreboard: Scoreboard


class Game(Keyed):
    """A whole game, refereed.

    It begins with the deal given, or else with a shuffle. A ``scoreboard`` carries on an
    unfinished game, under its rules. A ``seed``, which is a whole number or text, gives the deal
    that ``bidwhist play --seed`` does. Give it to each `next_hand` too.

    >>> import random
    >>> rng = random.Random(1)
    >>> game = Game(rng=rng)
    >>> while game.outcome is None:
    ...     if game.to_act is None:
    ...         game = game.next_hand(rng=rng)
    ...     else:
    ...         game = game.apply(rng.choice(game.legal_actions()))
    >>> game.phase
    Phase.GAME_OVER
    """

    __slots__ = ("_earlier", "_hand", "_opening", "_scoreboard", "_stops")

    def __init__(
        self,
        deal: Deal | str | None = None,
        *,
        dealer: Seat | str = Seat.NORTH,
        rules: HouseRules | str | None = None,
        rng: random.Random | None = None,
        scoreboard: Scoreboard | None = None,
        seed: SupportsIndex | str | None = None,
    ) -> None:
        if seed is not None:
            rng = _seeded(seed, 1, deal, rng)
        if scoreboard is None:
            scoreboard = Scoreboard(rules=HOME if rules is None else rules)
        check_not_over(instance(scoreboard, Scoreboard, "scoreboard"))
        if rules is not None:
            check_same_rules(rules, scoreboard.rules, "scoreboard")
        self._opening = self._scoreboard = scoreboard
        self._earlier: Chain[_Earlier] | None = None
        self._hand = Hand(deal, dealer=dealer, rules=scoreboard.rules, rng=rng)
        self._stops: Stops = ()

    @classmethod
    def start(
        cls,
        deal: Deal | str | None = None,
        *,
        dealer: Seat | str = Seat.NORTH,
        rules: HouseRules | str | None = None,
        rng: random.Random | None = None,
        scoreboard: Scoreboard | None = None,
        seed: SupportsIndex | str | None = None,
    ) -> Game:
        """The same as calling the class."""
        return cls(deal, dealer=dealer, rules=rules, rng=rng, scoreboard=scoreboard, seed=seed)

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
        return self._hand.to_act if self._scoreboard._outcome is None else None

    @property
    def hand(self) -> Hand:
        """The hand being played, or just finished. A forfeit leaves it as it was."""
        return self._hand

    @property
    def hands(self) -> tuple[Hand, ...]:
        """Every hand, in order, with those thrown in and the present one."""
        return tuple(each.hand for each in self._so_far())

    @property
    def scoreboard(self) -> Scoreboard:
        """The score, which counts a hand as soon as its last card is played."""
        return self._scoreboard

    @property
    def scoreboards(self) -> tuple[Scoreboard, ...]:
        """The score that each of the `hands` began with, and then the score now."""
        return (self._opening, *(each.scoreboard for each in self._so_far()))

    @property
    def outcome(self) -> Outcome | None:
        """Who won and why, or None while the game goes on."""
        return self._scoreboard.outcome

    def legal_actions(self) -> tuple[Action, ...]:
        """List what the seat to act may do, in a fixed order."""
        return self._hand.legal_actions() if self._scoreboard._outcome is None else ()

    def apply(self, action: Action | str, *, by: By = REFEREE) -> Game:
        """Return the game after an action, or raise.

        ``by`` is the seat that asked. None is a spectator, who is refused. Leave it out to act
        as the referee, for whoever is to act.
        """
        check_action_type(action)
        check_not_over(self._scoreboard, action)
        return self._with(self._hand.apply(action, by=by))

    def discard(self, cards: Cards, *, by: By = REFEREE) -> Game:
        """Lay down all the discards that remain. If one is refused, none is made."""
        check_not_over(self._scoreboard, cards if isinstance(cards, str) else ())
        return self._with(self._hand.discard(cards, by=by))

    def why_not(self, action: Action | str, *, by: By = REFEREE) -> BidWhistError | None:
        """Return the error that `apply` would raise, or None."""
        return refusal_of(lambda: self.apply(action, by=by))

    def next_hand(
        self,
        deal: Deal | str | None = None,
        *,
        rng: random.Random | None = None,
        seed: SupportsIndex | str | None = None,
    ) -> Game:
        """Pass the deal to the left, and begin a hand with the deal given or with a shuffle.

        A ``seed`` has one deal for each hand's number, so an undo or a reload changes no deal.
        """
        self._check_between_hands("The next hand cannot be dealt")
        if seed is not None:
            rng = _seeded(seed, len(self.hands) + 1, deal, rng)
        dealer = next_dealer(self._hand.dealer)
        return self._then(Hand(deal, dealer=dealer, rules=self.rules, rng=rng))

    def call_time(self) -> Game:
        """Call time between hands. The leader wins, and a level game goes on to its tie-break."""
        self._check_between_hands("Time cannot be called")
        return self._stopped(TimeCalled(), self._scoreboard.call_time())

    def forfeit(self, team: Team | Seat | str) -> Game:
        """End the game at any point, as when a player leaves. This team loses it."""
        board = self._scoreboard.forfeit(team)
        return self._stopped(Forfeit(team), board)

    def undo(self, seat: Seat | str | Referee = REFEREE) -> Game:
        """Take back a move, `next_hand`, `call_time` or `forfeit`, but never the opening score.

        With a ``seat``, go back to before its last move that had a choice, across hands if need
        be. Its discards come back together.
        """
        if seat is not REFEREE:
            return self._before_choice_of(seat)
        opening, earlier, hand, board = self._opening, self._earlier, self._hand, self._scoreboard
        if self._stops:
            return _game(opening, earlier, hand, self._stops[:-1], board.undo())
        if earlier is not None and not hand.auction.calls:
            return _game(opening, earlier.before, *earlier.last)
        return _game(opening, earlier, hand.undo(), (), board.undo() if hand.result else board)

    def view(self, seat: Seat | str | None) -> View:
        """Return what one seat knows, or with None what a spectator does."""
        return self._hand._view(seat, self._scoreboard, game_over=self.outcome is not None)

    def _before_choice_of(self, seat: Seat | str | None) -> Game:
        if seat is None:
            raise IllegalAction("A spectator has no move to take back.", Reason.NOT_YOUR_TURN)
        seat, game = as_value(Seat, seat), self
        while game._stops or game._earlier or game._hand.auction.calls:
            was_move, game = not game._stops, game.undo()
            is_mid_discard = game.phase is Phase.DISCARDING and game._hand.discards
            if was_move and game.to_act is seat and game.legal_actions()[1:] and not is_mid_discard:
                return game
        raise nothing_to_undo(f"move of {seat}'s")

    def _check_between_hands(self, what: str) -> None:
        check_not_over(self._scoreboard)
        if self.to_act is not None:
            message = f"{what} until this hand is over. {self.to_act} is to act."
            raise IllegalAction(message, Reason.WRONG_PHASE)

    def _with(self, hand: Hand) -> Game:
        return _game(
            self._opening, self._earlier, hand, (), scored_on(self._scoreboard, hand._base)
        )

    def _stopped(self, stop: TimeCalled | Forfeit, board: Scoreboard) -> Game:
        return _game(self._opening, self._earlier, self._hand, (*self._stops, stop), board)

    def _then(self, hand: Hand) -> Game:
        return _game(self._opening, self._left(), hand, (), scored_on(self._scoreboard, hand._base))

    def _left(self) -> Chain[_Earlier]:
        return Chain(self._earlier, _Earlier(self._hand, self._stops, self._scoreboard))

    def _so_far(self) -> tuple[_Earlier, ...]:
        return unchained(self._left())

    def _key(self) -> tuple[object, ...]:
        return self._opening, tuple((each.hand, each.stops) for each in self._so_far())

    def __repr__(self) -> str:
        score = ", ".join(f"{team} {self._scoreboard.points(team)}" for team in TEAMS)
        stage = f"won by {self.outcome.winner}" if self.outcome else self._hand._progress()
        return f"<Game at {score}; {stage}>"

    def __reduce__(self) -> tuple[object, ...]:
        return _rebuild, self._key()


def _seeded(seed: SupportsIndex | str, number: int, deal: object, rng: object) -> random.Random:
    if deal is not None or rng is not None:
        raise BidWhistError("A seed chooses the deal, so give it without a deal or an rng.")
    text = seed if isinstance(seed, str) else whole_number(seed, "A seed that is not text")
    return random.Random(f"{text}/{number}".encode(errors="surrogatepass"))


def _rebuild(opening: Scoreboard, hands: Sequence[tuple[Hand, Stops]]) -> Game | None:
    game = None
    for hand, stops in hands:
        game = (
            game._then(hand)
            if game
            else _game(opening, None, hand, (), scored_on(opening, hand._base))
        )
        for stop in stops:
            game = game._stopped(stop, game._scoreboard._with(stop))
    return game


def _game(
    opening: Scoreboard,
    earlier: Chain[_Earlier] | None,
    hand: Hand,
    stops: Stops,
    board: Scoreboard,
) -> Game:
    game = object.__new__(Game)
    game._opening, game._earlier, game._hand = opening, earlier, hand
    game._stops, game._scoreboard = stops, board
    return game
