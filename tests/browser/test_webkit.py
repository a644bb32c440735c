"""The main flows in Safari's engine, and its paper beside Chromium's."""

import io
from dataclasses import dataclass
from math import hypot

import pytest
from pypdf import PdfReader
from selenium.webdriver import ActionChains, Keys

from bingo import US75, Lines, calls_to_win
from bingo.ui.link import parsing
from bingo.wording.chances import usual_calls
from tests.browser.conftest import AT_REST, LAPTOP, MOVE_TO, OVERFLOW, PHONE
from tests.browser.test_classroom import SONGS, SPILLING
from tests.browser.webkit import launch

WINS = "-".join(f"{n}.{stage}.20.{n}" for n in range(1, 41) for stage in ("line", "full"))
PAPERS = {
    "cards": ("/deal?seed=1&players=14&title=Year+8", 4),
    "strips": ("/deal?seed=1&game=uk90&strips=1&each=6&players=2", 2),
    "books": ("/deal?seed=1&game=uk90&programme=line,full-full&books=1&night=1&players=2", 3),
    "words": (f"/deal?{SONGS}&players=3", 3),
    "poster": ("/deal?seed=1&view=phones&title=Year+8", 1),
    "running order": ("/plan?view=night", 1),
    "results": (f"/call?seed=1&calls=1&summary=1&round=41&wins={WINS}", 2),
    "worksheet": ("/classroom?lesson=count&sheet=work", 1),
}
"""A link to each kind of paper, and its number of pages. Cards end with the caller's sheet."""


@dataclass(frozen=True)
class Type:
    """A run of text in a PDF."""

    points: float
    upright: bool


def type_by_page(pdf):
    pages = []

    def add(text, outer, inner, _font, size):
        if text.strip():
            points = size * hypot(*outer[2:4]) * hypot(*inner[2:4])
            pages[-1].append(Type(points, upright=abs(outer[1]) + abs(inner[1]) < 1e-3))

    for page in PdfReader(io.BytesIO(pdf)).pages:
        pages.append([])
        page.extract_text(visitor_text=add)
    return pages


@pytest.fixture(scope="module")
def webkit(server, tmp_path_factory):
    with launch(tmp_path_factory.mktemp("webkit")) as tab:
        tab.driver.get(server.url)
        yield tab.until(AT_REST)


def move(webkit, link, size=LAPTOP):
    webkit.resize(size).run(MOVE_TO, link)
    return webkit.until(AT_REST)


def test_drag_type_share_move_on_and_go_back(webkit):
    slider = move(webkit, "/odds").says("13 to 24 calls").find(".range")
    assert webkit.run(OVERFLOW) == [0, 0]
    ActionChains(webkit.driver).drag_and_drop_by_offset(slider, 80, 0).perform()
    webkit.until("() => location.search.includes('players')").until(AT_REST)
    crowd = int(parsing.number(slider.get_attribute("aria-valuetext")))
    assert crowd > 1000
    webkit.says(usual_calls(calls_to_win(US75, Lines(), cards=crowd))).find(".number").click()
    webkit.find(".number").send_keys(Keys.END, *[Keys.BACK_SPACE] * 12, "100")
    webkit.press("Share").until("() => document.querySelector('.copyable input')")
    assert "players=100" in webkit.find(".copyable input").get_property("value")
    webkit.press("Host a game").says("Bring 1 spare prize").run("() => history.back()")
    webkit.says("11 to 21 calls")


def test_a_player_marks_a_card_that_survives_a_reload(webkit):
    move(webkit, f"/deal?{SONGS}&view=pick", PHONE).press("7").says("Card 7").until(AT_REST)
    webkit.press("song 3").until("() => location.search.includes('marks')").driver.refresh()
    assert webkit.until(AT_REST).find(".marked").text == "song 3"
    assert (webkit.run(SPILLING), webkit.run(OVERFLOW)) == ([], [0, 0])


def test_a_caller_calls_and_checks_a_claim(webkit):
    move(webkit, "/call?seed=1&draw=1").press("Next call").says("1 call so far")
    ActionChains(webkit.driver).send_keys(Keys.PAGE_DOWN).perform()
    webkit.says("2 calls so far").find(".count input").send_keys("7", Keys.ENTER)
    webkit.says("Card 7: not yet").says("still needs")
    assert webkit.until(AT_REST).run(OVERFLOW) == [0, 0]


@pytest.mark.parametrize("kind", PAPERS)
def test_paper_has_the_same_pages_as_in_chromium_and_no_type_under_8_pt(webkit, show, kind):
    link, count = PAPERS[kind]
    move(webkit, link)
    chromium = show(link)
    for paper in "A4", "Letter":
        both = type_by_page(webkit.pdf(paper)), type_by_page(chromium.pdf(format=paper))
        assert [len(pages) for pages in both] == [count, count], paper
        assert all(page for pages in both for page in pages), "A page is blank"
        smallest = [min(run.points for page in pages for run in page) for pages in both]
        assert min(smallest) >= 8
        assert smallest[0] == pytest.approx(smallest[1], rel=0.02)


@pytest.mark.parametrize(("kind", "upright"), [("cards", [0, 0, 0, 1]), ("poster", [1])])
def test_cards_lie_on_their_side_on_landscape_paper(webkit, show, kind, upright):
    link, _ = PAPERS[kind]
    move(webkit, link)
    for pdf in webkit.pdf("Letter", landscape=True), show(link).pdf(landscape=True):
        assert [all(run.upright for run in page) for page in type_by_page(pdf)] == upright
