"""An event beside a second tab, Back, a reload, a double tap and a cut connection."""

import json
import os
import random
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, along, answer, box, button, link_of, settle
from tests.browser.test_dead_ends import DENY_STORAGE
from tests.browser.test_events import ON_PAPER, enter, follow, reload, said, squares
from tests.browser.test_history import Relay
from tests.pages.tab import Tab

NIGHT = "/plan?view=night&game=ball30&programme=line-corners-full&players=12"
SONGS = "game=list&rows=2&columns=2&players=3&" + urlencode({"words": "Ana,Beyoncé,Cy,Di,Eve,Flo"})
ENABLED = """() => [...document.querySelectorAll(".lab :is(a, button, input, select, textarea)")]
  .filter((e) => e.checkVisibility() && !e.disabled && e.ariaDisabled !== "true")
  .map((e) => e.ariaLabel ?? e.querySelector(".long")?.textContent ?? e.textContent)"""
SEEDS = int(os.environ.get("EVENT_SEEDS", "1"))


def calls(page):
    return [int(ball) for ball in link_of(page).get("calls", "").split(".") if ball]


def press(page, name, times=1):
    for _ in range(times):
        button(page, name).click()


def test_two_tabs_are_one_event(visit):
    plan = visit(NIGHT)
    paper = visit(plan.get_by_role("link", name="Make cards").get_attribute("href"), beside=plan)
    cards = paper.evaluate(ON_PAPER)
    expect(plan).to_have_url(re.compile("issued=1"))
    follow(plan, "3. Call")
    enter(plan, "Check card", "2")
    assert squares(plan) == cards[1]
    follow(paper, "3. Call")
    for n, page in enumerate([plan, paper, paper, plan], start=1):
        press(page, "Next call")
        for each in plan, paper:
            expect(each.locator(".spot.marked")).to_have_count(n)
    assert calls(plan) == calls(paper)
    press(plan, "Auto")
    enter(paper, "Check card", "3")
    expect(button(plan, "Auto")).to_have_attribute("aria-pressed", "false")
    press(plan, "Next call")
    expect(answer(paper)).to_contain_text("calls so far")
    for name in "More", "Start again, with the same cards", "Start a new event":
        press(plan, name)
    press(paper, "Go to it")
    settle(paper)
    assert (calls(paper), link_of(paper)["event"]) == ([], link_of(plan)["event"])


def test_back_after_a_print_still_asks_and_yes_keeps_the_old_event(visit):
    page = visit(f"/deal?{SONGS}&title=Shower")
    enter(page, "Players", "4")
    cards = page.evaluate(ON_PAPER)
    settle(page)
    page.go_back()
    expect(page.get_by_text("That address was older")).to_be_visible()
    settle(page)
    for choice in "Keep this one", "Start a new event":
        box(page, "Your list").fill("A\nB\nC\nD\nE")
        press(page, choice)
        settle(page)
        assert ("Ana" in box(page, "Your list").input_value()) == (choice == "Keep this one")
    page = visit("/", beside=page)
    press(page, "Your events")
    page.locator(".kept").nth(1).click()
    expect(answer(page)).to_contain_text("4 cards")
    settle(page)
    assert page.evaluate(ON_PAPER) == cards


def test_an_event_is_continued_the_next_day_and_can_be_deleted(visit):
    page = visit("/deal?players=3")
    enter(page, "Title", "<b>Shower</b>")
    seed = link_of(page)["seed"]
    for path in "/plan", "/":
        later = visit(path, beside=page)
        press(later, "Continue: <b>Shower</b>")
        expect(later.locator(".preview")).to_contain_text(f"Deal {seed}")
    follow(later, "Bingo Lab")
    for name in "Your events", "Delete: <b>Shower</b>":
        press(later, name)
    button(later, "Delete for good: <b>Shower</b>").press("Enter")
    expect(later.locator(".event-line")).to_have_count(0)


def test_an_older_address_opens_the_latest_state_and_a_copy_of_its_own(visit):
    page = visit("/call?game=ball30")
    press(page, "Next call", 2)
    older = page.url
    press(page, "Next call", 3)
    other = visit(older, beside=page)
    expect(answer(other)).to_contain_text("5 calls so far")
    press(other, "See the older one")
    expect(answer(other)).to_contain_text("2 calls so far")
    press(other, "Undo")
    reload(page)
    assert (len(calls(page)), len(calls(other))) == (5, 1)


@pytest.mark.parametrize("storage", ["", DENY_STORAGE], ids=["kept", "denied"])
def test_a_caller_goes_on_with_no_connection_and_loses_nothing(visit, line, storage):
    page = visit("/deal?game=ball30", through=line, script=storage)
    follow(page, "3. Call")
    press(page, "Results")
    expect(answer(page)).to_contain_text("No prizes yet")
    with line.cut(page):
        press(page, "Back to the calls")
        press(page, "Next call", 10)
        ball, made = said(page), calls(page)
        press(page, "Undo", 2)
        press(page, "Next call", 2)
        assert (said(page), calls(page), len(set(made))) == (ball, made, 10)
        assert page.evaluate(ENABLED) == ["Next call", "Auto", "Undo", "Speak", "Real cage"]
        page.go_back()
        expect(page.locator(".spot.marked")).to_have_count(10)
        page.go_back()
        press(page, "Return to the game")
        page.get_by_role("switch", name="Real cage").check()
        press(page, str(min({*range(1, 31)} - {*made})))
        line.is_cut = False
        page.reload()
    expect(answer(page)).to_contain_text("11 calls so far")


def test_a_call_takes_a_verdict_off_the_screen_with_no_connection(visit, line):
    page = visit("/call?seed=1&draw=1&call=60&claim=1", through=line)
    with line.cut(page):
        expect(button(page, "Record the prize")).to_be_disabled()
        press(page, "Next call")
        assert said(page).split()[-1] == str(calls(page)[60])


def test_a_ball_from_the_hat_is_found_or_refused_with_the_cause(show):
    page = show(f"/call?{SONGS}&cage=1")
    for typed, why in ("beyonce", ""), ("BEYONCÉ", "has come already"), ("e", "could be"):
        enter(page, "Item drawn", typed)
        assert why in " ".join(page.get_by_role("alert").all_inner_texts())
    assert calls(page) == [2]


def test_a_hosts_own_list_is_spoken_in_the_browsers_language(visit):
    french = """Object.defineProperty(navigator, "language", { value: "fr-FR" });
    speechSynthesis.speak = ({ lang }) => { window.spoken = lang; };"""
    page = visit(f"/call?{SONGS}", script=french)
    for name in "Speak", "Next call":
        press(page, name)
    assert page.evaluate("spoken") == "fr-FR"


def test_a_second_tap_never_reaches_a_control_that_has_appeared_under_it(visit):
    # The two taps count as a double tap however slow the machine is.
    same_instant = 'Object.defineProperty(Event.prototype, "timeStamp", { value: 0 })'
    page = visit(f"/call?{SONGS}&cage=1&programme=line-line-line", script=same_instant)

    def double_tap(name):
        place = along(page.get_by_role("button", name=name).first, 0.2)
        for _ in range(2):
            page.mouse.click(*place)
            settle(page)
        page.mouse.click(5, 300)

    for song in "Ana", "Beyoncé", "Cy", "Di", "Eve":
        double_tap(song)
    assert calls(page) == [1, 2, 3, 4, 5]
    enter(page, "Check card", "1")
    double_tap("Record the prize")
    double_tap("Next game")
    assert (link_of(page)["round"], link_of(page)["past"]) == ("2", "1_1.2.3.4.5")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_player_marks_and_turns_pages_with_no_connection_and_loses_no_mark(visit, line):
    link = "/deal?game=ball30&seed=7&players=4&books=1&programme=line-full&view=pick"
    page = visit(link, PHONE, touch=True, through=line)
    scanned, marked = page.url, page.locator(".spot.marked")
    button(page, "3").tap()
    expect(button(page, "Next game")).to_be_enabled()
    assert page.locator(".lab a").count() == 0
    with line.cut(page):
        page.locator(".spot").first.tap()
        older = page.url
        for place in 1, 2:
            page.locator(".spot").nth(place).tap()
        expect(page.locator(".shout")).to_contain_text("Call out “Bingo”")
        button(page, "Next game").tap()
        expect(answer(page)).to_contain_text("Book 3, game 2 (orange)")
        assert squares(page) == list(map(str, Tab(f"{link}&player=3&round=2").cards[3]["numbers"]))
        page.locator(".spot").nth(8).tap()
        button(page, "Clear marks").tap()
        expect(marked).to_have_count(0)
        button(page, "Game before").tap()
        expect(marked).to_have_count(3)
        expect(button(page, "Another number")).to_be_disabled()
    page.goto(older)
    expect(marked).to_have_count(3)
    page.goto(scanned)
    page.locator(".numbers .primary").tap()
    expect(marked).to_have_count(3)
    expect(visit(page.url, PHONE).locator(".spot.marked")).to_have_count(3)


def test_marks_of_format_1_are_still_there(visit):
    link = "/deal?game=ball30&seed=7&books=1&programme=line-full&player=3"
    tab = Tab(f"{link}&round=2")
    kept = json.dumps(f"2 {tab.cards[3]['numbers'][4]}")
    store = f"localStorage['bingo-lab hand {tab.panels[0]['key']}'] = {json.dumps(kept)}"
    page = visit(link, PHONE, script=store)
    expect(page.locator(".spot.marked")).to_have_text(str(tab.cards[3]["numbers"][4]))
    expect(answer(page)).to_contain_text("game 2")


def test_a_projector_enlarges_the_ball_and_the_screen_stays_awake(visit):
    lock = "navigator.wakeLock.request = async () => { window.awake = true; }"
    page = visit("/call?seed=1&draw=1&call=28", script=lock)
    ball = page.locator(".said.big")
    small = ball.bounding_box()["height"]
    press(page, "Projector")
    settle(page)
    assert (ball.bounding_box()["height"] > 1.25 * small, page.evaluate("awake")) == (True, True)


class Hall:
    """A host with two tabs who acts at random, and what the players were given and have seen."""

    def __init__(self, tabs, line, luck):
        self.tabs, self.line, self.luck = tabs, line, luck
        self.invitation, self.calls, self.wins = None, {}, ""

    def _usable(self, page, name):
        control = page.get_by_role("button", name=name).first
        return control if control.count() and control.is_enabled() else None

    def _call(self, page):
        if not self._usable(page, "Next call"):
            return
        game, before = link_of(page).get("round", "1"), calls(page)
        press(page, "Next call", self.luck.randint(1, 3) if len(before) < 27 else 1)
        if self.luck.random() < 0.3:
            press(page, "Undo")
        assert calls(page)[: len(before)] == before == self.calls.get(game, [])
        self.calls[game] = calls(page)

    def _claim(self, page):
        if not box(page, "Check card").count():
            return
        enter(page, "Check card", str(self.luck.randint(1, 4)))
        if record := self._usable(page, "Record the prize"):
            record.press("Enter")
            settle(page)
            assert link_of(page)["wins"].startswith(self.wins)
            self.wins = link_of(page)["wins"]

    def _meddle(self, page):
        """Tries to change the cards or the game, and says no to a new event."""
        for name in "Cards each", "Balls":
            if box(page, name).count():
                enter(page, name, self.luck.choice(["36", "3"]))
        if leave := self._usable(page, "Next game"):
            leave.press("Enter")
            settle(page)
        if answered := self._usable(page, re.compile("Keep this one|Go to game")):
            answered.press("Enter")

    def _wander(self, page):
        names = ["1. Plan", "2. Make cards", "3. Call", "3. Call", "Odds"]
        if not page.get_by_role("link", name="3. Call").count():
            follow(page, "Host a game")
        follow(page, self.luck.choice(names))

    def _back(self, page):
        if page.evaluate("navigation.canGoBack"):
            page.go_back()

    def _cut(self, page):
        with self.line.cut(*self.tabs):
            self._call(page)

    def step(self):
        page = self.luck.choice(self.tabs)
        usual = [self._call, self._claim, self._meddle, self._wander]
        doing = self.luck.choice(
            [*usual * 3, self._call, self._back, self._back, self._cut, reload]
        )
        doing(page)
        settle(page)
        for tab in self.tabs:
            if "event" in link_of(tab):
                tab.wait_for_function("(rev) => location.hash.includes(rev)", arg=self._latest())
                settle(tab)
                self._check(tab)

    def _latest(self):
        kept = self.tabs[0].evaluate("Object.values(localStorage).filter((v) => /rev=/.test(v))")
        assert len(kept) == 1
        return re.search(r"rev=\d+", kept[0])[0]

    def _check(self, page):
        link = link_of(page)
        game = link.get("round", "1")
        past = dict(each.split("_") for each in link.get("past", "").split("-") if each)
        every = {n: [*map(int, balls.split("."))] for n, balls in past.items()} | {
            game: calls(page)
        }
        assert {n: balls for n, balls in every.items() if balls} == {
            n: balls for n, balls in self.calls.items() if balls
        }
        assert link.get("wins", "").startswith(self.wins)
        self.wins = link.get("wins", "")
        caller = Tab(f"/call?{urlencode(link | {'claim': '3'})}")
        assert caller.extra("share")["url"] == self.invitation
        held = Tab(f"{self.invitation}&player=3&round={game}").cards
        assert all(held[n]["numbers"] == card["numbers"] for n, card in caller.cards.items())


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_invariants_hold_through_random_acts_in_two_tabs(visit, line, seed):
    first = visit(NIGHT.replace("players=12", "players=4&each=2"), through=line)
    enter(first, "Seconds a call", "7")
    second = visit(first.get_by_role("link", name="Make cards").get_attribute("href"), beside=first)
    press(second, "Play on phones")
    hall = Hall([first, second], line, random.Random(seed))
    hall.invitation = "/" + box(second, "The players’ link").input_value().rpartition("/")[2]
    follow(second, "3. Call")
    for _ in range(30):
        hall.step()


def test_a_step_is_opened_without_asking_the_page_that_is_left(visit):
    relay = Relay()
    page = visit(f"{NIGHT}&projector=1", through=relay)
    relay.held = []
    page.get_by_role("link", name="3. Call").click()
    expect(page).to_have_url(re.compile(r"/call#.*projector=1"))
    relay.release()
    expect(answer(page)).to_contain_text("Game 1: turn to the blue page")
