"""The landmark, the link that skips to it, and the figures behind each chart."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import settle

ROWS = "(table) => [...table.rows].map((row) => [...row.cells].map((cell) => cell.textContent))"


def figures(page):
    return page.get_by_role("table", name="The chart’s figures")


def test_the_skip_link_passes_the_menu_to_the_one_main_landmark(visit):
    page = visit("/grid")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to main content")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("main")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator(".lab main :focus")).to_have_count(1)
    assert page.url.endswith("/grid")
    page.get_by_role("link", name="Card count").click()
    settle(page)
    expect(page.get_by_role("main")).to_have_count(1)
    expect(page.get_by_role("main").get_by_role("navigation", name="Pages")).to_have_count(0)


@pytest.mark.parametrize(
    ("link", "row"),
    [
        ("/odds", ["23", "87.7%", "4.37%", "5.91% end on this call"]),
        ("/odds?view=crowd", ["10,000", "8.7 calls", "8.44", "6 to 12"]),
        ("/grid", ["12", "25"]),
        ("/classroom?lesson=independence&reveal=1&games=100", ["10", "45%", "55.4%", "43%"]),
    ],
    ids=["curves and bars", "a band on a log scale", "counts", "shares"],
)
def test_a_chart_has_a_table_of_its_figures(show, link, row):
    header, *rows = figures(show(link)).evaluate(ROWS)
    assert all(header)
    assert row in rows
