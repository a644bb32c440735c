"""The schoolyard duel, and what is called in a game that is watched."""

import pytest

from tests.pages.tab import CLUMSY, Tab


@pytest.mark.parametrize("size", range(3, 8))
def test_a_duel_hides_the_other_board_until_its_end(size):
    tab, places = Tab(f"/grid?view=duel&size={size}&seed=2"), iter(range(size**2))
    while len(tab.scene["picture"]) == 1:
        tab.act("calls", next(places))
    assert "With random calls" in tab.answer
    assert (Tab(tab.address).scene, CLUMSY.findall(tab.text)) == (tab.scene, [])
    assert "calls" not in tab.act("size", 3 + (size == 3)).link


def test_a_watched_call_is_named():
    watch = Tab("/classroom?at=3")
    assert watch.page["frame"]["pick"]["called"] == str(watch.scene["picture"][0]["balls"][2])
