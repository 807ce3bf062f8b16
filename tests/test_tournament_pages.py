"""A tournament's pages, in a real browser and on paper."""

import re

import pytest

from bidwhist.tournament import Tournament, seats_page, standings_page

AWKWARD = ["<script>document.title = 'run'</script>", "W" * 100, "Smith & <b>Jones</b>"]


@pytest.fixture
def show(browser):
    with browser.new_context(viewport={"width": 680, "height": 900}) as paper:

        def opened(page):
            tab = paper.new_page()
            tab.set_content(page.html())
            return tab

        yield opened


def sheets_of_paper(tab):
    return len(re.findall(rb"/Type /Page\b", tab.pdf(format="Letter")))


def test_names_stay_text_and_fit_the_paper(show):
    day = Tournament([*AWKWARD, "Aces"], movement="knockout", title="<i>Spring</i>")
    for page in (seats_page(day), standings_page(day)):
        tab = show(page)
        assert tab.title().startswith("<i>Spring</i>: ")
        assert all(name in tab.inner_text("body") for name in AWKWARD)
        assert tab.evaluate("document.documentElement.scrollWidth") <= 680


def test_a_day_of_23_teams_prints_each_list_on_one_sheet(show):
    day = Tournament([f"Team {n}" for n in range(1, 24)], movement="stay-and-move")
    assert sheets_of_paper(show(seats_page(day))) == 2
    assert sheets_of_paper(show(standings_page(day))) == 1


def test_a_bracket_shows_each_game_between_the_two_that_lead_to_it(show):
    day = Tournament([*"ABCD"], movement="knockout", third_place=True)
    tab = show(seats_page(day.report(1, 1, winner="D").report(1, 2, winner="B")))
    boxes = {
        "".join(box.inner_text().split()): box.locator("div").first.bounding_box()
        for box in tab.locator(".bracket td[rowspan]").all()
    }
    assert sorted(boxes) == ["AD", "BC", "DB", "ThirdplaceAC"]
    assert boxes["AD"]["y"] < boxes["DB"]["y"] < boxes["BC"]["y"]
    assert boxes["AD"]["x"] < boxes["DB"]["x"]
    assert sheets_of_paper(tab) == 3
