"""The rules of Bid Whist: score a hand, check a bid, referee a game.

>>> score_hand("3 No Trump", books=10).bidder_points
8

The add-ons are imported by name: records, party, events, schemas, svg, encoding, solver, coach,
players and lessons.
"""

from ._basics.errors import BidWhistError, RecordError
from ._play.auction import Auction
from ._play.deal import Deal
from ._play.game import Game
from ._play.hand_and_view import Hand, View
from ._play.turns import Phase
from ._rules.bidding import legal_bids, outbids, validate_bid
from ._rules.dealing import deck
from ._rules.declaring import legal_contracts
from ._rules.endings import Ending, Outcome
from ._rules.errors import IllegalAction, Reason, RulesError
from ._rules.house_rules import HouseRules
from ._rules.option import Option
from ._rules.playing import legal_cards, validate_card
from ._rules.results import CustomScoring, HandResult
from ._rules.scoring import score_hand
from ._score.entries import Adjustment, Forfeit, ScoreLine, TimeCalled
from ._score.scoreboard import CustomEnding, Scoreboard
from ._values.bids import PASS, Bid, Pass
from ._values.books import Book
from ._values.cards import Card, Joker, Rank, Suit, parse_cards
from ._values.contracts import Contract
from ._values.kinds import BidKind, Direction
from ._values.moves import Action, Move
from ._values.ranking import sort_cards
from ._values.seats import Seat, Team
from ._values.text import NotationError

__version__ = "0.3.0"

__all__ = [
    "PASS",
    "Action",
    "Adjustment",
    "Auction",
    "Bid",
    "BidKind",
    "BidWhistError",
    "Book",
    "Card",
    "Contract",
    "CustomEnding",
    "CustomScoring",
    "Deal",
    "Direction",
    "Ending",
    "Forfeit",
    "Game",
    "Hand",
    "HandResult",
    "HouseRules",
    "IllegalAction",
    "Joker",
    "Move",
    "NotationError",
    "Option",
    "Outcome",
    "Pass",
    "Phase",
    "Rank",
    "Reason",
    "RecordError",
    "RulesError",
    "ScoreLine",
    "Scoreboard",
    "Seat",
    "Suit",
    "Team",
    "TimeCalled",
    "View",
    "deck",
    "legal_bids",
    "legal_cards",
    "legal_contracts",
    "outbids",
    "parse_cards",
    "score_hand",
    "sort_cards",
    "validate_bid",
    "validate_card",
]
