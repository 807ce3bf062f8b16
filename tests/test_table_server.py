"""The example server, over real HTTP on loopback."""

import random
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from bidwhist import Deal, Game, HouseRules, Seat, View

pytest.importorskip("fastapi")
uvicorn = pytest.importorskip("uvicorn")
httpx = pytest.importorskip("httpx")

from examples.table_server.__main__ import listen  # noqa: E402
from examples.table_server.app import create_app  # noqa: E402
from examples.table_server.store import Store  # noqa: E402

TOP = Path(__file__).parent.parent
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

        def start(game):
            store = Store(tmp_path / f"{len(list(tmp_path.iterdir()))}.db", game)
            listener = cleanup.enter_context(listen(0))
            server = uvicorn.Server(uvicorn.Config(create_app(store), log_config=None))
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            cleanup.callback(thread.join)
            cleanup.callback(setattr, server, "should_exit", True)
            base = f"http://127.0.0.1:{listener.getsockname()[1]}/seats"
            links = {seat.value: f"{base}/{token}" for seat, token in store.tokens.items()}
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

    def replace_together(revision, game):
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


def test_the_command_will_not_change_the_rules_of_a_saved_table(tmp_path):
    store = Store(tmp_path / "table.db", after("3 Uptown"))
    arguments = command("--db", tmp_path / "table.db", "--rules", "four-card-kitty")
    run = subprocess.run(arguments, cwd=TOP, capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stdout) == (2, "")
    assert "plays other rules" in run.stderr
    assert store.load()[1].to_act is Seat.SOUTH
