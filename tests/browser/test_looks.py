"""One screen, in light and dark, that everyone can use."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP, OVERFLOW, PHONE, along, button, in_time, settle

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
    "/call?seed=1&draw=1&call=30",
    "/call?game=uk90&programme=line,2lines,full-full&books=1&calls=5.12.80&clock=19:35",
    "/call?game=uk90&strips=1&each=6&seed=1&draw=1&call=60&claim=player2",
    "/call?seed=1&draw=1&round=2&wins=1.line.21.7&summary=1",
    "/deal?view=phones",
    "/deal?view=pick",
    "/deal?game=uk90&strips=1&each=6&player=2&marks=1.2.3.4.5",
    "/grid?view=play&reveal=1&size=10&marks=a1",
]
OTHERS = [
    "/",
    "/articles",
    "/deal",
    "/plan?view=night&end=20:30",
    "/plan?view=solve&fit=night&start=7:30",
    "/odds?why=2",
    "/classroom?view=class&call=40&claim=0",
    "/classroom?view=class&call=9&reveal=1",
    "/grid?why=4",
    "/classroom?lesson=paradox&reveal=1",
    "/classroom?reveal=1&at=12",
    "/classroom?lesson=marks&marks=a1",
    "/classroom?lesson=cards&upto=3",
    "/classroom?lesson=count&reveal=1&balls=5",
]
SMALL_TARGETS = """() => [...document.querySelectorAll(".lab :is(a, button, input, select)")]
  .filter((e) => !e.matches(".spot") && e.checkVisibility({ visibilityProperty: true }))
  .map((e) => [e, (e.closest(".switch") ?? e).getBoundingClientRect()])
  .filter(([, { width, height }]) => Math.min(width, height) < 43.9)
  .map(([e]) => e.outerHTML.slice(0, 80))"""
AXE = in_time("""async () => {
  const grave = ({ impact }) => ["serious", "critical"].includes(impact);
  const skipped = axe._audit.rules.filter((rule) => !grave(rule));
  const rules = Object.fromEntries(skipped.map(({ id }) => [id, { enabled: false }]));
  const { violations } = await axe.run(".lab", { rules, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => [id, nodes[0].html]);
}""")
CHARTS_WITHOUT_FIGURES = """() => [...document.querySelectorAll(".panel.chart")]
  .filter((chart) => !chart.matches(":has(+ .unseen tbody td)"))
  .map((chart) => chart.ariaLabel)"""
WHY_FITS = (
    """() => [...document.querySelectorAll(".why")].every((e) => e.scrollWidth <= e.clientWidth)"""
)


def serious_faults(page):
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(AXE)


@pytest.mark.parametrize("link", ONE_SCREEN + OTHERS)
@pytest.mark.parametrize(("size", "theme"), [(PHONE, "dark"), (LAPTOP, "light")])
def test_accessible_and_on_one_screen(show, link, size, theme):
    page = show(link, size, theme=theme)
    across, down = page.evaluate(OVERFLOW)
    assert across <= 0
    assert down <= 0 or link in OTHERS
    shown = page.locator(".picture, .document").bounding_box()
    assert min(shown["width"], shown["height"]) > 120
    assert size == LAPTOP or page.evaluate(SMALL_TARGETS) == []
    assert page.evaluate(CHARTS_WITHOUT_FIGURES) == []
    if button(page, "Why?").count():
        button(page, "Why?").click()
        settle(page)
        assert (page.evaluate(WHY_FITS), page.evaluate(CHARTS_WITHOUT_FIGURES)) == (True, [])
    if (ONE_SCREEN + OTHERS).index(link) % 2 == (size == LAPTOP):  # Axe is slow: once a link.
        assert serious_faults(page) == []


@pytest.mark.parametrize("size", [(320, 568), (750, 340)])
@pytest.mark.parametrize("path", ["odds", "chance", "cards", "classroom"])
def test_a_small_or_turned_phone_shows_the_picture_with_a_slider(show, path, size):
    page = show(f"/{path}", size)
    assert page.evaluate(OVERFLOW)[0] <= 0
    assert page.locator(".picture").bounding_box()["height"] > 110
    assert page.locator(".picture").bounding_box()["y"] < size[1] - 110
    assert page.get_by_role("slider").first.bounding_box()["y"] < size[1]


@pytest.mark.parametrize(
    "link",
    [
        *("/odds", "/odds?view=crowd", "/odds?view=winners", "/odds?game=uk90&pattern=full&call=9"),
        *("/cards", "/cards?game=us75", "/grid", "/grid?view=duel", "/grid?view=most"),
        "/grid?view=play&reveal=1",
    ],
)
def test_the_three_questions_fit_a_small_phone(show, link):
    page = show(link, (360, 640))
    assert (page.evaluate(OVERFLOW), page.evaluate(SMALL_TARGETS)) == ([0, 0], [])
    assert page.locator(".picture").bounding_box()["height"] > 150
    assert {each.get_attribute("inputmode") for each in page.locator(".number").all()} == {
        "numeric"
    }


def test_the_menu_and_a_pages_views(show):
    page = show("/deal")
    names = "Odds", "My chance", "Card count", "Fewest marks", "Classroom", "Host a game"
    expect(page.get_by_role("navigation", name="Pages").get_by_role("link")).to_have_text(names)
    expect(page.locator("a[aria-current]")).to_have_text(["Host a game", "2. Make cards"])
    page.get_by_role("link", name="1. Plan").click()
    views, heading = page.get_by_role("group", name="View"), page.locator("h1")
    assert along(views, 0)[1] == pytest.approx(along(heading, 1)[1], abs=3)
    assert along(views, 0)[0] > along(heading, 1)[0]


@pytest.mark.parametrize("opener", ["To win", "More", "Share", "Download", "Odds", "Programme"])
def test_sheets_are_accessible(show, opener):
    night = opener == "Programme" and "/plan?view=night&programme=line,x-full&edit=1"
    page = show(night or "/odds?game=custom&pattern=drawn&shapes=a1-b2", PHONE)
    page.get_by_role("button", name=opener).click()
    settle(page)
    assert (serious_faults(page), page.evaluate(SMALL_TARGETS)) == ([], [])


@pytest.mark.parametrize("size", [LAPTOP, (1920, 1080)])
@pytest.mark.parametrize("path", ["odds", "plan", "chance", "cards", "grid"])
def test_a_projector_is_filled_and_keeps_the_first_slider(show, path, size):
    page = show(f"/{path}?projector=1", size)
    assert page.evaluate(OVERFLOW) == [0, 0]
    assert page.get_by_role("slider").count() == 1
    picture = page.locator(".picture").bounding_box()
    assert picture["width"] > 0.7 * size[0]
    assert picture["height"] > 0.42 * size[1]


@pytest.mark.parametrize(
    ("query", "bands"),
    [("size=1000&lines=3", 3), ("size=1000&lines=1&diagonals=0", 1), ("size=1000&lines=300", 5)],
)
def test_neighbouring_lines_are_one_band_and_a_lone_one_can_be_seen(show, query, bands):
    drawn = show(f"/grid?{query}", PHONE).locator(".zooms :is(.row, .column, .diagonal)").all()
    assert len(drawn) == bands
    assert all(
        min(each.bounding_box()[side] for side in ("width", "height")) > 0.99 for each in drawn
    )
