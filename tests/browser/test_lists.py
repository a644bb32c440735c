"""Checking a host's list: its table, its lines, and its words on paper."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.conftest import OVERFLOW, PHONE, box, button, paste, settle
from tests.library.test_lists import xlsx

SMALL = "/deal?rows=2&columns=2&players=2"
SMALL_TARGETS = """() => [...document.querySelectorAll(".list :is(button, label)")]
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.textContent)"""
BROKEN_WORDS = """() => [...document.querySelectorAll(".preview .squares > *")].filter((cell) => {
  const range = new Range();
  range.selectNodeContents(cell);
  return range.getClientRects().length > 1;
}).map((cell) => cell.textContent)"""


def tick(page, name):
    return page.get_by_role("checkbox", name=name, exact=True)


def test_one_tap_removes_an_item_or_brings_a_line_back(show):
    page = show(SMALL)
    paste(page, "Your list", "Gifts\n\n1. Vase\n2. Apron\n3. <b>Robe</b>\n4. Kettle")
    expect(box(page, "Your list")).to_have_value("Vase\nApron\n<b>Robe</b>\nKettle")
    expect(page.locator(".list")).to_contain_text("Left out “Gifts”")
    expect(page.get_by_role("alert")).to_have_text("“<b>Robe</b>” looks like markup.")
    tick(page, "Gifts").check()
    tick(page, "<b>Robe</b>").uncheck()
    expect(box(page, "Your list")).to_have_value("Gifts\nVase\nApron\nKettle")
    expect(page.get_by_role("alert")).to_have_count(0)
    button(page, "Keep as typed").click()
    expect(box(page, "Your list")).to_have_value(re.compile(r"^Gifts\n1\. Vase"))
    button(page, "Done").click()
    expect(page.locator(".preview")).to_contain_text(re.compile(r"[1-4]\. "))
    page.go_back()
    settle(page)
    button(page, "Check items").click()
    tick(page, "Vase").uncheck()
    expect(box(page, "Your list")).to_have_value("Gifts\nApron\nKettle")
    tick(page, "Vase").check()
    expect(box(page, "Your list")).to_have_value("Gifts\nVase\nApron\nKettle")


def test_on_a_phone_one_tap_chooses_a_column_or_a_sheet(show):
    page = show(SMALL, PHONE, touch=True)
    assert box(page, "Your list").bounding_box()["height"] < 70
    songs = [["Song", "Artist", *"abcdefg"], *([f"S{n}", f"A{n}", *range(7)] for n in range(3))]
    file = {"name": "a.xlsx", "mimeType": "", "buffer": xlsx(Songs=songs, Pets=[["Cat"], ["Dog"]])}
    page.get_by_label("Open a file").set_input_files(file)
    expect(box(page, "Your list")).to_have_value("S0\nS1\nS2")
    expect(button(page, "Items: Song")).to_have_attribute("aria-pressed", "true")
    assert (page.evaluate(SMALL_TARGETS), page.evaluate(OVERFLOW)[0]) == ([], 0)
    for name, wanted in [
        ("Answers: Artist", "S0 | A0\nS1 | A1\nS2 | A2"),
        ("Items: Artist", "A0\nA1\nA2"),
        ("Pets", "Cat\nDog"),
    ]:
        button(page, name).tap()
        expect(box(page, "Your list")).to_have_value(wanted)
    page.get_by_label("Open a file").set_input_files(file | {"buffer": bytes(5_000_001)})
    expect(page.get_by_role("alert").last).to_contain_text("5 MB")


def test_a_long_word_is_printed_whole(show):
    long = ["Photosynthesis", "Electromagnetism", "WAVELENGTH", "Geschwindigkeit", "Commonwealth"]
    words = urlencode({"words": "\n".join([*long, *map(str, range(19))])})
    for per_page in 2, 4:
        page = show(f"/deal?game=list&players=4&seed=1&per_page={per_page}&{words}")
        expect(page.locator(".preview")).to_contain_text("Photosynthesis")
        assert page.evaluate(BROKEN_WORDS) == []
