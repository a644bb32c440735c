"""A host's list, its paper, and a player's phone."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, answer, button, link_of, printed, settle
from tests.browser.test_classroom import ITEMS, SONGS, SPILLING

PRINTED_TEXT = """() => {
  const cells = [...document.querySelectorAll(".leaves .squares > *")];
  const range = new Range();
  const spills = (cell) => {
    range.selectNodeContents(cell);
    const [text, room] = [range.getBoundingClientRect(), cell.getBoundingClientRect()];
    return text.width > room.width + 1 || cell.scrollHeight > room.height + 4;
  };
  const sizes = cells.map((cell) => parseFloat(getComputedStyle(cell).fontSize) * 0.75);
  return [Math.min(...sizes), cells.filter(spills).map((cell) => cell.textContent)];
}"""


def test_a_list_fits_its_cells_and_stays_text(show):
    page = show(f"/deal?{SONGS}&view=pick", PHONE, touch=True)
    button(page, "7").tap()
    expect(button(page, ITEMS[1])).to_be_visible()
    assert (page.evaluate(SPILLING), page.locator(".picture img").count()) == ([], 0)


def test_a_phrase_with_no_spaces_wraps_and_stays_readable(show):
    phrase = "東京特許許可局の長い名前です"
    words = urlencode({"words": "\n".join([phrase, *"abcdefgh"])})
    page = show(f"/deal?game=list&rows=3&columns=3&free=0&seed=1&player=1&{words}", PHONE)
    size = page.get_by_text(phrase).evaluate("cell => parseFloat(getComputedStyle(cell).fontSize)")
    assert size > 15
    assert page.evaluate(SPILLING) == []


def test_a_new_deal_is_in_the_address_and_back_leaves_it(visit):
    page = visit("/plan?players=12")
    page.get_by_role("link", name="Make cards").click()
    expect(answer(page)).to_contain_text("12 cards")
    expect(page.locator(".preview")).to_contain_text(f"Deal {link_of(page)['seed']}")
    page.go_back()
    expect(answer(page)).to_contain_text("First bingo")


@pytest.mark.parametrize(
    ("query", "cards", "to_a_sheet"),
    [
        ("players=14", 14, 6),
        ("game=uk90&strips=1&each=6&players=5", 30, 12),
        (f"{SONGS}&players=3&per_page=1", 3, 1),
    ],
    ids=["cards", "strips", "words"],
)
def test_every_card_is_printed_whole_and_then_the_callers_sheet(show, query, cards, to_a_sheet):
    page = show(f"/deal?title=Year+8&{query}", theme="dark")
    for paper in "A4", "Letter":
        *sheets, ticks = printed(page, paper)
        numbers = [sorted(map(int, re.findall(r"Card (\d+)", sheet))) for sheet in sheets]
        every = list(range(1, cards + 1))
        assert numbers == [every[i : i + to_a_sheet] for i in range(0, cards, to_a_sheet)]
        assert sum(sheet.count(f"Deal {link_of(page)['seed']}-") for sheet in sheets) == cards
        assert all("Year 8" in sheet for sheet in sheets)
        assert ("2**3 → 8" if "words" in query else "74 75") in ticks
        settle(page)
    page.set_viewport_size({"width": 718, "height": 980})
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    smallest, spilling = page.evaluate(PRINTED_TEXT)
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert (smallest > 7.99, spilling) == (True, [])
