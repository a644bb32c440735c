import json

import pytest

from bingo.ui.games import GAMES
from bingo.ui.kit.share import is_local
from bingo.ui.pages import PAGES
from bingo.ui.views.lessons import LESSONS
from tests.pages.app import Visit


@pytest.mark.parametrize("page", ["odds", "plan", "classroom", "cards"])
@pytest.mark.parametrize("game", GAMES)
def test_every_game_on_every_page(page, game):
    visit = Visit(f"/{page}?game={game}", ["More", "Settings", "Why?", "way"])
    assert visit.answer
    assert visit.notes == ""


@pytest.mark.parametrize("page", PAGES)
def test_a_projector_tucks_the_controls_away(page):
    visit = Visit(f"/{page.removeprefix('home')}?projector=1")
    assert visit.text
    assert not visit.app.select_slider


def test_typing_writes_the_link_and_a_bad_entry_changes_nothing():
    visit = Visit("/odds?game=any&balls=90")
    visit.type("players", "7.8 billion")
    assert visit.link == {"game": "any", "balls": "90", "players": "7800000000"}
    visit.type("players", "1,5")
    assert "“1,5”. The comma" in visit.notes
    assert "Keeping 7.8 billion" in visit.notes
    assert visit.link == {"game": "any", "balls": "90", "players": "7800000000"}


def test_another_game_keeps_the_crowd_and_drops_the_card():
    visit = Visit("/odds?balls=100&pattern=plus&players=9")
    visit.app.selectbox(key="game-menu").set_value("ball80").run()
    assert (visit.link, visit.notes) == ({"players": "9", "game": "ball80"}, "")


def test_another_game_keeps_the_full_card_and_starts_the_watching_again():
    visit = Visit("/classroom?pattern=full&at=60", ["Settings"])
    visit.app.selectbox(key="game-menu").set_value("ball30").run()
    assert (visit.link, visit.notes) == ({"pattern": "full", "game": "ball30"}, "")


def test_the_balls_slider_widens_custom_ranges():
    visit = Visit("/odds?game=custom&ranges=9,10,11")
    visit.app.select_slider(key="balls-stops").set_value(33).run()
    assert visit.app.text_input(key="ranges-typed").value == "1-10, 11-21, 22-33"
    visit.type("ranges", "1-9, 10–19; 20 to 29, 30-40")
    assert visit.link == {"game": "custom", "ranges": "9,10,10,11"}


def test_pinning_puts_both_games_on_one_chart():
    visit = Visit("/odds?players=10")
    visit.click("Pin to compare")
    visit.type("players", "1000")
    traces = json.loads(visit.app.get("plotly_chart")[0].proto.spec)["data"]
    assert {"1,000 cards", "Pinned", "One card"} <= {trace["name"] for trace in traces}
    assert (visit.link["pin_players"], visit.link["players"]) == ("10", "1000")
    visit.click("Unpin")
    assert visit.link == {"players": "1000"}


def test_why_has_thirty_digits():
    assert "P = 0.00302 11" in Visit("/odds?game=any&players=7.8e16&call=24", ["Why?"]).text


def test_a_solution_can_be_planned_with():
    visit = Visit("/plan?game=list&view=solve&time=15&unit=calls")
    visit.click("Plan with this")
    assert visit.link["balls"] == "60"
    assert "call 15.0" in visit.answer


def test_the_same_games_however_the_total_was_reached():
    visit = Visit("/classroom?view=many")
    for button in "Play 100", "Play 1", "Play 10":
        visit.click(button)
    assert visit.link["games"] == "111"
    assert visit.text == Visit("/classroom?view=many&games=111").text


def test_nothing_is_given_away_before_the_reveal():
    classroom = Visit("/classroom?view=many")
    assert "18.5" not in classroom.text
    assert "Exact" not in classroom.text
    assert "16" not in Visit("/grid?view=play").text


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_reveals_its_reason_when_asked(lesson):
    visit, ending = Visit(f"/classroom?lesson={lesson}"), LESSONS[lesson].reason.split("}")[-1]
    assert LESSONS[lesson].question in visit.answer
    assert ending.strip() not in visit.text
    visit.click("Reveal the answer")
    assert ending.strip() in visit.answer


def test_a_fault_is_a_note_and_not_a_traceback(monkeypatch):
    monkeypatch.setattr("bingo.ui.views.grid.best", lambda *_: 1 / 0)
    monkeypatch.setattr(Visit, "check", lambda _: None)
    visit = Visit("/grid")
    assert not visit.app.exception
    assert visit.notes.startswith("Something went wrong on our side")


def test_local_addresses():
    local = ["localhost:8501", "127.0.0.1", "[::1]:80", "0.0.0.0", "app.localhost"]
    assert all(is_local(f"http://{host}/odds") for host in local)
    assert not any(is_local(f"http://{host}/") for host in ("192.0.2.7:8501", "localhost.example"))
