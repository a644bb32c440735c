"""Questions that use each kind of control, asked on a phone. tests/pages asks them all."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, answer, box, button, settle
from tests.pages.test_questions import CLOSE, QUESTIONS


@pytest.mark.parametrize("words", ["9½ minutes", "at most 4.28%", "1 in 60,459"])
def test_a_host_finds_the_answer(show, words):
    page = show("/plan", PHONE, touch=True)
    for step in QUESTIONS[words]:
        match step:
            case str(name):
                button(page, name).tap()
            case "game", id:
                page.get_by_role("combobox", name="Game").select_option(id)
            case "way", pattern:
                page.get_by_role("button", name="To win").tap()
                button(page, pattern).tap()
                button(page, CLOSE).tap()
            case "switch", name:
                page.get_by_role("switch", name=name).tap()
            case name, entry:
                box(page, name).fill(entry)
                page.keyboard.press("Enter")
        settle(page)
    expect(answer(page)).to_contain_text(words)
