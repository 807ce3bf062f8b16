"""The shape of all the JSON that the library writes. Each key is written down here, once.

The parts have plain names, since OpenAPI shows them to other languages.
"""

import sys
from typing import Annotated, Any, Literal

# pydantic refuses Python 3.11's own TypedDict, and on 3.14 an older typing-extensions' has no keys.
if sys.version_info >= (3, 12):
    from typing import TypeAliasType, TypedDict
else:
    from typing_extensions import TypeAliasType, TypedDict

from .._rules.keyword_types import EndingName, RulesData
from .._rules.results import Side
from . import Since

SeatName = Literal["north", "east", "south", "west"]
TeamName = Literal["north-south", "east-west"]
SuitName = Literal["spades", "hearts", "diamonds", "clubs"]
PhaseName = Literal["bidding", "declaring", "discarding", "playing", "hand-over", "game-over"]

ByTeamData = TypedDict("ByTeamData", {"north-south": int, "east-west": int})


class ResultData(TypedDict):
    """What one hand scored."""

    bid: str
    made: bool
    bidder_books: int
    defender_books: int
    bidder_points: int
    defender_points: int
    is_boston: bool
    renege: Annotated[Side | None, Since(2)]
    books_taken: Annotated[int, Since(2)]
    loses_game: Annotated[bool, Since(2)]


class OpeningData(TypedDict):
    points: ByTeamData
    sets: ByTeamData
    hands_played: int


class LineData(TypedDict):
    bidders: TeamName
    result: ResultData
    totals: ByTeamData
    is_unscored: Annotated[bool, Since(2)]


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
    entries: Annotated[list[EntryData], Since(2)]
    time_called: Annotated[bool, Since(2)]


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


class HandData(TypedDict):
    dealer: str
    deal: str
    moves: list[str]
    time_called: Annotated[bool, Since(2)]
    forfeit: Annotated[TeamName | None, Since(2)]


class GameData(TypedDict):
    format: str
    version: int
    rules: RulesData
    opening_score: dict[str, Any]  # A ScoreboardData, without its rules.
    hands: list[HandData]


class SheetEntryData(TypedDict):
    kind: Literal["hand", "throw-in", "adjustment", "time", "forfeit", "new-game"]
    team: str | None
    bid: str | None
    books: int | None
    renege: str | None
    points: int | None
    note: str
    row: int | None
    doubts: list[str]


class SheetGameData(TypedDict):
    entries: list[SheetEntryData]
    points: list[int]
    winner: str | None


class SheetData(TypedDict):
    format: str
    version: int
    teams: list[str]
    rules: RulesData
    games: list[SheetGameData]
    doubts: list[str]


class SeatsData(TypedDict):
    tables: list[list[str]]
    byes: list[str]
    round: Annotated[int, Since(2)]
    numbers: Annotated[list[int], Since(2)]


class TableResultData(TypedDict):
    round: int
    table: int
    teams: list[str]
    winner: str
    points: list[int]
    hands_won: list[int]
    bostons: list[int]
    forfeit: bool
    game: Annotated[int | None, Since(2)]


class LateData(TypedDict):
    team: str
    round: int


class AwayData(TypedDict):
    team: str
    rounds: list[int]


class FormerNameData(TypedDict):
    name: str
    team: str


class TournamentData(TypedDict):
    format: str
    version: int
    teams: list[str]
    movement: str
    rounds: int
    rank_by: list[str]
    bye_is_win: bool
    rules: RulesData
    withdrawn: list[str]
    seats: list[SeatsData]
    results: list[TableResultData]
    late: Annotated[list[LateData], Since(2)]
    away: Annotated[list[AwayData], Since(2)]
    best_of: Annotated[int, Since(2)]
    third_place: Annotated[bool, Since(2)]
    title: Annotated[str, Since(2)]
    event: Annotated[str, Since(2)]
    rounds_given: Annotated[bool, Since(2)]
    cleared: Annotated[list[TableResultData], Since(2)]
    former_names: Annotated[list[FormerNameData], Since(2)]


SeatedData = TypedDict("SeatedData", {"north-south": str, "east-west": str})


class PartyData(TypedDict):
    format: str
    version: int
    seated: SeatedData
    waiting: list[str]
    champions: str | None
    streak: int
