"""The shapes of the JSON as TypedDicts, for type checkers, pydantic and FastAPI.

They describe what this release writes. A later one may add keys, and members to the choices.

>>> from bidwhist import Game
>>> data(Game.start().view("East"))["cards_left"]["north"]
13
"""

import sys
from typing import Literal, overload

# pydantic refuses Python 3.11's own TypedDict, and on 3.14 an older typing-extensions' has no keys.
if sys.version_info >= (3, 12):
    from typing import TypeAliasType, TypedDict
else:
    from typing_extensions import TypeAliasType, TypedDict

from bidwhist import HandResult, HouseRules, Scoreboard, View
from bidwhist._basics.arguments import wrong_type
from bidwhist._rules import keywords
from bidwhist._rules.results import Side
from bidwhist.events import Event

__all__ = ["EventData", "ResultData", "RulesData", "ScoreboardData", "ViewData", "data"]

# Only the five are public. The parts have plain names since OpenAPI shows them to other languages.
SeatName = Literal["north", "east", "south", "west"]
TeamName = Literal["north-south", "east-west"]
SuitName = Literal["spades", "hearts", "diamonds", "clubs"]
PhaseName = Literal["bidding", "declaring", "discarding", "playing", "hand-over", "game-over"]
EndingName = Literal[
    "reached-target", "sank", "two-sets", "boston", "hand-limit", "renege", "time", "forfeit"
]

ByTeamData = TypedDict("ByTeamData", {"north-south": int, "east-west": int})


class RulesData(TypedDict):
    """A table's house rules: every keyword, with any custom scoring as its name."""

    scoring: keywords.Scoring
    two_set_rule: bool
    set_scoring: keywords.SetScoring
    defenders_score: bool
    no_trump_multiplier: int
    boston_multiplier: int
    boston_wins: bool
    boston_must_be_bid: bool
    custom_scoring: str | None
    win_at: int | None
    lose_at: int | None
    hand_limit: int | None
    min_bid: int
    min_no_trump_bid: int | None
    max_bid: int
    bid_order: keywords.BidOrder
    dealer_must_bid: bool
    dealer_may_match: bool
    winner_declares: keywords.WinnerDeclares
    jokers: int
    kitty: int
    kitty_book: keywords.KittyBook
    declare_after_kitty: bool
    show_kitty: keywords.ShowKitty
    downtown_aces: keywords.DowntownAces
    first_lead: keywords.FirstLead
    no_trump_jokers: keywords.NoTrumpJokers
    lead_dead_joker: bool
    bare_bids: bool
    downtown_bids: keywords.DowntownBids
    no_trump_bids: bool
    set_amount: keywords.SetAmount
    boston_points: int | None
    renege_penalty: keywords.RenegePenalty
    time_limit: int | None
    tie_break: keywords.TieBreak
    walkover_points: int


class ResultData(TypedDict):
    """What one hand scored."""

    bid: str
    made: bool
    bidder_books: int
    defender_books: int
    bidder_points: int
    defender_points: int
    is_boston: bool
    renege: Side | None
    books_taken: int
    loses_game: bool


class OpeningData(TypedDict):
    points: ByTeamData
    sets: ByTeamData
    hands_played: int


class LineData(TypedDict):
    bidders: TeamName
    result: ResultData
    totals: ByTeamData
    is_unscored: bool


class EntryData(TypedDict):
    kind: Literal["hand", "adjustment", "time", "forfeit"]
    team: TeamName | None
    points: int | None
    note: str | None
    totals: ByTeamData


class OutcomeData(TypedDict):
    winner: TeamName
    endings: list[EndingName]


class ScoreboardData(TypedDict):
    """A game's score, with all that was entered on it."""

    format: Literal["bidwhist-scoreboard"]
    version: int
    rules: RulesData
    opening: OpeningData
    lines: list[LineData]
    points: ByTeamData
    sets: ByTeamData
    hands_played: int
    outcome: OutcomeData | None
    entries: list[EntryData]
    time_called: bool


class CardsLeftData(TypedDict):
    north: int
    east: int
    south: int
    west: int


class VoidsData(TypedDict):
    north: list[SuitName]
    east: list[SuitName]
    south: list[SuitName]
    west: list[SuitName]


class MoveData(TypedDict):
    seat: SeatName
    action: str


class BookData(TypedDict):
    leader: SeatName
    plays: list[MoveData]
    winner: SeatName


class ViewData(TypedDict):
    """All that one seat has seen. Cards, bids and contracts are their text."""

    format: Literal["bidwhist-view"]
    version: int
    seat: SeatName | None
    phase: PhaseName
    to_act: SeatName | None
    legal_actions: list[str]
    holding: list[str]
    sorted_holding: list[str]
    kitty: list[str]
    discards: list[str]
    discard_count: int
    cards_left: CardsLeftData
    voids: VoidsData
    dealer: SeatName
    calls: list[MoveData]
    high_bid: str | None
    bidder: SeatName | None
    contract: str | None
    trump: SuitName | None
    direction: Literal["uptown", "downtown"] | None
    book: BookData | None
    books: list[BookData]
    books_won: ByTeamData
    result: ResultData | None
    rules: RulesData
    scoreboard: ScoreboardData


class CalledData(TypedDict):
    event: Literal["called"]
    seat: SeatName
    call: str


class DeclaredData(TypedDict):
    event: Literal["declared"]
    seat: SeatName
    contract: str


class KittyShownData(TypedDict):
    event: Literal["kitty-shown"]
    cards: list[str]


class KittyTakenData(TypedDict):
    event: Literal["kitty-taken"]
    seat: SeatName
    cards: list[str]


class DiscardedData(TypedDict):
    event: Literal["discarded"]
    seat: SeatName
    card: str | None


class KittyBookWonData(TypedDict):
    event: Literal["kitty-book-won"]
    team: TeamName


class PlayedData(TypedDict):
    event: Literal["played"]
    seat: SeatName
    card: str


class BookWonData(TypedDict):
    event: Literal["book-won"]
    seat: SeatName
    book: BookData


class HandOverData(TypedDict):
    event: Literal["hand-over"]
    result: ResultData | None


class GameOverData(TypedDict):
    event: Literal["game-over"]
    outcome: OutcomeData


# A plain union would have no name in OpenAPI.
EventData = TypeAliasType(
    "EventData",
    CalledData
    | DeclaredData
    | KittyShownData
    | KittyTakenData
    | DiscardedData
    | KittyBookWonData
    | PlayedData
    | BookWonData
    | HandOverData
    | GameOverData,
)
"""One event: a TypedDict for each kind, which its ``"event"`` key tells apart."""


@overload
def data(thing: View) -> ViewData: ...
@overload
def data(thing: Scoreboard) -> ScoreboardData: ...
@overload
def data(thing: HouseRules) -> RulesData: ...
@overload
def data(thing: HandResult) -> ResultData: ...
@overload
def data(thing: Event) -> EventData: ...
def data(thing: View | Scoreboard | HouseRules | HandResult | Event) -> object:
    """Give ``thing.to_dict()``, typed as the schema that it fits."""
    if not isinstance(thing, View | Scoreboard | HouseRules | HandResult | Event):
        expected = "a View, a Scoreboard, a HouseRules, a HandResult or an Event"
        raise wrong_type("What has a schema", expected, thing)
    return thing.to_dict()
