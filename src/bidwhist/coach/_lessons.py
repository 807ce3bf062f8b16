"""What tipped a call. A lesson is named only after weighing the calls again without it."""

from collections.abc import Iterator

from bidwhist import PASS, Action, Direction, View
from bidwhist._tactics.stakes import Stakes, stakes_of

from ._appraisal import Appraisal
from ._bidding import calls
from ._reading import hints


def last_hand(stakes: Stakes) -> Iterator[str]:
    if stakes.is_unscored:
        yield "This hand only breaks the tie: whichever side would gain more from it wins the game."
    elif stakes.is_last_hand:
        yield "This is the last hand, unless it leaves the teams level."


def lessons(view: View, cards: Appraisal, stakes: Stakes, chosen: Action) -> Iterator[str]:
    """Name whatever, if it were otherwise, would have led to another call. The score is first."""
    rules, score = view.rules, stakes.score
    if score.real is not None:
        return

    def otherwise(stakes: Stakes, cards: Appraisal = cards) -> str | None:
        call = calls(view, cards, stakes)[0].call
        return None if call == chosen else "pass" if call is PASS else f"bid {call}"

    if any(score.points) and (other := otherwise(stakes_of(rules, score._replace(points=(0, 0))))):
        ours, theirs = score.points
        yield f"The score matters: you have {ours}, and they {theirs}. At 0-0 you would {other}."
    if any(score.sets) and (
        other := otherwise(stakes_of(rules.replace(two_set_rule=False), score))
    ):
        who = "Both sides are" if all(score.sets) else "You are" if score.sets[0] else "They are"
        yield (
            f"{who} one set down, and a second set loses the game. Without that rule you would "
            f"{other}."
        )
    for why in last_hand(stakes):
        if other := otherwise(stakes_of(rules, score._replace(hands_played=0, time_called=False))):
            yield f"{why} Earlier in the game you would {other}."
    has_spoken = any(hint.is_partner for hint in hints(view, Direction.UPTOWN, cards.by))
    if has_spoken and (other := otherwise(stakes, cards.under(cards.by.deaf_to_partner()))):
        yield f"Your partner's call tips it: without what it shows, you would {other}."
    if rules.defenders_score and (
        other := otherwise(stakes_of(rules.replace(defenders_score=False), score))
    ):
        yield (
            "Defence scores too: at this table defenders score their books over six. If they did "
            f"not, you would {other}."
        )
