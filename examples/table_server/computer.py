"""The moves that no person makes: a computer player's, and the rest of a settled hand."""

import functools
from collections.abc import Collection

from bidwhist import Game, Hand, Seat, Team, solver
from bidwhist.players import LearnedPlayer

PLAYER = LearnedPlayer()


def move_on(game: Game, computers: Collection[Seat], *, play_out: bool) -> Game:
    """Play until a person has a choice to make, or the hand is over."""
    settled = False
    while (seat := game.to_act) is not None:
        settled = settled or (play_out and settled_for(game.hand) is not None)
        if settled:
            game = game.apply(game.legal_actions()[0])
        elif seat in computers:
            game = game.apply(PLAYER(game.view(seat)), by=seat)
        else:
            break
    return game


def settled_for(hand: Hand) -> Team | None:
    """Ask only between books, and leave the last one, which is always settled, to the players."""
    if hand.book is None or hand.book.cards or len(hand.holding(hand.book.leader)) == 1:
        return None
    return solver.rest_goes_to(hand)


@functools.lru_cache(maxsize=4)  # Every seat asks about the same two hands, again and again.
def when_settled(hand: Hand) -> tuple[int, Team] | None:
    """Return the books played before a finished hand was settled, and who then had the rest."""
    if hand.result is None:
        return None  # The answer would tell of cards that are still hidden.
    again = Hand(hand.deal, dealer=hand.dealer, rules=hand.rules)
    for move in hand.history:
        if (team := settled_for(again)) is not None:
            return len(again.books), team
        again = again.apply(move.action)
    return None
