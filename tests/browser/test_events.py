"""Three events, from an empty page to the last prize. Paper, phones and the caller must agree."""

import random
import re
from dataclasses import replace
from urllib.parse import urlencode

from playwright.sync_api import expect

from bingo import UK90, numbered_cards
from tests.browser.conftest import (
    PHONE,
    Connection,
    answer,
    box,
    button,
    link_of,
    move_to,
    paste,
    printed,
    settle,
)

LINES = [[5 * row + n for n in range(5)] for row in range(5)]
LINES += [*zip(*LINES, strict=True), range(0, 25, 6), range(4, 21, 4)]
ON_PAPER = """() => {
  dispatchEvent(new Event("beforeprint"));
  const cards = [...document.querySelectorAll(".leaves .squares")];
  const texts = cards.map((card) => [...card.children].map((cell) => cell.textContent));
  dispatchEvent(new Event("afterprint"));
  return texts;
}"""
LISTEN = "() => { window.heard = []; speechSynthesis.speak = ({ text }) => heard.push(text); }"


def follow(page, name):
    page.get_by_role("link", name=name).first.click()
    settle(page)


def enter(page, name, text):
    box(page, name).fill(text)
    box(page, name).press("Enter")
    settle(page)


def reload(page):
    page.reload()
    settle(page)


def said(page):
    return page.locator(".said").first.inner_text()


def squares(page):
    return page.locator(".hand .spots :is(.spot, .blank)").all_inner_texts()


def with_a_line(cards, called):
    marked = {*called, "★"}
    return [
        n
        for n, card in enumerate(cards, 1)
        if any({card[i] for i in each} <= marked for each in LINES)
    ]


def record(page, claim, label="Record the prize"):
    enter(page, "Check card", claim)
    assert "bingo!" in answer(page).inner_text()
    shown = squares(page)
    page.get_by_role("button", name=label).first.click()
    settle(page)
    return shown


def test_a_hall_of_120_with_books_and_a_real_cage(visit, line):
    page = visit("/", through=line)
    follow(page, "Plan a night")
    page.get_by_role("combobox", name="Game").select_option("uk90")
    enter(page, "Players", "120")
    page.get_by_role("button", name="Programme").click()
    for name in (
        "6. House",
        "Remove",
        "3. House",
        "Remove",
        "3. Line, 2 lines, house",
        *["Repeat"] * 3,
    ):
        button(page, name).click()
        settle(page)
    for name in "1. Line, 2 lines, house", *["Repeat"] * 3:
        button(page, name).click()
    page.keyboard.press("Escape")
    follow(page, "Make cards")
    for name in "Strips of six", "Books":
        expect(page.get_by_role("switch", name=name)).to_be_checked()
    enter(page, "Title", "Spring night")
    expect(answer(page)).to_contain_text("120 books of 10 games")
    first_sheet = page.locator(".preview .squares > *").all_inner_texts()
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    follow(page, "1. Plan")
    enter(page, "End by", "9:45 pm")
    expect(answer(page)).to_contain_text("The chance to end by 21:45 is under 1%")
    page.get_by_role("button", name="Call every").click()
    expect(answer(page)).to_contain_text("21:45 is over 99%")
    (order,) = printed(page, "A4")
    seed, strips = int(link_of(page)["seed"]), replace(UK90, strips=True)
    assert f"Spring night · Deal {seed}-" in order
    assert first_sheet == [str(n or "") for n in numbered_cards(strips, 12, seed=seed).ravel()]

    follow(page, "3. Call")
    page.get_by_role("switch", name="Real cage").check()
    for game in 1, 2, 10:
        if game == 10:  # The games between would show nothing new.
            expect(answer(page)).to_contain_text("Game 3: turn to the")
            link = link_of(page)
            move_to(page, f"/call?{urlencode(link | {'round': 10, 'rev': int(link['rev']) + 1})}")
        expect(answer(page)).to_contain_text(f"Game {game}: turn to the")
        cards = numbered_cards(strips, 720, seed=seed, round=game)
        cage, call = random.Random(game).sample(range(1, 91), 90), 0
        when = {0: 0} | {ball: n for n, ball in enumerate(cage, 1)}
        rows = [sorted(max(map(when.get, row)) for row in card) for card in cards.tolist()]
        if game == 2:
            with line.cut(page):
                for call, ball in enumerate(cage[:3], 1):
                    button(page, str(ball)).click()
                    assert (said(page), page.locator(".spot.marked").count()) == (str(ball), call)
            reload(page)
            expect(answer(page)).to_contain_text("3 calls so far")
        for stage in range(3):
            end, winner = min((each[stage], n) for n, each in enumerate(rows))
            if game == 1:
                box(page, "Ball drawn").focus()
                page.keyboard.type("".join(f"{ball}\n" for ball in cage[call:end]))
            else:  # Pressing every key is slow, so the link brings the rest.
                link = link_of(page) | {"calls": ".".join(map(str, cage[:end]))}
                link["rev"] = int(link["rev"]) + 1
                move_to(page, f"/call?{urlencode(link)}")
            shown, call = record(page, f"Card {winner + 1}"), end
            assert shown == [str(n or "") for n in cards[winner].ravel()]
        expect(page.locator(".caption")).to_contain_text("ends about" if game < 10 else "")
        button(page, "Next game" if game < 10 else "Finish").click()
    expect(answer(page)).to_contain_text("9 prizes in 3 games")
    results = " ".join(printed(page, "Letter"))
    assert f"Book {winner // 6 + 1} (card {winner + 1}), on call {end}" in results


def test_a_party_of_24_on_paper_and_phones_shares_a_prize(visit, line):
    page = visit("/", through=line)
    follow(page, "Make cards")
    paste(
        page,
        "Your list",
        "Playlist:\n" + "\n".join(f"{n}. Song {n} - The Band" for n in range(1, 41)),
    )
    expect(page.locator(".list")).to_contain_text("40 items")
    enter(page, "Players", "24")
    cards = page.evaluate(ON_PAPER)
    button(page, "Play on phones").click()
    url = box(page, "The players’ link").input_value()
    follow(page, "3. Call")
    page.evaluate(LISTEN)
    button(page, "Speak").click()
    with line.cut(page):
        for _ in range(3):
            page.keyboard.press("PageDown")
    called = page.evaluate("heard")
    assert (len(called), called[-1], link_of(page)["calls"].count(".")) == (3, said(page), 2)
    reload(page)
    assert said(page) == called[-1]
    # One winner waits for another to shout too: the first is on paper, and the second on a phone.
    while not ((won := with_a_line(cards, called)) and won[0] <= 12 < won[-1]):
        assert len(called) < 40
        page.keyboard.press("Space")
        called.append(said(page))

    signal = Connection()
    phone = visit(url, PHONE, touch=True, through=signal)
    button(phone, str(won[-1])).tap()
    expect(phone.locator(".shout")).to_be_empty()
    assert squares(phone) == cards[won[-1] - 1]
    with signal.cut(phone):
        for song in set(called) & set(cards[won[-1] - 1]):
            button(phone, song).tap()
        expect(phone.locator(".shout")).to_contain_text("Bingo")
    reload(phone)
    expect(phone.locator(".shout")).to_contain_text("Bingo")
    assert "event" not in link_of(phone)

    assert record(page, str(won[0])) == cards[won[0] - 1]
    assert record(page, f"player {won[-1]}", "Share the prize") == cards[won[-1] - 1]
    expect(answer(page)).to_contain_text(f"shared by card {won[0]} and card {won[-1]}")
    button(page, "Undo prize").click()
    expect(answer(page)).to_contain_text(f"went to card {won[0]}, on call")


def test_a_class_of_28_records_three_games_of_sums(visit, line):
    page = visit("/", through=line)
    follow(page, "Classroom")
    enter(page, "Players", "28")
    button(page, "Class game").click()
    button(page, "Projector").click()
    follow(page, "Make cards")
    paste(page, "Your list", "\n".join(f"{n} × 3\t{3 * n}" for n in range(1, 33)))
    expect(page.locator(".list")).to_contain_text("32 items")
    settle(page)
    cards = page.evaluate(ON_PAPER)
    follow(page, "3. Call")
    phone = visit(page.get_by_role("link", name="QR code").get_attribute("href"), PHONE, touch=True)
    button(phone, "28").tap()
    expect(phone.get_by_role("group", name="Card 28")).to_be_visible()
    assert (squares(phone), len(cards)) == (cards[27], 28)

    def call():
        page.keyboard.press("Space")
        return str(3 * int(said(page).removesuffix(" × 3")))

    lengths = []
    for game in 1, 2, 3:
        called = [call()]
        if game == 3:
            with line.cut(page):
                button(page, "Show answer").click()
                expect(page.locator(".solved")).to_have_text(called[0])
                called.append(call())
                expect(page.locator(".solved")).to_have_count(0)
            reload(page)
        while not (won := with_a_line(cards, called)):
            assert len(called) < 32
            called.append(call())
        assert record(page, f"Card {won[0]}", "Record the winner") == cards[won[0] - 1]
        lengths.append(len(called))
        button(page, "Next game").click()
        expect(answer(page)).to_contain_text(f"Game {game + 1}: clear your marks")
    expect(answer(page)).to_contain_text(
        f"Our 3 games average {round(sum(lengths) / 3, 1):g} calls"
    )
    button(page, "Results").click()
    box(page, "Games on paper: the winning calls").fill("9, 12")
    expect(answer(page)).to_contain_text("Our 5 games")
    expect(page.locator(".scatterlayer .point")).to_have_count(5)


def test_ten_quick_presses_are_ten_calls_and_auto_keeps_the_pace(show):
    page = show("/call?seed=1&draw=1&seconds=1")
    places = [button(page, name).bounding_box() for name in ("Next call", "Next game")]
    for key in ["Space", "PageDown"] * 5:
        page.keyboard.press(key)
    expect(answer(page)).to_contain_text("10 calls so far")
    button(page, "Auto").click()
    expect(page).to_have_url(re.compile(r"calls=(\d+\.){11}"))
    box(page, "Check card").fill("Card 7")
    expect(button(page, "Auto")).to_have_attribute("aria-pressed", "false")
    expect(answer(page)).to_contain_text("Card 7: ")
    assert [button(page, name).bounding_box() for name in ("Next call", "Next game")] == places
