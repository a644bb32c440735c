import csv
import io
import os
import shutil
import unicodedata
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

from tests.conftest import missing
from tests.harness import HOST, find_chromium, launch, running, serve
from tests.waiting import wait_until


def in_time(function):
    """The source of an async JavaScript function, made to fail if it takes over a minute."""
    late = 'new Promise((_, fail) => setTimeout(fail, 60_000, new Error("Waited a minute")))'
    return f"(argument) => Promise.race([({function})(argument), {late}])"


expect.set_options(timeout=20_000)
STATE = in_time(
    """async () => (await import(document.querySelector("[href$='/state.js']").href)).state"""
)
LAPTOP, PHONE = (1280, 720), (390, 750)
AT_REST = """() => document.querySelector(".lab[aria-busy=false]") &&
  !document.querySelector(".sketching, .stale, [data-moving]") &&
  (!document.querySelector(".picture:empty") || document.querySelector(".notes .note"))"""
MOVE_TO = """(link) => {
  History.prototype.replaceState.call(history, {}, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
}"""
SERVES_OUR_FILES = """
elif __name__ == "app":
    import streamlit as st
    from bingo.server import files
    app = st.App(__file__, routes=files.routes())
"""
FORGET = "sessionStorage.clear(); localStorage.clear()"
DRAWN_TWICE = in_time(
    "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
)
HAS_THE_APP_IN = """(theme) => Boolean(document.querySelector(".lab")) &&
  matchMedia(`(prefers-color-scheme: ${theme})`).matches"""
OVERFLOW = """() => {
  const main = document.querySelector("[data-testid=stMain]");
  const show = document.querySelector(".show");
  const within = show ? show.scrollHeight - show.clientHeight : 0;
  return [main.scrollWidth - innerWidth, main.scrollHeight - innerHeight + within];
}"""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            missing("No Chromium. Install it, or run: .venv/bin/playwright install chromium")
        yield launch(playwright)


@pytest.fixture(scope="session")
def server():
    with serve("streamlit_app.py", "--server.disconnectedSessionTTL=1") as started:
        yield started


@dataclass(frozen=True)
class Troubled:
    """A server that can be given the troubles that `troubled.py` lists."""

    url: str
    folder: Path

    @contextmanager
    def has(self, trouble):
        (self.folder / trouble).touch()
        try:
            yield
        finally:
            (self.folder / trouble).unlink()


@pytest.fixture(scope="session")
def troubled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("troubled")
    (folder / "pages").mkdir()
    for script in "app.py", "pages/odds.py", "pages/call.py":
        show = f"troubled.show({Path(script).stem!r}, {str(folder)!r})"
        source = f"if __name__ == '__main__':\n    from tests.browser import troubled\n    {show}"
        (folder / script).write_text(source.replace("'app'", "''"))
    with (folder / "app.py").open("a") as main:
        main.write(SERVES_OUR_FILES)
    with serve(str(folder / "app.py")) as started:
        yield Troubled(started.url, folder)


def until(page, happened, what):
    """Waits for something outside the page, while the page's events and routes are handled."""
    wait_until(happened, what, pause=lambda seconds: page.wait_for_timeout(1000 * seconds))


def settle(page):
    """Every act has been answered, and the page's charts are Plotly's."""
    page.wait_for_function(AT_REST)


def frames_arrive(page):
    """Brings the pointer near the slider that has frames, and waits until they are unpacked."""
    page.locator(".slider.live").hover()
    ready = "({ session, frames }) => frames?.name === session.page.frames.name && !session.pending"
    page.wait_for_function(ready, arg=page.evaluate_handle(STATE))
    expect(page.locator("[data-test-script-state=notRunning]")).to_be_attached()


def move_to(page, link):
    """Shows another link without a reload, which takes a third of the time."""
    page.evaluate(MOVE_TO, link)
    settle(page)
    return page


def entries(page):
    """The path and query of each entry in the tab's history."""
    urls = map(urlsplit, page.evaluate("navigation.entries().map((entry) => entry.url)"))
    return [f"{url.path}?{url.query or url.fragment}".rstrip("?") for url in urls]


def link_of(page):
    return dict(parse_qsl(page.evaluate("location.search || location.hash")[1:]))


def answer(page):
    return page.locator(".answer")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def slider(page, name):
    return page.get_by_role("slider", name=name, exact=True)


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def paste(page, name, text):
    box(page, name).focus()
    page.evaluate(in_time("(text) => navigator.clipboard.writeText(text)"), text)
    page.keyboard.press("Control+V")


def copied(page):
    return page.evaluate(in_time("() => navigator.clipboard.readText()"))


def cell(page, row, column):
    return page.get_by_role("button", name=f"Row {row}, column {column}")


def along(element, share):
    area = element.bounding_box()
    return area["x"] + share * area["width"], area["y"] + area["height"] / 2


def requests_of(page):
    """A function that gives how many requests the page has sent since this call."""
    state = page.evaluate_handle(STATE)
    start = state.evaluate("(state) => state.session.serial")
    return lambda: state.evaluate("(state) => state.session.serial") - start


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


@contextmanager
def nginx(site, port, folder):
    """Runs nginx with a `server` block that listens on `port`, and gives its URL."""
    program = shutil.which("nginx", path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
    if not program:
        missing("No nginx. Install it to test the app behind a proxy.")
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
        f"http {{ access_log off; {scratch}\n{site} }}"
    )
    with running([program, "-e", "stderr", "-c", str(folder / "nginx.conf")], port) as proxy:
        yield proxy.url


class Connection:
    """The sockets of a tab, or of all a browser's tabs, which can be cut. Visit `through` it."""

    def __init__(self):
        self.sockets, self.is_cut = [], False

    def __call__(self, socket):
        socket.close() if self.is_cut else self.sockets.append((socket, socket.connect_to_server()))

    @contextmanager
    def cut(self, *pages):
        self.is_cut = True
        while self.sockets:
            for end in self.sockets.pop():
                end.close()
        notes = [page.get_by_role("alert").filter(has_text="No connection") for page in pages]
        for note in notes:
            expect(note).to_be_visible()
        yield
        self.is_cut = False
        for page, note in zip(pages, notes, strict=True):
            expect(note).to_have_count(0, timeout=60_000)
            settle(page)


@pytest.fixture
def line():
    return Connection()


class Tabs:
    """A new tab costs four times as much as a visit in a used one, so tests hand theirs on.

    Tabs are spare by kind: with or without touch and a relay, or beside a given tab.
    """

    def __init__(self, browser):
        self.browser, self.spare, self.problems = browser, defaultdict(list), []
        self.relays = {}

    def new(self, touch, relayed):
        context = self.browser.new_context(has_touch=touch, is_mobile=touch)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        if relayed:
            context.route_web_socket("**", lambda socket: self.relays[context](socket))
        return self.open_in(context)

    def open_in(self, context):
        page = context.new_page()
        page.on("pageerror", lambda error: self.problems.append(error.stack))
        page.on("requestfailed", self._stay_here)  # This browser can reach no other host.
        return page

    def _stay_here(self, request):
        if urlsplit(request.url).hostname not in (HOST, "localhost", None):
            self.problems.append(request.url)

    @contextmanager
    def lent(self, kind, make):
        page = self.spare[kind].pop() if self.spare[kind] else make()
        yield page
        if not page.is_closed():
            page.mouse.up()
            page.mouse.move(0, 0)
            self.spare[kind].append(page)


@pytest.fixture(scope="session")
def tabs(browser):
    return Tabs(browser)


@pytest.fixture
def visit(tabs, server):
    """Opens a link in a tab with no history. No page may throw, or ask another host for anything.

    The tab first runs `script`, and its sockets go `through` a function. One that is prepared by
    `before` is a new one, with an empty cache. One opened `beside` a tab shares its storage.
    """
    with ExitStack() as stack:

        def open_link(
            link,
            size=LAPTOP,
            before=None,
            touch=False,
            theme="light",
            ready=settle,
            reload=True,
            beside=None,
            script="",
            through=None,
        ):
            kind = touch, bool(through)
            if before:
                before(page := tabs.new(*kind))
                stack.callback(page.context.close)
            elif beside:
                context = beside.context
                page = stack.enter_context(tabs.lent(context, lambda: tabs.open_in(context)))
            else:
                page = stack.enter_context(tabs.lent(kind, lambda: tabs.new(*kind)))
            if not before and (beside or script or through):
                # This ends the app, and keeps the process that has compiled it.
                stack.callback(page.goto, f"{server.url}/_stcore/health")
            if script:
                stack.enter_context(page.add_init_script(script))
            if through:
                tabs.relays[page.context] = through
            page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
            same_look = page.evaluate(HAS_THE_APP_IN, theme)
            page.emulate_media(media="null", color_scheme=theme, forced_colors="none")
            if not (reload or script) and same_look and page.url.startswith(f"{server.url}/"):
                page.evaluate(f"(link) => {{ {FORGET}; ({MOVE_TO})(link); }}", link)
            else:
                if page.url != "about:blank":  # A late reply to the last test must not be kept.
                    forget = "sessionStorage.clear()" if beside else FORGET
                    page.evaluate(f"() => {{ {forget}; Storage.prototype.setItem = () => {{}}; }}")
                page.goto(link if link.startswith("http") else server.url + link)
            session = page.context.new_cdp_session(page)
            session.send("Page.resetNavigationHistory")
            session.detach()
            ready(page)
            return page

        yield open_link
    problems, tabs.problems[:] = [*tabs.problems], []
    assert problems == []


@pytest.fixture
def show(visit):
    """`visit` without a reload, for a test that the menu's memory of other pages cannot affect."""
    return partial(visit, reload=False)
