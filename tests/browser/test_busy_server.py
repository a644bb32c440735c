"""An event goes on while the worker is held, and large replies arrive."""

import random
import string
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import answer, button, downloaded


def test_calls_and_claims_go_on_and_the_odds_follow(visit, troubled):
    with troubled.has("held"):
        page = visit(f"{troubled.url}/call?game=ball30&seed=1&event=held")
        button(page, "Next call").click()
        expect(answer(page)).to_contain_text("1 call so far")
        expect(answer(page)).not_to_contain_text("usually won")
        button(page, "More").click()
        button(page, "Any winner?").click()
        expect(answer(page)).to_contain_text("No card has won yet")
    button(page, "Back to the calls").click()
    expect(answer(page)).to_contain_text("usually won by call")


def test_waiting_shows_until_the_answer_comes(visit, troubled):
    with troubled.has("slow"):
        page = visit(f"{troubled.url}/odds?game=ball30", ready=lambda page: None)
        expect(bar := page.get_by_test_id("stProgress")).to_be_in_viewport()
        expect(bar).to_contain_text("Working it out")
    expect(answer(page)).to_contain_text("Usually")
    expect(bar).to_have_count(0)


@pytest.mark.slow
def test_the_csv_of_300_books_of_40_games_arrives(visit):
    luck = random.Random(1)
    songs = [f"Sång {''.join(luck.choices(string.ascii_lowercase, k=40))}" for _ in range(75)]
    night = {"programme": "-".join(["full"] * 40), "books": 1, "players": 300, "seed": 1}
    page = visit(f"/deal?{urlencode(night | {'game': 'list', 'words': chr(10).join(songs)})}")
    rows = downloaded(page)
    assert (len(rows), rows[-1]["column_5"] in songs) == (300 * 40 * 5, True)
