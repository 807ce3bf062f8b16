"""Each parser with its round trip and some good input, for Hypothesis here and for tools/fuzz.py.

A target takes bytes. It may raise nothing: a `BidWhistError` is caught, and whatever is accepted
must come back equal from its own text.
"""

import csv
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
)
from bidwhist._basics.files import decode
from bidwhist._cli.sheet import score_sheet
from bidwhist._cli.table_rules import rules_from_toml

VERSION_1 = Path(__file__).parent / "data/version_1"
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


def accepted(read, *arguments):
    try:
        return read(*arguments)
    except BidWhistError as error:
        message = str(error)
    assert message.isprintable(), ascii(message)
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
    if (rules := accepted(lambda: rules_from_toml(decode(data), {}, "rules.toml"))) is not None:
        lines = (
            f"{k} = {json.dumps('none' if v is None else v)}" for k, v in rules.to_dict().items()
        )
        assert rules_from_toml("\n".join(lines), {}, "rules.toml") == rules


def sheet(data):
    if (report := accepted(lambda: score_sheet(decode(data), HouseRules()))) is not None:
        answer = json.loads("\n".join(report.json_lines()))
        hands = [hand for game in answer["games"] for hand in game["hands"]]
        rows = [
            ("team", "bid", "books"),
            *((h["team"], h["bid"], h["bidder_books"]) for h in hands),
        ]
        csv.writer(clean := io.StringIO(), lineterminator="\n").writerows(rows)
        assert (
            json.loads("\n".join(score_sheet(clean.getvalue(), HouseRules()).json_lines()))
            == answer
        )
        assert all(
            unicodedata.category(char) != "Cc" for char in "".join(report.lines).replace("\n", "")
        )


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
    ),
}
