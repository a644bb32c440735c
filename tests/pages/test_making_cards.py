"""Make cards: a host's list in its box and its link, the paper, and the phones."""

import csv
from hashlib import sha256
from urllib.parse import urlencode

import pytest

from bingo import UK90, Ticket, numbered_cards
from bingo.lists import Words
from bingo.ui.controls.game.variants import VARIANTS
from bingo.ui.pages.deal.type import SMALLEST
from tests.pages.tab import Tab

SUMS = "\n".join(f"{n}² | {n * n}" for n in range(1, 31))
LIST = "game=list&" + urlencode({"words": SUMS})
BOOKS = "/deal?game=uk90&strips=1&each=6&players=5&seed=7&books=1&programme=line-interval-full-line"


@pytest.mark.parametrize("game", VARIANTS)
def test_a_card_is_the_same_on_paper_on_a_phone_and_for_the_caller(game):
    deal = f"game={game}&seed=9"
    links = "/deal?card=7&players=2", "/deal?player=3&each=3", "/classroom?view=class&claim=7"
    shown = [Tab(f"{link}&{deal}").cards[7]["numbers"] for link in (*links, "/call?claim=7")]
    assert shown == [Tab(f"/deal?{deal}&players=8").printed[7]] * 4


def test_the_deal_code_is_pinned_and_checks_the_design_and_the_list():
    codes = [
        Tab(f"/deal?seed=482913&players=2&{query}").paper["design"]["foot"]
        for query in ("", "game=uk90&strips=1", LIST, f"{LIST}0")
    ]
    assert codes[:3] == ["Deal 482913-WH", "Deal 482913-KT", "Deal 482913-BK"]
    assert codes[3] != codes[2]
    assert Tab("/deal?players=2").type("seed", "Deal 482913-kq").link["seed"] == "482913"


def test_a_short_list_says_how_many_more_and_offers_a_smaller_card():
    tab = Tab("/deal?game=list").type("words", ",".join("abcdefghij"))
    assert ("needs 14 more items" in tab.answer, tab.paper) == (True, None)
    assert "needs 14 more" in Tab(tab.address).go("call").answer
    assert (tab.act("smaller").notes, tab.paper["design"]["rows"]) == ("", 3)


@pytest.mark.parametrize("path", ["odds", "plan", "chance"])
def test_a_lists_length_sets_the_odds(path):
    tab = Tab(f"/{path}?{LIST}&balls=99")
    assert tab.answer == Tab(f"/{path}?game=list&balls=30").answer
    assert "balls" not in tab.controls


def test_a_pin_keeps_only_a_lists_length():
    tab = Tab(f"/odds?{LIST}").act("pin")
    assert (tab.link["pin_balls"], "pin_words" in tab.link) == ("30", False)


def test_text_stays_text_in_a_download():
    words = urlencode({"words": "=1+1,@a,-3,é"})
    text = Tab(f"/deal?game=list&rows=1&columns=4&players=1&{words}").extra("csv")
    assert text.startswith("\ufeff")
    assert set(list(csv.reader(text.splitlines()))[1][2:-2]) == {"'=1+1", "'@a", "-3", "é"}


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("game=any&balls=5&numbers=4&players=6", "only 5 differ"),
        ("game=list&balls=24&players=5", "5 cards hold the same numbers"),
        ("game=ball30&players=5", "No two cards hold the same numbers"),
    ],
)
def test_the_audit_is_of_these_very_cards(query, words):
    tab = Tab(f"/deal?{query}&seed=1")
    assert words in tab.why
    assert (words in tab.answer) == (not words.startswith("No two"))


def test_the_limits_of_a_deal_and_of_a_print():
    assert "The limit is 2,400" in Tab("/deal?players=2401&player=1").notes
    many = Tab(f"/deal?game=ball30&players=400&books=1&programme={'-'.join(['line'] * 38)}")
    assert ("the limit is 15,000" in many.answer, many.paper) == (True, None)
    assert len(many.type("only", "1-2").paper["pages"]) == 38


def test_words_are_never_too_small_without_a_way_out():
    long = "Somebody says that all of this could have been an email, and then sends one"
    words = urlencode({"words": "\n".join([long, *map(str, range(24))])})
    link = f"/deal?game=list&players=2&seed=1&{words}"
    assert min(Tab(link).paper["sizes"]["items"]) >= SMALLEST
    tab = Tab(f"{link}&per_page=6")
    assert "Too long to print at 8 pt: “Somebody says" in tab.scene["aside"]
    assert tab.controls["print"]["idle"]
    assert min(tab.act("fewer").paper["sizes"]["items"]) >= SMALLEST


def test_books_have_new_cards_for_each_game_in_an_order_that_can_be_stapled():
    tab = Tab(BOOKS)
    labels = [[unit["label"] for unit in page] for page in tab.paper["pages"]]
    assert [page[0] for page in labels[:4]] == [
        *(["Book 1", f"Game {game}"] for game in ("1: blue", "2: orange", "3: green")),
        ["Book 3", "Game 1: blue"],
    ]
    assert ({page[1][0] for page in labels[:3]}, len(labels)) == ({"Book 2"}, 9)
    assert tab.printed == Tab(BOOKS.replace("books=1", "books=0")).printed
    strips = Ticket(UK90.rows, UK90.balls, UK90.per_row, strips=True)
    wanted = numbered_cards(strips, 7, seed=7, round=2)[6].ravel().tolist()
    assert tab.paper["pages"][1][1]["cards"][0] == {
        "number": 7,
        "numbers": wanted,
        "book": "Book 2",
    }
    assert Tab(f"{BOOKS}&player=2&round=2").cards[7]["numbers"] == wanted
    assert (
        Tab(f"{BOOKS}&round=2&claim=card+1+of+book+2".replace("deal", "call")).cards[7]["numbers"]
        == wanted
    )


@pytest.mark.parametrize("path", ["deal", "plan"])
def test_strips_come_whole_unless_the_host_has_said(path):
    tab = Tab(f"/{path}?game=uk90&pattern=full&players=1")
    assert [tab.act("strips", on).value("each") for on in (1, 0)] == ["6", "1"]
    assert tab.act("each", 1).act("strips", 1).value("each") == "1"
    assert Tab("/odds?game=uk90&pattern=full&players=1&strips=1").go(path).value("each") == "6"


def test_a_range_of_books_can_be_printed():
    whole, tab = Tab(BOOKS).printed, Tab(BOOKS).type("only", "books 2 – 3, 5")
    assert tab.answer.startswith("3 books of 3 games")
    assert tab.printed == {card: whole[card] for card in (*range(7, 19), *range(25, 31))}
    assert len(tab.extra("csv").splitlines()) == 1 + 3 * 18 * 3
    assert [*Tab("/deal?game=uk90&strips=1&players=20").type("only", "5-8").printed] == [5, 6, 7, 8]
    assert "there are only 5 books" in tab.type("only", "4-9").caption
    assert "runs backwards" in tab.type("only", "4-2").problem


def test_files_are_named_after_the_event():
    page = Tab("/deal?players=2&title=Zoë’s+shower").page
    assert (page["title"], page["download"]["name"][:-9]) == ("Zoë’s shower", "zoë-s-shower-deal")


def test_the_callers_sheet_has_a_code_for_the_hosts_link():
    tab = Tab(f"/deal?{LIST}&players=2")
    assert tab.page["invite"]["code"]
    caller = Tab(tab.page["invite"]["url"])
    assert (caller.path, caller.link["event"], caller.link["issued"]) == (
        "call",
        tab.link["event"],
        "1",
    )
    assert caller.controls["caller"]["items"][4] == ["5²", "25"]


def test_a_list_too_long_for_a_code_still_has_a_link():
    for count, coded in (46, True), (200, False):
        titles = (
            f"Song {sha256(b'%d' % n).hexdigest()[:12]} - The Night Ferries" for n in range(count)
        )
        words = str(Words.read("\n".join(titles)))
        invite = Tab("/deal?players=2").type("words", words).act("phones").page["invite"]
        assert (bool(invite["code"]), "too long" in invite["warning"]) == (coded, not coded)
        assert len(Tab(invite["url"]).act("player", 1).panels[0]["design"]["names"]) == count


def test_a_phone_gets_every_page_of_its_book_and_the_picker_knows_its_key():
    tab = Tab(f"{BOOKS}&player=2")
    pages = tab.details["book"]
    assert [page["headline"] for page in pages[:2]] == [
        "Book **2**, game **1** (blue)",
        "Book **2**, game **2** (orange)",
    ]
    assert [tab.panels[0]["page"], Tab(f"{tab.address}&round=3").panels[0]["page"]] == pages[::2]
    assert tab.panels[0]["key"] == "7-KT 7+6" == tab.act("another").panels[0]["keys"][1]


def test_a_phone_knows_which_of_its_numbers_win():
    (goal,) = Tab("/deal?seed=1&player=1&pattern=x").panels[0]["page"]["goals"]
    assert goal["shapes"] == [[0, 4, 6, 8, 15, 17, 19, 23]]
    goals = Tab("/deal?game=uk90&seed=1&player=1&programme=top,full").panels[0]["page"]["goals"]
    assert [goal["shapes"] for goal in goals] == [[list(range(5))], [list(range(15))]]
