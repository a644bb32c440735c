"""The main flows in Firefox. Playwright drives only its own build, so these use Marionette."""

import base64
import io
import shutil
from urllib.parse import urlencode

import pytest
from marionette_driver import Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette
from pypdf import PdfReader

from bingo import US75, Lines, calls_to_win
from bingo.ui.link import parsing
from bingo.wording.chances import usual_calls
from tests.browser.conftest import AT_REST, LAPTOP, MOVE_TO, OVERFLOW
from tests.browser.test_classroom import SONGS, SPILLING
from tests.browser.test_looks import ONE_SCREEN
from tests.conftest import missing
from tests.harness import HOST, free_port, running

PHONE = 500, 750  # Its windows go no narrower.


class Firefox:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def run(self, function):
        return self.driver.execute_script(f"return ({function})()", sandbox=None)

    def until(self, function):
        wait = Wait(self.driver, timeout=30)
        wait.until(lambda _: self.run(f"() => !!({function})()"), message=function)
        return self

    def open(self, link, size=LAPTOP):
        across, down = self.run("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_rect(width=size[0] + across, height=size[1] + down)
        if self.driver.get_url().startswith(self.url):
            self.run("() => sessionStorage.clear()")  # What the menu remembers.
        self.driver.navigate(self.url + link)
        return self.until(AT_REST)

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def press(self, name):
        self.driver.find_element("xpath", f"//*[self::button or self::a][.='{name}']").click()
        return self

    def says(self, words):
        return self.until(f"() => document.querySelector('.answer')?.innerText.includes({words!r})")


@pytest.fixture(scope="module")
def firefox(server, tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox") or missing("No Firefox.")
    profile, port = tmp_path_factory.mktemp("firefox"), free_port()
    (profile / "user.js").write_text(f'user_pref("marionette.port", {port});')
    with running([program, "--headless", "--marionette", "--profile", str(profile)], port):
        driver = Marionette(HOST, port)
        driver.start_session()
        yield Firefox(driver, server.url)
        driver.delete_session()


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_pages_fit_one_screen(firefox, size):
    firefox.open("/", size)
    for link in ONE_SCREEN[size == PHONE :: 3]:
        firefox.run(f"() => (localStorage.clear(), ({MOVE_TO})({link!r}))")
        assert max(firefox.until(AT_REST).run(OVERFLOW)) <= 0, link


def test_drag_type_share_move_on_and_go_back(firefox):
    slider = firefox.open("/odds").says("13 to 24 calls").find(".range")
    mouse = firefox.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
    mouse.pointer_move(0, 0, origin=slider).pointer_down().pointer_move(80, 0, origin=slider)
    mouse.perform()
    crowd = parsing.number(slider.get_attribute("aria-valuetext"))
    assert crowd > 1000
    firefox.says(usual_calls(calls_to_win(US75, Lines(), cards=int(crowd))))
    assert "players" not in firefox.driver.get_url()
    firefox.driver.actions.release()
    firefox.until("() => location.search.includes('players')").until(AT_REST)
    firefox.find(".number").click()
    firefox.find(".number").send_keys(Keys.END, *[Keys.BACK_SPACE] * 12, "100 players")
    firefox.press("Share").until("() => document.querySelector('.copyable input')")
    assert "players=100&" in firefox.find(".copyable input").get_property("value")
    firefox.press("Host a game").says("Bring 1 spare prize")
    firefox.run("() => history.back()")
    firefox.says("11 to 21 calls")


def test_a_class_game(firefox):
    firefox.open("/classroom?view=class&players=28&seed=5&call=24&projector=1")
    firefox.find("body").send_keys(" ", Keys.ARROW_RIGHT)
    firefox.says("26 calls so far").find(".count input").send_keys("20", Keys.ENTER)
    firefox.says("Card 20: ")
    assert firefox.run(OVERFLOW) == [0, 0]


def test_cards_are_marked_and_printed(firefox):
    firefox.open(f"/deal?{SONGS}&view=pick", PHONE).press("7").says("Card 7").until(AT_REST)
    firefox.press("song 3").until("() => location.search.includes('marks')").driver.refresh()
    assert firefox.until(AT_REST).find(".marked").text == "song 3"
    assert firefox.run(SPILLING) == []
    firefox.open(f"/deal?{urlencode({'players': 14, 'title': 'Year 8'})}")
    pdf = firefox.driver._send_message("WebDriver:Print", {}, key="value")
    sheets = [page.extract_text() for page in PdfReader(io.BytesIO(base64.b64decode(pdf))).pages]
    # Firefox prints the cards' font as outlines, so only the caller's sheet has text.
    assert ["caller’s sheet" in sheet for sheet in sheets] == [False, False, False, True]
