"""Lists as people keep them, pasted and as their programs save them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bingo.limits import BadInput
from bingo.lists import Words
from bingo.lists.arrival import AS_TYPED, arrive, text_of
from bingo.lists.tables import is_json

FRUIT = ["Apple", "Crème brûlée", "Kiwi’s cousin", "Plum"]


def rows(form, head=""):
    return head + "\n".join(form.format(n=n, item=item) for n, item in enumerate(FRUIT, start=1))


KEPT = {
    "plain": rows("{item}"),
    "numbered": rows("{n}. {item}", "Dessert ideas\n\n"),
    "word processor": rows("{n})\t{item}"),
    "bullets": rows("•\t{item}"),
    "markdown": rows("- **{item}**", "Here is your list:\n\n---\n## Sweet things\n"),
    "ticks": rows("- [ ] {item}"),
    "fenced": rows("{item}", "```text\n") + "\n```",
    "quoted": rows('"{item}",'),
    "commas": ", ".join(FRUIT),
    "json": '["' + '",\n"'.join(FRUIT) + '"]',
    "json under a key": '{"phrases": ["' + '", "'.join(FRUIT) + '"]}',
    "csv": rows("{n},{item},{n}.5", "id,name,weight\n"),
    "semicolons": rows("{item};{n}", "Word;Count\n") + "\n;\n;",
    "titled sheet": rows("{n}\t{item}\t", "Our list\t\t\n\t\t\nNo\tItem\tNotes\n"),
    "markdown table": rows("| {n} | {item} |", "| # | Word |\n|---|---|\n"),
}
SAVED = {
    "utf-8": lambda text: text.encode(),
    "excel's utf-8": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "unicode text": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "windows": lambda text: (text + "\n").replace("\n", "\r\n").encode("cp1252"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
@pytest.mark.parametrize("text", KEPT.values(), ids=KEPT)
def test_each_form_gives_the_clean_list(text, save):
    found = arrive(text_of(save(text), "list.txt"))
    assert found.words.answers == FRUIT
    assert bool(found.said) == (AS_TYPED in found.others) == (text != KEPT["plain"])
    assert arrive(str(found.words)).words == found.words


@pytest.mark.parametrize(
    "text",
    [
        "P(A|B)\n|x| + 1\nP(A | B)\n|−3|",
        "A\na\nB\nb",
        "1984\n3.14\n10 Downing Street\n-5\n#1 fan",
        "Hello, Dolly\nHelp!\nYes, No\nLet It Be\nImagine",
        "2 * 3\n2**3\n*NSYNC\n<b>bold</b>",
        "مرحبا بالعالم\nשלום\n東京",
    ],
)
def test_what_only_looks_untidy_is_left_alone(text):
    found = arrive(text)
    assert (found.words.answers, found.said) == (text.split("\n"), "")


def test_a_repeat_is_named_and_can_be_kept():
    found = arrive("Apple\napple\nPear\nPear")
    assert (found.words.answers, "2 repeats (“apple” and “Pear”)" in found.said) == (
        ["Apple", "Pear"],
        True,
    )
    assert arrive("Apple\napple", AS_TYPED).words.answers == ["Apple", "apple"]


def test_a_shared_answer_is_one_ball_and_a_missing_one_is_named():
    words = arrive("2 × 6 | 12\n3 × 4 | 12\n3 × 9 |\n5 × 5 | 25").words
    assert words.items == (("12", ("2 × 6", "3 × 4")), ("25", ("5 × 5",)))
    assert words.unanswered == ["3 × 9"]


def test_two_columns_say_how_they_were_read_and_lose_no_line_either_way():
    text = "Lemonade\tThe Swings\nHome\tThe Swings\nLast Bus\tNight Ferries"
    found = arrive(text)
    every = [found, *(arrive(text, other) for other in found.others)]
    assert found.said.startswith("Read as")
    assert ["Lemonade", "Home", "Last Bus"] in [each.words.answers for each in every]
    assert ("Home", "The Swings") in [entry for each in every for entry in each.words.entries]
    assert len(found.words.entries) == 3


def test_songs_of_one_name_are_told_apart_by_their_artists():
    text = 'Track Name,Artist Name(s),Album\nHome,Ana,One\nHome,Bo,Two\n"Rain, Rain",Cy,Three'
    first, second, third = arrive(text).words.answers
    assert ("Ana" in first, "Bo" in second, third) == (True, True, "Rain, Rain")


def test_an_edit_leaves_the_other_lines_as_they_are():
    before = Words.read("1. One\n2. Two\n3. Three\n4. Four")
    assert arrive(f"{before}\n5. Five", before=before).words.answers[::4] == ["1. One", "5. Five"]


@pytest.mark.parametrize(
    ("file", "name", "why"),
    [
        (b"PK", "a.xlsx", "column"),
        (bytes(range(256)) * 9, "a.png", "not a text file"),
        (b"a" * 1_000_001, "a.txt", "1 MB"),
    ],
)
def test_what_is_no_list_is_refused(file, name, why):
    with pytest.raises(BadInput, match=why):
        text_of(file, name)


@given(st.text("ab1 .,;|\\\t\n\"'()[]{}-*#:", max_size=40))
def test_any_text_gives_a_list_that_its_box_can_hold(text):
    words = arrive(text, AS_TYPED if is_json(text) else "").words
    assert Words.read(str(words)) == words
