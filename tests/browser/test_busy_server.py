"""An event goes on while the worker is held, and large replies arrive."""

import random
import string
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import answer, button, downloaded
from tests.harness import serve

# A server on which the odds wait while a file lies in its folder.
HELD = """
from pathlib import Path

if __name__ == "__main__":
    from bingo.server import cheap, queue, component

    def run(self, on_progress, job, *args, **options):
        if job.__name__ == "odds" and Path({folder!r}, "held").exists():
            raise queue.Busy
        return queue.Queue.sound(self, on_progress, job, *args, **options)

    queue.Queue.sound = getattr(queue.Queue, "sound", queue.Queue.run)
    queue.Queue.run, component.POLLS_BEFORE_A_RETRY = run, 1
    cheap.result_if_cheap = cheap._CheapLimit.if_cheap = lambda *_: None
    component.show("call")
"""


@pytest.fixture(scope="module")
def held(tmp_path_factory):
    folder = tmp_path_factory.mktemp("held")
    (folder / "pages").mkdir()
    for script in "app.py", "pages/call.py":
        (folder / script).write_text(HELD.format(folder=str(folder)))
    with serve(str(folder / "app.py")) as server:
        yield server, folder / "held"


def test_calls_and_claims_go_on_and_the_odds_follow(visit, held):
    server, gate = held
    gate.touch()
    page = visit(f"{server.url}/call?game=ball30&seed=1&event=held")
    button(page, "Next call").click()
    expect(answer(page)).to_contain_text("1 call so far")
    expect(answer(page)).not_to_contain_text("usually won")
    button(page, "More").click()
    button(page, "Any winner?").click()
    expect(answer(page)).to_contain_text("No card has won yet")
    gate.unlink()
    button(page, "Back to the calls").click()
    expect(answer(page)).to_contain_text("usually won by call")


@pytest.mark.slow
def test_the_csv_of_300_books_of_40_games_arrives(visit):
    luck = random.Random(1)
    songs = [f"Sång {''.join(luck.choices(string.ascii_lowercase, k=40))}" for _ in range(75)]
    night = {"programme": "-".join(["full"] * 40), "books": 1, "players": 300, "seed": 1}
    page = visit(f"/deal?{urlencode(night | {'game': 'list', 'words': chr(10).join(songs)})}")
    rows = downloaded(page)
    assert (len(rows), rows[-1]["column_5"] in songs) == (300 * 40 * 5, True)
