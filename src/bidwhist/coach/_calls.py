"""Advice in the auction and on declaring, with its reasons."""

from bidwhist import Action, View

from ._bidding import Appraisal
from ._counting import explain_count
from ._stakes import Score, stakes_of


def advise_call(view: View) -> tuple[Action, list[str]]:
    options = Appraisal(view).calls(stakes_of(view.rules, Score.seen_in(view)))
    chosen = options[0]
    counted = next((each.counted for each in options if each.counted), None)
    reasons = [explain_count(counted, view.rules)] if counted else []
    return chosen.call, [
        *reasons,
        f"{chosen.call} gives the best chance of the game, about {chosen.chance:.0%}.",
    ]


def advise_contract(view: View) -> tuple[Action, list[str]]:
    chosen = Appraisal(view).declarations(stakes_of(view.rules, Score.seen_in(view)))[0]
    assert chosen.counted is not None
    return chosen.counted.contract, [explain_count(chosen.counted, view.rules)]
