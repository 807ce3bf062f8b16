"""Pictures: well formed, described in words, and showing only what is known."""

import pickle
import random
import re
from xml.etree import ElementTree

import pytest
from support import ONE_SUIT_EACH, played_out

from bidwhist import (
    Card,
    Game,
    HouseRules,
    NotationError,
    Phase,
    Scoreboard,
    Seat,
    Team,
    deck,
    svg,
)
from tools import draw_pictures

SVG = "{http://www.w3.org/2000/svg}"
KITTY = HouseRules.preset("six-card-kitty")
KITTY_DEAL = "N:K93.Q84.AJ7.863 J86.73.K984.QJ7 Q52.AKT62.3.K4.B T74.95.T65.AT95 A.J.Q2.2.L"
SOUTH_WINS_THE_BID = ("Pass", "4 Uptown", "Pass", "Pass")
DISCARDS = ("3D", "2D", "2C", "4C", "2S", "5S")
WON = Scoreboard().record("EW", "2 Downtown", 9).record("NS", "3 No Trump", 9)


def after(*actions, rules=KITTY):
    game = Game.start(KITTY_DEAL, rules=rules)
    for action in actions:
        game = game.apply(action)
    return game


def said(picture, tag):
    return [node.text or "" for node in ElementTree.fromstring(picture).iter(SVG + tag)]


def strokes(nodes):
    return tuple(ElementTree.tostring(node).strip() for node in nodes)


# How each card looks when drawn alone, to recognise it by in a larger picture.
FACES = {
    strokes(ElementTree.fromstring(svg.card(card)).find(f"{SVG}g/{SVG}g")): str(card)
    for card in deck(rules=KITTY)
}


def cards_drawn(picture):
    """List each card in a picture by its text, or as '?' if it is face down."""
    return [
        FACES.get(strokes(group), "?")
        for group in ElementTree.fromstring(picture).iter(SVG + "g")
        if len(group) > 2 and group[0].tag == SVG + "rect"
    ]


def face_up(picture):
    return set(cards_drawn(picture)) - {"?"}


def test_every_card_looks_different():
    assert len(FACES) == 54


@pytest.mark.parametrize(
    ("card", "index", "name"),
    [("TH", "10", "ten of hearts"), ("AS", "A", "ace of spades"), ("BJ", "BIG JOKER", "big joker")],
)
def test_a_card_shows_its_rank_and_is_titled_with_its_name(card, index, name):
    picture = svg.card(card)
    assert (said(picture, "text"), said(picture, "title")) == ([index], [name])
    assert picture == svg.card(Card.parse(card))


def test_hearts_and_diamonds_are_red_and_the_others_are_not():
    for suit, is_red in zip("SHDC", (False, True, True, False), strict=True):
        for mark in ElementTree.fromstring(svg.card(f"7{suit}")).iter(SVG + "path"):
            red, green, _ = bytes.fromhex(mark.get("fill")[1:])
            assert (red > 2 * green) is is_red


def test_a_holding_keeps_the_order_given_and_a_set_is_sorted():
    assert cards_drawn(svg.holding("2C, big joker, AS")) == ["2C", "BJ", "AS"]
    assert cards_drawn(svg.holding(iter(["2C", Card.parse("AS")]))) == ["2C", "AS"]
    assert cards_drawn(svg.holding({"2C", "KH", "AH", "AS"})) == ["AS", "AH", "KH", "2C"]
    assert said(svg.holding([]), "title") == ["no cards"]


@pytest.mark.parametrize(
    "picture",
    [svg.card("AS"), svg.holding("AS LJ"), svg.table(after().view("S")), svg.scoreboard(WON)],
    ids=["card", "holding", "table", "scoreboard"],
)
def test_a_picture_is_a_titled_image_that_shares_nothing_with_its_page(picture):
    assert isinstance(picture, str)
    assert picture._repr_svg_() == picture == pickle.loads(pickle.dumps(picture))
    root = ElementTree.fromstring(picture)
    assert (root.tag, root.get("role"), root[0].tag) == (SVG + "svg", "img", SVG + "title")
    assert root[0].text
    for node in root.iter():
        assert node.tag.removeprefix(SVG) in {"svg", "title", "desc", "g", "rect", "path", "text"}
        assert not {"id", "class"} & set(node.attrib)


def test_the_kitty_lies_face_down_during_the_auction():
    drawn = cards_drawn(svg.table(after().view("West")))
    assert set(drawn) - {"?"} == {*map(str, after().hand.holding("West"))}
    assert drawn.count("?") == 3 * 12 + 6
    assert cards_drawn(svg.table(after().view(None))) == ["?"] * 54


def test_the_bidder_holds_eighteen_cards_after_picking_up():
    game = after(*SOUTH_WINS_THE_BID, "Hearts")
    assert len(face_up(svg.table(game.view("South")))) == 18
    assert cards_drawn(svg.table(game.view(None))) == ["?"] * 54


def test_a_sported_kitty_is_face_up_for_all_but_the_discards_only_for_the_bidder():
    game = after(*SOUTH_WINS_THE_BID, "Hearts", *DISCARDS, rules=KITTY.replace(show_kitty="always"))
    assert face_up(svg.table(game.view(None))) == {"AS", "JH", "QD", "2D", "2C", "LJ"}
    assert cards_drawn(svg.table(game.view(None))).count("?") == 4 * 12 + 6
    assert face_up(svg.table(game.view("South"))) >= set(DISCARDS)


def test_only_the_cards_that_may_be_played_are_raised():
    game = after(*SOUTH_WINS_THE_BID, "Hearts", *DISCARDS, "AS")
    raised = [
        FACES[strokes(group)]
        for group in ElementTree.fromstring(svg.table(game.view("West"))).iter(SVG + "g")
        if group.get("transform").startswith("translate(0 -")
    ]
    assert raised == ["TS", "7S", "4S"]


@pytest.mark.parametrize("rules", [HouseRules(), KITTY.replace(declare_after_kitty=True)])
def test_in_every_phase_a_table_shows_and_names_just_the_cards_in_view(rules):
    rng = random.Random(7)
    states = [Game.start(rules=rules, rng=rng)]
    states.append(states[0].apply("7 No Trump"))
    while (game := states[-1]).to_act is not None:
        states.append(game.apply(rng.choice(game.legal_actions())))
    assert states[-1].phase is Phase.GAME_OVER
    for game in [*states[:7], *states[7:-1:9], states[-1]]:
        for seat in (Seat.EAST, Seat.SOUTH, None):
            view = game.view(seat)
            books = [*view.books[-1:], *([view.book] if view.book else [])]
            played = [move.action for book in books for move in book.plays]
            known = {*view.holding, *view.kitty, *view.discards, *played}
            picture = svg.table(view)
            assert face_up(picture) == set(map(str, known))
            [words] = said(picture, "desc")
            assert {card for card in deck(rules=rules) if card.name in words} == known


def test_a_table_says_how_the_hand_stands():
    game = after(*SOUTH_WINS_THE_BID, "Hearts", *DISCARDS, "AS")
    assert {"4 Uptown in Hearts, by South", "West to play", "Dealer, Pass"} <= set(
        said(svg.table(game.view(None)), "text")
    )
    thrown_in = after(*["Pass"] * 4, rules=KITTY.replace(dealer_must_bid=False))
    assert {"Thrown in", "Everyone passed"} <= set(said(svg.table(thrown_in.view("N")), "text"))

    # East holds every heart, so takes all 13 books.
    game = Game.start("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")
    for action in ("1 Uptown", "Pass", "Pass", "Pass", "Hearts"):
        game = game.apply(action)
    while game.to_act is not None:
        game = game.apply(game.legal_actions()[0])
    assert {"East-West win the game", "Made, with 13 books", "Bidders +7, defenders 0"} <= set(
        said(svg.table(game.view("N")), "text")
    )
    assert "The hand is over" in said(svg.table(game.hand.view("N")), "text")


def test_a_scoreboard_shows_each_hand_the_running_score_and_the_winner():
    assert " | ".join(said(svg.scoreboard(WON, {Team.NORTH_SOUTH: "Aces"}), "text")) == (
        "Bid | Books | Aces | East-West | "
        "1 | 2 Downtown | East-West | 9 | made | 0 | 3 | +3 | "
        "2 | 3 No Trump | Aces | 9 | made | 6 | +6 | 3 | "
        "Score | 6 | 0 sets | 3 | 0 sets | Aces won by reaching the target of 5."
    )


def test_a_paper_score_is_brought_forward():
    board = Scoreboard(points={"NS": 2, "EW": -1}, hands_played=3)
    assert "Brought forward | 2 | -1 | Score" in " | ".join(said(svg.scoreboard(board), "text"))
    shown = " | ".join(said(svg.scoreboard(board.record("NS", "4 Uptown", 9)), "text"))
    assert "Brought forward | 2 | -1 | 4 | 4 Uptown | North-South | 9 | set | -2 | -4" in shown


def rows(board):
    return " | ".join(said(svg.scoreboard(board, {"NS": "Us", "EW": "Them"}), "text"))


def test_a_renege_an_adjustment_a_forfeit_and_its_walkover_each_have_a_row():
    board = Scoreboard(rules=HouseRules(walkover_points=5)).adjust("EW", 2, note="head start")
    assert rows(board.record("NS", "4 Uptown", 11, renege="NS").forfeit("EW")) == (
        "Bid | Books | Us | Them | "
        "Adjustment | Them | 0 | 2 | +2 | head start | "
        "1 | 4 Uptown | Us | 8 | set | -4 | -4 | 2 | "
        "Us reneged. The bidders took 11 books, and count 8. | "
        "Forfeit | Them | "
        "Walkover | Us | 1 | +5 | 2 | "
        "Score | 1 | 1 set | 2 | 0 sets | "
        "Us won because Them forfeited. The walkover adds 5 points."
    )


def test_a_renege_that_loses_the_game_is_neither_made_nor_set():
    board = Scoreboard(rules=HouseRules(renege_penalty="loses-game"))
    shown = rows(board.record("NS", "1 Uptown", 13, renege="EW"))
    assert "13 | renege | 0 | 0 | Them reneged. That loses the game. | Score" in shown


def test_time_and_an_unscored_tie_break_hand_leave_the_score_as_it_was():
    rules = HouseRules(win_at=None, time_limit=15, tie_break="unscored-hand")
    board = Scoreboard(rules=rules, points={"NS": 8, "EW": 8}).call_time()
    assert (
        "Brought forward | 8 | 8 | Time called | 1 | 4 Uptown | Us | 10 | made | 8 | 8 | "
        "Tie-break hand, not scored: bidders +4, defenders 0. | Score | 8 | 0 sets | 8"
    ) in rows(board.record("NS", "4 Uptown", 10))


@pytest.mark.parametrize(
    ("note", "shown"),
    [("</text><script>&amp;",) * 2, ("a\x1b[2J\nb\ud800", r"a\x1b[2J b\ud800"), ("Zoë 東京",) * 2],
    ids=["tags", "controls", "accents"],
)
def test_a_note_stays_text(note, shown):
    picture = svg.scoreboard(Scoreboard().adjust("NS", 1, note=note))
    assert (picture.isascii(), shown in said(picture, "text")) == (True, True)
    assert "<script" not in picture


def test_a_long_note_is_shown_whole_on_more_lines():
    note = " ".join(["talking across the table"] * 8)
    texts = said(svg.scoreboard(Scoreboard().adjust("NS", -1, note=note)), "text")
    assert (note in " ".join(texts), max(map(len, texts)) < 100) == (True, True)


@pytest.mark.parametrize("moves", [(), (*SOUTH_WINS_THE_BID, "Hearts", *DISCARDS)])
def test_a_forfeited_table_awaits_nobody(moves):
    game = after(*moves, rules=KITTY.replace(walkover_points=3)).forfeit("EW")
    picture = svg.table(game.view("South"))
    assert "North-South win the game by forfeit, with 3 walkover points" in said(picture, "text")
    assert ("Thrown in" in picture, "dasharray" in picture) == (False, False)


def test_the_table_shows_time_and_a_hand_that_is_not_scored():
    board = Scoreboard(rules=HouseRules(tie_break="unscored-hand")).call_time()
    game = Game.start(ONE_SUIT_EACH, scoreboard=board)
    assert "East to bid. Time has been called" in said(svg.table(game.view("N")), "text")
    for action in ("1 Uptown", "Pass", "Pass", "Pass", "Hearts"):
        game = game.apply(action)
    assert {"East-West win the game on time", "Not scored: bidders +7, defenders 0"} <= set(
        said(svg.table(played_out(game).view("N")), "text")
    )


@pytest.mark.parametrize("key", [Team.EAST_WEST, "EW", "east and west", Seat.WEST, "East"])
def test_a_team_is_named_by_itself_its_text_or_a_seat(key):
    assert said(svg.scoreboard(WON, {key: "Them"}), "title") == [
        "Score after 2 hands: North-South 6, Them 3"
    ]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("</text><script>alert(1)</script>",) * 2,
        ("\"' onload='x' &amp; ]]> {0} <!--",) * 2,
        ("Zoë & 東京 🂡",) * 2,
        ("a\x00\x0b\x1b[2Jb", r"a\x00 \x1b[2Jb"),
        ("\ud800\uffff\u202e", r"\ud800\uffff\u202e"),
        ("Ann\n\u00a0Bo", "Ann Bo"),
        ("", "North-South"),
        ("W" * 100_000, "W" * 100 + "…"),
    ],
    ids=["tags", "quotes", "accents", "controls", "not characters", "spaces", "empty", "long"],
)
def test_a_team_name_stays_text(name, shown):
    picture = svg.scoreboard(WON, {"NS": name})
    assert picture.isascii()
    assert said(picture, "title") == [f"Score after 2 hands: {shown} 6, East-West 3"]
    assert set(re.findall(r"<(\w+)", picture)) == {"svg", "title", "desc", "g", "rect", "text"}
    assert len(said(picture, "text")[2]) < 30  # The head of its column.


def test_what_cannot_be_drawn_is_refused_by_name():
    with pytest.raises(TypeError, match="must be a View"):
        svg.table(after())
    with pytest.raises(TypeError, match="must be a Scoreboard"):
        svg.scoreboard(after())
    with pytest.raises(TypeError, match="must be a Card or text"):
        svg.card(7)
    with pytest.raises(TypeError, match="collection of cards"):
        svg.holding(None)
    with pytest.raises(TypeError, match="must be a mapping"):
        svg.scoreboard(WON, ["Us", "Them"])
    with pytest.raises(TypeError, match="A team's name"):
        svg.scoreboard(WON, {"NS": 1})
    with pytest.raises(TypeError, match="The team"):
        svg.scoreboard(WON, {1: "Us"})
    with pytest.raises(NotationError, match="as a team"):
        svg.scoreboard(WON, {"Us": "NS"})
    with pytest.raises(NotationError, match="one card"):
        svg.card("AS KS")


def test_the_pictures_in_the_manual_are_up_to_date():
    saved = {path.name: path.read_text("ascii") for path in draw_pictures.FOLDER.glob("*.svg")}
    drawn = {name: f"{picture}\n" for name, picture in draw_pictures.pictures().items()}
    assert saved == drawn, "Run: python tools/draw_pictures.py"


def test_a_team_with_a_blank_name_keeps_its_own_and_a_defenders_boston_is_shown():
    board = Scoreboard().record("NS", "1 Uptown", 0)
    assert "East-West won" in svg.scoreboard(board, {"EW": " "})
    assert "set by a Boston" in svg.scoreboard(board)
