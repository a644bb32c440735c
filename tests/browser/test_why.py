"""Why? beside the picture, boards to scale, axes that hold still, and a lesson's paper."""

import io
import re

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from bingo.ui.pages.classroom.lessons import LESSONS
from tests.browser.conftest import (
    LAPTOP,
    PHONE,
    along,
    answer,
    box,
    button,
    copied,
    frames_arrive,
    link_of,
    printed,
    settle,
    share,
    slider,
)

AXIS = "document.querySelector('.plot').layout.xaxis.range"


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_why_leaves_the_picture_in_view_and_keys_go_through_it(show, size):
    page = show("/grid?size=7", size)
    button(page, "Why?").click()
    settle(page)
    for key in "ArrowRight", "PageDown", "PageDown", "ArrowLeft":
        page.keyboard.press(key)
    expect(page.locator(".picture")).to_contain_text("17 crossings")
    picture, why = (page.locator(name).bounding_box() for name in (".picture", ".why"))
    axis, length = ("x", "width") if size == LAPTOP else ("y", "height")
    assert picture[axis] + picture[length] <= why[axis]
    box(page, "Size").fill("5")
    expect(page.locator(".picture")).to_contain_text("9 crossings")
    assert link_of(page) == {"size": "5", "why": "cases"}
    button(page, "Close").click()
    expect(page.locator(".why")).to_have_count(0)


@pytest.mark.parametrize(("size", "lines", "screen"), [(1000, 300, LAPTOP), (100, 61, PHONE)])
def test_a_large_board_is_painted_as_much_as_it_is_marked(show, size, lines, screen):
    page = show(f"/grid?size={size}&lines={lines}", screen)
    marks = int(re.match(r"[\d,]+", answer(page).inner_text())[0].replace(",", ""))
    board = page.locator(".zooms > rect").first
    shot = Image.open(io.BytesIO(page.screenshot(clip=board.bounding_box()))).convert("HSV")
    assert (np.array(shot)[..., 1] > 110).mean() == pytest.approx(marks / size**2, abs=0.025)
    page.mouse.click(*along(board, 0.5))
    expect(page.locator(".picture")).to_contain_text(re.compile(r"Rows \d+ to"))
    row, column = map(int, link_of(page)["zoom"].split("."))
    assert (row, column) == pytest.approx((size / 2, size / 2), rel=0.03)


def test_the_axis_holds_still_in_a_drag_and_refits_on_release(visit):
    page = visit("/odds?pattern=full")
    frames_arrive(page)
    before = page.evaluate(AXIS)
    page.mouse.move(*along(slider(page, "Players"), 0.35))
    page.mouse.down()
    page.mouse.move(*along(slider(page, "Players"), 1), steps=8)
    expect(box(page, "Players")).to_have_value("7.8 billion")
    assert page.evaluate(AXIS) == before
    page.mouse.up()
    settle(page)
    assert 20 < page.evaluate(AXIS)[0] < page.evaluate(AXIS)[1] < before[1]


def test_the_crowd_table_prints_whole_and_copies_as_text(show):
    page = show("/odds?view=crowd&players=37&pin_game=ball30")
    (sheet,) = printed(page, "A4")
    assert re.search("Average 1 .* 37 .* 78 quadrillion", sheet)
    page.locator("#opens-download").click()
    button(page, "Copy as text").click()
    text = copied(page)
    assert re.search(r"(?s)^How long.*37 players.*Usually.*78 quadrillion\t.*/odds\?", text)


def test_the_picture_alone_can_be_embedded(show):
    page = show("/odds?players=12", (600, 420))
    share(page)
    page.goto(re.search('src="(.*?)"', box(page, "Snippet for the picture alone").input_value())[1])
    settle(page)
    assert page.locator(".lab :is(button, input):visible").count() == 0
    expect(page.locator(".about")).to_have_text("75-ball, any line, 12 players")
    expect(page.locator(".picture")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("lesson", ["play", *LESSONS])
def test_a_lessons_notes_and_worksheet_are_one_page_each(show, lesson):
    page = show(f"/classroom?lesson={lesson}&projector=1")
    for name, words in ("Notes for teachers", "Aim."), ("Worksheet", "Name:"):
        button(page, name).click()
        expect(page.locator(".document h2")).to_contain_text(name)
        (sheet,) = printed(page, "Letter")  # It is shorter than A4.
        assert words in sheet
        assert "Tiny chances" not in sheet or lesson == "floats"


def test_nothing_moves_by_itself_for_those_who_ask_so(visit):
    page = visit("/classroom?lesson=count")
    page.emulate_media(reduced_motion="reduce")
    button(page, "Sort the next order").click()
    expect(page.locator(".lands")).to_have_css("animation-name", "none")
    page.emulate_media(reduced_motion="null")
    expect(page.locator(".lands")).to_have_css("animation-name", "lands")


def test_try_it_opens_just_that_question(visit):
    page = visit("/?players=9")
    page.get_by_role("link", name="Three published articles").click()
    link = page.get_by_role("link", name="Try it").nth(3)
    expect(link).to_have_attribute("href", re.compile(r"/odds\?game=any.*call=24"))
    link.click()
    expect(answer(page)).to_contain_text("0.302%")
