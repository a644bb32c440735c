import re

import pytest
from playwright.sync_api import expect

from bingo import US75, Lines, simulate
from tests.browser.conftest import answer, button, downloaded, link_of, settle, share
from tests.harness import serve


def cell(page, row, column):
    return page.get_by_role("button", name=f"Row {row}, column {column}")


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("/odds?game=any&balls=75&numbers=24&players=50&call=61", "Usually 61 to 68 calls"),
        ("/cards?game=uk90&empty=1", "24.1 quadrillion"),
        ("/grid?size=7&lines=7", "32 marks"),
    ],
)
def test_a_link_opens_on_a_cold_server(visit, link, words):
    with serve() as cold:
        page = visit(cold.url + link)
        expect(answer(page)).to_contain_text(words)
        assert page.url == cold.url + link


def test_a_slider_writes_the_link_and_back_undoes_it(visit):
    page = visit("/odds?game=any&players=50")
    page.get_by_role("slider", name="Players").focus()
    for players in 60, 80:
        page.keyboard.press("ArrowRight")
        expect(answer(page)).to_contain_text(f"With {players} cards")
    assert link_of(page) == {"game": "any", "players": "80"}
    for players in 60, 50:
        page.go_back()
        expect(answer(page)).to_contain_text(f"With {players} cards")
        expect(page.get_by_role("textbox", name="Exactly")).to_have_value(str(players))
    page.go_forward()
    expect(answer(page)).to_contain_text("With 60 cards")
    page.get_by_text("Log scale").click()
    expect(page).to_have_url(re.compile("players=60&log=1"))


def test_typing_then_clicking_at_once_keeps_both(visit):
    page = visit("/odds")
    page.get_by_role("textbox", name="Exactly").fill("1 234")
    page.get_by_text("Textbook formula").click()
    expect(page.get_by_text("It is furthest off")).to_be_visible()
    assert link_of(page) == {"players": "1234", "textbook": "1"}


def test_a_bad_entry_is_explained_and_put_back(visit):
    page = visit("/odds?players=77")
    box = page.get_by_role("textbox", name="Exactly")
    box.fill("1.000")
    box.press("Enter")
    expect(page.locator(".notes")).to_contain_text("The dot could be")
    expect(box).to_have_value("77")


def test_the_game_and_crowd_carry_over(visit):
    page = visit("/odds?game=loteria&pattern=loteria&log=1")
    box = page.get_by_role("textbox", name="Exactly")
    box.fill("1000")
    box.press("Enter")
    expect(answer(page)).to_contain_text("1,000 cards")
    settle(page)
    page.get_by_role("link", name="Plan").click()
    expect(answer(page)).to_contain_text("33.6%")
    assert link_of(page) == {"game": "loteria", "pattern": "loteria", "players": "1000"}
    page.go_back()
    expect(answer(page)).to_contain_text("half of games")
    page.get_by_role("link", name="Grid").click()
    expect(answer(page)).to_contain_text("16 marks")
    assert link_of(page) == {}


def test_the_download_follows_the_slider(visit):
    page = visit("/odds?players=80")
    page.get_by_role("slider", name="Players").press("ArrowRight")
    expect(answer(page)).to_contain_text("With 100 cards")
    settle(page)
    assert float(downloaded(page)[19]["chance_by"]) == pytest.approx(0.877053778, abs=1e-9)


def test_share_after_a_change_with_a_drawer_open(visit):
    page = visit("/odds")
    page.get_by_text("More", exact=True).click()
    box = page.get_by_role("textbox", name="Exact cards each")
    box.fill("3")
    box.press("Enter")
    expect(answer(page)).to_contain_text("With 150 cards")
    url = share(page)
    expect(page.get_by_text("other devices cannot open")).to_be_visible()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    expect(box).to_be_visible()
    expect(answer(visit(url))).to_contain_text("With 150 cards")


def test_drawing_a_pattern(visit):
    page = visit("/odds?players=1")
    page.get_by_role("button", name="Change pattern").click()
    page.get_by_text("Your own").click()
    for corner in (1, 1), (1, 5), (5, 1), (5, 5):
        cell(page, *corner).click()
    expect(answer(page)).to_contain_text("60.8")
    expect(page.get_by_text("To win: Four corners")).to_be_visible()
    button(page, "Add a shape").click()
    expect(cell(page, 1, 1)).to_have_attribute("aria-pressed", "false")
    cell(page, 2, 2).click()
    expect(page).to_have_url(re.compile("shapes=a1e1a5e5-b2"))


def test_another_card(visit):
    page = visit("/cards")
    card = page.get_by_role("img", name="A sample card")
    before = card.get_attribute("aria-label")
    assert len(re.findall(r"\d+", before)) == 15
    button(page, "Deal another").click()
    expect(card).not_to_have_attribute("aria-label", before)


def test_beating_the_board_by_keyboard(visit):
    page = visit("/grid?size=3&view=play")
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


def test_guess_reveal_and_play_thousands(visit):
    page = visit("/classroom?guess=24&view=many")
    page.get_by_role("slider", name="Our guess").press("ArrowRight")
    expect(page.locator(".legend")).to_contain_text("Our guess, 25")
    button(page, "Reveal the answer").click()
    expect(answer(page)).to_contain_text("You guessed 25")
    button(page, "Play 10,000").click()
    expect(page.locator(".legend")).to_have_text("10,000 gamesExact95% of samplesOur guess, 25")
    settle(page)
    games = simulate(US75, Lines(), cards=50, games=10_000, seed=1)
    assert [int(row["calls"]) for row in downloaded(page)] == games.calls.tolist()


def test_a_game_plays_without_the_server(visit):
    page = visit("/classroom?reveal=1&players=1000")
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    page.reload()
    settle(page)
    button(page, "Step").click()
    expect(page).to_have_url(re.compile("at=1"))
    settle(page)
    sent.clear()
    button(page, "Play").click()
    end = simulate(US75, Lines(), cards=1000, games=1, seed=1).calls[0]
    expect(page.locator(".status")).to_contain_text(f"Bingo on call {end},")
    expect(page).to_have_url(re.compile(f"at={end}"))
    assert len(sent) == 1
    assert page.locator(".cell.lit").count() >= 5
    page.go_back()
    expect(page.locator(".status")).to_contain_text("Call 1.")


def test_a_lesson_on_a_projector(visit):
    page = visit("/classroom", width=1920)
    page.get_by_text("Projector").click()
    expect(page.locator("html")).to_have_css("font-size", "24px")
    page.get_by_role("combobox", name="Lesson").click()
    page.get_by_role("option", name="paradox").click()
    button(page, "Play 100").click()
    expect(page.locator(".legend")).to_contain_text("Row first")
    button(page, "Reveal the answer").click()
    expect(answer(page)).to_contain_text("wins by rows more often")
    assert link_of(page) == {"projector": "1", "lesson": "paradox", "games": "100", "reveal": "1"}


@pytest.mark.parametrize("pause", [10, 30, 60])
@pytest.mark.parametrize(
    ("link", "slider", "words", "after"),
    [
        ("/grid?size=5", "Size, N", "15 lines on 15 × 15", {"size": "15"}),
        ("/odds?players=10", "Players", "With 150 cards", {"players": "150"}),
    ],
)
def test_quick_key_presses_change_nothing_else(visit, link, slider, words, after, pause):
    """The controls that follow a slider lag behind it, and must not be taken for acts."""
    page = visit(link)
    page.get_by_role("slider", name=slider).focus()
    for _ in range(10):
        page.keyboard.press("ArrowRight")
        page.wait_for_timeout(pause)
    expect(answer(page)).to_contain_text(words)
    assert link_of(page) == after
