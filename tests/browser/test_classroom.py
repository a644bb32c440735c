"""Lessons and games on a projector."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from bingo import BALL30, US75, Lines, simulate
from bingo.ui.pages.classroom.lessons import LESSONS
from tests.browser.conftest import (
    LAPTOP,
    OVERFLOW,
    PHONE,
    answer,
    button,
    cell,
    copied,
    link_of,
    move_to,
    settle,
)

ITEMS = [
    *("2**3 | 8", "<img src=x onerror=alert(1)>", "مرحبا بالعالم", "W" * 40, "Ёлка"),
    *("I Still Haven’t Found What I’m Looking For", "Mamma Mia, here I go again " * 4),
    *(f"song {n}" for n in range(17)),
]
SONGS = "game=list&seed=1&" + urlencode({"words": "\n".join(ITEMS)})
SPILLING = """() => [...document.querySelectorAll(".spot, .said, .panel.table, .called")]
  .filter((e) => e.scrollHeight > e.clientHeight + 3 || e.scrollWidth > e.clientWidth + 1)
  .map((e) => e.textContent)"""
PLACES = """() => [".picture", ".headline", ".actions", ".foot"].map((name) =>
  JSON.stringify(document.querySelector(name).getBoundingClientRect()))"""


def test_a_verdict_on_a_card_is_never_tagged_as_an_estimate(show):
    page = show("/classroom?view=class&game=uk90&seed=1&call=3&claim=2&reveal=1")
    expect(page.locator(".headline")).to_have_text("Card 2: not yet")
    expect(button(page, "Estimate")).to_have_count(0)
    button(page, "Back to the calls").click()
    button(page, "Estimate").click()
    expect(answer(page)).to_contain_text("The standard error is at most")


def test_a_clicker_drives_a_lesson_whatever_was_clicked_last(show):
    page = show("/classroom?lesson=count")
    button(page, "Projector").click()
    for _ in range(5):
        page.keyboard.press("Space")
    expect(answer(page)).to_contain_text("On call 4")
    page.keyboard.press("ArrowRight")
    expect(answer(page)).to_contain_text("whole world")
    page.keyboard.press("ArrowLeft")
    expect(answer(page)).to_contain_text("Your card holds 1 and 2")
    assert link_of(page)["projector"] == "1"


def test_a_clicker_goes_into_the_class_game_and_out_when_it_is_over(show):
    page = show("/classroom?game=ball30&players=2&projector=1")
    for _ in range(1 + simulate(BALL30, Lines(), cards=2, games=1, seed=1).calls[0]):
        page.keyboard.press("PageDown")
    button(page, "Show the code for phones").click()
    button(page, "Copy link").click()
    assert copied(page) == page.get_by_role("link", name="QR code").get_attribute("href")
    for presses, words in (30, "30 calls so far"), (1, "No games yet"):
        for _ in range(presses):
            page.keyboard.press("PageDown")
        expect(answer(page)).to_contain_text(words)


def test_nothing_jumps_while_a_game_is_watched(show):
    page = show("/classroom?projector=1&reveal=1&players=1000")
    places = page.evaluate(PLACES)
    for _ in range(simulate(US75, Lines(), cards=1000, games=1, seed=1).calls[0]):
        page.keyboard.press("Space")
        settle(page)
        assert page.evaluate(PLACES) == places
    expect(answer(page)).to_contain_text("bingo on call")


@pytest.mark.parametrize("size", [LAPTOP, (1920, 1080)])
def test_everything_fits_a_projector(show, size):
    page = show("/classroom", size)
    lessons = [
        f"lesson={id}&games=100&votes=10.10.10&try={end}&reveal={shown}"
        for id, lesson in LESSONS.items()
        for end in (lesson.slider.least, lesson.slider.most)
        for shown in "01"
    ]
    lessons += ["lesson=marks&reveal=1&upto=2&votes=9.9.9", "lesson=cards&upto=3&try=5"]
    games = ["at=9&reveal=1", "view=many&games=100&reveal=1", "game=uk90&at=9&reveal=1"]
    games += ["view=many&games=10000&players=5&reveal=1&event=a&seed=1&results=17.22.22"]
    games += [f"view=class&call=20&reveal=1&{x}" for x in ("", "game=uk90", "claim=0", SONGS)]
    for query in lessons + games:
        move_to(page, f"/classroom?projector=1&{query}")
        assert (page.evaluate(OVERFLOW), page.evaluate(SPILLING)) == ([0, 0], []), query


def test_a_duel_is_played_by_taps(show):
    page = show("/grid?view=duel&size=3&seed=1", PHONE, touch=True)
    for place in range(9):
        if page.locator(".board").count() == 1:
            cell(page, 1 + place // 3, 1 + place % 3).tap()
            settle(page)
    expect(answer(page)).to_contain_text("The fewest possible is 6")
    expect(answer(show(page.url))).to_have_text(answer(page).text_content())
