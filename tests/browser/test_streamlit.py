"""Each thing that we know of Streamlit's insides. Run these before allowing a newer version."""

import re
import tomllib

import pytest
import streamlit as st
from playwright.sync_api import expect

from bingo.server.web import ICON_FONT, VERSIONED
from tests.browser.conftest import answer, box, settle
from tests.harness import ROOT, serve

HOST_CSS = (ROOT / "bingo/ui/kit/static/streamlit/host.css").read_text()
HOOKS = sorted(set(re.findall(r'\[data-testid="\w+"\]|\.st-key-\w+', HOST_CSS)))
EXPENSIVE = "/plan?view=solve&solve=cards&game=uk90&strips=1&time=3"
FULL = """
from pathlib import Path

if __name__ == "__main__":
    from bingo.server import queue, stage

    queue.MOST_QUEUED = int(Path(__file__).with_name("room").exists())
    stage.show("odds")
"""


def test_every_hook_of_our_styles_is_there_and_waiting_shows(visit, server):
    page = visit("/plan")
    for hook in set(HOOKS) - {'[data-testid="stProgress"]'}:
        expect(page.locator(hook).first).to_be_attached()
    expect(page.locator("[data-test-connection-state=CONNECTED]")).to_be_attached()
    page.goto(server.url + EXPENSIVE)
    expect(page.get_by_test_id("stProgress")).to_be_in_viewport()
    expect(page.get_by_test_id("stProgress")).to_contain_text("Working it out")


def test_only_the_host_files_know_of_streamlits_page():
    files = (ROOT / "bingo/ui/kit/static").rglob("*.*")
    knowing = {f.name for f in files if re.search("data-test|st-key|~/\\+", f.read_text("utf-8"))}
    assert knowing == {"host.css", "host.js"}


def test_its_files_are_where_we_expect_and_named_for_their_contents(visit):
    urls = visit("/odds").evaluate("performance.getEntriesByType('resource').map((e) => e.name)")
    assert sum(bool(ICON_FONT.search(url)) for url in urls) >= 1
    theirs = [url for url in urls if VERSIONED.search(url) and "/component/" not in url]
    assert len(theirs) > 2
    assert all(re.search(r"\.[\w-]{8}\.\w+$", url) for url in theirs)


def test_every_option_that_we_set_exists_even_the_hidden_ones():
    config = tomllib.loads((ROOT / ".streamlit/config.toml").read_text())
    options = [f"{part}.{name}" for part in config if part != "theme" for name in config[part]]
    assert {"runner.postScriptGC", "global.minCachedMessageSize"} <= set(options)
    assert [option for option in options if st.get_option(option) is None] == []


@pytest.mark.parametrize("arriving", [True, False])
def test_a_full_queue_says_so_and_keeps_the_settings(visit, tmp_path, monkeypatch, arriving):
    (tmp_path / "full.py").write_text(FULL)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    with serve(str(tmp_path / "full.py")) as full:
        page = visit(f"{full.url}/?players=100&pattern=full")
        if arriving:
            page.goto(f"{full.url}/?players=100&pattern=full&game=uk90")
        else:
            page.get_by_role("combobox", name="Game").select_option("uk90")
        expect(page.get_by_role("alert")).to_contain_text("The server is busy")
        (tmp_path / "room").touch()
        expect(answer(page)).to_contain_text("66.5")
        settle(page)
        expect(box(page, "Players")).to_have_value("100")
        expect(page.get_by_role("alert")).to_have_count(0)
