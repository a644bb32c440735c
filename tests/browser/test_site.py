"""The static site in Chromium. Each start of Python takes seconds, so each test does a lot."""

import re
import zlib

import pytest
from playwright.sync_api import expect

from bingo import US75, Lines, calls_to_win, numbered_cards
from bingo.ui.link import parsing
from bingo.ui.pages import PAGES
from bingo.wording.chances import usual_calls
from tests.browser.conftest import (
    PHONE,
    along,
    answer,
    button,
    download,
    link_of,
    printed,
    settle,
    share,
    slider,
)
from tests.browser.test_events import follow, record, squares, with_a_line
from tests.conftest import missing
from tests.site.hosts import SITE, static_host

PYTHON = r"\.bin$"
LONG = "plan?game=uk90&strips=1&view=solve&solve=cards&time=3"
IS_KEPT = "() => navigator.serviceWorker.controller"
UPDATE = """async () => {
  window.registration = await navigator.serviceWorker.getRegistration();
  registration.update();
}"""


@pytest.fixture
def host():
    if not SITE.exists():
        missing("The site has not been built. Run: make site")
    with static_host() as started:
        yield started


@pytest.fixture
def tab(browser, host):
    """Opens a link of the site in a new tab. No page may throw, or leave the site."""
    context, problems = browser.new_context(), []
    context.set_default_timeout(60_000)
    context.on("weberror", lambda error: problems.append(error.error.stack))
    own = host.url, "blob:", "data:"
    context.on("request", lambda r: r.url.startswith(own) or problems.append(r.url))

    def open_link(link):
        page = context.new_page()
        page.goto(link if link.startswith("http") else host.url + link)
        return page

    yield open_link
    context.close()
    assert problems == []


def drag(page):
    """Drags Players, checks that each step shows its own answer, and gives the last crowd."""
    players = slider(page, "Players")
    page.wait_for_function("performance.getEntries().some(({ name }) => name.endsWith('.frames'))")
    page.mouse.move(*along(players, 0.5))
    page.mouse.down()
    for place in 0.2, 0.6:
        page.mouse.move(*along(players, place))
        crowd = int(parsing.number(players.get_attribute("aria-valuetext")))
        expect(answer(page)).to_contain_text(usual_calls(calls_to_win(US75, Lines(), cards=crowd)))
    page.mouse.up()
    return crowd


def test_every_page_opens_before_python_and_no_two_visitors_share_an_event(tab, host):
    host.cut = "worker.js"
    page, events = tab(""), []
    for path in [*PAGES, "call.html"]:
        page.goto(host.url + path)
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        assert page.url.partition("#")[0] == host.url + path.removesuffix(".html")
        assert not re.search(r"NEW_|\d{6}-[A-Z]{2}", page.url + page.locator(".lab").inner_html())
        events += re.findall(r"(?:event|seed)=(\w+)", page.url)
    assert len(set(events)) == len(events) > 5
    page.goto(f"{host.url}deal")
    expect(answer(page)).to_contain_text("cards")
    assert printed(page, "A4") == ["Bingo Lab was still loading. Print again in a moment."]
    assert "issued" not in page.url
    page.evaluate("sessionStorage.clear()")
    page.goto(host.url)
    follow(page, "Fewest marks")
    expect(answer(page)).to_contain_text("16 marks")
    page.goto(host.url)
    drag(page)
    expect(page.locator(".up-to-date [aria-busy=true]")).to_be_visible()


def test_what_is_done_while_python_loads_counts_and_a_long_question_gives_way(tab, host):
    host.cut = PYTHON
    page = tab("odds")
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    crowd = drag(page)
    button(page, "Pin to compare").click()
    host.cut = "$^"
    settle(page)
    assert parsing.number(link_of(page)["pin_players"]) == crowd
    assert page.title() == "Odds · Bingo Lab"
    assert share(page).startswith(f"{host.url}odds?")
    page.keyboard.press("Escape")
    assert f"{host.url}odds?" in download(page, "CSV").path().read_text()
    assert len(printed(page, "A4")) == 1
    follow(page, "Fewest marks")
    page.go_back()
    expect(answer(page)).to_contain_text("Pinned")

    workers = page.workers
    page.evaluate("(link) => { location.hash = link; }", "game=uk90&strips=1&players=60&lines=2")
    expect(page.locator("#progress")).to_contain_text("Working it out")
    page.wait_for_function("document.querySelector('#progress progress').position > 0")
    follow(page, "Fewest marks")
    expect(answer(page)).to_contain_text("16 marks")
    assert page.workers == workers, "Python was started again"


def test_a_whole_event_with_no_network_and_an_update_that_waits(tab, host, show):
    page = tab("call")
    button(page, "Next call").click()
    first = link_of(page)["calls"]
    settle(page)
    page.wait_for_function(IS_KEPT)
    assert (link_of(page)["calls"], link_of(page).get("cage")) == (first, None)

    host.cut = ""
    follow(page, "2. Make cards")
    seed = int(link_of(page)["seed"])
    cards = [[str(n or "★") for n in c.ravel()] for c in numbered_cards(US75, 50, seed=seed)]
    on_server = show(page.url.replace(host.url, "/"))
    sheets = printed(page, "A4")
    assert (sheets, f"Deal {seed}-" in sheets[0]) == (printed(on_server, "A4"), True)
    guests = share(page)
    page.keyboard.press("Escape")
    follow(page, "3. Call")
    while not (winners := with_a_line(cards, link_of(page)["calls"].split("."))):
        button(page, "Next call").click()
    page.reload()
    settle(page)
    assert record(page, str(winners[0])) == cards[winners[0] - 1]

    guest = tab(f"{guests}&card=7".replace("&view=pick", ""))
    guest.set_viewport_size(dict(zip(("width", "height"), PHONE, strict=True)))
    settle(guest)
    assert squares(guest) == cards[6]
    guest.close()

    script = (SITE / "offline.js").read_bytes().replace(b'"version": "', b'"version": "new')
    host.instead["offline.js"], host.cut = script.replace(b"<body>", b"<body id=new>"), "$^"
    host.asked.clear()
    page.evaluate(UPDATE)
    page.wait_for_function("registration.waiting")
    assert [target for target in host.asked if "/files/" in target] == []
    host.cut = ""
    button(page, "Next game").click()
    expect(page.locator(".lab")).to_contain_text("Game 2")
    page.reload()
    assert page.locator("body#new").count() == 0
    address = page.url
    page.close()
    page = tab("icon.png")
    for _ in range(100):
        page.goto("about:blank")
        page.wait_for_timeout(100)
        page.goto(address)
        if page.locator("body#new").count():
            break
    assert page.locator("body#new").count() == 1
    assert page.evaluate("caches.keys().then((names) => names.length)") == 1


def test_a_python_that_cannot_start_is_told_of(tab, host):
    host.instead["wasm.bin"] = zlib.compress(b"This is no WebAssembly.")
    page = tab("odds?players=7")
    expect(page.get_by_role("alert")).to_contain_text("could not start")
    host.instead.clear()
    host.cut = PYTHON
    button(page, "Try again").click()
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    assert page.url == f"{host.url}odds?players=7"
