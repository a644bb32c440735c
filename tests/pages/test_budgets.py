"""A page with several long jobs shares out its work. Work is counted here, not timed."""

import re

import pytest

from tests.pages.tab import Tab

CROWD = "game=uk90&players=5000"


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    for view in "odds.settings", "classroom.guessing":
        monkeypatch.setattr(f"bingo.ui.views.{view}.THOROUGH", 60e6)


def games_played(link):
    return int(
        re.search(r"([\d,]+) (simulated )?games", Tab(link).scene["doubt"])[1].replace(",", "")
    )


def test_a_pinned_game_shares_the_budget():
    alone = games_played(f"/odds?{CROWD}")
    assert games_played(f"/odds?{CROWD}&pin_game=uk90&pin_players=5000") == alone // 2


def test_the_classroom_leaves_room_for_its_own_games():
    alone = games_played(f"/odds?{CROWD}")
    assert games_played(f"/classroom?{CROWD}&reveal=1&view=many") == alone // 4
