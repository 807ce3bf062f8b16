"""Playing a whole game between four players, and going over its decisions."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping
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
from bidwhist._basics.errors import Pairs, instance, pairs_of, whole_number, wrong_type
from bidwhist._basics.wording import counted, quote
from bidwhist._rules.dealing import bidders_start_with_a_book
from bidwhist._rules.house_rules import as_rules, check_same_rules
from bidwhist._rules.keywords import has_own_ending
from bidwhist._values.bids import ALL_BOOKS
from bidwhist._values.text import as_value

Player: TypeAlias = Callable[[View], Action | str]
"""Anything that is given the view of the seat to act, and returns an action or its text."""

HOME = HouseRules()  # This very object stands for "no rules were given".
MOST_HANDS = 1000
_NAMES = {seat: f"{seat}'s player" for seat in Seat}


def play_game(
    players: Iterable[Player],
    /,
    *,
    game: Game | None = None,
    rules: HouseRules | str = HOME,
    rng: random.Random | None = None,
    max_hands: SupportsIndex = MOST_HANDS,
) -> Game:
    """Play a game to its end. The players are North, East, South and West, and ``rng`` deals.

    It goes on from ``game``, if there is one, under that game's rules. Everyone may pass for ever,
    so a game that is not over after it has played ``max_hands`` deals raises `BidWhistError`.
    Nobody calls time, so a table that only time can end raises `RulesError` at once. A player's
    illegal action raises just as `Game.apply` does. That, or its own exception, gets a note of
    whose it was.

    >>> from bidwhist.players import CoachPlayer
    >>> play_game([CoachPlayer()] * 4, rng=random.Random(1)).phase
    Phase.GAME_OVER
    """
    seated = _seated(players)
    if (limit := whole_number(max_hands, "max_hands")) < 1:
        raise BidWhistError(f"max_hands must be 1 or more, not {limit}.")
    if game is None:
        game = Game(rules=as_rules(rules), rng=rng)
    elif instance(game, Game, "game") and rules is not HOME:
        check_same_rules(rules, game.rules, "game")
    if game.outcome is None and not game.scoreboard.time_called:
        check_can_end(game.rules, ", or play the Game yourself and use its call_time")
    game = play_hands(game, seated, _NAMES, rng, limit)
    if game.outcome is None:
        raise not_over(game, limit, can_wait=True)
    return game


def decisions(game: Game) -> Iterator[tuple[View, Action]]:
    """Yield every move of a game, with the view that it was made from and the score as it stood.

    >>> from bidwhist.players import CoachPlayer
    >>> view, action = next(decisions(play_game([CoachPlayer()] * 4)))
    >>> view.seat, action in view.legal_actions()
    (Seat.EAST, True)
    """
    return _decisions(instance(game, Game, "The game"))


def _decisions(game: Game) -> Iterator[tuple[View, Action]]:
    for hand, board in zip(game.hands, game.scoreboards, strict=False):
        again = Game(hand.deal, dealer=hand.dealer, scoreboard=board)
        for move in hand.history:
            yield again.view(move.seat), move.action
            again = again.apply(move.action)


def play_on(game: Game, players: Pairs[Seat | str, Player]) -> Game:
    """Make the moves of the ``players``, by seat, until another seat is to act or the hand is over.

    >>> from bidwhist.players import CoachPlayer, play_on
    >>> play_on(Game(), {seat: CoachPlayer() for seat in ("North", "East", "West")}).to_act
    Seat.SOUTH
    """
    seated: dict[Seat, Player] = {}
    for name, player in pairs_of(players, "The players"):
        if (seat := as_value(Seat, name)) in seated:
            raise BidWhistError(f"{seat} is given two players.")
        seated[seat] = _checked(player, seat)
    return _moved(instance(game, Game, "The game"), seated, _NAMES)


def _moved(game: Game, seated: Mapping[Seat, Player], names: Mapping[Seat, str]) -> Game:
    while (seat := game.to_act) is not None and seat in seated:
        deed = "raised"
        try:
            action = seated[seat](game.view(seat))
            deed = "chose"
            game = game.apply(action, by=seat)
        except (Exception, SystemExit) as error:
            error.add_note(f"{names[seat]} {deed} this, in hand {len(game.hands)}.")
            raise
    return game


def play_hands(
    game: Game,
    seated: Mapping[Seat, Player],
    names: Mapping[Seat, str],
    rng: random.Random | None,
    limit: int,
) -> Game:
    """Play until the game is over, or ``limit`` hands are."""
    dealt = 0 if game.to_act is None else 1
    while (game := _moved(game, seated, names)).outcome is None and dealt < limit:
        game, dealt = game.next_hand(rng=rng), dealt + 1
    return game


def check_can_end(rules: HouseRules, other_way: str = "") -> None:
    if rules.win_at or rules.hand_limit or rules.two_set_rule or has_own_ending(rules):
        return
    board = Scoreboard(rules=rules)
    for bid in legal_bids(rules=rules):
        for books in range(bidders_start_with_a_book(rules), ALL_BOOKS + 1):
            after = board.record(Team.NORTH_SOUTH, bid, books)
            if after.outcome or (rules.lose_at is not None and min(map(after.points, Team)) < 0):
                return
    raise RulesError(
        "Only time can end a game at this table, and nobody here keeps a clock. Give the table a "
        f"win_at or a hand_limit{other_way}.",
        ("win_at", "hand_limit", "time_limit"),
    )


def not_over(game: Game, limit: int, *, can_wait: bool) -> BidWhistError:
    """Say why a game goes on. ``can_wait`` is whether the caller has a max_hands to raise."""
    board, rules = game.scoreboard, game.rules
    points = [board.points(team) for team in Team]
    score = " to ".join(map(quote, points))
    thrown_in = sum(hand.result is None for hand in game.hands[-limit:])
    either = "Raise max_hands, or " if can_wait else "To end it, "
    if rules.hand_limit is not None and board.hands_played >= rules.hand_limit:
        why = f"It is still level past its hand_limit, at {score}." + can_wait * " Raise max_hands."
    elif max(points) < 0 and rules.lose_at is None and rules.hand_limit is None:
        why = (
            f"Both teams are sinking ({score}), and the table has no lose_at. Give it one, or a "
            "hand_limit."
        )
    elif 2 * thrown_in > limit:
        why = f"Everyone passed in {thrown_in} of them. {either}seat players who bid."
    else:
        why = f"The score is {score}. {either}give the table a nearer end."
    return BidWhistError(f"The game is not over after {counted(limit, 'hand')}. {why}")


def _seated(players: Iterable[Player]) -> dict[Seat, Player]:
    if not isinstance(players, Iterable) or isinstance(players, str | set | frozenset):
        raise wrong_type("The players", "a list of four: North, East, South and West", players)
    four = tuple(players)
    if len(four) != len(Seat):
        raise BidWhistError(
            f"A game needs four players (North, East, South and West), not {len(four)}."
        )
    return {seat: _checked(player, seat) for seat, player in zip(Seat, four, strict=True)}


def _checked(player: Player, seat: Seat) -> Player:
    if isinstance(player, type):
        name = player.__name__
        raise TypeError(f"{seat}'s player is the class {name}. Make one with {name}().")
    if not callable(player):
        raise wrong_type(f"{seat}'s player", "a callable that takes a View", player)
    return player
