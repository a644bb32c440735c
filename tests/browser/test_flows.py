"""Nothing is lost, and nothing lies: the link, typing, quick presses, Back and the menu."""

import re

import pytest
from playwright.sync_api import expect

from bingo import US75, Lines, simulate
from tests.browser.conftest import (
    PHONE,
    answer,
    box,
    button,
    cell,
    downloaded,
    link_of,
    requests_of,
    settle,
    share,
    slider,
)


def test_a_slider_writes_the_link_and_back_undoes_it(show):
    page = show("/odds?game=any&players=50")
    for players in 60, 80:
        slider(page, "Players").press("ArrowRight")
        expect(page).to_have_url(re.compile(f"game=any&players={players}$"))
    for players in 60, 50:
        page.go_back()
        expect(box(page, "Players")).to_have_value(str(players))
    page.go_forward()
    expect(page.locator(".picture")).to_contain_text("someone of 60 has won")
    button(page, "More").click()
    page.get_by_text("Log scale").click()
    expect(page).to_have_url(re.compile("players=60&log=1"))


@pytest.mark.parametrize("touch", [False, True])
def test_a_typed_value_counts_and_so_does_the_tap(visit, touch):
    page = visit("/odds", touch=touch)

    def type_then(players, target):
        box(page, "Players").fill(players)
        target.tap() if touch else target.click()

    type_then("20", button(page, "Pin to compare"))
    expect(page).to_have_url(re.compile("^(?=.*[?&]players=20)(?=.*pin_players=20)"))
    type_then("1 234", button(page, "Share"))
    expect(box(page, "Link")).to_have_value(re.compile("&players=1234&"))
    page.keyboard.press("Escape")
    type_then("30", page.get_by_role("link", name="Host a game"))
    expect(answer(page)).to_contain_text("First bingo")
    expect(box(page, "Players")).to_have_value("30")
    page.go_back()
    expect(box(page, "Players")).to_have_value("30")


def test_a_typo_stays_with_its_reason(show):
    page = show("/odds?game=custom&players=77")
    box(page, "Players").fill("1.000")
    button(page, "More").click()
    expect(page.get_by_role("alert")).to_contain_text("The dot could be")
    expect(box(page, "Players")).to_have_value("1.000")
    ranges = box(page, "Column ranges")
    ranges.fill("1-15, 16-30, 30-45")
    ranges.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("overlaps")
    expect(ranges).to_have_value("1-15, 16-30, 30-45")
    assert link_of(page) == {"game": "custom", "players": "77"}
    ranges.fill("1-15, 16-30, 31-45")
    ranges.press("Enter")
    expect(box(page, "Columns")).to_have_value("3")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_text_from_a_link_stays_text(show):
    page = show("/odds?players=<img src=x> **b**&<b>=1")
    expect(page.get_by_role("alert").first).to_contain_text("“<img src=x> **b**”")
    expect(page.locator(".notes img, .notes b")).to_have_count(0)


def test_the_menu_carries_the_game_and_returns_to_each_page_as_it_was_left(visit):
    page = visit("/odds?game=loteria&pattern=loteria&players=1000&log=1&pin_players=5")
    odds = link_of(page)
    page.get_by_role("link", name="Odds").click()
    settle(page)
    assert link_of(page) == odds
    page.get_by_role("link", name="Host a game").click()
    expect(answer(page)).to_contain_text("33.6%")
    box(page, "Prizes").fill("8")
    page.get_by_role("link", name="Fewest marks").click()
    expect(answer(page)).to_contain_text("16 marks")
    assert link_of(page) == {}
    page.get_by_role("link", name="Odds").click()
    expect(answer(page)).to_contain_text("Pinned")
    assert link_of(page) == odds
    page.get_by_role("link", name="Host a game").click()
    expect(box(page, "Prizes")).to_have_value("8")
    for words in "Pinned", "16 marks", "8 prizes":
        page.go_back()
        expect(answer(page)).to_contain_text(words)


def test_the_home_page_leads_on_with_its_crowd(visit):
    page = visit("/", PHONE, touch=True)
    expect(page.locator(".tile .thumbnail > svg")).to_have_count(6)
    box(page, "Players").fill("100")
    page.get_by_role("link", name="Try any game").tap()
    expect(answer(page)).to_contain_text("over by call 16")
    button(page, "Odds").tap()
    page.get_by_role("link", name="Card count", exact=True).tap()
    expect(answer(page)).to_contain_text("6.08 quadrillion")


@pytest.mark.parametrize(
    ("link", "name", "after"),
    [("/cards", "Deal another", "seed=11"), ("/classroom?view=many", "Play 10", "games=100")],
)
def test_ten_quick_presses_count_ten_and_focus_stays(show, link, name, after):
    page = show(link)
    button(page, name).click(click_count=5)
    for _ in range(5):
        page.keyboard.press("Enter")
    settle(page)
    assert page.url.endswith(after)
    expect(button(page, name)).to_be_focused()


@pytest.mark.parametrize(
    ("link", "name", "after"),
    [("/grid?size=5", "Size", {"size": "15"}), ("/odds?players=10", "Players", {"players": "100"})],
)
def test_quick_key_presses_all_count_and_change_nothing_else(show, link, name, after):
    """A pause of 300 ms lets the slider go, so the next press comes while a reply is awaited."""
    page = show(link)
    slider(page, name).focus()
    for pause in 10, 10, 10, 320, 320, 10, 10, 320, 10, 0:
        page.keyboard.press("ArrowRight")
        page.wait_for_timeout(pause)
    settle(page)
    assert link_of(page) == after


def test_drawing_a_pattern(show):
    page = show("/odds?players=1")
    page.get_by_role("button", name="To win").click()
    button(page, "Your own").click()
    for corner in (1, 1), (1, 5), (5, 1), (5, 5):
        cell(page, *corner).click()
    expect(answer(page)).to_contain_text("60.8")
    expect(button(page, "To win: four corners")).to_be_visible()
    button(page, "Add a shape").click()
    expect(cell(page, 1, 1)).to_have_attribute("aria-pressed", "false")
    cell(page, 2, 2).click()
    expect(page).to_have_url(re.compile("shapes=a1e1a5e5-b2"))
    page.get_by_role("combobox", name="Game").select_option("any")
    expect(page.locator(".caption")).to_contain_text("“Your own” does not fit this game.")
    page.get_by_role("combobox", name="Game").select_option("us75")
    expect(button(page, "To win: your pattern")).to_be_visible()


def test_beating_the_board_by_keyboard(show):
    page = show("/grid?size=3&view=play")
    cell(page, 1, 1).focus()
    page.keyboard.press("Space")
    for arrows in ["Right"], ["Right"], ["Down", "Left"], ["Down", "Left"], ["Up"]:
        for arrow in arrows:
            page.keyboard.press(f"Arrow{arrow}")
        page.keyboard.press("Space")
    expect(answer(page)).to_contain_text("6 marks, 3 of 3 lines")
    button(page, "Show the best").click()
    expect(answer(page)).to_contain_text("Nobody can do better")
    page.reload()
    expect(cell(page, 2, 2)).to_have_attribute("aria-pressed", "true")
    button(page, "Clear").click()
    expect(cell(page, 2, 2)).to_have_attribute("aria-pressed", "false")


def test_guess_reveal_and_play_thousands(show):
    page = show("/classroom?guess=24&view=many")
    slider(page, "Our guess").press("ArrowRight")
    button(page, "Reveal the answer").click()
    expect(answer(page)).to_contain_text("You guessed 25")
    button(page, "Play 10,000").click()
    games = simulate(US75, Lines(), cards=50, games=10_000, seed=1)
    assert [int(row["calls"]) for row in downloaded(page)] == games.calls.tolist()


def test_a_game_plays_without_the_server_and_is_shared_where_it_stands(show):
    page = show("/classroom?reveal=1&players=1000")
    button(page, "Step").click()
    expect(page).to_have_url(re.compile("at=1"))
    settle(page)
    sent = requests_of(page)
    button(page, "Play").click()
    end = simulate(US75, Lines(), cards=1000, games=1, seed=1).calls[0]
    expect(answer(page)).to_contain_text(f"bingo on call {end},")
    expect(page).to_have_url(re.compile(f"at={end}"))
    assert sent() == 1
    page.go_back()
    expect(answer(page)).to_contain_text("Game 1: call 1.")
    button(page, "Play").click()
    assert re.search("&at=[23]", share(page))


def test_a_word_about_a_limit_goes_when_the_value_moves_again(show):
    page = show("/grid")
    box(page, "Size").fill("0")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("The least is 1. Using 1.")
    slider(page, "Size").press("ArrowRight")
    expect(answer(page)).to_contain_text("2 × 2")
    expect(page.get_by_role("alert")).to_have_count(0)
