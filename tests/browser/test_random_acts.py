"""After quick random acts, what is drawn equals the page's own address opened afresh.

The orders of requests and replies are tried in tests/scripts, and the acts in tests/pages.
"""

import random
import re
from itertools import cycle

import pytest
from playwright.sync_api import Error

from bingo.ui.pages import PAGES
from tests.browser.conftest import LAPTOP, PHONE, along, settle

ACTS = 18
CONTROLS = "main :is(.range, .number, select, button, [role=switch], [role=button]):visible"
LEAVE_ALONE = ("opens-download", "opens-why")
# Plotly leaves its invisible `.drag` areas behind when a chart loses its second axis.
SHOWN = """() => ({
  words:
    document.querySelector(".lab").innerText
      .replace(document.querySelector(".notes")?.innerText, "").split(/\\s+/),
  values: [...document.querySelectorAll("main :is(input, select)")].map((e) => e.value + e.checked),
  pressed: [...document.querySelectorAll("main :is([aria-pressed=true], [aria-pressed=true] *)")]
    .map((e) => [e.textContent, ...[...e.attributes].map((a) => `${a.name}=${a.value}`).sort()]),
  drawn: [...document.querySelectorAll(".picture :is(path, rect, line):not(.drag)")].map((e) =>
    [e.getAttribute("d"), e.getAttribute("fill"), e.getAttribute("x1")].join()).sort(),
})"""


def act_on(page, control, luck):
    kind = control.evaluate("e => e.tagName === 'SELECT' ? 'menu' : e.getAttribute('class')")
    if kind == "menu":
        control.select_option(index=luck.randrange(control.locator("option").count()))
    elif kind == "number":  # The next act comes without Enter.
        stops = control.locator("+ .range")
        stops.press(luck.choice(["ArrowLeft", "ArrowRight"]))
        control.fill(stops.get_attribute("aria-valuetext"))
    elif kind == "range" and luck.random() < 0.5:
        for _ in range(luck.randint(1, 4)):
            control.press(luck.choice(["ArrowLeft", "ArrowRight"]))
    elif kind == "range":
        page.mouse.move(*along(control, 0.3))
        page.mouse.down()
        page.mouse.move(*along(control, 0.4 * luck.random()), steps=3)
        page.mouse.up()
    elif control.get_attribute("id") not in LEAVE_ALONE and not re.match(
        "Play$|Print|Auto|Speak", control.text_content()
    ):
        control.click(click_count=luck.choice([1, 1, 2]), force=True)


LINKS = [*PAGES, "plan?view=night", "chance?view=now", "grid?view=duel"]


@pytest.mark.parametrize(("path", "size"), list(zip(LINKS, cycle([LAPTOP, PHONE]))))
def test_a_page_at_rest_is_its_address(show, path, size):
    page, luck, done = show(f"/{path}", size), random.Random(path), 0
    page.evaluate("() => { window.print = () => {}; }")  # A reply may put Print under a tap.
    page.set_default_timeout(1_000)
    for _ in range(ACTS):
        controls, share, back = page.locator(CONTROLS), luck.random(), luck.random() < 0.08
        try:
            if back and page.evaluate("navigation.canGoBack"):
                page.go_back()
            else:
                act_on(page, controls.nth(int(share * controls.count())), luck)
            done += 1
        except (Error, TypeError, ValueError) as error:  # A reply may take a control away.
            print(page.url, error)
            page.mouse.up()
    page.set_default_timeout(60_000)
    assert done > ACTS / 2
    page.keyboard.press("Escape")
    page.locator("h1").click(force=True)
    page.mouse.move(0, 0)
    page.wait_for_timeout(400)
    settle(page)
    # A question, or word of an older address, belongs to the act and not to the address.
    for reply in page.get_by_role(
        "button", name=re.compile("^(Keep this one|Play on|Dismiss)$")
    ).all():
        reply.press("Enter")
    page.evaluate("localStorage.clear()")  # After Back, it may hold a later state.
    settle(page)
    shown = page.evaluate(SHOWN)
    page.reload()
    settle(page)
    page.wait_for_timeout(400)
    assert page.get_by_role("alert").all_inner_texts() == []
    assert page.evaluate(SHOWN) == shown, page.url
