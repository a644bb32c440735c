"""Cards, claims and calls need no odds, and the odds that follow make the page whole."""

import json
from contextlib import contextmanager

import pytest

from bingo import effort
from bingo.cache import answers
from bingo.ui import replies
from bingo.ui.pages import PAGES
from tests.pages.tab import Tab

NIGHT = "game=ball30&seed=1&event=a&night=1&programme=line,corners-interval-full&players=5"
CLASS = "classroom?view=class&game=ball30&seed=1&event=a"
HOSTS = [
    "call?game=ball30&seed=1&event=a&calls=1.2.3",
    f"call?{NIGHT}&calls=1.2&clock=19:40",
    f"call?{NIGHT}&calls=1.2&claim=2",
    f"call?{NIGHT}&round=2",
    f"call?{NIGHT}&round=2&clock=19:40",
    f"{CLASS}&calls=1.2&results=20,21",
    f"{CLASS}&calls=1.2&summary=1",
    "deal?game=ball30&seed=1&event=a&why=1",
    f"deal?{NIGHT}&end=19:35",
]
GUESTS = [f"deal?{NIGHT}&{view}" for view in ("view=phones", "view=pick", "player=2")]


class OddsAsked(BaseException):
    """No page catches this."""


class Hurried(effort.Watcher):
    """A watcher for whom no odds are cheap."""

    is_urgent = False

    def urgent(self):
        self.is_urgent = True

    def if_cheap(self, find):
        return None


@contextmanager
def watched_by(watcher):
    answers.clear()
    token = effort.watcher.set(watcher)
    try:
        yield watcher
    finally:
        effort.watcher.reset(token)
        answers.clear()


def refuse(*_):
    raise OddsAsked


@pytest.mark.parametrize("link", HOSTS + GUESTS)
def test_an_events_page_is_urgent_and_asks_for_no_odds(link, monkeypatch):
    tab = Tab(link)
    monkeypatch.setattr("bingo.odds.choose._best", refuse)
    monkeypatch.setattr("bingo.ui.pages.deal.host.audit", refuse)
    for request in {}, {"want": "share"}, {"preview": {"id": "players", "value": "6"}}:
        with watched_by(Hurried()) as watcher:
            tab.ask(**request)
        assert watcher.is_urgent
    with watched_by(Hurried()) as watcher:
        details = json.loads(replies.details(PAGES[tab.path], tab.query))
    assert watcher.is_urgent
    assert [details[part] or None for part in ("paper", "book")] == [
        tab.details.get(part) or None for part in ("paper", "book")
    ]


@pytest.mark.parametrize("link", HOSTS)
def test_the_odds_that_follow_are_a_question_and_make_the_page_whole(link):
    tab = Tab(link)
    assert tab.page["odds_follow"] == (tab.path == "deal"), "Cheap odds come with a call"
    with watched_by(Hurried()):
        first = tab.ask()
    with watched_by(Hurried()) as watcher:
        whole = json.loads(replies.odds(PAGES[tab.path], tab.query))["answer"]
    assert (first["odds_follow"], watcher.is_urgent) == (True, False)
    assert first["frame"]["controls"] == whole["frame"]["controls"]
    assert whole == {part: tab.page[part] for part in whole}


def test_a_question_is_not_urgent():
    with watched_by(Hurried()) as watcher:
        Tab(f"plan?view=night&{NIGHT}")
    assert not watcher.is_urgent


def test_odds_that_are_refused_leave_the_calls_and_say_why(monkeypatch):
    monkeypatch.setattr("bingo.planning.night.NIGHT_STEPS", 10**6)
    with watched_by(effort.Watcher()):
        tab = Tab(f"call?{NIGHT}&calls=1.2")
        assert ("2 calls" in tab.answer, "too many patterns" in tab.answer) == (True, True)
        assert "too many patterns" in Tab(f"plan?view=night&{NIGHT}").notes


def test_a_question_that_is_stopped_says_why_and_keeps_its_controls():
    class OutOfTime(effort.Watcher):
        def long(self):
            raise effort.TooLong("Out of time.")

    with watched_by(OutOfTime()):
        tab = Tab("odds?game=list&rows=9&columns=9&lines=7")
    assert (tab.notes, "players" in tab.controls) == ("Out of time.", True)


def test_an_interval_and_the_calls_csv_do_without_slow_odds():
    with watched_by(Hurried()):
        tab = Tab(f"call?{NIGHT}&round=2&past=1_4&title=Soon")
        assert "Interval: play resumes soon" in tab.ask()["frame"]["scene"]["headline"].replace(
            "*", ""
        )
        assert tab.call(7).extra("csv").splitlines()[1].startswith("1,7,,")
