"""The keyboard, a screen reader and forced colours."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, answer, button, cell, settle, slider

IN_A_SHEET = "Boolean(document.activeElement.closest('.sheet'))"


@pytest.mark.parametrize(
    ("link", "role", "name", "key"),
    [
        ("/odds", "button", "By crowd size", "Enter"),
        ("/odds", "slider", "Balls", "ArrowLeft"),
        ("/odds", "combobox", "Game", "End"),
        ("/odds", "link", "Fewest marks", "Enter"),
        ("/plan", "link", "2. Make cards", "Enter"),
        ("/cards", "slider", "Columns", "ArrowLeft"),
        ("/grid", "switch", "Diagonals", "Space"),
        ("/grid?view=duel", "button", "Row 2, column 2", "Space"),
    ],
)
def test_the_focus_stays_on_its_control(show, link, role, name, key):
    page = show(link)
    control, before = page.get_by_role(role, name=name), page.url
    control.press(key)
    expect(page).not_to_have_url(before)
    settle(page)
    expect(control).to_be_focused()


def test_the_focus_goes_to_the_answer_when_its_control_has_gone(show):
    page = show("/deal?view=pick")
    button(page, "3").press("Enter")
    expect(answer(page)).to_contain_text("Card 3")
    expect(answer(page)).to_be_focused()


@pytest.mark.parametrize("name", ["More", "Share"])
def test_an_open_sheet_holds_the_focus_and_gives_it_back(show, name):
    page = show("/odds")
    button(page, name).press("Enter")
    settle(page)
    for key in ["Tab"] * 9 + ["Shift+Tab"] * 9:
        assert page.evaluate(IN_A_SHEET)
        page.keyboard.press(key)
    page.keyboard.press("Escape")
    expect(button(page, name)).to_be_focused()


@pytest.mark.parametrize(
    ("link", "rows", "cells"),
    [
        ("/deal?seed=1&card=1", 6, 25),
        ("/deal?seed=1&game=uk90&card=1", 3, 27),
        ("/cards", 3, 27),
        ("/grid?view=play&size=4", 4, 16),
    ],
)
def test_a_card_reads_as_a_grid(show, link, rows, cells):
    grid = show(link).locator(".picture").get_by_role("grid")
    expect(grid.get_by_role("row")).to_have_count(rows)
    expect(grid.get_by_role("gridcell")).to_have_count(cells)


def test_arrows_go_through_a_card_and_past_its_free_cell(show):
    page = show("/deal?seed=1&card=1", PHONE)
    spots = page.locator(".spot")
    spots.first.focus()
    for key in "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Space":
        page.keyboard.press(key)
    expect(spots.nth(12)).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".spot[tabindex='0']")).to_have_count(1)


@pytest.mark.parametrize(
    ("link", "name", "shown"),
    [("/classroom?view=class&seed=1", "Next call", ".said"), ("/classroom", "Step", ".ball")],
)
def test_each_call_is_announced(show, link, name, shown):
    page = show(link)
    status, said = page.get_by_role("status").element_handle(), set()
    assert status.text_content() == ""
    for _ in range(3):
        button(page, name).click()
        assert status.text_content() == page.locator(shown).text_content()
        said.add(status.text_content())
    assert len(said) == 3


@pytest.mark.parametrize("link", ["/deal?seed=1&card=1", "/grid?view=play"])
def test_marks_show_in_forced_colours(show, link):
    page = show(link)
    page.emulate_media(forced_colors="active")
    first = cell(page, 1, 1) if "grid" in link else page.locator(".spot").first
    x, y = (first.bounding_box()[axis] + 15 for axis in "xy")
    corner = {"x": x, "y": y, "width": 2, "height": 2}
    before = page.screenshot(clip=corner)
    first.click()
    settle(page)
    assert page.screenshot(clip=corner) != before


def test_a_chart_shows_in_forced_colours(show):
    page = show("/odds")
    page.emulate_media(forced_colors="active")
    assert len(Image.open(BytesIO(page.locator(".picture").screenshot())).getcolors(10**6)) > 100


def test_a_hint_is_read_with_its_slider(show):
    prizes = slider(show("/plan?prizes=8&players=3"), "Prizes")
    expect(prizes).to_have_accessible_description("3, as there are only 3 cards")
