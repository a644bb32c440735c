import csv
import os
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness import HOST, find_chromium, launch, serve

expect.set_options(timeout=20_000)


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
    expect(page.locator(".st-key-share").first).to_be_visible()
    expect(page.locator("[data-test-script-state=notRunning]")).to_be_attached()


def link_of(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def answer(page):
    return page.locator(".answer").last


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def downloaded(page):
    with page.expect_download() as download:
        button(page, "Download CSV").click()
    return list(csv.DictReader(download.value.path().read_text().splitlines()))


def share(page):
    page.get_by_role("button", name="Share").click()
    return page.get_by_test_id("stCode").inner_text().strip()


@pytest.fixture
def visit(browser, server):
    """Opens a link in a new profile. No page may throw, or ask another host for anything."""
    contexts, problems = [], []

    def stay_here(route):
        problems.append(route.request.url)
        route.abort()

    def open_link(link, width=1280, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 900}, **options))
        contexts[-1].route(lambda url: urlsplit(url).hostname not in (HOST, None), stay_here)
        page = contexts[-1].new_page()
        page.on("pageerror", problems.append)
        page.goto(link if link.startswith("http") else server.url + link)
        settle(page)
        return page

    yield open_link
    for context in contexts:
        context.close()
    assert problems == []
