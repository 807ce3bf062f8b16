"""Whether a view has a decision to make."""

from bidwhist import IllegalAction, Phase, Reason, View
from bidwhist._basics.errors import instance


def check_turn(view: View) -> None:
    """Refuse a view that has no decision to make."""
    instance(view, View, "The view")
    if view.phase is Phase.GAME_OVER:
        raise IllegalAction("The game is over, so there is nothing to decide.", Reason.GAME_OVER)
    if view.to_act is None:
        raise IllegalAction("The hand is over, so there is nothing to decide.", Reason.WRONG_PHASE)
    if view.seat is not view.to_act:
        message = (
            f"{view.seat or 'A spectator'} has nothing to decide: it is {view.to_act}'s turn. "
            f"Ask with {view.to_act}'s view."
        )
        raise IllegalAction(message, Reason.NOT_YOUR_TURN)
