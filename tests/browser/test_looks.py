"""One screen, in light and dark, that everyone can use."""

from itertools import pairwise

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.conftest import LAPTOP, PHONE, button, settle

ONE_SCREEN = [
    "/odds",
    "/odds?game=any&players=junk&pin_players=5&textbook=1",
    "/odds?view=crowd&pin_game=ball30",
    "/plan?game=list&prizes=8&stages=1",
    "/plan?view=solve&aim=chance",
    "/plan?view=jackpot&pattern=full",
    "/plan?view=night&game=uk90",
    f"/plan?view=night&programme={'-'.join(['line,full'] * 40)}",
    "/plan?view=jackpot&pattern=full&rise=1",
    "/chance",
    "/chance?view=now&marks=a1b2",
    "/odds?view=winners",
    "/cards",
    "/cards?game=any&balls=200&numbers=150&count=printed",
    "/grid",
    "/grid?view=duel&size=7&calls=1",
    "/deal",
    "/deal?view=pick",
    "/deal?game=uk90&strips=1&each=6&player=2&marks=1.2.3.4.5",
    "/classroom?view=class&call=40&claim=0",
    "/classroom?view=class&call=9",
    "/grid?view=play&reveal=1&size=10&marks=a1",
]
OTHERS = ["/", "/classroom?reveal=1&at=12", "/classroom?lesson=count&reveal=1&balls=5"]
OVERFLOW = """() => {
  const main = document.querySelector("[data-testid=stMain]");
  return [main.scrollWidth - innerWidth, main.scrollHeight - innerHeight];
}"""
STROKES = """() => [...document.querySelector(".board").querySelectorAll("line")].map((line) =>
  ({kind: line.getAttribute("class"), x: line.x1.baseVal.value, y: line.y1.baseVal.value,
    width: Number(line.getAttribute("stroke-width"))}))"""


def serious_faults(page):
    found = Axe().run(page, context={"include": [[".lab"]]}).response["violations"]
    return [
        (v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize(("size", "theme"), [(PHONE, "dark"), (LAPTOP, "light")])
@pytest.mark.parametrize("link", ONE_SCREEN + OTHERS)
def test_accessible_and_on_one_screen(visit, link, size, theme):
    page = visit(link, size, theme=theme)
    across, down = page.evaluate(OVERFLOW)
    assert across <= 0
    assert down <= 0 or link in OTHERS
    assert page.locator(".picture").bounding_box()["height"] > 120
    if button(page, "Why?").count():
        button(page, "Why?").click()
        settle(page)
        assert page.locator(".sheet").evaluate("e => e.scrollWidth <= e.clientWidth")
    assert serious_faults(page) == []


@pytest.mark.parametrize("size", [(320, 568), (750, 340)])
@pytest.mark.parametrize("path", ["odds", "chance", "cards", "classroom"])
def test_a_small_or_turned_phone_shows_the_picture_with_a_slider(visit, path, size):
    page = visit(f"/{path}", size)
    assert page.evaluate(OVERFLOW)[0] <= 0
    assert page.locator(".picture").bounding_box()["height"] > 110
    assert page.locator(".picture").bounding_box()["y"] < size[1] - 110
    assert page.get_by_role("slider").first.bounding_box()["y"] < size[1]


@pytest.mark.parametrize("opener", ["To win", "More", "Share"])
def test_sheets_are_accessible(visit, opener):
    page = visit("/odds?game=custom&pattern=drawn&shapes=a1-b2", PHONE)
    page.get_by_role("button", name=opener).click()
    settle(page)
    assert serious_faults(page) == []


@pytest.mark.parametrize("size", [LAPTOP, (1920, 1080)])
@pytest.mark.parametrize("path", ["odds", "plan", "chance", "cards", "grid"])
def test_a_projector_is_filled_and_keeps_the_first_slider(visit, path, size):
    page = visit(f"/{path}?projector=1", size)
    assert page.evaluate(OVERFLOW) == [0, 0]
    assert page.get_by_role("slider").count() == 1
    picture = page.locator(".picture").bounding_box()
    assert picture["width"] > 0.7 * size[0]
    assert picture["height"] > 0.42 * size[1]


@pytest.mark.parametrize(
    ("query", "lines"),
    [
        ("size=1000&lines=3", 3),
        ("size=1000&lines=1&diagonals=0", 1),
        ("size=1000&lines=40", 40),
        ("size=50", 50),
        ("size=25", 25),
    ],
)
def test_every_chosen_line_stands_apart_even_on_a_phone(visit, query, lines):
    strokes = visit(f"/grid?{query}", PHONE).evaluate(STROKES)
    assert len(strokes) == lines
    for kind, axis in ("row", "y"), ("column", "x"):
        some = sorted((s for s in strokes if s["kind"] == kind), key=lambda s: s[axis])
        for one, other in pairwise(some):
            assert other[axis] - one[axis] - one["width"] > 1
    assert all(stroke["width"] > 1 for stroke in strokes)


@pytest.mark.parametrize("size", [5, 999])
def test_no_line_hides_the_star(visit, size):
    board = visit(f"/grid?size={size}&free=1").locator(".picture .board").first
    assert board.locator("line, .star").last.text_content() == "★"
