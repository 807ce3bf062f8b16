"""The example server, over real HTTP on loopback."""

import json
import random
import re
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from support import FIFTY_FOUR, WITH_KITTY, won_by_east

from bidwhist import Deal, Game, HouseRules, Seat, View, events, schemas

pytest.importorskip("fastapi")
pytest.importorskip("uvicorn")
httpx = pytest.importorskip("httpx")

from serving import served  # noqa: E402

from examples.table_server.store import Store  # noqa: E402

TOP = Path(__file__).parent.parent
RELEASED = TOP / "tests/data/0.1.0"
SEATS = ["north", "east", "south", "west"]
# North holds the spades, East the hearts, South the diamonds and West the clubs.
A_SUIT_EACH = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"


class Table:
    """Four players, who know only their links."""

    def __init__(self, client, links, store=None):
        self.client, self.links, self.store = client, links, store

    def look(self, seat):
        return self.client.get(f"{self.links[seat]}/view").raise_for_status().json()

    def send(self, seat, route, **body):
        if "revision" not in body:
            body["revision"] = self.look(seat)["revision"]
        return self.client.post(f"{self.links[seat]}/{route}", json=body)

    def move(self, seat, action):
        return self.send(seat, "move", action=action).raise_for_status().json()


@pytest.fixture(scope="module")
def client():
    with httpx.Client(trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture
def serve(client, tmp_path):
    """Serve a chosen game from a thread."""
    with ExitStack() as cleanup:

        def start(game, **options):
            store = Store(tmp_path / f"{len(list(tmp_path.iterdir()))}.db", game)
            links = cleanup.enter_context(served(store, **options))
            return Table(client, links, store)

        yield start


def command(*arguments):
    return [sys.executable, "-m", "examples.table_server", "--port", "0", *map(str, arguments)]


@contextmanager
def running(client, *arguments):
    """Start the real command, and end it as a power cut would."""
    with subprocess.Popen(command(*arguments), cwd=TOP, stdout=subprocess.PIPE, text=True) as run:
        try:
            lines = [run.stdout.readline().split() for _ in SEATS]
            yield Table(client, {seat.lower(): link for seat, link in lines})
        finally:
            run.kill()


def after(*actions):
    game = Game.start(A_SUIT_EACH)
    for action in actions:
        game = game.apply(action)
    return game


def played_out(game):
    while game.to_act is not None:
        game = game.apply(game.legal_actions()[0])
    return game


def cards_in(text):
    return set(re.findall(r"\b(?:[2-9TJQKA][SHDC]|BJ|LJ)\b", text))


def test_four_seats_play_a_whole_game_and_start_another(serve):
    table = serve(Game.start(A_SUIT_EACH, rules=HouseRules(scoring="bid-number")))
    # East holds every heart and takes all 13 books, which here scores only the 1 that was bid.
    for seat, action in zip([*SEATS[1:], "north"], ["1 Uptown", *["Pass"] * 3], strict=True):
        table.move(seat, action)
    shown = table.move("east", "Hearts")
    scores = []
    while shown["view"]["phase"] != "game-over":
        if (seat := shown["view"]["to_act"]) is None:
            scores.append(shown["view"]["scoreboard"]["points"])
            shown = table.send("west", "next-hand").raise_for_status().json()
        else:
            legal = table.look(seat)["view"]["legal_actions"]
            action = "7 No Trump" if "7 No Trump" in legal else legal[0]
            answer = table.send(seat, "move", action=action, revision=shown["revision"])
            shown = answer.raise_for_status().json()

    # Made or set, 7 No Trump is worth 14, which ends the game on the second hand.
    assert scores == [{"north-south": 0, "east-west": 1}]
    assert abs(shown["view"]["scoreboard"]["points"]["north-south"]) == 14
    assert " won " in shown["explanations"][-1]
    assert "The game is over" in table.send("north", "next-hand").json()["detail"]

    fresh = table.send("south", "new-game").raise_for_status().json()["view"]
    assert (fresh["phase"], len(fresh["holding"])) == ("bidding", 13)
    assert fresh["scoreboard"]["points"] == {"north-south": 0, "east-west": 0}
    assert fresh["rules"]["scoring"] == "bid-number"


def test_a_seat_is_sent_no_card_that_it_has_not_seen(serve):
    rules = HouseRules.preset("six-card-kitty")
    deal = Deal.shuffled(rules=rules, rng=random.Random(4))
    table = serve(Game.start(deal, rules=rules))
    seen = {seat: set(map(str, deal.holding(seat))) for seat in SEATS}
    # Four calls, the contract, six discards and two books.
    for _ in range(4 + 1 + 6 + 8):
        for seat in SEATS:
            sent = table.client.get(f"{table.links[seat]}/view").text
            assert cards_in(sent) == seen[seat]
        actor = table.look("north")["view"]["to_act"]
        view = table.look(actor)["view"]
        action = view["legal_actions"][-1]
        answer = table.send(actor, "move", action=action).raise_for_status()
        if view["phase"] == "declaring":
            seen[actor] |= set(map(str, deal.kitty))
        if view["phase"] == "playing":
            seen = {seat: cards | {action} for seat, cards in seen.items()}
        assert cards_in(answer.text) == seen[actor]
    assert len(table.look("north")["view"]["books"]) == 2


def test_what_a_seat_is_sent_reads_back_as_its_view(serve):
    game = after("3 Uptown")
    assert View.from_dict(serve(game).look("south")["view"]) == game.view("South")


def test_a_seat_cannot_move_for_another_or_learn_its_cards_by_trying(serve):
    table = serve(after("3 Uptown", "Pass", "Pass", "Pass", "Hearts"))
    held, not_held = (table.send("west", "move", action=card) for card in ("AH", "AS"))
    assert held.status_code == not_held.status_code == 422
    assert held.text.replace("AH", "AS") == not_held.text
    assert table.look("east")["revision"] == 0


@pytest.mark.parametrize("token", ["north", "x" * 32, "%C3%A9", "'%20OR%20''='"])
def test_a_wrong_token_gets_nothing(serve, token):
    table = serve(after())
    link = f"{table.links['east'].rpartition('/')[0]}/{token}"
    answers = [table.client.get(link), table.client.get(f"{link}/view")] + [
        table.client.post(f"{link}/{route}", json={"revision": 0, "action": "Pass"})
        for route in ("move", "next-hand", "new-game")
    ]
    assert [answer.status_code for answer in answers] == [404] * 5


def test_every_seat_at_every_table_has_its_own_long_token(tmp_path):
    tokens = [token for name in "ab" for token in Store(tmp_path / name, after()).tokens.values()]
    assert len(set(tokens)) == 8
    assert min(map(len, tokens)) >= 32


def test_a_refusal_is_text_and_changes_nothing(serve):
    table = serve(after("3 Uptown"))
    before = table.look("south")
    for route, body, status, words in [
        ("move", {"action": "3 Downtown"}, 422, "3 No Trump"),
        ("move", {"action": "banana"}, 422, "Cannot read 'banana'"),
        ("move", {"action": "Pass", "revision": 10**30}, 409, "moved on"),
        ("move", {"action": 3}, 400, "action as text"),
        ("move", {}, 400, "action as text"),
        ("next-hand", {}, 422, "until this hand is over"),
        ("new-game", {}, 409, "Finish this game"),
    ]:
        answer = table.send("south", route, **body)
        assert (answer.status_code, words in answer.json()["detail"]) == (status, True), body
    for broken in (b"{", b'{"revision": 0, "action": "\\ud800"}'):
        answer = table.client.post(
            f"{table.links['south']}/move",
            content=broken,
            headers={"Content-Type": "application/json"},
        )
        assert answer.is_client_error
        assert isinstance(answer.json()["detail"], str)
    assert table.look("south") == before


# North, with every trump, is last to play to the first book and will lead to the second.
NORTH_TO_WIN = ("3 Uptown", "Pass", "Pass", "Pass", "Spades", "AH", "AD", "AC")
RACES = {
    "a seat that wins the book": (
        after(*NORTH_TO_WIN),
        [("north", "move", "AS"), ("north", "move", "KS")],
    ),
    "the next hand": (
        after(*["Pass"] * 4),
        [("north", "next-hand", None), ("east", "next-hand", None)],
    ),
    "a new game": (
        played_out(after("7 Uptown", "Pass", "Pass", "Pass", "Hearts")),
        [("south", "new-game", None), ("west", "new-game", None)],
    ),
}


@pytest.mark.parametrize("race", RACES)
def test_of_two_requests_sent_at_once_one_lands(serve, monkeypatch, race):
    game, requests = RACES[race]
    table = serve(game)
    # Hold each request just before it writes, so that both have read the same game.
    both_have_read, replace = threading.Barrier(2, timeout=30), table.store.replace

    def replace_together(revision, game, leaver):
        both_have_read.wait()
        return replace(revision, game)

    monkeypatch.setattr(table.store, "replace", replace_together)
    with ThreadPoolExecutor(2) as pool:
        sent = [
            pool.submit(table.send, seat, route, action=action, revision=0)
            for seat, route, action in requests
        ]
    landed, refused = sorted((each.result() for each in sent), key=lambda each: each.status_code)
    assert (landed.status_code, refused.status_code) == (200, 409)
    assert landed.json()["revision"] == 1
    assert table.look(landed.json()["view"]["seat"]) == landed.json()


def test_a_second_click_does_not_lead_to_the_next_book(serve):
    table = serve(after(*NORTH_TO_WIN))
    first = table.send("north", "move", action="AS", revision=0).json()
    assert "KS" in first["view"]["legal_actions"]
    assert table.send("north", "move", action="KS", revision=0).status_code == 409
    assert table.look("north") == first


def test_the_game_and_the_links_survive_a_crash(client, tmp_path):
    path = tmp_path / "table.db"
    with running(client, "--db", path, "--rules", "six-card-kitty") as table:
        assert list(table.links) == SEATS
        assert all(link.startswith("http://127.0.0.1:") for link in table.links.values())
        assert "<title>Bid Whist</title>" in client.get(table.links["north"]).text
        for seat, action in zip([*SEATS[1:], "north"], ["4 Uptown", *["Pass"] * 3], strict=True):
            table.move(seat, action)
        holding = table.move("east", "Clubs")["view"]["holding"]
        assert len(holding) == 18
        table.move("east", holding[0])
        before = {seat: table.look(seat) for seat in SEATS}

    with running(client, "--db", path) as again:
        for seat in SEATS:
            assert again.links[seat].split("/")[-1] == table.links[seat].split("/")[-1]
            assert again.look(seat) == before[seat]
        assert again.move("east", holding[1])["view"]["discards"] == holding[:2]


def test_a_start_that_fails_makes_no_table(tmp_path):
    arguments = command("--db", tmp_path / "table.db", "--port", 70000)
    run = subprocess.run(arguments, cwd=TOP, capture_output=True, text=True, timeout=60)
    assert ("cannot use port" in run.stderr, list(tmp_path.iterdir())) == (True, [])


def test_the_command_will_not_change_the_rules_of_a_saved_table(tmp_path):
    store = Store(tmp_path / "table.db", after("3 Uptown"))
    arguments = command("--db", tmp_path / "table.db", "--rules", "four-card-kitty")
    run = subprocess.run(arguments, cwd=TOP, capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stdout) == (2, "")
    assert "plays other rules" in run.stderr
    assert store.load()[1].to_act is Seat.SOUTH


def test_a_table_that_the_first_release_saved_opens_whole_and_plays_on(client, tmp_path):
    path = shutil.copy(RELEASED / "table.db", tmp_path)
    saved = map(json.loads, (RELEASED / "table.answers.jsonl").read_text().splitlines())
    with running(client, "--db", path, "--rules", "six-card-kitty") as table:
        for seat, then in zip(SEATS, saved, strict=True):
            assert table.links[seat].endswith(f"/{then['token']}")
            now, then = table.look(seat), then["answer"]
            assert now.keys() >= then.keys()
            assert now["revision"] == then["revision"] == 85
            assert View.from_dict(now["view"]) == View.from_dict(then["view"])
        assert now["last_hand"]["view"]["result"] == now["view"]["scoreboard"]["lines"][0]["result"]
        card = table.look("east")["view"]["legal_actions"][0]
        assert table.move("east", card)["revision"] == 86


def test_a_table_that_the_second_release_saved_opens_whole(client, tmp_path):
    path = shutil.copy(TOP / "tests/data/0.2.0/table.db", tmp_path)
    saved = (TOP / "tests/data/0.2.0/table.answers.jsonl").read_text().splitlines()
    with running(client, "--db", path) as table:
        for seat, then in zip(("north", "south"), map(json.loads, saved), strict=True):
            now = table.look(seat)
            assert [now[key] for key in ("revision", "id", "sitters")] == [
                then[key] for key in ("revision", "id", "sitters")
            ]
            for new, old in ((now, then), (now["last_hand"], then["last_hand"])):
                assert View.from_dict(new["view"]) == View.from_dict(old["view"])


def test_a_seat_is_sent_its_own_events_with_their_sentences(serve):
    game = after(*NORTH_TO_WIN)
    told = serve(game).look("south")["events"]
    assert [each["data"] for each in told] == [e.to_dict() for e in events.seen(game.view("S"))]
    assert (told[0]["text"], told[-1]["text"]) == (
        "East bids 3 Uptown.",
        "West plays the ace of clubs.",
    )


def test_the_openapi_document_describes_a_view_in_full(serve):
    table = serve(after())
    document = table.client.get(table.links["north"].split("/seats")[0] + "/openapi.json").json()
    described = document["components"]["schemas"]
    answers = document["paths"]["/seats/{token}/view"]["get"]["responses"]
    assert answers["200"]["content"]["application/json"]["schema"]["$ref"].endswith("/Answer")
    assert described["Answer"]["properties"]["view"]["$ref"].endswith("/ViewData")
    view = table.look("north")["view"]
    for name, data in [
        ("View", view),
        ("Rules", view["rules"]),
        ("Scoreboard", view["scoreboard"]),
    ]:
        assert set(described[f"{name}Data"]["required"]) == set(data)
    assert len(described["EventData"]["anyOf"]) == len(schemas.EventData.__value__.__args__)
    for name, schema in described.items():
        assert schema.get("properties") or schema.get("anyOf"), name
    assert '"additionalProperties": true' not in json.dumps(document)


def test_one_person_plays_a_whole_hand_with_computers_in_the_empty_seats(serve):
    rules = HouseRules.preset("six-card-kitty")
    table = serve(Game.start(rules=rules, rng=random.Random(2)))
    assert table.look("south")["view"]["to_act"] == "east"
    shown = table.send("south", "computers").raise_for_status().json()
    assert shown["sitters"] == {**dict.fromkeys(SEATS, "computer"), "south": "person"}
    while shown["view"]["to_act"] is not None:
        assert shown["view"]["to_act"] == "south"
        earlier, shown = shown, table.move("south", shown["view"]["legal_actions"][0])
        assert shown["events"][: len(earlier["events"])] == earlier["events"]
    assert len(shown["view"]["books"]) == 12


def test_computers_take_only_empty_seats_and_give_one_up_only_when_asked(serve):
    table = serve(after())
    table.look("south")
    table.client.get(table.links["west"]).raise_for_status()  # As a chat program's preview does.
    shown = table.send("north", "computers").raise_for_status().json()
    assert list(shown["sitters"].values()) == ["person", "computer", "person", "computer"]
    assert table.send("north", "computers").json() == {"detail": "No seat is empty."}
    assert table.look("west")["sitters"]["west"] == "computer"
    assert table.send("west", "sit").json()["sitters"]["west"] == "person"
    assert table.move("south", "Pass")["view"]["to_act"] == "west"
    assert table.send("west", "leave", revision=0).status_code == 409
    assert table.look("west")["sitters"]["west"] == "person"
    shown = table.send("west", "leave").json()
    assert (shown["sitters"]["west"], shown["view"]["to_act"]) == ("computer", "north")


def test_a_hint_is_a_whole_legal_move_and_only_for_the_seat_to_act(serve):
    table = serve(won_by_east("4 Uptown", WITH_KITTY, FIFTY_FOUR, Game.start).apply("Spades"))
    east, west = (table.client.get(f"{table.links[seat]}/hint") for seat in ("east", "west"))
    assert (west.status_code, cards_in(west.text)) == (422, set())
    shown = table.send("east", "discard", cards=east.json()["actions"], revision=0).json()
    assert shown["view"]["phase"] == "playing"


def test_a_request_for_computers_that_comes_too_late_seats_none(serve):
    table = serve(after())
    assert table.send("north", "computers", revision=5).status_code == 409
    assert not table.store.replace(5, after(), Seat.EAST)
    assert table.look("north")["sitters"]["east"] == "nobody"


def test_a_settled_hand_is_played_out_only_at_a_table_that_allows_it(serve):
    shown = serve(after(*NORTH_TO_WIN)).send("north", "move", action="AS", play_out=True).json()
    assert (shown["play_out"], len(shown["view"]["books"])) == (False, 1)
    table = serve(after(*NORTH_TO_WIN), play_out=True)
    shown = table.send("north", "move", action="AS", play_out=True).raise_for_status().json()
    assert (shown["revision"], shown["view"]["books_won"]["north-south"]) == (1, 13)
    assert shown["settled"] == {
        "after_books": 0,
        "text": "From book 1, the rest go to North-South whatever anyone plays.",
    }


def test_nobody_is_told_that_a_hand_is_settled_until_it_is_over(serve):
    table = serve(after(*NORTH_TO_WIN))
    assert table.move("north", "AS")["settled"] is None


def test_a_hand_that_either_team_could_take_a_book_in_is_not_played_out(serve):
    # North has every trump but one, and a heart that East can beat.
    deal = "N:AKQJT9876543.2.. 2.AKQJT9876543.. ..AKQJT98765432. ...AKQJT98765432"
    game = Game.start(deal, dealer="West")
    for action in ["1 Uptown", "Pass", "Pass", "Pass", "Spades", "AS", "2S", "2D"]:
        game = game.apply(action)
    shown = serve(game, play_out=True).send("west", "move", action="2C", play_out=True).json()
    assert (len(shown["view"]["books"]), shown["view"]["to_act"]) == (1, "north")


def test_the_discards_are_sent_together_and_all_land_or_none(serve):
    game = won_by_east("4 Uptown", WITH_KITTY, FIFTY_FOUR, Game.start).apply("Spades")
    table, six = serve(game), ["2S", "2H", "2D", "2C", "3H", "4H"]
    for seat, cards in [("east", six[:5]), ("east", [*six[:5], "AS"]), ("east", []), ("west", six)]:
        assert table.send(seat, "discard", cards=cards).status_code == 422
    assert table.send("east", "discard", cards="2S").status_code == 400
    shown = table.send("east", "discard", cards=six).raise_for_status().json()
    assert (shown["revision"], shown["view"]["discards"]) == (1, six)


@pytest.mark.parametrize(
    ("race", "route", "next_id"),
    [
        ("the next hand", "next-hand", "game 1, hand 2"),
        ("a new game", "new-game", "game 2, hand 1"),
    ],
)
def test_the_last_hand_is_still_sent_after_another_seat_moves_on(serve, race, route, next_id):
    table = serve(RACES[race][0])
    before = table.look("north")
    assert (before["id"], before["last_hand"]) == ("game 1, hand 1", None)
    table.send("east", route).raise_for_status()
    table.move(table.look("east")["view"]["to_act"], "Pass")
    now = table.look("north")
    assert now["id"] == next_id
    assert now["last_hand"] == {
        key: before[key] for key in ("id", "view", "events", "explanations", "goals", "settled")
    }


@pytest.mark.parametrize("kept", [-1, -20, -32, -33, -36, -39])
def test_a_link_that_was_cut_short_gets_words_in_a_browser_and_json_in_a_program(serve, kept):
    table = serve(after())
    link = table.links["north"][:kept]
    page = table.client.get(link, headers={"Accept": "text/html"})
    assert (page.status_code, page.headers["content-type"][:9]) == (404, "text/html")
    assert "cut short" in page.text
    assert isinstance(table.client.get(link).json()["detail"], str)


def test_a_route_refuses_a_wrong_token_in_json_even_to_a_program_that_accepts_html(serve):
    table, accept = serve(after()), {"Accept": "text/html, */*; q=.2"}  # Java's default is like it.
    link = table.links["north"][:-1]
    for answer in (
        table.client.get(f"{link}/view", headers=accept),
        table.client.post(f"{link}/next-hand", headers=accept, json={"revision": 0}),
    ):
        assert (answer.status_code, answer.json()) == (404, {"detail": "No seat has this link."})


def test_a_new_game_that_comes_too_late_does_not_count_the_old_one_as_replaced(serve, monkeypatch):
    table = serve(RACES["a new game"][0])
    replace = table.store.replace

    def overtaken(revision, game, leaver):
        replace(revision, table.store.load()[1], Seat.WEST)  # Another player seats a computer.
        return replace(revision, game)

    monkeypatch.setattr(table.store, "replace", overtaken)
    assert table.send("north", "new-game").status_code == 409
    now = table.look("north")
    assert (now["id"], now["last_hand"]) == ("game 1, hand 1", None)
