"""After quick random acts, what is drawn equals the page's own address opened afresh.

Acts come in bursts, whose requests are held back. So no reply takes a control from under an act,
and a seed makes the same acts on a machine of any speed.
The orders of requests and replies are tried in tests/scripts, and the acts in tests/pages.
"""

import random
import re
from contextlib import contextmanager
from itertools import cycle

import pytest

from bingo.ui.pages import PAGES
from tests.browser.conftest import DRAWN_TWICE, LAPTOP, PHONE, STATE, along, settle

BURSTS = 3, 4, 3
CONTROLS = ":is(.range, .number, select, button, [role=switch], [role=button])"
LEFT_ALONE = "#opens-download, #opens-why, :disabled, [aria-disabled=true]"
RUNS_ON = re.compile("^Play$|Print|Auto|Speak")
# Two taps in one place count as a double tap however slow the machine is.
HOLD = """() => {
  const held = [], { send } = WebSocket.prototype;
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => 0 });
  WebSocket.prototype.send = function (data) { held.push([this, data.slice()]); };
  return () => {
    Object.defineProperty(Event.prototype, "timeStamp", stamp);
    WebSocket.prototype.send = send;
    for (const [socket, data] of held) socket.send(data);
  };
}"""
ALL_CAME = """({ session: { page, pending, details, odds } }) =>
  !pending && document.fonts.status === "loaded" &&
  [page.has_details ? details : page, page.odds_follow ? odds : page]
    .every((message) => message?.query === page.query)"""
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


@contextmanager
def requests_held(page):
    release = page.evaluate_handle(HOLD)
    try:
        yield
    finally:
        release.evaluate("(release) => release()")


def come_to_rest(page):
    """Waits until nothing more will be sent, received or drawn."""
    settle(page)
    page.wait_for_function(ALL_CAME, arg=page.evaluate_handle(STATE))
    page.evaluate(DRAWN_TWICE)
    settle(page)


def any_control(page, luck):
    """One of the controls that can be used, which are those of a sheet if one is open."""
    within = ".lab .sheet" if page.locator(".lab .sheet").count() else ".lab main"
    controls = page.locator(f"{within} {CONTROLS}:not({LEFT_ALONE}):visible")
    controls = controls.filter(has_not_text=RUNS_ON)
    return controls.nth(luck.randrange(controls.count())).element_handle()


def act_on(page, control, luck):
    kind = control.evaluate("e => e.tagName === 'SELECT' ? 'menu' : e.getAttribute('class')")
    if kind == "menu":
        control.select_option(index=luck.randrange(control.evaluate("e => e.length")))
    elif kind == "number":  # The next act comes without Enter.
        stops = control.evaluate_handle("e => e.nextElementSibling").as_element()
        stops.press(luck.choice(["ArrowLeft", "ArrowRight"]))
        control.fill(stops.get_attribute("aria-valuetext"))
    elif kind == "range" and luck.random() < 0.5:
        for _ in range(luck.randint(1, 4)):
            control.press(luck.choice(["ArrowLeft", "ArrowRight"]))
    elif kind == "range":
        control.scroll_into_view_if_needed()
        page.mouse.move(*along(control, 0.3))
        page.mouse.down()
        page.mouse.move(*along(control, 0.4 * luck.random()), steps=3)
        page.mouse.up()
    else:
        control.click(click_count=luck.choice([1, 1, 2]), force=True)


# Cheap games will do, since tests/pages tries the others.
STARTS = {"plan": "plan?game=ball30&players=9", "deal": "deal?game=ball30&players=4"}
LINKS = [STARTS.get(path, path) for path in PAGES if path != "articles"]
LINKS += ["plan?view=night&game=ball30&programme=line-full", "chance?view=now", "grid?view=duel"]


@pytest.mark.parametrize(("path", "size"), list(zip(LINKS, cycle([LAPTOP, PHONE]))))
def test_a_page_at_rest_is_its_address(show, path, size):
    page, luck = show(f"/{path}", size), random.Random(path)
    page.evaluate("() => { window.print = () => {}; }")  # A second tap may land on Print.
    for acts in BURSTS:
        if luck.random() < 0.25 and page.evaluate("navigation.canGoBack"):
            page.go_back()
        come_to_rest(page)
        with requests_held(page):
            for _ in range(acts):
                act_on(page, any_control(page, luck), luck)
        page.evaluate("document.activeElement.blur()")
        settle(page)
    page.keyboard.press("Escape")
    page.mouse.move(0, 0)
    come_to_rest(page)
    # A question, or word of an older address, belongs to the act and not to the address.
    for reply in page.get_by_role(
        "button", name=re.compile("^(Keep this one|Play on|Dismiss)$")
    ).all():
        reply.press("Enter")
    page.evaluate("localStorage.clear()")  # After Back, it may hold a later state.
    come_to_rest(page)
    shown = page.evaluate(SHOWN)
    page.reload()
    come_to_rest(page)
    assert page.get_by_role("alert").all_inner_texts() == []
    assert page.evaluate(SHOWN) == shown, page.url
