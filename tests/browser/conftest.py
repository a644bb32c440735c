import csv
import io
import os
import unicodedata
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

from tests.harness import HOST, find_chromium, launch, serve

expect.set_options(timeout=20_000)
LAPTOP, PHONE = (1280, 720), (390, 750)
AT_REST = """() => document.querySelector(".lab[aria-busy=false]") && window.Plotly &&
  !document.querySelector(".sketching, .stale, .picture:empty, [data-moving]")"""
STATE = """async () => (await import(document.querySelector("[href$='/state.js']").href)).state"""


def missing(advice):
    """Skip on a developer's machine, but never in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            missing("No Chromium. Install it, or run: .venv/bin/playwright install chromium")
        yield launch(playwright)


@pytest.fixture(scope="session")
def server():
    with serve() as running:
        yield running


def settle(page):
    """Every act has been answered, and the page's charts are Plotly's."""
    page.wait_for_function(AT_REST)


def frames_arrive(page):
    """The frames that the page was promised, if any, are unpacked."""
    ready = "({ page, frames }) => !page.ahead || String(frames?.ahead) === String(page.ahead)"
    page.wait_for_function(ready, arg=page.evaluate_handle(STATE))
    expect(page.locator("[data-test-script-state=notRunning]")).to_be_attached()


def link_of(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def answer(page):
    return page.locator(".answer")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def slider(page, name):
    return page.get_by_role("slider", name=name, exact=True)


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def cell(page, row, column):
    return page.get_by_role("button", name=f"Row {row}, column {column}")


def along(element, share):
    area = element.bounding_box()
    return area["x"] + share * area["width"], area["y"] + area["height"] / 2


def counting(sent):
    """For `before`: collects what the page sends to its server."""
    return lambda page: page.on("websocket", lambda socket: socket.on("framesent", sent.append))


def download(page, kind):
    page.locator("#opens-download").click()
    with page.expect_download() as event:
        page.get_by_role("button", name=kind).click()
    return event.value


def downloaded(page):
    return list(csv.DictReader(download(page, "CSV").path().read_text().splitlines()))


def printed(page, paper):
    """The text of each sheet, with ligatures as plain letters."""
    sheets = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    texts = (unicodedata.normalize("NFKC", sheet.extract_text()) for sheet in sheets)
    return [" ".join(text.split()) for text in texts]


def share(page):
    button(page, "Share").click()
    return box(page, "Link").input_value()


@pytest.fixture
def visit(browser, server):
    """Opens a link in a new profile. No page may throw, or ask another host for anything."""
    contexts, problems = [], []

    def stay_here(route):
        problems.append(route.request.url)
        route.abort()

    def open_link(link, size=LAPTOP, before=lambda page: None, **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        contexts.append(browser.new_context(viewport=viewport, **options))
        contexts[-1].route(lambda url: urlsplit(url).hostname not in (HOST, None), stay_here)
        page = contexts[-1].new_page()
        page.on("pageerror", problems.append)
        before(page)
        page.goto(link if link.startswith("http") else server.url + link)
        settle(page)
        return page

    yield open_link
    for context in contexts:
        context.close()
    assert problems == []
