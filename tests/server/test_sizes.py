"""No message is so large that Streamlit drops it."""

import json
import tomllib
from functools import partial

import pytest

from bingo.limits import MAX_PRINTED
from bingo.server import component
from bingo.server.component import WRAPPING_BYTES
from bingo.ui.messages.requests import Envelope, PageRequest
from bingo.ui.replies import csv_file, sequence
from tests.harness import ROOT
from tests.pages.tab import Tab

CONFIG = tomllib.loads((ROOT / ".streamlit/config.toml").read_text("utf-8"))
ROOM = CONFIG["server"]["maxMessageSize"] * 10**6 - WRAPPING_BYTES
WIDEST = "game=custom&kind=pool&rows=10&columns=10&balls=1000&books=1&seed=1&event=a&night=1"


@pytest.mark.parametrize("cards", ["players=20", "players=1&each=20&player=1"])
def test_the_most_paper_and_the_thickest_book_fit(cards):
    """A message grows with its cards, so a few show the size of the most. Their numbers are
    shorter, by a few bytes a card."""
    message = sequence.details("deal", f"{WIDEST}&programme={'-'.join(['full'] * 20)}&{cards}")
    assert 400 * 100 * 3 < len(message) < (ROOM / MAX_PRINTED - 10) * 400


def test_a_book_past_the_limit_says_so():
    night = f"books=1&seed=1&programme={'-'.join(['full'] * 40)}"
    tab = Tab(f"deal?game=ball30&{night}&players=1&each=376&player=1")
    assert ("the limit is 15,000" in tab.answer, len(tab.cards)) == (True, 376)


def test_a_file_past_the_limit_says_so(monkeypatch):
    assert csv_file.MOST_PACKED_MEGABYTES * 4 / 3 * 10**6 < ROOM - 500_000
    monkeypatch.setattr(csv_file, "MOST_PACKED_MEGABYTES", 0.001)
    assert "Choose a range" in Tab("deal?seed=1&players=2400").extra("csv")["failed"]


def test_any_other_message_that_is_too_large_becomes_a_sentence(monkeypatch):
    def sent(room):
        messages = {}
        monkeypatch.setattr(component, "WRAPPING_BYTES", ROOM + WRAPPING_BYTES - room)
        send = partial(component._send, lambda key, data: messages.update({key: json.loads(data)}))
        request = PageRequest("deal", "seed=1&players=1000", [])
        sequence.answer(Envelope(1, request), lambda job, *args: job(*args), send)
        return messages

    refusal, details = sent(1_000)["reply"], sent(40_000)["details"]
    assert (refusal["again"], "too much to send" in refusal["why"]) == (False, True)
    assert details["sentence"] == refusal["why"]
