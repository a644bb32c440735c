"""What both hosts do for the site's sake: links after `#`, and a sentence for a lack of memory."""

import re

from bingo.ui.pages.grid.best import Best
from tests.pages.tab import Tab

SONGS = ",".join(f"{n**9:x}" for n in range(300))


def test_only_the_hosts_link_of_a_small_event_follows_a_hash():
    shared = Tab("deal?seed=1").extra("share")
    assert (shared["url"][:6], shared["host"]["url"][:6]) == ("/deal?", "/deal#")


def test_a_long_link_follows_a_hash_and_deals_the_same_cards():
    host = Tab(f"deal?seed=1&game=list&words={SONGS}")
    url = host.extra("share")["url"]
    assert (url[:6], len(url) > 2_000) == ("/deal#", True)
    guest, at_source = (Tab(f"{link}&view=&player=1") for link in (url, f"deal?{host.query}"))
    assert guest.cards == at_source.cards


def test_an_embed_of_a_long_link_says_so_before_the_hash():
    shapes = "-".join(f"a1b1c1d1e1a2b2c2d2e2a3b3d3e3{c}{r}" for c in "abcde" for r in (4, 5))
    tab = Tab(f"odds?pattern=drawn&shapes={shapes}&players=1")
    shared = tab.ask(want="share", outside=f"/{'x' * 1_800}/odds")["extras"]["share"]
    assert re.search(r'src="/x+/odds\?embed=true#.*shapes=', shared["embed"])


def test_a_lack_of_memory_is_named_and_can_be_tried_again(monkeypatch):
    def exhaust(_):
        raise MemoryError

    monkeypatch.setattr(Best, "scene", exhaust)
    page = Tab("grid?size=9&lines=13").ask()
    assert "ran out of memory" in page["notes"][0]
    assert page["frame"]["controls"]["answer"][0]["label"] == "Try again"
