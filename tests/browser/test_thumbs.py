"""Controls that a thumb can trust: typing counts by itself, and nothing moves under a finger."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import (
    LAPTOP,
    PHONE,
    along,
    answer,
    box,
    button,
    cell,
    entries,
    link_of,
    settle,
    slider,
)

SMALL = 360, 640
PLACES = """(selector) => [...document.querySelectorAll(selector)].map((element) => {
  const { x, y, width } = element.getBoundingClientRect();
  return [x, y, width].map(Math.round);
})"""


def test_a_typed_number_counts_without_enter_and_is_one_step_of_back(show):
    page = show("/odds")
    box(page, "Players").click()
    for keys, players in ("1", "1"), ("2", "12"), ("00", "1200"):
        page.keyboard.type(keys)
        page.wait_for_url(f"**players={players}")
        settle(page)
        expect(box(page, "Players")).to_have_value(players)
    page.keyboard.press("Tab")
    expect(box(page, "Players")).to_have_value("1,200")
    assert entries(page) == ["/odds", "/odds?players=1200"]


def test_a_box_is_not_rewritten_on_the_way_through_impossible_values(show):
    page = show("/odds?balls=80")
    box(page, "Balls").click()
    page.keyboard.type("1")
    expect(page.locator("#hint-balls")).to_have_text("25, as this card needs 25")
    page.keyboard.type(",5")
    expect(page.get_by_role("alert")).to_contain_text("The comma")
    assert (link_of(page), box(page, "Balls").input_value()) == ({"balls": "80"}, "1,5")
    for key in "Backspace", "Backspace", "0", "0":
        page.keyboard.press(key)
    page.wait_for_url("**balls=100")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert entries(page) == ["/odds?balls=80", "/odds?balls=100"]


def test_the_tap_that_ends_typing_picks_no_call_and_the_next_one_does(show):
    page = show("/plan?view=jackpot", PHONE, touch=True)
    box(page, "Players").fill("20")
    page.touchscreen.tap(*along(page.locator(".picture"), 0.7))
    page.wait_for_url(re.compile("players=20"))
    settle(page)
    assert "limit" not in link_of(page)
    page.touchscreen.tap(*along(page.locator(".picture"), 0.5))
    expect(page.locator("#hint-limit")).to_have_text("set by you")
    button(page, "Follow the game").tap()
    expect(page.locator("#hint-limit")).to_have_text("follows the game")
    assert "limit" not in link_of(page)


@pytest.mark.parametrize("size", [LAPTOP, SMALL])
@pytest.mark.parametrize(
    ("link", "presses"),
    [
        ("/classroom?lesson=paradox&try=30", ["Play 1", "Play 10", "Reveal the answer"]),
        ("/classroom?view=many", ["Play 1", "Play 100", "Reveal the answer"]),
        ("/classroom?view=class&seed=1", ["Next call", "Any winner?", "Next call"]),
    ],
)
def test_buttons_stay_where_they_are_when_pressed(show, link, presses, size):
    page = show(link, size)
    for name in presses:
        button(page, name).scroll_into_view_if_needed()
        before = page.evaluate(PLACES, "main button:not(.picture *)")
        button(page, name).click()
        settle(page)
        assert page.evaluate(PLACES, "main button:not(.picture *)") == before, name


@pytest.mark.parametrize("size", [LAPTOP, SMALL])
@pytest.mark.parametrize(
    ("link", "name", "share"),
    [
        ("/plan?view=jackpot", "Calls added a night", 0.8),
        ("/plan?view=jackpot", "Pays within calls", 0.02),
        ("/plan?prizes=8&game=ball30", "Players", 0.02),
        ("/grid?free=1&lines=9", "Size", 0.02),
        ("/", "Players", 0.9),
    ],
)
def test_sliders_stay_where_they_are_in_a_drag_and_after_it(show, link, name, share, size):
    page = show(link, size)
    before, said = page.evaluate(PLACES, ".range"), answer(page).text_content()
    page.mouse.move(*along(slider(page, name), share))
    page.mouse.down()
    expect(answer(page)).not_to_have_text(said)
    assert page.evaluate(PLACES, ".range") == before
    page.mouse.up()
    settle(page)
    assert page.evaluate(PLACES, ".range") == before


@pytest.mark.parametrize("size", [LAPTOP, SMALL])
@pytest.mark.parametrize(
    "link", ["/grid?view=play&lines=1", "/grid?view=duel&seed=1", "/chance?view=now&call=3"]
)
def test_a_board_stays_where_it_is_when_tapped(show, link, size):
    page = show(link, size)
    before = page.evaluate(PLACES, ".picture [role=grid]")
    for column in range(1, 6):
        cell(page, 1, column).click()
        settle(page)
        assert page.evaluate(PLACES, ".picture [role=grid]") == before, column


def test_a_sheets_choices_stay_where_they_are_on_a_phone(show):
    page = show("/odds", PHONE)
    page.get_by_role("button", name="To win").click()
    before = page.evaluate(PLACES, ".gallery button")
    for name in "Full card", "Your own":
        button(page, name).click()
        settle(page)
        assert page.evaluate(PLACES, ".gallery button") == before


@pytest.mark.parametrize("link", ["/odds", "/plan?view=night"])
def test_the_way_to_win_can_be_read_on_a_small_phone(show, link):
    parts = show(link, SMALL).locator(".settings > .holder > .button *")
    assert parts.count() > 0
    assert not any(parts.evaluate_all("(all) => all.map((e) => e.scrollWidth > e.clientWidth + 1)"))
