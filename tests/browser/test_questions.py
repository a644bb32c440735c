"""The questions in docs/questions.md, asked on a phone through the controls alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import settle

LIST, SOLVE, MORE = ("pick", "Game", "word or song"), ("tap", "Fit my time"), ("tap", "More")
IN_CALLS = [SOLVE, ("pick", "Counted in", "calls")]
QUESTIONS = {
    "3 spare prizes": [LIST, ("slide", "Prizes", 7)],
    "60 words": [LIST, *IN_CALLS, ("type", "I have", "15")],
    "9½ minutes": [
        LIST,
        MORE,
        ("tap", "Free centre"),
        ("type", "Exact number of words", "60"),
        ("type", "Exactly", "30"),
        ("slide", "Seconds per call", 8),
    ],
    "over by call 16": [("type", "Exactly", "100"), ("tap", "Odds")],
    "at most 4.28%": [
        *IN_CALLS,
        ("type", "I have", "4"),
        ("pick", "Find", "cards"),
        ("pick", "Aim", "Finish in time"),
        ("type", "In this % of games", "50%"),
    ],
    "About 2": [("type", "Exactly", "100"), *IN_CALLS, ("type", "I have", "50")],
    "42 cards": [
        ("pick", "Game", "90-ball"),
        ("way", "Full card"),
        *IN_CALLS,
        ("type", "I have", "70"),
    ],
    "shared in 17%": [
        ("pick", "Game", "Any numbers"),
        MORE,
        ("type", "Exact number of balls", "90"),
        ("slide", "Numbers on a card", 1),
        ("type", "Exactly", "100"),
    ],
    "33.6%": [("pick", "Game", "Lotería"), ("way", "Lotería’s set"), ("type", "Exactly", "1,000")],
    "1 in 60,459": [
        ("way", "Full card"),
        ("type", "Exactly", "600"),
        ("tap", "Jackpot"),
        ("slide", "Pays within calls", -1),
    ],
}


@pytest.mark.parametrize("answer", QUESTIONS)
def test_a_host_finds_the_answer(visit, answer):
    page = visit("/plan", 390, has_touch=True)
    for step in QUESTIONS[answer]:
        before = page.url
        match step:
            case "tap", words:
                page.get_by_text(words, exact=True).click()
            case "pick", label, option:
                page.get_by_role("combobox", name=label).click()
                page.get_by_role("option", name=option).click()
            case "type", label, entry:
                page.get_by_role("textbox", name=label, exact=True).fill(entry)
                page.keyboard.press("Enter")
            case "way", pattern:
                page.get_by_role("button", name="Change pattern").click()
                page.get_by_text(pattern, exact=True).click()
                page.keyboard.press("Escape")
            case "slide", label, stops:
                for _ in range(abs(stops)):
                    before = page.url
                    key = "ArrowRight" if stops > 0 else "ArrowLeft"
                    page.get_by_role("slider", name=label).press(key)
                    expect(page).not_to_have_url(before)
                    settle(page)
        if step != MORE:
            expect(page).not_to_have_url(before)
        settle(page)
    expect(page.locator(".answer")).to_contain_text(answer)
