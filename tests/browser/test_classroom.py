"""A projector, two phones and a printer."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from bingo.ui.views.classroom.lessons import LESSONS
from tests.browser.conftest import (
    LAPTOP,
    OVERFLOW,
    PHONE,
    answer,
    box,
    button,
    cell,
    link_of,
    move_to,
    printed,
    settle,
    share,
)

ITEMS = [
    *("2**3 | 8", "<img src=x onerror=alert(1)>", "مرحبا بالعالم", "W" * 40, "Ёлка"),
    *("I Still Haven’t Found What I’m Looking For", "Mamma Mia, here I go again " * 4),
    *(f"song {n}" for n in range(17)),
]
SONGS = "game=list&seed=1&" + urlencode({"words": "\n".join(ITEMS)})
SPILLING = """() => [...document.querySelectorAll(".spot, .now, .panel.table, .panel.caller")]
  .filter((e) => e.scrollHeight > e.clientHeight + 3 || e.scrollWidth > e.clientWidth + 1)
  .map((e) => e.textContent)"""
PLACES = """() => [".picture", ".headline", ".actions", ".foot"].map((name) =>
  JSON.stringify(document.querySelector(name).getBoundingClientRect()))"""


def test_a_whole_class_game(visit):
    projector = visit("/classroom?view=class&players=2&game=ball30&projector=1&seed=8")
    url = projector.get_by_role("link", name="QR code").first.get_attribute("href")
    phones = [visit(url, PHONE, touch=True) for _ in range(2)]
    for number, phone in enumerate(phones, start=1):
        button(phone, str(number)).tap()
        expect(phone.get_by_role("group", name=f"Card {number}")).to_be_visible()
    cards = [phone.locator(".spot").all_inner_texts() for phone in phones]
    assert cards[0] != cards[1]

    def has_a_line(phone):
        marks = phone.locator(".spot").evaluate_all("all => all.map((e) => +e.matches('.marked'))")
        lines = "012", "345", "678", "036", "147", "258", "048", "246"
        return any(all(marks[int(place)] for place in line) for line in lines)

    calls, places = 0, projector.evaluate(PLACES)
    while not any(map(has_a_line, phones)):
        projector.keyboard.press(("Space", "ArrowRight", "PageDown")[calls % 3])
        calls += 1
        expect(answer(projector)).to_contain_text(f"Call {calls}.")
        assert projector.evaluate(PLACES) == places
        ball = projector.get_by_role("status").inner_text()
        for phone, card in zip(phones, cards, strict=True):
            if ball in card:
                button(phone, ball).tap()
    winner = list(map(has_a_line, phones)).index(True)
    settle(phones[winner])
    phones[winner].reload()
    settle(phones[winner])
    assert has_a_line(phones[winner])

    box(projector, "Check card").fill(str(winner + 1))
    projector.keyboard.press("Enter")
    expect(answer(projector)).to_contain_text(f"Card {winner + 1}: bingo!")
    expect(projector.locator(".picture")).to_contain_text(f"our game, {calls}")
    assert projector.locator(".spot").all_inner_texts() == cards[winner]
    button(projector, "Next game").click()
    expect(answer(projector)).to_contain_text("Game 2")
    for key in "Space", "Space", "ArrowLeft":
        projector.keyboard.press(key)
    assert "round=2&call=1" in share(projector)


def test_a_verdict_on_a_card_is_never_tagged_as_an_estimate(show):
    page = show("/classroom?view=class&game=uk90&seed=1&call=3&claim=2")
    expect(page.locator(".headline")).to_have_text("Card 2: not yet")
    expect(page.locator(".caption")).to_contain_text("estimated, with a standard error")


def test_a_clicker_drives_a_lesson_whatever_was_clicked_last(show):
    page = show("/classroom?lesson=count")
    button(page, "Projector").click()
    for _ in range(5):
        page.keyboard.press("Space")
    expect(answer(page)).to_contain_text("On call 4")
    page.keyboard.press("ArrowRight")
    expect(answer(page)).to_contain_text("whole world")
    page.keyboard.press("ArrowLeft")
    expect(answer(page)).to_contain_text("Your card holds 1 and 2")
    assert link_of(page)["projector"] == "1"


def test_nothing_jumps_while_a_game_is_watched(show):
    page = show("/classroom?projector=1&reveal=1&players=1000")
    places = page.evaluate(PLACES)
    while "bingo on call" not in answer(page).inner_text():
        page.keyboard.press("Space")
        settle(page)
        assert page.evaluate(PLACES) == places


@pytest.mark.parametrize("size", [LAPTOP, (1920, 1080)])
def test_everything_fits_a_projector(show, size):
    page = show("/classroom", size)
    lessons = [
        f"lesson={id}&games=100&votes=10.10.10&try={end}&reveal={shown}"
        for id, lesson in LESSONS.items()
        for end in (lesson.slider.least, lesson.slider.most)
        for shown in "01"
    ]
    games = ["at=9&reveal=1", "view=many&games=100&reveal=1", "game=uk90&at=9&reveal=1"]
    games += [f"view=class&call=20&{rest}" for rest in ("", "game=uk90", "claim=0", SONGS)]
    for query in lessons + games:
        move_to(page, f"/classroom?projector=1&{query}")
        assert (page.evaluate(OVERFLOW), page.evaluate(SPILLING)) == ([0, 0], []), query


def test_a_pasted_list_fits_its_cells_and_stays_text(show):
    page = show("/deal?game=list", PHONE, touch=True)
    page.get_by_role("button", name="Words").tap()
    box(page, "Your list").fill("\n\n".join(ITEMS))
    button(page, "Close").tap()
    button(page, "Pick a number").tap()
    button(page, "7").tap()
    expect(button(page, ITEMS[1])).to_be_visible()
    assert (page.evaluate(SPILLING), page.locator(".picture img").count()) == ([], 0)


def test_a_phrase_with_no_spaces_wraps_and_stays_readable(show):
    phrase = "東京特許許可局の長い名前です"
    words = urlencode({"words": "\n".join([phrase, *"abcdefgh"])})
    page = show(f"/deal?game=list&rows=3&columns=3&free=0&seed=1&player=1&{words}", PHONE)
    size = page.get_by_text(phrase).evaluate("cell => parseFloat(getComputedStyle(cell).fontSize)")
    assert size > 15
    assert page.evaluate(SPILLING) == []


def test_a_new_deal_is_in_the_address_and_back_leaves_it(visit):
    page = visit("/plan?players=12")
    page.get_by_role("link", name="Make cards").click()
    expect(answer(page)).to_contain_text("12 cards")
    expect(page.locator(".card")).to_contain_text(f"Deal {link_of(page)['seed']}")
    page.go_back()
    expect(answer(page)).to_contain_text("First bingo")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(
    ("query", "cards", "to_a_sheet"),
    [
        ("players=14", 14, 6),
        ("game=uk90&strips=1&each=6&players=5", 30, 12),
        (f"{SONGS}&players=9", 9, 4),
    ],
    ids=["cards", "strips", "words"],
)
def test_every_card_is_printed_whole_and_then_the_tick_list(show, paper, query, cards, to_a_sheet):
    *sheets, ticks = printed(show(f"/deal?title=Year+8&{query}", theme="dark"), paper)
    numbers = [sorted(map(int, re.findall(r"Card (\d+)", sheet))) for sheet in sheets]
    every = list(range(1, cards + 1))
    assert numbers == [every[i : i + to_a_sheet] for i in range(0, cards, to_a_sheet)]
    assert sum(sheet.count("Year 8") for sheet in sheets) == cards
    assert "caller" in ticks
    assert ("2**3 | 8" if "words" in query else "74 75") in ticks


def test_a_duel_is_played_by_taps(show):
    page = show("/grid?view=duel&size=3&seed=1", PHONE, touch=True)
    for place in range(9):
        if page.locator(".board").count() == 1:
            cell(page, 1 + place // 3, 1 + place % 3).tap()
            settle(page)
    expect(answer(page)).to_contain_text("The fewest possible is 6")
    expect(answer(show(page.url))).to_have_text(answer(page).text_content())
