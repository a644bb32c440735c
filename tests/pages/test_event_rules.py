"""Nothing that a host does can spoil an event: its cards, its record and its secrets."""

import json
import random
import re
from urllib.parse import unquote_plus, urlencode

import pytest

from bingo.ui.controls.game.listing import PACKED
from tests.pages.tab import Tab
from tests.pages.test_acts import random_act
from tests.pages.test_event import in_a_new_tab

SUMS = "\n".join(f"{n}² | {n * n}" for n in range(1, 13))
LIST = "game=list&rows=3&columns=3&" + urlencode({"words": SUMS})
NIGHT = "/plan?view=night&game=ball30&programme=line-corners-full&players=12"
RECORD = "round", "calls", "past", "wins"


def record(tab):
    return {name: tab.link.get(name) for name in RECORD}


def asks(tab):
    return bool((tab.page["problem"] or {}).get("answers"))


def checked(tab, card=1):
    """A card as the caller has it."""
    caller = Tab(tab.address.replace("summary=1", ""))
    if "caller" not in caller.controls:
        caller.go(caller.controls["to-call"]["path"], "to-call")
    return caller.type("claim", f"card {card}").cards[card]["numbers"]


def in_game(tab, number):
    """Plays up to a game, winning each before it, and makes three calls."""
    for _ in range(1, number):
        tab.draw(75).type("claim", "1").leave_game()
    return tab.draw(3)


def test_a_step_opened_in_a_new_tab_is_the_same_event():
    plan = Tab(NIGHT)
    paper = in_a_new_tab(plan, "to-deal").print()
    assert plan.go("call", "to-call").link["event"] == paper.link["event"]
    assert checked(plan, 12) == paper.printed[12]


ISSUING = {
    "print": lambda tab: tab.print(),
    "phones": lambda tab: tab.act("phones").act("all"),
    "share": lambda tab: tab.open(f"deal?{tab.ask(want='share')['query']}"),
    "csv": lambda tab: tab.open(f"deal?{tab.ask(want='csv')['query']}"),
    "call": lambda tab: tab.go("call").draw().go("deal"),
}


@pytest.mark.parametrize("issue", ISSUING.values(), ids=ISSUING)
def test_the_pages_for_questions_never_write_into_an_issued_event(issue):
    tab = Tab("/deal?players=3")
    assert tab.go("odds").act("balls", 80).go("deal").value("balls") == "80"
    cards = issue(tab).printed
    assert tab.go("odds").act("balls", 100).act("players", 2).go("deal").printed == cards
    assert checked(tab, 3) == cards[3]


@pytest.mark.parametrize(
    ("id", "value", "asked"),
    [
        ("words", f"{SUMS}\nmore", True),
        ("game", "us75", True),
        ("redeal", "", True),
        ("seed", "5", True),
        ("rows", "2", True),
        ("each", "12", True),
        ("books", "0", True),
        ("players", "1", True),
        ("players", "3", False),
        ("words", SUMS.replace("²", " squared"), False),
        ("look", "gold", False),
        ("title", "Hi", False),
    ],
)
def test_a_change_to_issued_cards_asks_first_and_then_starts_a_new_event(id, value, asked):
    tab = in_game(Tab(f"/call?{LIST}&players=2&each=6&programme=line-line-line"), 2).go("deal")
    link, cards, code = tab.link, tab.printed, tab.paper["design"]["foot"]
    assert asks(tab.act(id, value)) == asked
    assert tab.printed.items() >= cards.items()
    assert (record(tab), tab.link["event"]) == ({n: link.get(n) for n in RECORD}, link["event"])
    if asked:
        assert (tab.confirm().link["event"] != link["event"], tab.problem) == (True, "")
        assert record(tab) == dict.fromkeys(RECORD)
        same_cards = id == "players"
        assert (tab.paper["design"]["foot"] == code, "issued" in tab.link) == (same_cards,) * 2


def test_looking_at_one_game_leaves_a_night_its_books():
    tab = Tab(NIGHT).go("deal", "to-deal").print()
    second = tab.paper["pages"][1][0]["cards"][0]["numbers"]
    tab.go("plan").act("view", "evening").go("call", "to-call").leave_game().confirm()
    assert checked(tab) == second != checked(tab.act("round", 1))
    assert asks(tab.go("plan").act("view", "evening").act("host"))


def test_a_night_can_become_one_game_after_call_has_been_opened():
    tab = Tab(NIGHT).go("call", "to-call").go("plan").act("view", "evening").act("host")
    assert " of 3" not in tab.go("call", "to-call").scene["card"]["where"]


def test_an_issued_game_can_become_a_night_on_the_same_cards():
    tab = Tab("/deal?game=uk90&pattern=full&players=2").print()
    cards = tab.printed
    tab.go("plan").act("view", "night").act("host")
    assert (tab.problem, tab.go("deal").printed) == ("", cards)


def test_an_earlier_game_keeps_its_calls_and_prizes():
    tab = in_game(Tab(NIGHT).go("call"), 3)
    before = record(tab)
    assert asks(tab.act("round", 1))
    assert (len(tab.confirm().called), "Game 1 is won" in tab.answer) == (30, True)
    assert record(tab.edit(cage="1").edit(cage=None).act("round", 3)) == before


def test_games_that_have_begun_are_fixed_and_later_ones_are_not():
    tab = in_game(Tab(f"{NIGHT}&programme=line-corners-line-x").go("call"), 3).go("plan")
    before = record(tab)
    for acts in "entry1 remove", "entry3 down", "entry2 stage":
        first, second = acts.split()
        assert "which has begun" in Tab(tab.address).act(first).act(second).problem
    tab.act("entry4").act("remove").act("add").act("entry3").act("stage").act("seconds", 5)
    assert (tab.problem, record(tab)) == ("", before)
    assert tab.link["programme"] == "line-corners-line,2lines-line"


def test_removing_the_game_that_is_about_to_begin_goes_back_to_the_one_before():
    tab = Tab(f"{NIGHT}&programme=line-x").go("call").draw(30).type("claim", "1").leave_game()
    tab.go("plan").act("entry2").act("remove").go("call")
    assert (len(tab.called), "last prize" in tab.answer) == (30, True)


def test_a_slip_on_players_can_be_put_right_until_those_cards_are_out():
    tab = Tab("/deal?players=12").print().act("players", 400).act("players", 12)
    assert (tab.problem, "came" in tab.controls) == ("", True)
    assert "out for 20 players" in tab.act("players", 20).print().act("players", 12).problem


def test_a_won_prize_keeps_its_name():
    tab = Tab("/call?game=ball30&prize_name=Wine").draw(30).type("claim", "1").leave_game()
    assert tab.type("prize_name", "Cake").act("summary").paper["rows"][0][1] == "Any line (Wine)"
    names = urlencode({"prize_names": "1.line Wine\n2.line Cake\n3.line Hat"})
    night = in_game(Tab(f"/call?game=ball30&programme=line-line-line&{names}"), 2).go("plan")
    assert "game 1, which has begun" in night.act("entry1").act("remove").problem


def test_the_host_is_told_when_phones_have_other_games():
    tab = Tab(NIGHT).go("deal").act("phones").act("all").go("plan").act("entry1")
    assert tab.act("seconds", 5).caption == ""
    assert "scan again" in tab.act("stage1", "full").caption
    assert "scan again" in tab.go("call").caption
    assert tab.go("deal", "phones").caption == ""


def test_the_classroom_opens_the_classs_latest_event():
    tab = Tab("/classroom?view=class&players=3").go("deal", "paper").print()
    cards = tab.act("each", 2).confirm().print().printed
    assert checked(tab.go("classroom")) == cards[1]


def test_games_for_another_way_to_win_are_named_and_not_replayed_for_this_one():
    tab = in_game(Tab("/classroom?view=class&game=ball30&players=5"), 2)
    tab.draw(30).type("claim", "1").leave_game().act("pattern", "full")
    assert "Left out 2 games with another way to win" in tab.answer
    assert "had another way to win" in tab.act("round", 1).problem


def test_an_untouched_event_is_not_worth_keeping_and_plan_a_night_starts_one():
    for tab in Tab("/deal"), Tab("/plan").go("deal", "to-deal"), Tab("/plan").go("call"):
        assert "rev" not in tab.link
    old = tab.print().link["event"]
    assert (tab.go("").go("plan", "night").link["event"] != old, tab.link["night"]) == (True, "1")


@pytest.mark.parametrize(("typed", "came"), [("1-5,100", "1-5, 100"), ("1,105", "")])
def test_a_comma_in_who_came_divides_or_is_queried(typed, came):
    tab = Tab("/call?game=ball30&players=200").type("came", typed)
    assert (tab.value("came"), "two things" in tab.problem) == (came, not came)


def test_a_class_keeps_its_games_whatever_is_asked_elsewhere():
    tab = in_game(Tab("/classroom?view=class&game=ball30&players=5"), 6)
    before = tab.link, tab.scene
    assert (tab.go("odds").act("game", "uk90").go("classroom").link, tab.scene) == before
    assert asks(tab.act("view", "many").act("players", 100))
    assert (tab.act("view", "class").link, tab.scene) == before


def test_a_class_shows_its_code_only_when_asked():
    tab = Tab("/classroom?view=class").act("players", 28).act("game", "ball30")
    assert (tab.problem, tab.page["invites"], "issued" in tab.link) == ("", False, False)
    assert "view=pick" in tab.act("code").page["invite"]["url"]
    assert asks(tab.act("game", "us75"))


def test_a_second_tap_on_next_game_does_nothing_and_an_unwon_game_asks():
    tab = Tab(NIGHT).go("call").draw(30).type("claim", "1").press("leave-1", 2)
    assert (tab.link["round"], tab.problem) == ("2", "")
    assert (asks(tab.leave_game()), tab.link["round"]) == (True, "2")
    assert (tab.confirm().link["round"], tab.link["wins"][:6]) == ("3", "1.line")


def leaks(text):
    """What something meant for players holds of the host's own."""
    lists = (str(PACKED.parse(packed)) for packed in re.findall(r"\blist=([\w-]+)", text))
    whole, secrets = (
        " ".join([unquote_plus(text), *lists]),
        ("²", "event=", "calls=", "past=", "wins="),
    )
    return [secret for secret in secrets if secret in whole]


@pytest.mark.parametrize(
    "link", ["/call?", "/call?summary=1&", "/deal?", "/deal?view=phones&", "/classroom?view=class&"]
)
def test_share_and_downloads_give_the_players_link_and_the_hosts_is_apart(link):
    tab = Tab(f"{link}{LIST}&players=3&seed=1&draw=1&call=12&wins=1.line.12.2")
    shared, source = tab.extra("share"), tab.extra("csv").splitlines()[1].rpartition("/")[2]
    assert shared["url"] == f"/{tab.page['download']['address']}" == f"/{source}"
    assert (leaks(shared["url"]), shared["embed"], "view=pick" in shared["url"]) == ([], "", True)
    assert "the clues and the calls" in shared["host"]["about"].replace(",", " and")
    assert record(Tab(shared["host"]["url"])) == record(tab)


@pytest.mark.parametrize("link", ["/plan?", "/classroom?view=many&", "/odds?", "/chance?"])
def test_a_question_beside_an_event_is_shared_without_it(link):
    assert leaks(Tab(f"{link}{LIST}&seed=1").extra("share")["url"]) == []


def test_a_players_page_has_no_clue_and_no_way_to_the_hosts_pages():
    phone = Tab(Tab(f"/deal?{LIST}&players=3&view=phones").page["invite"]["url"])
    for _ in range(2):
        assert phone.page["for_guests"]
        assert leaks(json.dumps([phone.page, phone.details], ensure_ascii=False)) == []
        assert {*phone.controls} <= {"book", "another"}
        phone.send({"id": "player", "value": "2"})


class Evening:
    """A host who acts at random, and what the players have been given and have seen."""

    def __init__(self, link, seed):
        self.luck, self.tab = random.Random(seed), Tab(link)
        self.identity, self.invitation, self.calls, self.wins = None, None, {}, []

    def step(self):
        tab, luck, share = self.tab, self.luck, self.luck.random()
        undone = False
        if share < 0.2:
            steps = [c for c in tab.controls.values() if c["kind"] == "link" and "href" in c]
            menu = {"path": luck.choice(["odds", "plan", "classroom"]), "id": ""}
            there = luck.choice([*steps, menu])
            tab.go(there["path"], there["id"])
        elif share < 0.55 and "caller" in tab.controls and not tab.controls["caller"]["over"]:
            tab.draw(luck.randint(1, 9)).act("anyone")
        elif share < 0.6 and tab.path == "deal":
            tab.print()
        else:
            id, value = random_act(tab, luck)
            tab.act(id, value)
            undone = id.startswith("unwin")
            if asks(tab) and luck.random() < 0.2:
                tab.confirm()
        if tab.page["event"] and "issued" in tab.link:
            self.check(undone)

    def check(self, undone):
        link = self.tab.link
        calls = dict(game.split("_") for game in link.get("past", "").split("-") if game)
        calls[link.get("round", "1")] = link.get("calls", "")
        wins = [win.split(".")[:6] for win in link.get("wins", "").split("-") if win]
        if link["event"] != self.identity:
            self.invitation = Tab(f"call?{self.tab.query}").extra("share")["url"]
        else:
            assert all(calls.get(game, "").startswith(was) for game, was in self.calls.items())
            assert sum(win not in wins for win in self.wins) <= undone
        self.identity, self.calls, self.wins = link["event"], calls, wins
        phone = Tab(f"{self.invitation}&player=1")
        caller = Tab(f"call?{self.tab.query}&summary=0&claim=1")
        pages, game = phone.details["book"], int(link.get("round", 1))
        if game <= len(pages) or link["books"] == "0":
            held = pages[min(game, len(pages)) - 1]["cards"]
            for card, shown in caller.cards.items():
                assert shown["numbers"] == held[card - 1]["numbers"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    "link", [f"{NIGHT}&each=2", f"/deal?{LIST}&players=3", "/classroom?view=class&game=ball30"]
)
def test_random_acts_keep_the_cards_and_the_record(link, seed, few_games):
    evening = Evening(link, seed)
    evening.tab.print()
    for _ in range(40):
        evening.step()
    assert evening.identity
