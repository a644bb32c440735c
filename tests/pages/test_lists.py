"""A host's list in its box and its link, and its words on paper."""

import json
import zlib
from base64 import b64encode, urlsafe_b64encode
from hashlib import sha256
from urllib.parse import urlencode

import pytest

from bingo.ui.controls.game.listing import WORDS
from bingo.ui.pages.deal.type import SMALLEST, fitted
from tests.library.test_lists import FRUIT, SHEET, xlsx
from tests.pages.tab import Tab

SUMS = "\n".join(f"{n}² | {n * n}" for n in range(1, 31))
LIST = "game=list&" + urlencode({"words": SUMS})
SMALL = "/deal?game=list&rows=2&columns=2&players=2&seed=1"


def opened(tab, content, name="list.txt", **choice):
    sent = {"name": name, "file": b64encode(content).decode(), "choice": choice}
    return tab.act("file", json.dumps(sent))


def names(tab):
    return tab.paper["design"]["names"]


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("\ufeff a \r\n\r\n  b  c\u00a0\n", [("a", "a"), ("b c", "b c")]),
        ("cat, dog ,, 鳥、魚\n", [(w, w) for w in ("cat", "dog", "鳥", "魚")]),
        ("Hello, Dolly\n1. Help!", [("Hello, Dolly",) * 2, ("1. Help!",) * 2]),
        (
            "5² | 25\n|−3| | 3\n|x|\nP(A|B)",
            [("5²", "25"), ("|−3|", "3"), ("|x|", "|x|"), ("P(A", "B)")],
        ),
        ("7 × 8\t56\n• e\u0301te\u0301", [("7 × 8", "56"), ("été", "été")]),
    ],
)
def test_the_words_of_a_released_link_are_read_as_they_were(text, items):
    read = WORDS.parse(text)
    assert list(read.entries) == items
    assert WORDS.parse(WORDS.write(read)) == read


def test_a_released_links_repeats_still_count_once():
    tab = Tab(f"{SMALL}&{urlencode({'words': 'a,A,b,c,d'})}")
    assert (names(tab), "kept once: “A”" in tab.notes) == (list("abcd"), True)


def test_what_plain_words_cannot_hold_is_packed():
    typed = "P(A|B)\n|x| + 1\nA\na\n2 + 2 | 4\n2² | 4"
    tab = Tab(Tab(SMALL).type("words", typed).address)
    assert names(tab) == ["P(A|B)", "|x| + 1", "A", "a", "4"]
    assert (tab.value("words"), "words" in tab.link, tab.notes) == (typed, False, "")
    assert tab.paper["caller"]["ticks"][-1] == ["2 + 2 or 2²", "4"]
    assert "list" not in tab.type("words", "w\nx\ny\nz").link


def test_a_list_in_a_link_is_never_tidied():
    untidy = ["Gifts:", "1. Vase", "2. Apron", "3. **Robe**", "4. {{X}}"]
    tab = Tab(f"{SMALL}&{urlencode({'words': chr(10).join(untidy)})}")
    assert (names(tab), tab.page["arrival"]) == (untidy, None)
    assert tab.controls["file"]["warning"] == "“Gifts:” looks like a heading. Check 2 more too."


def test_tidying_is_told_and_can_be_undone():
    pasted = "Gifts\n\n1. Vase\n2. Apron\n3. Robe\n4. Kettle"
    tab = Tab("/deal?rows=2&columns=2&players=2").type("words", pasted)
    assert (tab.link["game"], tab.value("words")) == ("list", "Vase\nApron\nRobe\nKettle")
    assert tab.page["arrival"]["said"] == "Left out “Gifts”."
    tab.act("file", json.dumps({"text": pasted, "choice": {"reading": "as typed"}}))
    assert names(tab)[:2] == ["Gifts", "1. Vase"]
    assert names(tab.type("words", tab.value("words") + "\n5. Mug"))[:2] == ["Gifts", "1. Vase"]


def test_ticked_lines_are_taken_just_as_they_are():
    tab = Tab(SMALL).act("file", json.dumps({"lines": "Word\n1. a\n2. b\n3. c\n3. C"}))
    assert (names(tab), tab.page["arrival"]) == (["Word", "1. a", "2. b", "3. c", "3. C"], None)


def test_a_workbook_is_shown_as_a_table_and_its_columns_can_be_chosen():
    tab = opened(Tab(SMALL), xlsx(Sheet=SHEET), "Songs.XLSX")
    arrival = tab.page["arrival"]
    assert (names(tab), arrival["table"]["names"]) == (FRUIT, ["Prompt", "Level"])
    assert (arrival["table"]["rows"][0], arrival["choice"]["items"]) == (["Apple", "1"], 0)
    opened(tab, xlsx(Sheet=SHEET), reading="a table", items=0, answers=1)
    assert tab.value("words").startswith("Apple | 1\n")


def test_a_file_with_no_list_or_a_faulty_message_changes_nothing():
    tab = Tab(f"/deal?{LIST}&players=2")
    assert "no list in it" in opened(tab, b"\r\n", "a.json").problem
    assert "did not arrive" in opened(tab, b"a,b\nc,d", items=7).problem
    for message in "", "3", "[]", '{"lines": 1}', '{"text": "a", "choice": {"items": "x"}}':
        assert "did not arrive" in tab.act("file", message).problem
    assert tab.link["words"] == SUMS


def test_a_column_that_is_too_long_still_lets_another_be_chosen():
    rows = (f"{sha256(b'%d' % n).hexdigest()} x,w{n}" for n in range(400))
    file, tab = "\n".join(["Text,Tag", *rows]).encode(), Tab(f"/deal?{LIST}&players=2")
    arrival = opened(tab, file).page["arrival"]
    assert (arrival["refused"], "shorten the longest" in arrival["warning"]) == (True, True)
    assert tab.link["words"] == SUMS
    assert names(opened(tab, file, items=1))[:2] == ["w0", "w1"]


@pytest.mark.parametrize(
    ("items", "why"),
    [
        ([f"w{n}" for n in range(501)], "limit is 500"),
        ([sha256(b"%d" % n).hexdigest() for n in range(400)], "14,000"),
        (["a", "long " * 12_001], "shorten the longest, such as “long long"),
        (["x" * 1_000_001], "1 MB"),
    ],
)
def test_a_list_past_a_limit_is_refused(items, why):
    tab = Tab(f"/deal?{LIST}&players=2").type("words", "\n".join(items))
    assert (why in tab.problem, tab.link["words"]) == (True, SUMS)


def test_unpacking_is_bounded():
    bomb = urlsafe_b64encode(zlib.compress(b"a" * 5_000_000, 9, -zlib.MAX_WBITS)).decode()
    for packed in bomb.rstrip("="), "not-a-list":
        assert "damaged or too long" in Tab(f"{SMALL}&list={packed}").notes


def test_a_long_word_shrinks_and_fewer_cards_share_a_page():
    assert fitted("Photosynthesis", 15, 20, 5) < SMALLEST
    assert fitted("merry-go-round", 15, 20, 5) >= SMALLEST
    words = urlencode({"words": "\n".join(["Photosynthesis", *map(str, range(24))])})
    paper = Tab(f"/deal?game=list&players=2&seed=1&{words}").paper
    assert (paper["across"] * paper["down"], min(paper["sizes"]["items"]) >= SMALLEST) == (2, True)


def test_phrases_in_quotes_all_lose_them():
    phrases = ["You’re on mute", "Can you see my screen?", "Sorry, go ahead", "Next slide, please"]
    tab = Tab("/deal?game=list&rows=2&columns=2&players=1")
    assert (
        tab.type("words", "\n".join(f'"{each}"' for each in phrases)).value("words").split("\n")
        == phrases
    )
