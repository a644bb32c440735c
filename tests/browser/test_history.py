"""The wiring of Back and Forward. The logic itself is tested in tests/scripts."""

import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from tests.browser.conftest import (
    answer,
    box,
    button,
    entries,
    frames_arrive,
    in_time,
    link_of,
    settle,
    slider,
    until,
)

QUICK_MOVES = in_time("""async ([steps, pause]) => {
  for (const step of steps) {
    const moved = new Promise((done) => addEventListener("popstate", done, { once: true }));
    history.go(step);
    await Promise.all([moved, new Promise((done) => setTimeout(done, pause))]);
  }
}""")


class Relay:
    """Stands between a page and its server, and can hold up what the server sends."""

    def __init__(self):
        self.seen, self.held = [], None

    def __call__(self, socket):
        self.socket, self.server = socket, socket.connect_to_server()
        self.server.on_message(self._down)

    def _down(self, data):
        self.seen.append(ForwardMsg.FromString(data))
        self.socket.send(data) if self.held is None else self.held.append(data)

    def after(self, page, act, *args):
        """Does something, and waits until the server has sent all that it leads to."""
        start = len(self.seen)
        act(*args)
        until(page, lambda: any(m.HasField("script_finished") for m in self.seen[start:]), "a run")

    def release(self):
        held, self.held = self.held, None
        for data in held:
            self.socket.send(data)

    def sent(self, key):
        """The data of each of our component's elements with this key."""
        elements = (message.delta.new_element.bidi_component for message in self.seen)
        return [element.bytes for element in elements if element.id.endswith(f"-{key}")]


@pytest.fixture
def relay():
    return Relay()


def choose(page, game):
    page.get_by_role("combobox", name="Game").select_option(game)


def travel(page):
    """Makes a history of five entries on three pages, and gives each with its answer."""
    steps = (
        page.get_by_role("link", name="Card count").click,
        button(page, "Deal another").click,
        page.get_by_role("link", name="Odds").click,
        lambda: choose(page, "ball30"),
    )
    answers = [answer(page).inner_text()]
    for step in steps:
        step()
        settle(page)
        answers.append(answer(page).inner_text())
    assert entries(page) == ["/grid", "/cards", "/cards?seed=2", "/odds", "/odds?game=ball30"]
    return entries(page), answers


def test_quick_backs_land_on_their_entry_and_forward_remains(visit):
    page = visit("/grid")
    history, answers = travel(page)
    place = 4
    for pause, steps in (40, [-1, -1, -1, -1]), (100, [1, 1, 1, -1]), (200, [-1, 1, 1, 1]):
        page.evaluate(QUICK_MOVES, [steps, pause])
        place += sum(steps)
        settle(page)
        assert (entries(page), page.url.endswith(history[place])) == (history, True)
        assert answer(page).inner_text() == answers[place]


def test_late_replies_and_runs_change_neither_the_history_nor_the_page(visit, relay):
    page = visit("/grid", through=relay)
    history, answers = travel(page)
    relay.held = []
    relay.after(page, button(page, "Pin to compare").click)
    for _ in range(4):
        relay.after(page, page.go_back)
    relay.release()
    settle(page)
    assert (entries(page), answer(page).inner_text()) == (history, answers[0])
    assert page.url.endswith("/grid")
    button(page, "Share").click()
    expect(box(page, "Link")).to_be_visible()
    assert not any(message.HasField("page_info_changed") for message in relay.seen)


def test_a_tap_counts_once_if_its_reply_is_lost_with_the_connection(visit, relay):
    page = visit("/cards", through=relay)
    relay.held = []
    relay.after(page, button(page, "Deal another").click)
    relay.held = None
    relay.socket.close()
    relay.server.close()
    page.wait_for_url("**seed=2")
    settle(page)
    assert entries(page) == ["/cards", "/cards?seed=2"]


def test_share_never_offers_the_link_from_before_the_last_act(visit, relay):
    page = visit("/grid", through=relay)
    button(page, "Share").click()
    assert "size=5&" in box(page, "Link").input_value()
    page.keyboard.press("Escape")
    relay.held = []
    slider(page, "Size").press("ArrowRight")
    button(page, "Share").click()
    expect(page.get_by_role("dialog")).to_contain_text("One moment")
    expect(box(page, "Link")).to_have_count(0)
    relay.release()
    assert "size=6&" in box(page, "Link").input_value()


def test_frames_are_made_when_a_pointer_or_the_focus_comes_near_and_are_sent_once(visit, relay):
    page = visit("/odds", through=relay)
    slider(page, "Balls").hover()
    relay.after(page, slider(page, "Balls").press, "ArrowLeft")
    settle(page)
    assert relay.sent("frames") == []
    frames_arrive(page)
    for name in "Players", "A winner by call", "Players":
        relay.after(page, slider(page, name).press, "ArrowRight")
        settle(page)
    assert (set(link_of(page)), len(relay.sent("frames"))) == ({"balls", "players", "call"}, 1)
    page.mouse.move(900, 20)
    page.get_by_role("combobox", name="Game").focus()
    relay.after(page, choose, page, "any")
    assert len(relay.sent("frames")) == 1
    relay.after(page, slider(page, "Players").focus)
    assert len(relay.sent("frames")) == 2
    assert not any(message.metadata.cacheable or message.ref_hash for message in relay.seen)


def test_a_late_reply_leaves_a_box_ready_to_be_typed_over(visit, relay):
    page = visit("/cards?game=custom", through=relay)
    relay.held = []
    box(page, "Columns").fill("4")
    relay.after(page, box(page, "Balls").click)
    relay.release()
    expect(box(page, "Balls")).to_have_value("60")
    page.keyboard.type("80")
    expect(box(page, "Balls")).to_have_value("80")


@pytest.mark.parametrize(("typed", "stepped"), [("1000", "5,000"), ("7", "10")])
def test_arrow_keys_step_from_a_typed_value_that_is_not_yet_answered(visit, relay, typed, stepped):
    page = visit("/odds", through=relay)
    relay.held = []
    box(page, "Players").fill(typed)
    for key in "Tab", "ArrowRight", "ArrowRight":
        page.keyboard.press(key)
    relay.release()
    expect(box(page, "Players")).to_have_value(stepped)
