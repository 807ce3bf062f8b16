"""A club's scorekeeper: its own rules, a bid checker, a score sheet and a queue."""

import json
from dataclasses import dataclass
from typing import Literal, assert_type

from bidwhist import (
    Adjustment,
    Bid,
    BidWhistError,
    CustomScoring,
    Ending,
    Forfeit,
    HandResult,
    HouseRules,
    IllegalAction,
    NotationError,
    Option,
    Outcome,
    Reason,
    RulesError,
    Scoreboard,
    ScoreLine,
    Seat,
    Team,
    TimeCalled,
    legal_bids,
    outbids,
    party,
    score_hand,
    svg,
    validate_bid,
)


@dataclass(frozen=True)
class BostonBonus:
    name: str = "boston-bonus"

    def points(self, hand: HandResult) -> tuple[int, int]:
        return hand.bidder_points + 5 * (hand.made and hand.is_boston), hand.defender_points


class Tally:
    """An integer of another library's, as NumPy's are."""

    def __index__(self) -> int:
        return 9


bonus: CustomScoring = BostonBonus()
rules = HouseRules(scoring="bid-number", win_at=Tally(), lose_at=None, custom_scoring=bonus)
rules = rules.replace(bid_order="downtown-over-uptown", two_set_rule=False)
assert_type(rules.scoring, Literal["books-over-six", "bid-number", "bid-plus-half"])
assert_type(rules.win_at, int | None)
assert_type(rules.kitty + rules.min_bid, int)
assert rules == HouseRules.from_dict(rules.to_dict(), custom_scoring=bonus)
assert HouseRules.preset("home").replace(scoring=rules.scoring) not in HouseRules.presets().values()
print(rules.describe())


def setting(option: Option) -> str:
    choices = ", ".join(map(str, option.choices)) if option.choices else "anything"
    return f"{option.name} ({option.default}): {option.help} {choices}"


def from_form(form: dict[str, str]) -> HouseRules | str:
    try:
        return HouseRules.from_dict(form)
    except RulesError as error:
        return f"Check {', '.join(error.keywords)}."


def reply(said: str, best: Bid | None) -> str:
    try:
        return f"{validate_bid(said, over=best, by_dealer=False, rules=rules).books_needed} books"
    except IllegalAction as refusal:
        if refusal.reason is Reason.BID_TOO_LOW:
            return f"Not {refusal.action}. Try {refusal.allowed[0]}."
        return str(refusal.reason)
    except NotationError:
        return "Pardon?"
    except BidWhistError as error:
        return str(error)


def row(line: ScoreLine) -> tuple[Team, int, int, int]:
    return line.bidders, line.result.bid.number, line.points("NS"), line.total(Team.EAST_WEST)


print([setting(option) for option in HouseRules.options()], from_form({"scoring": "best"}))
print(reply("1 up", legal_bids(over="3 Uptown", rules=rules)[0]), outbids("4 up", Bid(3, "down")))
result = score_hand("3 No Trump", Tally(), rules=rules)
assert_type(result.bidder_books + result.defender_books, int)
print(result.explain(), json.dumps(result.to_dict()))

paper = {Team.NORTH_SOUTH: 4, Team.EAST_WEST: -1}
sets = {"EW": 1}
board = Scoreboard(rules=rules, points=paper, sets=sets, hands_played=2)
board = board.record("EW", "1 Uptown", 7).undo().record(Seat.NORTH, result.bid, books=10)
assert board == Scoreboard.from_dict(board.to_dict(), custom_scoring=bonus)
assert_type(board.points("NS") + board.sets(Team.EAST_WEST), int)
print([row(line) for line in board.lines])

night = party.RiseAndFly(["Aces", "Deuces"]).join("Treys").join("Jacks").leave("Jacks")
names = {team: night.seated(team) for team in Team}
typed_names = {"NS": "Aces"}
print(svg.scoreboard(board, names), svg.scoreboard(board, names=typed_names))
if outcome := board.outcome:
    assert_type(outcome, Outcome)
    print(outcome.explain(names), outcome.loser, Ending.REACHED_TARGET in outcome.endings)
    night = party.RiseAndFly.from_dict(night.after(outcome.winner).to_dict())
assert_type(night.waiting, tuple[str, ...])
assert_type(night.streak, int)

club = Scoreboard(rules=HouseRules(time_limit=15, boston_points=Tally())).call_time()
club = club.adjust("NS", 0, note="late").record("NS", "4 up", 11, renege="NS")
for entry in club.entries:
    assert_type(entry, ScoreLine | Adjustment | TimeCalled | Forfeit)
    print(entry.explain({"NS": "The Aces"}))
assert_type(score_hand("4 up", 11, renege="bidders").renege, Literal["bidders", "defenders"] | None)
