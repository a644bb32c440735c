"""Dealt cards, a host's own words, the class game and the duel."""

import csv
from urllib.parse import urlencode

import pytest

from bingo.ui.link.words import Items
from bingo.ui.views.game.variants import VARIANTS, WORDS
from tests.pages.tab import CLUMSY, Tab

SUMS = "\n".join(f"{n}² | {n * n}" for n in range(1, 31))
LIST = "game=list&" + urlencode({"words": SUMS})


def cards_of(tab):
    return {card["number"]: card for card in tab.scene["picture"][0]["cards"]}


@pytest.mark.parametrize("game", VARIANTS)
def test_a_card_is_the_same_on_paper_on_a_phone_and_on_the_projector(game):
    deal = f"game={game}&seed=9"
    paper = Tab(f"/deal?{deal}&players=8").scene["paper"]["cards"][6]["numbers"]
    links = "/deal?card=7&players=2", "/deal?player=3&each=3", "/classroom?view=class&claim=7"
    assert [cards_of(Tab(f"{link}&{deal}"))[7]["numbers"] for link in links] == [paper] * 3


@pytest.mark.parametrize("link", ["/deal", "/classroom?view=class", "/grid?view=duel"])
def test_a_new_deal_gets_a_fresh_seed(link):
    tab = Tab(link)
    seeds = {Tab(link).link["seed"], tab.link["seed"], tab.act("redeal").link["seed"]}
    assert len(seeds) > 1
    assert Tab(tab.address).scene == tab.scene


def test_plan_deal_and_classroom_lead_to_each_other():
    tab = Tab(f"/plan?{LIST}&players=12&lines=2").go("deal", by="deal")
    seed = tab.link["seed"]
    assert (len(tab.scene["paper"]["cards"]), tab.caption) == (12, "")
    tab.go("classroom", by="call")
    assert (tab.link["seed"], tab.link["words"], tab.value("view")) == (seed, SUMS, "class")
    phone = Tab(tab.page["invite"]["url"])
    assert phone.scene["picture"][0]["count"] == 12
    assert phone.act("player", 5).scene["picture"][0]["names"][4] == "25"
    seed = tab.act("redeal").link["seed"]
    assert tab.go("deal", by="paper").link["seed"] == seed


def test_marks_are_in_the_link_card_by_card():
    tab = Tab("/deal?seed=1&player=2&each=3").act("card5", 0).act("card5", 1).act("card6", 12)
    tab.act("card5", 0)
    assert [card["marked"] for card in cards_of(Tab(tab.address)).values()] == [[], [1], []]
    assert "marks" not in tab.act("clear").link


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("game=any&balls=5&numbers=4&players=6", "only 5 differ"),
        ("game=list&balls=24", "the same numbers"),
    ],
)
def test_repeated_cards_are_owned_up_to(query, words):
    assert words in Tab(f"/deal?{query}").answer


def test_the_limit_of_a_deal():
    assert len(Tab("/deal?players=200&each=6").scene["paper"]["cards"]) == 1200
    assert "The limit is 2,400" in Tab("/deal?players=2401").notes
    assert Tab("/deal?players=200&each=13").hint("each") == "12, as a deal has 2,400 cards at most"


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("\ufeff a \r\n\r\n  b  c\u00a0\n", [("a", "a"), ("b c", "b c")]),
        ("cat, dog ,, 鳥、魚\n", [(w, w) for w in ("cat", "dog", "鳥", "魚")]),
        ("Hello, Dolly\nHelp!", [("Hello, Dolly",) * 2, ("Help!",) * 2]),
        ("5² | 25\n|−3| | 3\n|x|", [("5²", "25"), ("|−3|", "3"), ("|x|", "|x|")]),
        ("7 × 8\t56\n• e\u0301te\u0301", [("7 × 8", "56"), ("été", "été")]),
    ],
)
def test_a_list_as_people_paste_it(text, items):
    read = WORDS.parse(text)
    assert [(item.clue, item.answer) for item in read] == items
    assert WORDS.parse(WORDS.write(read)) == read
    assert WORDS.parse("") == Items()


def test_repeats_and_short_lists_are_pointed_out():
    tab = Tab("/deal?game=list").type("words", f"{SUMS}\n2 + 2 | 4\ncat\nCat")
    assert "Repeated, and kept once: “4” and “Cat”. Using 31 items." in tab.problem
    assert (
        "has 10 items, and a 5 × 5 card needs 24" in tab.type("words", ",".join("abcdefghij")).notes
    )
    assert tab.scene["paper"] is None
    assert (tab.act("smaller").notes, tab.scene["paper"]["rows"]) == ("", 3)


@pytest.mark.parametrize(
    ("items", "why"),
    [(map(str, range(301)), "limit is 300"), ((f"{n}{'語' * 9}" for n in range(200)), "14,000")],
)
def test_a_list_past_a_limit_is_refused(items, why):
    tab = Tab(f"/deal?{LIST}").type("words", "\n".join(items))
    assert why in tab.problem
    assert tab.link["words"] == SUMS


@pytest.mark.parametrize("path", ["odds", "plan", "chance"])
def test_a_lists_length_sets_the_odds(path):
    tab = Tab(f"/{path}?{LIST}&balls=99")
    assert tab.answer == Tab(f"/{path}?game=list&balls=30").answer
    assert "balls" not in tab.controls


def test_a_pin_keeps_only_a_lists_length():
    tab = Tab(f"/odds?{LIST}").act("pin")
    assert (tab.link["pin_balls"], "pin_words" in tab.link) == ("30", False)


def test_a_long_list_has_no_code_and_offers_paper():
    words = urlencode({"words": "\n".join(f"a rather long song title {n}" for n in range(60))})
    for path in "deal?", "classroom?view=class&":
        tab = Tab(f"/{path}game=list&{words}")
        invite, offered = tab.page["invite"], tab.page["frame"]["controls"]["answer"]
        assert "scan" not in tab.answer.lower()
        assert {control["id"] for control in offered} & {"print", "paper"}
        assert (invite["code"], "Print the cards" in invite["warning"]) == (None, True)


def test_text_stays_text_in_a_download():
    words = urlencode({"words": "=1+1,@a,-3,é"})
    text = Tab(f"/deal?game=list&rows=1&columns=4&players=1&{words}").extra("csv")
    assert text.startswith("\ufeff")
    assert set(list(csv.reader(text.splitlines()))[1][2:-2]) == {"'=1+1", "'@a", "-3", "é"}


def test_a_class_game_from_start_to_next_round():
    tab = Tab("/classroom?view=class&players=28&seed=5")
    calls = tab.scene["picture"][0]["balls"]
    assert "By now, 4 classes in 10 have a winner" in tab.act("call", 19).answer
    assert "No card has won yet" in tab.act("anyone").answer
    assert "Card 20: not yet" in tab.act("call", 25).type("claim", "20").answer
    assert "claim" not in tab.act("call", 26).link
    assert "Card 20: bingo! The first win was on call 26" in tab.type("claim", " 20 ").answer
    card, chart = cards_of(tab)[20], tab.scene["picture"][1]
    assert {card["numbers"][place] for place in card["lit"]} <= {0, *calls[:26]}
    assert chart["marks"][0]["x"] == 26
    assert "not among the 28 cards" in tab.type("claim", "29").answer
    assert tab.act("next").link == {"view": "class", "players": "28", "seed": "5", "round": "2"}
    assert tab.scene["picture"][0]["balls"] != calls
    assert cards_of(tab.type("claim", "20"))[20]["numbers"] == card["numbers"]


def test_a_class_never_calls_a_skipped_column():
    tab = Tab("/classroom?view=class&pattern=x&skip=1&call=60")
    assert sorted(tab.scene["picture"][0]["balls"]) == [*range(1, 31), *range(46, 76)]
    assert "bingo!" in tab.act("anyone").answer


@pytest.mark.parametrize("size", range(3, 8))
def test_a_duel_hides_the_other_board_until_its_end(size):
    tab, places = Tab(f"/grid?view=duel&size={size}&seed=2"), iter(range(size**2))
    while len(tab.scene["picture"]) == 1:
        tab.act("calls", next(places))
    assert "With random calls" in tab.answer
    assert (Tab(tab.address).scene, CLUMSY.findall(tab.text)) == (tab.scene, [])
    assert "calls" not in tab.act("size", 3 + (size == 3)).link


@pytest.mark.parametrize(
    ("game", "letters"),
    [
        ("game=us75", "BINGO"),
        ("game=custom&ranges=6,7,8,9,10", "BINGO"),
        ("game=custom&kind=pool", ""),
        ("game=custom&kind=ticket&columns=5", ""),
        ("game=ball80", ""),
    ],
)
def test_columns_have_the_same_letters_wherever_they_are_shown(game, letters):
    caller = Tab(f"/classroom?view=class&call=1&{game}")
    shown = [
        Tab(f"/odds?players=1&{game}").scene["card"]["letters"],
        Tab(f"/chance?view=now&players=1&{game}").scene["picture"][0]["letters"],
        Tab(f"/deal?{game}").scene["paper"]["letters"],
        "".join(letter for letter, _ in caller.scene["picture"][0]["letters"]),
    ]
    assert shown == [letters] * 4
    assert caller.page["frame"]["pick"]["called"][0].isalpha() == bool(letters)


def test_each_call_is_named_for_its_column_its_number_or_its_clue():
    tab = Tab("/classroom?view=class&seed=1")
    said = [tab.page["picks"]["at"][str(call)]["pick"]["called"] for call in range(76)]
    balls = tab.scene["picture"][0]["balls"]
    assert said == ["", *(f"{'BINGO'[(ball - 1) // 15]} {ball}" for ball in balls)]
    assert Tab(f"/classroom?view=class&call=1&{LIST}").page["frame"]["pick"]["called"][-1] == "²"
    watch = Tab("/classroom?at=3")
    assert watch.page["frame"]["pick"]["called"] == str(watch.scene["picture"][0]["balls"][2])
