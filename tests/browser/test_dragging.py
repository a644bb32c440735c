"""The sentence and the picture move while a slider is held."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import (
    DRAWN_TWICE,
    PHONE,
    along,
    answer,
    box,
    frames_arrive,
    link_of,
    requests_of,
    settle,
    slider,
)

DRAWN = """() => [...document.querySelectorAll(".sketch path, .sketch circle")]
  .map((part) => part.outerHTML).join()"""
SAID = """() => [...document.querySelectorAll(".headline, .answer p > :not(.details), .number")]
  .map((part) => part.value ?? part.textContent)"""


@pytest.mark.parametrize(
    ("link", "name"),
    [
        ("/", "Players"),
        ("/odds", "Players"),
        ("/odds", "A winner by call"),
        ("/odds?game=list&pattern=x&call=30", "Players"),
        ("/odds?game=any&view=crowd", "Players"),
        ("/plan?prizes=1", "Players"),
        ("/plan?view=jackpot", "Pays within calls"),
    ],
)
def test_a_drag_redraws_every_step_without_the_server(show, link, name):
    page = show(link)
    frames_arrive(page)
    address, steps, seen = page.url, (0.08, 0.15, 0.22, 0.3, 0.38), set()
    sent = requests_of(page)
    page.mouse.move(*along(slider(page, name), 0.5))
    page.mouse.down()
    for share in steps:
        page.mouse.move(*along(slider(page, name), share))
        seen.add((answer(page).inner_text(), page.evaluate(DRAWN)))
    assert [len(set(each)) for each in zip(*seen, strict=True)] == [len(steps)] * 2
    assert (sent(), page.url) == (0, address)

    held = page.evaluate(SAID), box(page, name).input_value()
    page.mouse.up()
    settle(page)
    assert (page.evaluate(SAID), box(page, name).input_value()) == held
    assert sent() == 1
    assert held[1] in link_of(page).values()


@pytest.mark.parametrize(
    ("link", "name", "words"),
    [
        ("/odds?game=list", "Words or songs", "Usually"),
        ("/cards", "Rows", "sets of numbers"),
        ("/grid", "Size", "1 line on 1 × 1"),
    ],
)
def test_other_sliders_follow_the_server_while_held(show, link, name, words):
    page = show(link)
    address, before = page.url, answer(page).inner_text()
    page.mouse.move(*along(slider(page, name), 0.3))
    page.mouse.down()
    page.mouse.move(*along(slider(page, name), 0), steps=8)
    expect(answer(page)).not_to_have_text(before)
    assert page.url == address
    page.mouse.up()
    settle(page)
    assert page.url != address
    expect(answer(page)).to_contain_text(words)


def swipe(page, start, step):
    touch = page.context.new_cdp_session(page)
    for i, kind in enumerate(["touchStart", *["touchMove"] * 10, "touchEnd"]):
        point = {"x": start[0] + i * step[0], "y": start[1] + i * step[1]}
        points = [] if kind == "touchEnd" else [point]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.evaluate(DRAWN_TWICE)
    settle(page)


@pytest.mark.parametrize("target", [".range", ".picture"])
def test_a_thumb_going_up_scrolls_and_changes_nothing(show, target):
    page = show("/odds", (390, 440), touch=True)
    main = page.get_by_test_id("stMain")
    main.evaluate("e => e.scrollTo(0, 40)")
    before = main.evaluate("e => e.scrollTop")
    swipe(page, along(page.locator(target).first, 0.8), (0, -8))
    expect(main).not_to_have_js_property("scrollTop", before)
    assert (link_of(page), box(page, "Players").input_value()) == ({}, "50")


def test_a_thumb_drags_a_slider_and_taps_the_curve(show):
    page = show("/odds", PHONE, touch=True)
    swipe(page, along(slider(page, "Players"), 0.37), (-15, 0))
    assert link_of(page) == {"players": "1"}
    page.touchscreen.tap(*along(page.locator(".xtick", has_text="40"), 0.5)[:1], 330)
    expect(box(page, "A winner by call")).to_have_value("40")


def test_at_rest_the_curve_is_plotlys_with_hover_and_a_click_picks_the_call(show):
    page = show("/odds?players=100")
    x, _ = along(page.locator(".xtick", has_text="20"), 0.5)
    page.mouse.move(x, 300)
    expect(page.locator(".hoverlayer")).to_contain_text("87.7%")
    page.mouse.click(x, 300)
    expect(answer(page)).to_contain_text("A winner by call 20: 87.7%")
    expect(slider(page, "A winner by call")).to_have_attribute("aria-valuetext", "20")
