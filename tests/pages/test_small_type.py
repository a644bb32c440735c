"""The host's own words on a card are held to 8 pt, like the items of a list."""

import pytest

from bingo.ui.pages.deal.type import SMALLEST
from tests.pages.tab import Tab


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("centre=Congratulations", "Congratulations"),
        ("game=custom&rows=9&columns=9&balls=180&free=1&centre=Cheers", "Cheers"),
        (f"title={'宾' * 60}", "宾"),
    ],
    ids=["a long word", "a small square", "a wide title"],
)
def test_fewer_cards_share_a_page_or_the_text_is_named(query, text):
    sizes = Tab(f"/deal?seed=1&players=2&{query}").paper["sizes"]
    assert min(sizes["centre"], sizes["title"][1] or SMALLEST) >= SMALLEST
    crowded = Tab(f"/deal?seed=1&players=2&per_page=6&{query}")
    assert f"Too long to print at 8 pt: “{text}" in crowded.scene["aside"]
