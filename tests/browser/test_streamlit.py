"""Each thing that we know of Streamlit's insides. Run these before allowing a newer version."""

import re
import tomllib

import streamlit as st
from playwright.sync_api import expect
from streamlit.web.server.app_discovery import discover_asgi_app

from bingo.server.files import STATIC, stylesheets
from bingo.server.web import ICON_FONT, VERSIONED
from tests.browser.conftest import answer, entries, in_time, settle, until
from tests.harness import ROOT

HOST_CSS = (STATIC / "streamlit/host.css").read_text()
HOOKS = set(re.findall(r'\[data-testid="\w+"\]|\.st-key-\w+', HOST_CSS))
NOT_ALWAYS = {'[data-testid="stProgress"]', '[data-testid="stDialog"]', ".st-key-frames"}
FETCHED = "performance.getEntriesByType('resource').map((entry) => entry.name)"
SEND_TWO = in_time("""async () => {
  const { dispatch } = await import(document.querySelector("[href$='/connection.js']").href);
  for (const size of [3, 7]) {
    dispatch({ kind: "moved", address: { path: "grid", query: `size=${size}` } });
  }
}""")


def test_the_hooks_of_our_styles_are_there(show):
    page = show("/plan")
    for hook in HOOKS - NOT_ALWAYS:
        expect(page.locator(hook).first, f"Streamlit's page has no {hook}").to_be_attached()


def test_its_page_tells_of_its_connection_and_its_theme(visit):
    page = visit("/grid", theme="dark")
    expect(page.locator("[data-test-connection-state=CONNECTED]")).to_be_attached()
    expect(page.locator(".lab")).to_have_css("background-color", "rgb(16, 21, 29)")


def test_our_component_outlives_a_change_of_page(show):
    page = show("/grid")
    element = page.locator(".st-key-page").element_handle()
    page.get_by_role("link", name="Card count").click()
    expect(page).to_have_title("Card count · Bingo Lab")
    settle(page)
    assert element.evaluate("e => e.isConnected"), "Streamlit drew our component afresh"


def test_it_writes_the_history_only_through_the_two_methods_that_we_withhold(show):
    page = show("/grid")
    # Its next run is of /grid, which it will want to put back in the address.
    page.evaluate("History.prototype.replaceState.call(history, {}, '', '/odds')")
    page.get_by_role("switch", name="Diagonals").click()
    expect(answer(page)).to_contain_text("19 marks")
    expect(page.locator("[data-test-script-state=notRunning]")).to_be_attached()
    assert entries(page) == ["/odds", "/grid?diagonals=0"]


def test_a_run_gets_the_last_of_the_requests_that_are_sent_together(show):
    page = show("/grid")
    page.evaluate(SEND_TWO)
    expect(answer(page)).to_contain_text("32 marks")


def test_its_files_are_where_we_expect_and_named_for_their_contents(visit):
    page = visit("/grid")
    until(page, lambda: any(map(ICON_FONT.search, page.evaluate(FETCHED))), "its icon font")
    urls = page.evaluate(FETCHED)
    theirs = [url for url in urls if VERSIONED.search(url) and "/files/" not in url]
    assert len(theirs) > 2
    assert all(re.search(r"\.[\w-]{8}\.\w+$", url) for url in theirs)


def test_it_finds_our_app_in_the_main_script():
    assert discover_asgi_app(ROOT / "streamlit_app.py").import_string == "streamlit_app:app"


def test_every_option_that_we_set_exists_even_the_hidden_ones():
    config = tomllib.loads((ROOT / ".streamlit/config.toml").read_text())
    options = [f"{part}.{name}" for part in config if part != "theme" for name in config[part]]
    assert [option for option in options if st.get_option(option) is None] == []


def test_only_one_folder_of_scripts_knows_of_streamlits_page():
    hooks = re.compile(r"data-test|st-key|stApp|stComm|~/\+")
    knowing = (file for file in STATIC.rglob("*.*") if hooks.search(file.read_text("latin-1")))
    assert {file.parent.name for file in knowing} == {"streamlit"}


def test_every_stylesheet_has_its_place_in_the_order():
    ours = {*STATIC.glob("styles/*.css")} - {STATIC / "styles/all.css"}
    assert sorted(stylesheets()[1:]) == sorted(ours)
