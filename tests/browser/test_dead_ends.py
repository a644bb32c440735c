"""Each fault ends in a plain sentence, with the visitor's settings and a way on."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import answer, box, button, link_of, settle, slider
from tests.harness import free_port, serve

DENY_STORAGE = """for (const name of ["sessionStorage", "localStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("No", "SecurityError"); } });
}"""
WATCH_FOR_A_DIALOG = """() => new MutationObserver((changes) => {
  window.sawDialog ||= changes.some(({ addedNodes }) =>
    [...addedNodes].some((node) => node.outerHTML?.includes("stDialog")));
}).observe(document.body, { childList: true })"""


def alert(page):
    return page.get_by_role("alert")


def test_a_page_outlives_its_server_and_keeps_what_was_done_meanwhile(visit):
    port = free_port()
    with serve(port=port) as server:
        page = visit(f"{server.url}/odds?game=list&call=12")
        page.evaluate(WATCH_FOR_A_DIALOG)
    expect(alert(page)).to_contain_text("No connection")
    page.wait_for_function("window.sawDialog", timeout=60_000)
    expect(page.get_by_test_id("stDialog")).to_have_count(0)
    button(page, "Pin to compare").click()
    slider(page, "Players").press("ArrowRight")
    with serve(port=port):
        expect(page).to_have_url(re.compile("pin_players=50.*&players=60"), timeout=90_000)
        expect(answer(page)).to_contain_text("Pinned")
        expect(alert(page)).to_have_count(0)


def test_back_is_followed_once_the_connection_returns_after_the_visit_has_expired(visit, line):
    page = visit("/plan?prizes=3", through=line)
    page.get_by_role("link", name="Fewest marks").click()
    expect(answer(page)).to_contain_text("16 marks")
    with line.cut(page):
        page.go_back()
        expect(alert(page)).to_contain_text("No connection")
        page.wait_for_timeout(2_000)  # The server keeps a visit for one second.
    box(page, "Players").fill("100")
    expect(answer(page)).to_contain_text("16.2%")
    assert link_of(page).items() >= {"prizes": "3", "players": "100"}.items()


def test_a_full_queue_and_a_failing_view_say_so_and_keep_the_settings(visit, troubled):
    with troubled.has("full"):
        page = visit(f"{troubled.url}/odds?players=100&pattern=full&game=uk90", ready=alert)
        expect(alert(page)).to_contain_text("The server is busy")
    expect(answer(page)).to_contain_text("66.5")

    with troubled.has("full"):
        page.get_by_role("button", name="To win").click()
        button(page, "Lines").click()
        expect(alert(page)).to_contain_text("The server is busy")
    expect(answer(page)).to_contain_text("28.4")
    expect(box(page, "Players")).to_have_value("100")

    with troubled.has("broken"):
        page.get_by_role("link", name="Fewest marks").click()
        expect(alert(page)).to_contain_text("Something went wrong")
        box(page, "Size").fill("7")
        page.wait_for_url("**size=7")
    button(page, "Try again").click()
    expect(answer(page)).to_contain_text("32 marks")
    expect(alert(page)).to_have_count(0)


def test_a_page_reloads_when_its_server_has_a_newer_version(visit):
    def upgrade(data):
        older, newer = b"Sent inline, after", b"Sent inline; after"
        sockets[-1].send(data.replace(older, newer) if upgraded else data)

    def relay(socket):
        sockets.append(socket)
        socket.connect_to_server().on_message(upgrade)

    sockets, upgraded = [], False
    page = visit("/grid?size=7", through=relay)
    upgraded = True
    with page.expect_event("load"):
        button(page, "Why?").click()
    expect(answer(page)).to_contain_text("32 marks")


def test_the_menu_remembers_its_pages_where_storage_is_denied(visit):
    page = visit("/grid?size=7", script=DENY_STORAGE)
    for name, words in ("Odds", "Usually"), ("Fewest marks", "32 marks"):
        page.get_by_role("link", name=name).click()
        expect(answer(page)).to_contain_text(words)


@pytest.mark.parametrize("file", ["styles.css", "session.js", "plotly.min.js"])
def test_a_file_that_fails_once_is_fetched_again(visit, file):
    failed = []

    def fail_once(page):
        page.route(f"**/{file}", lambda route: (failed.append(file), route.abort()), times=1)

    page = visit("/grid?size=7", before=fail_once, ready=alert)
    expect(answer(page)).to_contain_text("32 marks", timeout=60_000)
    settle(page)
    assert (failed, link_of(page), alert(page).count()) == ([file], {"size": "7"}, 0)


def test_a_file_that_keeps_failing_ends_in_a_sentence_and_a_button(visit):
    page = visit(
        "/grid?size=7",
        before=lambda page: page.route("**/styles.css", lambda route: route.abort(), times=2),
        ready=alert,
    )
    expect(alert(page)).to_contain_text("Your settings are safe", timeout=60_000)
    button(page, "Try again").click()
    expect(answer(page)).to_contain_text("32 marks")
