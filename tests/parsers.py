"""Each parser with its round trip and some good input, for Hypothesis here and for tools/fuzz.py.

A target takes bytes. It may raise nothing: a `BidWhistError` is caught, and whatever is accepted
must come back equal from its own text.
"""

import io
import json
import unicodedata
from pathlib import Path

from bidwhist import (
    Bid,
    BidKind,
    BidWhistError,
    Book,
    Card,
    Contract,
    Deal,
    Direction,
    Game,
    Hand,
    HandResult,
    HouseRules,
    Joker,
    Move,
    Pass,
    Rank,
    Scoreboard,
    Seat,
    Suit,
    Team,
    View,
    parse_cards,
    records,
    score_hand,
    sheets,
)
from bidwhist._basics.files import decode
from bidwhist.tournament import Tournament, read_results, read_teams

VERSION_1 = Path(__file__).parent / "data/0.1.0"
DEAL = "N:Q3.QJ743.T64.73 4.985.KJ873.962 A7.T2.AQ2.KQT85 KT986.AK6.95.A4 J52...J.BL"
VALUES = (
    Suit,
    Rank,
    Joker,
    Card,
    Seat,
    Team,
    BidKind,
    Direction,
    Bid,
    Pass,
    Contract,
    Move,
    Book,
    HandResult,
)


def one_hand_in_each_phase():
    rules = HouseRules(
        jokers=2, kitty=6, winner_declares="any-kind", downtown_aces="bidder-chooses"
    )
    hands = [Hand.start(DEAL, rules=rules)]
    while len(hands) < 13:
        hands.append(hands[-1].apply(hands[-1].legal_actions()[-1]))
    return [hands[moves] for moves in (1, 4, 5, 12)]


def forfeited_at_a_club():
    rules = HouseRules(jokers=2, kitty=6, time_limit=15, bare_bids=True, walkover_points=5)
    board = Scoreboard(rules=rules).record("NS", "4", 11, renege="NS").adjust("EW", -4, note="late")
    return Game.start(DEAL, scoreboard=board.call_time()).apply("four").forfeit("EW")


HANDS = one_hand_in_each_phase()
FORFEITED = forfeited_at_a_club()
DAYS = [
    Tournament(list("ABCDE"), movement=movement, rounds=3).report(1, 1, winner=winner).withdraw("C")
    for movement, winner in (("round-robin", "A"), ("winners-meet", "A"), ("knockout", "D"))
]


def accepted(read, *arguments):
    try:
        return read(*arguments)
    except BidWhistError as error:
        message = str(error)
    assert message.replace("\nrow ", "").replace("\nNothing was imported", "").isprintable(), ascii(
        message
    )
    assert len(message) < 1500, message
    return None


def notation(data):
    text = data.decode(errors="surrogateescape")
    for kind in VALUES:
        if (value := accepted(kind.parse, text)) is not None:
            assert kind.parse(str(value)) == value
    if (cards := accepted(parse_cards, text)) is not None:
        assert parse_cards("".join(f"{card} " for card in cards[:300])) == cards[:300]
    accepted(score_hand, text, 9)
    for hand in HANDS:
        if (moved := accepted(hand.apply, text)) is not None:
            assert hand.apply(str(moved.history[-1].action)) == moved


def deal(data):
    if (value := accepted(Deal.parse, data.decode(errors="surrogateescape"))) is not None:
        assert Deal.parse(str(value)) == value


def record(data):
    if (game := accepted(records.loads, data)) is not None:
        assert records.loads(records.dumps(game)) == game


def view(data):
    try:
        mapping = json.loads(data)
    except (ValueError, RecursionError):
        return
    if (value := accepted(View.from_dict, mapping)) is not None:
        assert View.from_dict(json.loads(json.dumps(value.to_dict()))) == value


def rules_file(data):
    if (rules := accepted(lambda: HouseRules.from_toml(decode(data)))) is not None:
        lines = (
            f"{k} = {json.dumps('none' if v is None else v)}" for k, v in rules.to_dict().items()
        )
        assert HouseRules.from_toml("\n".join(lines)) == rules


def sheet(data):
    if (read := accepted(lambda: sheets.read(io.BytesIO(data)))) is not None:
        assert records.loads(records.dumps(read), sheets.ScoreSheet) == read
        assert [read.new_game().enter(str(each)).entries[-1] for each in read.entries[:9]] == [
            *read.entries[:9]
        ]
        words = "".join([read.explain().replace("\n", ""), *read.warnings])
        assert all(unicodedata.category(char) != "Cc" for char in words)


def tournament(data):
    if (day := accepted(records.loads, data, Tournament)) is not None:
        assert records.loads(records.dumps(day), Tournament).standings() == day.standings()


def tournament_import(data):
    if taken := accepted(lambda: read_results(DAYS[0], io.BytesIO(data), correct=True)):
        assert read_results(taken.tournament, io.BytesIO(data)).tournament == taken.tournament


def tournament_names(data):
    assert all(accepted(read_teams, io.BytesIO(data)) or ())


def sheet_line(data):
    blank = sheets.ScoreSheet(["4 Aces", "Team 2"])
    if (entered := accepted(lambda: blank.enter(decode(data), by="Team 2"))) is not None:
        assert blank.enter(str(entered.entries[0])) == entered


def encoded(*texts):
    return [text.encode() for text in texts]


TARGETS = {
    notation: encoded(
        "Six No, Uptown!",
        "4♥↓, aces bad",
        "ace of spades, 10♣ big joker",
        "north and south",
        "I pass",
        "4 Uptown in Spades; North: 5H AH",
        "3 No Trump, 10 books: +8 to 0",
        "4 N.T., 11 books, bidders reneged, leaving 8: -8 to 0",
    ),
    deal: encoded(DEAL, "e: AKQJ1098765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"),
    record: [
        (VERSION_1 / "game.json").read_bytes(),
        *encoded(*map(records.dumps, [*HANDS, FORFEITED])),
    ],
    view: [
        (VERSION_1 / "view.json").read_bytes(),
        *encoded(*(json.dumps(h.view(seat).to_dict()) for h in HANDS for seat in ("E", None))),
        *encoded(json.dumps(FORFEITED.view("S").to_dict())),
    ],
    rules_file: encoded(
        "# Ours\njokers = 2\nkitty = 6\nlose_at = \"none\"\nscoring = 'bid-number'\n"
    ),
    sheet: encoded(
        'Friday\nteam,bid,books,notes\nAces,3 up,9.0,"a, b"\n\nNS,2 no,4,\n',
        "sep=;\nbooks;team;bid\n7;Café;1U\n",
        "game,team,bid,books,renege,penalty,result\n1,A,2 up,8,B,3,made\n,ditto,time\nGame 2\nB,-3",
    ),
    tournament: encoded(*map(records.dumps, DAYS)),
    tournament_import: encoded("Round,Table,Team,W or L,Points\n1,1,D,W,7\n1,1,A,L,-4\n2,,E,W,\n"),
    tournament_names: encoded("Teams\n1. Aces\n2. Smith, Jo\n", "Team,Paid\nAces,5\nKings,\n"),
    sheet_line: encoded("we made 4 up with 11, 4 Aces reneged", "Team 2 -3 (late)", "all pass"),
}
