"""The example server's page, in a real browser at a phone's size."""

import re
import threading
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from support import FIFTY_FOUR, MIXED, WITH_KITTY, after, played_out, won_by_east

from bidwhist import PASS, Game, HouseRules, Seat
from conftest import MISSING

if not MISSING:
    from playwright.sync_api import expect
    from serving import served

    from examples.table_server.store import Store

    expect.set_options(timeout=30_000)

SMALL_PHONE, SIDEWAYS = (320, 568), (844, 340)
# North has both jokers and seven spades, and East the ace of hearts over North's king.
NORTHS_HAND = "N:AKQJT98.K4.5..BL 76.AQJ.KQJ.KQJT 54.T987.T98.987 3.65.7643.65432 2.32.A2.A"


class Table:
    def __init__(self, browser, path, game, **options):
        self.browser, self.store = browser, Store(path, game)
        self.server, self.pages, self.errors = ExitStack(), ExitStack(), []
        self.links = self.server.enter_context(served(self.store, **options))

    def open(self, seat, size=SMALL_PHONE, *, pauses=False):
        viewport = {"width": size[0], "height": size[1]}
        context = self.browser.new_context(viewport=viewport, has_touch=True, is_mobile=True)
        page = self.pages.enter_context(context).new_page()
        page.on("pageerror", lambda error: self.errors.append(error))
        page.goto(self.links[seat])
        expect(page.get_by_role("heading", level=1)).to_have_text(f"You are {seat.title()}")
        page.locator("#quick").evaluate("(box, on) => { box.checked = on; }", not pauses)
        return page

    @property
    def game(self):
        return self.store.load()[1]


@pytest.fixture
def table_with(browser, tmp_path):
    tables = []

    def start(game, **options):
        tables.append(Table(browser, tmp_path / f"{len(tables)}.db", game, **options))
        return tables[-1]

    yield start
    for table in tables:
        table.pages.close()
        table.server.close()
    assert [error for table in tables for error in table.errors] == []


def prompt(page):
    return page.get_by_role("status")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def held(page, card):
    return page.locator(f"#holding [data-card='{card}']")


def places(page):
    """Where on the screen each card of the holding lies."""
    return page.locator("#holding button").evaluate_all(
        "(cards) => cards.map((c) => [c.dataset.card, c.getBoundingClientRect().toJSON()])"
    )


def overflowing(page):
    """The texts that do not fit their boxes, and those whose boxes lie over another."""
    overlapping = page.locator(
        "header, #table > div, #prompt, #alert, #advice, button:visible"
    ).evaluate_all(
        """(boxes) => boxes.filter((box) => boxes.some((other) => {
          const [a, b] = [box, other].map((each) => each.getBoundingClientRect());
          return box !== other && a.left < b.right && b.left < a.right
            && a.top < b.bottom && b.top < a.bottom;
        })).map((box) => box.textContent)"""
    )
    return overlapping + page.evaluate(
        """() => [...document.querySelectorAll(
            "html, header, #contract, #table > div, #table b, #table small, #prompt, button")]
          .filter((box) => box.scrollWidth > box.clientWidth
            || box.matches("#table > div, #prompt, button") && box.scrollHeight > box.clientHeight)
          .map((box) => box.textContent)"""
    )


@pytest.mark.parametrize("size", [SIDEWAYS, SMALL_PHONE], ids=str)
def test_one_person_plays_a_whole_kitty_hand_against_computers(table_with, size):
    rules = HouseRules.preset("six-card-kitty").replace(win_at=21, lose_at=-21)
    table = table_with(Game.start(NORTHS_HAND, rules=rules), play_out=True)
    page = table.open("north", size)
    assert overflowing(page) == []
    button(page, "Seat computers").tap()
    button(page, "7 Uptown").tap()
    button(page, "7 Uptown in Spades").tap()
    expect(page.locator("#holding button")).to_have_count(18)
    for card in ["2H", "3H", "2D", "5D", "AC", "AD"]:
        held(page, card).tap()
    assert overflowing(page) == []
    button(page, "Discard").tap()
    expect(prompt(page)).to_have_text("Your turn to play.")
    laid_out = places(page)

    # The hand stays open while North has a heart that East can beat.
    for card in ["BJ", "LJ", "AS", "4H"]:
        assert (places(page), overflowing(page)) == (laid_out, [])
        for part in (held(page, card), page.locator("#contract"), page.locator("#table")):
            expect(part).to_be_in_viewport(ratio=1)
        held(page, card).tap()
        expect(held(page, card)).to_be_hidden()
    taps = 4
    while table.game.to_act is not None:
        card = table.game.legal_actions()[-1]
        held(page, card).tap()
        expect(held(page, card)).to_be_hidden()
        taps += 1

    hand = table.game.hand
    assert (len(hand.books), " ".join(map(str, hand.discards))) == (12, "2H 3H 2D 5D AC AD")
    assert taps < 12, "North's last trumps were played out."
    expect(page.locator("#result")).to_contain_text("the rest go to North-South whatever anyone")
    expect(page.locator("#result")).to_contain_text("North-South bid 7 Uptown and took")
    expect(page.locator("#result")).to_contain_text("7 Uptown needs 13 books.")
    expect(page.locator("#our-books small").first).to_have_text(str(hand.result.bidder_books))
    expect(page.locator("#our-score")).to_contain_text(f"score {hand.result.bidder_points}")
    assert overflowing(page) == []
    button(page, "Next hand").tap()
    expect(prompt(page)).to_have_text("Your turn to bid or pass.")
    expect(page.locator("#holding button:visible")).to_have_count(12)
    assert overflowing(page) == []


def test_discarding_counts_down_moves_nothing_outlasts_a_reload_and_a_seventh_tap_leads_nothing(
    table_with,
):
    table = table_with(won_by_east("4 Uptown", WITH_KITTY, FIFTY_FOUR, Game.start).apply("Spades"))
    page = table.open("east")
    laid_out = places(page)
    for left, card in zip(range(6, 0, -1), ["2S", "2H", "2D", "2C", "3H", "4H"], strict=True):
        expect(prompt(page)).to_have_text(f"Choose 6 to discard: {left} left.")
        held(page, card).tap()
        assert places(page) == laid_out
    page.reload()
    held(page, "AH").tap()
    expect(page.get_by_role("alert")).to_contain_text("You have chosen 6.")
    assert (places(page), table.game.hand.discards) == (laid_out, ())
    held(page, "2S").tap()
    held(page, "5H").tap()
    button(page, "Discard").dblclick()
    expect(prompt(page)).to_have_text("Your turn to play.")
    hand = table.game.hand
    assert (" ".join(map(str, hand.discards)), hand.book.cards) == ("2H 2D 2C 3H 4H 5H", ())


def test_the_discards_leave_the_holding_even_if_the_hand_is_then_played_out(table_with):
    game = won_by_east("4 Uptown", WITH_KITTY, FIFTY_FOUR, Game.start).apply("Hearts")
    page = table_with(game, play_out=True).open("east", pauses=True)
    for card in ["2S", "2D", "2C", "2H", "3H", "4H"]:
        held(page, card).tap()
    button(page, "Discard").tap()
    expect(prompt(page)).to_contain_text("the rest go to East-West")
    shown = page.locator("#holding button:visible").evaluate_all("(c) => c.map((b) => b.ariaLabel)")
    assert "big joker" in map(str.lower, shown)
    assert "2 of spades" not in shown


def test_a_move_whose_answer_is_slow_does_not_hold_up_the_next(table_with):
    table = table_with(after(won_by_east("1 Uptown", MIXED, start=Game.start), "Spades"))
    page = table.open("east")
    page.evaluate(
        """() => { const real = fetch; window.fetch = (link, options) =>
          real(link, options).then((answer) => options.body ? new Promise(() => {}) : answer); }"""
    )
    held(page, "AD").tap()
    button(page, "Seat computers").tap()
    expect(prompt(page)).to_have_text("Your turn to play.")


def test_a_tap_on_a_card_during_the_bidding_is_no_bid(table_with):
    table = table_with(Game.start(MIXED, dealer="West"))
    page = table.open("north")
    held(page, "3D").tap()  # As text, that is also 3 Downtown.
    button(page, "1 Uptown").tap()
    expect(prompt(page)).to_contain_text("East")
    assert str(table.game.hand.auction.high_bid) == "1 Uptown"


def test_a_finished_book_says_who_led_who_won_and_why(table_with):
    game = after(won_by_east("1 Downtown", MIXED, start=Game.start), "Spades", "KH", "2H", "9H")
    page = table_with(game).open("north")
    held(page, "AS").tap()
    expect(page.get_by_role("alert")).to_contain_text("you must follow suit")
    held(page, "5H").tap()
    expect(page.locator("[data-seat=east]")).to_contain_text("led")
    expect(page.locator("[data-seat=south]")).to_contain_text("won")
    expect(page.locator("#last-book")).to_contain_text("East led")
    expect(page.locator("#last-book")).to_contain_text(
        re.compile("South takes the book with the two of hearts: .* low cards win Downtown")
    )
    expect(page.get_by_role("alert")).to_be_hidden()


def contrast(card):
    """The ratio of a card's ink to its paper, as WCAG works it out."""
    *colours, opacity = card.evaluate(
        "(c) => ['color', 'backgroundColor', 'opacity'].map((key) => getComputedStyle(c)[key])"
    )
    assert opacity == "1"
    ink, paper = (
        sum(
            weight * (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4)
            for weight, level in zip(
                (0.2126, 0.7152, 0.0722), re.findall(r"\d+", each), strict=True
            )
            for part in [int(level) / 255]
        )
        for each in colours
    )
    return (paper + 0.05) / (ink + 0.05)


@pytest.mark.parametrize("size", [SMALL_PHONE, SIDEWAYS], ids=str)
def test_a_refusal_and_a_hint_hide_nothing_and_name_cards_as_they_read(table_with, size):
    game = after(won_by_east("3 Uptown", MIXED, start=Game.start), "Spades", "AD")
    page = table_with(game).open("south", size)
    expect(page.locator("#our-books")).to_contain_text("needs 5 more")
    expect(page.locator("#their-books")).to_contain_text("needs 9 more")
    expect(held(page, "2H")).to_have_class(re.compile("dim"))
    assert contrast(held(page, "2H")) >= 4.5
    laid_out = places(page)
    held(page, "2H").tap()
    expect(page.get_by_role("alert")).to_contain_text("Play 10♦, 9♦ or 8♦.")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    button(page, "Hint").tap()
    expect(page.locator("#advice")).to_contain_text(re.compile("Try (10|9|8)♦"))
    assert (places(page), overflowing(page)) == (laid_out, [])
    held(page, "8D").tap()
    expect(page.locator("#advice")).to_be_hidden()


def test_a_settled_hand_is_not_played_out_at_an_ordinary_table(table_with):
    table = table_with(won_by_east("4 Uptown", start=Game.start).apply("Hearts"))
    page = table.open("east")
    with page.expect_response(lambda response: response.request.method == "POST") as sent:
        held(page, "AH").tap()
    assert (sent.value.request.post_data_json["play_out"], table.game.hand.books) == (False, ())


def test_a_computers_seat_is_taken_only_when_asked_for_and_can_be_handed_back(table_with):
    table = table_with(Game.start(MIXED, dealer="West"))
    table.store.replace(0, table.game, Seat.EAST)
    east = table.open("east")
    expect(prompt(east)).to_have_text("A computer has this seat.")
    expect(east.locator("#holding")).to_be_hidden()
    assert table.store.sitters()[Seat.EAST] == "computer"
    button(east, "Take this seat").tap()
    expect(east.locator("#holding")).to_be_visible()
    button(table.open("north"), "Pass").tap()
    expect(prompt(east)).to_have_text("Your turn to bid or pass.")
    button(east, "Hand my seat to a computer").tap()
    expect(prompt(east)).to_have_text("A computer has this seat.")
    assert table.game.to_act is Seat.SOUTH


def test_a_seat_that_asks_for_the_next_hand_just_after_another_sees_it_too(table_with):
    table = table_with(after(Game.start(), *[PASS] * 4))
    page = table.open("north")

    def overtake(route):
        table.store.replace(0, table.game.next_hand())
        route.continue_()

    page.route("**/next-hand", overtake)
    button(page, "Next hand").tap()
    expect(page.locator("#holding button:visible")).to_have_count(13)
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_card_tapped_while_earlier_moves_are_shown_is_played_after_them(table_with):
    table = table_with(after(won_by_east("1 Uptown", MIXED, start=Game.start), "Spades"))
    page = table.open("north", pauses=True)
    table.store.replace(0, after(table.game, "KH", "2H", "7H"))
    page.evaluate(
        """() => new Promise((done) => new MutationObserver((_, watching) => {
          watching.disconnect();
          done(document.querySelector("#holding [data-card='5H']").click());
        }).observe(document.getElementById("prompt"), { childList: true }))"""
    )
    expect(page.locator("[data-seat=east]")).to_contain_text("won")
    assert str(table.game.hand.books[0].cards[-1]) == "5H"


def test_the_computers_moves_are_shown_one_at_a_time(table_with):
    page = table_with(Game.start(MIXED)).open("north", pauses=True)
    prompt(page).evaluate(
        """(line) => new MutationObserver(() => (window.said ??= []).push(line.textContent))
          .observe(line, { childList: true })"""
    )
    button(page, "Seat computers").tap()
    expect(prompt(page)).to_have_text("Your turn to bid or pass.")
    assert [line.split()[0] for line in page.evaluate("said")] == ["East", "South", "West", "Your"]


@pytest.mark.parametrize(("win_at", "moving_on"), [(21, "Next hand"), (5, "New game")])
def test_a_result_stays_readable_when_another_seat_moves_on(table_with, win_at, moving_on):
    game = won_by_east("4 Uptown", rules=HouseRules(win_at=win_at), start=Game.start)
    table = table_with(played_out(game.apply("Hearts")))
    north, east = table.open("north"), table.open("east")
    button(east, moving_on).tap()
    expect(prompt(north)).to_have_text("The next hand has been dealt.")
    expect(north.locator("#result")).to_contain_text("The bidders took 13, so they made it.")
    button(north, moving_on).tap()
    for page in (north, east):
        expect(page.locator("#holding button:visible")).to_have_count(13)
        page.reload()
        expect(page.locator("#last-result")).to_be_visible()
        expect(page.locator("#last-result")).to_contain_text("East played 4 Uptown in Hearts.")
    assert table.store.load()[0] == 1


def test_four_passes_and_a_cut_off_link_are_told_in_words(table_with):
    table = table_with(after(Game.start(), *[PASS] * 4))
    page = table.open("north")
    expect(prompt(page)).to_contain_text("Everyone passed, so the hand is thrown in")
    assert overflowing(page) == []
    page.goto(table.links["north"][:-5])
    expect(page.get_by_role("heading")).to_have_text("No seat has this link")


def test_a_server_that_is_down_is_seen_to_be_wherever_the_page_is_scrolled(table_with):
    table = table_with(Game.start(MIXED))
    page = table.open("east")
    button(page, "7 No Trump").scroll_into_view_if_needed()
    assert page.evaluate("scrollY") > 0
    table.server.close()
    expect(page.get_by_role("alert")).to_contain_text("The server is not answering.")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    table.server.enter_context(served(table.store, urlsplit(table.links["east"]).port))
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_server_that_hangs_is_seen_to(table_with, monkeypatch):
    table = table_with(Game.start(MIXED))
    page, awake, load = table.open("east"), threading.Event(), table.store.load
    monkeypatch.setattr(table.store, "load", lambda: awake.wait(60) and load())
    try:
        expect(page.get_by_role("alert")).to_contain_text("The server is not answering.")
    finally:
        awake.set()
    expect(page.get_by_role("alert")).to_be_hidden()


def test_the_longest_labels_fit_a_small_phone(table_with):
    rules = FIFTY_FOUR.replace(winner_declares="any-kind", downtown_aces="bidder-chooses")
    game = after(Game.start(WITH_KITTY, rules=rules), "4 down", "5 down", "6 down", "7 no")
    page = table_with(game).open("north")
    assert overflowing(page) == []
    button(page, "7 Downtown in Diamonds, aces bad").tap()
    expect(prompt(page)).to_contain_text("discard")
    assert overflowing(page) == []


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"win_at": 21, "lose_at": -21}, "East-West bid 7 Downtown and took 0 books: set."),
        ({"boston_wins": True}, "North-South won the game."),
    ],
)
def test_the_longest_results_fit_a_small_phone(table_with, keywords, words):
    game = won_by_east("7 Downtown", rules=HouseRules(**keywords), start=Game.start)
    page = table_with(played_out(game.apply("Diamonds"))).open("north")
    expect(prompt(page)).to_have_text(words)
    assert overflowing(page) == []


def test_by_keyboard_the_next_move_is_always_one_tab_away(table_with):
    table = table_with(Game.start(MIXED, dealer="West"))
    page = table.open("north")
    button(page, "7 No Trump").press("Enter")
    for words in ["Nobody has opened", "name the contract", *["Your turn to play"] * 3]:
        expect(prompt(page)).to_contain_text(words)
        expect(prompt(page)).to_be_focused()
        page.keyboard.press("Tab")
        with page.expect_response(lambda response: response.request.method == "POST") as sent:
            page.keyboard.press("Enter")
        assert sent.value.ok
        expect(prompt(page)).to_be_focused()
    assert len(table.game.hand.holding("North")) == 10
