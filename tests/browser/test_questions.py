"""The questions in docs/questions.md, asked on a phone through the controls alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, answer, box, button, settle

LIST, SOLVE, MORE, CLOSE = ("game", "list"), "Fit my time", "More", "Close"
IN_CALLS = [SOLVE, MORE, "Calls", CLOSE]
FULL = [("way", "Full card")]
QUESTIONS = {
    "3 spare prizes": [LIST, ("Prizes", "8")],
    "60 words": [LIST, *IN_CALLS, ("Calls you have", "15")],
    "9½ minutes": [
        *(LIST, MORE, ("switch", "Free centre"), CLOSE),
        *(("Words or songs", "60"), ("Players", "30"), ("Seconds a call", "30")),
    ],
    "over by call 16": [("Players", "100"), "Host a game", ("link", "Odds")],
    "at most 4.28%": [
        *(SOLVE, MORE, "Calls", "Finish in time", ("In this % of games", "50%"), CLOSE),
        *(("Calls you have", "4"), "Find cards"),
    ],
    "About 2": [("Players", "100"), *IN_CALLS, ("Calls you have", "50")],
    "42 cards": [("game", "uk90"), *FULL, *IN_CALLS, ("Calls you have", "70")],
    "shared in 17%": [
        *(("game", "any"), ("Balls", "90"), ("Players", "100")),
        *(MORE, ("Numbers on a card", "25")),
    ],
    "33.6%": [("game", "loteria"), ("way", "Lotería without diagonals"), ("Players", "1,000")],
    "1 in 60,459": [*FULL, ("Players", "600"), "Jackpot", ("Pays within calls", "52")],
}


@pytest.mark.parametrize("words", QUESTIONS)
def test_a_host_finds_the_answer(visit, words):
    page = visit("/plan", PHONE, touch=True)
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
            case ("switch" | "link") as role, name:
                page.get_by_role(role, name=name).tap()
            case name, entry:
                box(page, name).fill(entry)
                page.keyboard.press("Enter")
        settle(page)
    expect(answer(page)).to_contain_text(words)
