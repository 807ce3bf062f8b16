"""Playing a whole game between four players."""

import random
from collections.abc import Callable, Iterable
from typing import SupportsIndex, TypeAlias

from bidwhist import (
    Action,
    BidWhistError,
    Game,
    HouseRules,
    RulesError,
    Scoreboard,
    Seat,
    Team,
    View,
    legal_bids,
)
from bidwhist._basics.arguments import instance, whole_number, wrong_type
from bidwhist._basics.wording import counted, quote
from bidwhist._rules.dealing import bidders_start_with_a_book
from bidwhist._values.bids import ALL_BOOKS

Player: TypeAlias = Callable[[View], Action | str]
"""Anything that is given the view of the seat to act, and returns an action or its text."""

_HOME = HouseRules()


def play_game(
    players: Iterable[Player],
    /,
    *,
    rules: HouseRules = _HOME,
    rng: random.Random | None = None,
    max_hands: SupportsIndex = 1000,
) -> Game:
    """Play a game to its end. The players are North, East, South and West, and ``rng`` deals.

    Everyone may pass for ever, so a game that is not over after ``max_hands`` deals raises
    `BidWhistError`. Nobody calls time, so a table that only time can end raises `RulesError` at
    once. A player's illegal action raises just as `Game.apply` does.

    >>> from bidwhist.players import CoachPlayer
    >>> play_game([CoachPlayer()] * 4, rng=random.Random(1)).phase
    Phase.GAME_OVER
    """
    seated = _seated(players)
    if (limit := whole_number(max_hands, "max_hands")) < 1:
        raise BidWhistError(f"max_hands must be 1 or more, not {limit}.")
    _check_can_end(instance(rules, HouseRules, "rules"))
    game, dealt = Game.start(rules=rules, rng=rng), 1
    while game.outcome is None:
        if (seat := game.to_act) is not None:
            action = seated[seat](game.view(seat))
            try:
                game = game.apply(action, by=seat)
            except (BidWhistError, TypeError) as error:
                error.add_note(f"{seat}'s player chose this, in hand {dealt}.")
                raise
        elif dealt < limit:
            game, dealt = game.next_hand(rng=rng), dealt + 1
        else:
            raise BidWhistError(
                f"The game is not over after {counted(limit, 'hand')}. {_why_not_over(game)}"
            )
    return game


def _check_can_end(rules: HouseRules) -> None:
    if rules.win_at is not None or rules.hand_limit is not None or rules.two_set_rule:
        return
    board = Scoreboard(rules=rules)
    for bid in legal_bids(rules=rules):
        for books in range(bidders_start_with_a_book(rules), ALL_BOOKS + 1):
            after = board.record(Team.NORTH_SOUTH, bid, books)
            if after.outcome or (rules.lose_at is not None and min(map(after.points, Team)) < 0):
                return
    raise RulesError(
        "Only time can end a game at this table, and play_game keeps no clock. Give the table a "
        "win_at or a hand_limit, or play the Game yourself and use its call_time.",
        ("win_at", "hand_limit", "time_limit"),
    )


def _why_not_over(game: Game) -> str:
    board, rules, dealt = game.scoreboard, game.rules, len(game.hands)
    points = [board.points(team) for team in Team]
    score = " to ".join(map(quote, points))
    if rules.hand_limit is not None and board.hands_played >= rules.hand_limit:
        return f"It is still level past its hand_limit, at {score}. Raise max_hands."
    if max(points) < 0 and rules.lose_at is None and rules.hand_limit is None:
        return (
            f"Both teams are sinking ({score}), and the table has no lose_at. Give it one, or a "
            "hand_limit."
        )
    if 2 * (thrown_in := dealt - len(board.lines)) > dealt:
        return f"Everyone passed in {thrown_in} of them. Raise max_hands, or seat players who bid."
    return f"The score is {score}. Raise max_hands, or give the table a nearer end."


def _seated(players: Iterable[Player]) -> dict[Seat, Player]:
    if not isinstance(players, Iterable) or isinstance(players, str | set | frozenset):
        raise wrong_type("The players", "a list of four: North, East, South and West", players)
    four = tuple(players)
    if len(four) != len(Seat):
        raise BidWhistError(
            f"A game needs four players (North, East, South and West), not {len(four)}."
        )
    seated = dict(zip(Seat, four, strict=True))
    for seat, player in seated.items():
        if isinstance(player, type):
            name = player.__name__
            raise TypeError(f"{seat}'s player is the class {name}. Make one with {name}().")
        if not callable(player):
            raise wrong_type(f"{seat}'s player", "a callable that takes a View", player)
    return seated
