import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.conftest import settle

LINKS = [
    "/",
    "/odds?players=junk&pin_players=5&textbook=1",
    "/odds?view=crowd&game=any",
    "/cards?game=any&balls=200&numbers=150&count=printed",
    "/grid",
    "/grid?view=play&reveal=1&size=10&marks=a1",
    "/plan?game=list&prizes=8&stages=1",
    "/classroom?reveal=1&at=27",
    "/classroom?lesson=count&reveal=1&balls=5&projector=1",
]
OURS = {"include": [[".stHtml"], [".stBidiComponent"], [".stPlotlyChart"], [".stImage"]]}
STICKING_OUT = """() => [...document.querySelectorAll(
  "[data-testid=stMain], .stHtml, .stHtml *, .stBidiComponent, .stElementContainer"
)].filter((e) => e.getBoundingClientRect().right > innerWidth + 1 ||
  (e.matches("[data-testid=stMain], .stHtml") && e.scrollWidth > e.clientWidth + 1)
).map((e) => e.className)"""


@pytest.mark.parametrize(("width", "theme"), [(390, "dark"), (1280, "light")])
@pytest.mark.parametrize("link", LINKS)
def test_accessible_and_within_the_screen(visit, link, width, theme):
    page = visit(link, width, color_scheme=theme)
    if (why := page.locator("summary", has_text="Why?")).count():
        why.click()
        expect(page.locator("details[open] .prose").first).to_be_visible()
    settle(page)
    page.wait_for_timeout(600)  # Colours are measured once the drawer has faded in.
    violations = Axe().run(page, context=OURS).response["violations"]
    serious = [v for v in violations if v["impact"] in ("serious", "critical")]
    assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == []
    assert page.evaluate(STICKING_OUT) == []


def test_a_thumb_on_a_chart_scrolls_the_page(visit):
    page = visit("/odds", 390, has_touch=True, is_mobile=True)
    chart = page.locator(".nsewdrag").first
    chart.scroll_into_view_if_needed()
    main, box = page.get_by_test_id("stMain"), chart.bounding_box()
    before = main.evaluate("e => e.scrollTop")
    touch = page.context.new_cdp_session(page)
    x, y = box["x"] + 100, box["y"] + box["height"] - 10
    for step, kind in enumerate(["touchStart", *["touchMove"] * 10, "touchEnd"]):
        points = [] if kind == "touchEnd" else [{"x": x, "y": y - 15 * step}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(main).not_to_have_js_property("scrollTop", before)
