"""The wiring of Back and Forward. The logic itself is tested in tests/scripts."""

import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from tests.browser.conftest import (
    answer,
    box,
    button,
    frames_arrive,
    link_of,
    settle,
    slider,
)

QUICK_MOVES = """async ([steps, pause]) => {
  for (const step of steps) {
    const moved = new Promise((done) => addEventListener("popstate", done, { once: true }));
    history.go(step);
    await Promise.all([moved, new Promise((done) => setTimeout(done, pause))]);
  }
}"""


class Relay:
    """Stands between a page and its server, and can hold up what either sends."""

    def __init__(self):
        self.seen, self.held, self.unsent = [], None, None

    def __call__(self, page):
        self.page = page
        page.route_web_socket("**", self._connect)

    def _connect(self, socket):
        self.socket, self.server = socket, socket.connect_to_server()
        self.socket.on_message(self._up)
        self.server.on_message(self._down)

    def _up(self, data):
        self.server.send(data) if self.unsent is None else self.unsent.append(data)

    def _down(self, data):
        self.seen.append(ForwardMsg.FromString(data))
        self.socket.send(data) if self.held is None else self.held.append(data)

    def until(self, happened):
        for _ in range(600):
            if happened():
                return
            self.page.wait_for_timeout(100)
        pytest.fail("The message did not come")

    def after(self, act, *args):
        """Does something, and waits until the server has sent all that it leads to."""
        start = len(self.seen)
        act(*args)
        self.until(lambda: any(each.HasField("script_finished") for each in self.seen[start:]))

    def release(self):
        held, self.held = self.held, None
        for data in held:
            self.socket.send(data)

    def sent(self, key):
        """The data of each of the stage's elements with this key."""
        elements = (message.delta.new_element.bidi_component for message in self.seen)
        return [element.bytes for element in elements if element.id.endswith(f"-{key}")]


@pytest.fixture
def relay():
    return Relay()


def arrive(visit, relay, link):
    page = visit(link, before=relay)
    frames_arrive(page)
    return page


def choose(page, game):
    page.get_by_role("combobox", name="Game").select_option(game)


def shown(page):
    page.wait_for_timeout(500)
    settle(page)
    return page.url, page.locator(".lab main").inner_text()


STEPS = {
    "a setting": ("/cards", lambda page: choose(page, "any"), "Deal another"),
    "a setting with frames": ("/odds", lambda page: choose(page, "any"), "Pin to compare"),
    "a page": ("/grid?size=4", lambda page: page.click("nav a:text-is('Cards')"), "Deal another"),
}


@pytest.mark.parametrize("step", STEPS)
@pytest.mark.parametrize("sent", [True, False])
def test_back_counts_though_a_tap_is_still_unanswered(visit, relay, step, sent):
    link, move_on, name = STEPS[step]
    page = arrive(visit, relay, link)
    first = shown(page)
    relay.after(move_on, page)
    assert shown(page) != first
    relay.held = []
    if sent:
        relay.after(button(page, name).click)
    else:
        button(page, name).evaluate(TAP_AS_BACK_LANDS)
    relay.after(page.go_back)
    page.wait_for_timeout(500)
    relay.release()
    assert shown(page) == first
    button(page, "Share").click()
    expect(box(page, "Link")).to_be_visible()


def test_a_page_asks_again_if_the_last_reply_is_one_that_it_had_given_up_on(visit, relay):
    page = arrive(visit, relay, "/cards")
    first = shown(page)
    for name in "Grid", "Cards", "Deal another", "Grid":
        page.get_by_text(name, exact=True).first.click()
        shown(page)
    relay.held = []
    for steps in -1, -2, -1:
        relay.after(page.evaluate, f"history.go({steps})")
    relay.after(relay.deliver, relay.take())  # It is for another address, so the page asks.
    relay.deliver(relay.take())
    expect(answer(page)).to_contain_text("marks")
    relay.take()  # The request would have stopped this run, had the server been slower.
    relay.release()
    assert shown(page) == first


def test_an_old_page_that_is_handed_over_late_does_not_take_the_new_ones_place(visit, relay):
    page = arrive(visit, relay, "/grid?view=play")
    old = [relay.sent(key)[-1].decode() for key in ("wire", "reply", "details")]
    page.get_by_role("link", name="Plan").click()
    new = shown(page)
    page.evaluate(HAND_OVER_LATE, old)
    assert shown(page) == new


def test_a_tap_counts_once_if_its_reply_is_lost_after_the_address_has_changed(visit, relay):
    page = arrive(visit, relay, "/cards")
    relay.held = []
    relay.after(button(page, "Deal another").click)
    relay.deliver(relay.take("page_info_changed"))
    relay.held = None
    page.wait_for_url("**seed=2")
    relay.unsent = []
    relay.socket.close()
    relay.server.close()
    relay.until(lambda: len(relay.unsent) == 2)  # Streamlit's own run, and the tap again.
    while relay.unsent:
        relay.after(relay.server.send, relay.unsent.pop(0))
        page.wait_for_timeout(500)
    relay.unsent = None
    assert shown(page) == shown(visit("/cards?seed=2"))


def test_frames_are_sent_once_and_nothing_rests_on_streamlits_message_cache(visit, relay):
    page = arrive(visit, relay, "/odds")
    for name in "Players", "A winner by call":
        relay.after(slider(page, name).press, "ArrowRight")
        settle(page)
    assert (set(link_of(page)), len(relay.sent("frames"))) == ({"players", "call"}, 1)
    for game in "any", "us75":
        relay.after(choose, page, game)
        settle(page)
        frames_arrive(page)
    assert len(relay.sent("frames")) == 3
    assert not any(message.metadata.cacheable or message.ref_hash for message in relay.seen)
