"""The app starts in the oldest browsers that we support, and says why wherever it cannot."""

import subprocess
from pathlib import Path
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import (
    PHONE,
    answer,
    button,
    download,
    move_to,
    printed,
    settle,
    share,
    slider,
)
from tests.browser.test_classroom import SONGS
from tests.harness import HOST

REMOVE = """(paths) => {
  const owners = paths.map(([name]) => (name === "Window" ? window : window[name]));
  paths.forEach(([, member], i) => {
    for (const holder of [owners[i], owners[i]?.prototype]) {
      if (holder) Reflect.deleteProperty(holder, member);
    }
  });
}"""
TOO_OLD = "This browser is too old for Bingo Lab"


def at_once(page):
    """A `ready` that waits for nothing."""


def told(page):
    return page.get_by_role("alert")


def test_the_main_flows_need_nothing_that_the_oldest_browsers_lack(visit):
    lister = ["node", str(Path(__file__).with_name("lacking.js"))]
    paths = subprocess.check_output(lister, text=True, timeout=60)
    page = visit("/odds", script=f"({REMOVE})({paths})")
    gone = "[[].keys().map, URL.parse, document.body.checkVisibility, window.requestIdleCallback]"
    assert page.evaluate(f"{gone}.some(Boolean)") is False
    slider(page, "Players").press("ArrowRight")
    settle(page)
    assert download(page, "PNG").path().stat().st_size > 10_000
    assert "players=60" in share(page)
    move_to(page, "/call?seed=1&draw=1")
    page.keyboard.press("PageDown")
    expect(answer(page)).to_contain_text("1 call so far")
    move_to(page, "/deal?seed=1&players=6")
    assert len(printed(page, "A4")) == 2
    page.set_viewport_size(dict(zip(("width", "height"), PHONE, strict=True)))
    move_to(page, f"/deal?{SONGS}&view=pick")
    button(page, "7").click()
    button(page, "song 3").click()
    expect(page.locator(".marked")).to_have_text("song 3")
    expect(page.locator("#cannot-start")).to_have_count(0)


def test_an_older_browser_is_told_so_and_may_try_anyway(visit):
    page = visit("/grid", script="delete CSS.registerProperty")
    expect(told(page)).to_contain_text(TOO_OLD)
    button(page, "Try it anyway").click()
    page.get_by_role("switch", name="Diagonals").click()
    expect(answer(page)).to_contain_text("19 marks")


def test_a_browser_that_can_run_none_of_the_scripts_is_told_so(browser, server):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{server.url}/deal?view=pick")
        expect(told(page)).to_contain_text(TOO_OLD)
        expect(told(page)).to_be_in_viewport()
        expect(page.get_by_role("button")).to_have_count(0)


def test_blocked_websockets_are_named_until_one_opens(visit, line):
    line.is_cut = True
    page = visit("/grid", before=lambda page: page.clock.install(), through=line, ready=at_once)
    expect(page.get_by_test_id("stApp")).to_be_attached()
    page.clock.run_for(6_000)
    expect(told(page)).to_contain_text(f"allow WebSocket connections to {HOST}:")
    expect(told(page)).to_be_in_viewport()
    line.is_cut = False
    expect(page.locator("#cannot-start")).to_have_count(0, timeout=60_000)
    page.get_by_role("switch", name="Diagonals").click()
    expect(answer(page)).to_contain_text("19 marks")


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (lambda page: page.route("**/static/js/*", lambda route: route.abort()), "did not load"),
        (lambda page: page.route_web_socket("**", lambda socket: None), "may block WebSockets"),
    ],
    ids=["no script", "a socket that carries nothing"],
)
def test_other_failures_to_start_get_a_sentence(visit, fault, words):
    page = visit("/grid", before=lambda page: (page.clock.install(), fault(page)), ready=at_once)
    page.clock.run_for(31_000)
    expect(told(page)).to_contain_text(words)


@pytest.mark.parametrize(
    "header", ["Accept-Encoding: gzip", "Range: bytes=0-9", "If-None-Match: *"]
)
def test_every_request_for_the_page_gets_all_of_it_with_the_note(server, header):
    headers = dict([header.split(": ")], Accept="text/html")
    with urlopen(Request(f"{server.url}/odds", headers=headers), timeout=30) as response:
        assert response.read().decode().count(TOO_OLD) == 1
        assert (response.headers["Cache-Control"], response.headers["ETag"]) == ("no-cache", None)
