"""Lists as people keep them, pasted and as their programs save them."""

import io
import json
import random
import subprocess
import sys
import unicodedata
import zipfile
from contextlib import suppress
from datetime import date

import openpyxl
import pytest
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st
from odf import opendocument, table
from odf.text import P

from bingo.limits import BadInput
from bingo.lists import Entry, Words, bars_in, cleaned
from bingo.lists.arrival import AS_TYPED, CELLS, JOINED, ListChoice, arrive, open_file
from bingo.lists.doubts import doubts
from bingo.lists.readings import LINES, PARAGRAPHS, SUMS, TABLE
from bingo.ui.controls.game.list_report import report
from bingo.wording.text import named, quoted
from tests.harness import ROOT

FRUIT = ["Apple", "Crème brûlée", "Kiwi’s cousin", "Plum"]
SHEET = [["Desserts"], [], ["Prompt", "Level"], *([item, 1] for item in FRUIT), ["Total", 4]]


def rows(form, head=""):
    return head + "\n".join(form.format(n=n, item=item) for n, item in enumerate(FRUIT, start=1))


def items(arrival):
    return " / ".join(map(str, arrival.words.entries))


def left_out(arrival):
    return [line.entry.clue for line in arrival.lines if line.left_out]


def xlsx(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in cells:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def xls(Sheet):
    book, file = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Sheet")
    for i, row in enumerate(Sheet):
        for j, cell in enumerate(row):
            sheet.write(i, j, cell)
    book.save(file)
    return file.getvalue()


def ods(Sheet):
    book, file = opendocument.OpenDocumentSpreadsheet(), io.BytesIO()
    book.spreadsheet.addElement(sheet := table.Table(name="Sheet"))
    for cells in Sheet:
        sheet.addElement(row := table.TableRow())
        for text in cells:
            row.addElement(cell := table.TableCell(valuetype="string"))
            cell.addElement(P(text=str(text)))
    book.write(file)
    return file.getvalue()


NAMED = [{"name": item} for item in FRUIT]
KEPT = {
    "plain": rows("{item}"),
    "numbered": rows("{n}. {item}", "Dessert ideas\n\n"),
    **{form: rows(form, "Desserts\n") for form in ("{n} {item}", "{n}: {item}", "#{n} {item}")},
    "numbers and dashes": rows("{n} - {item}"),
    "sections": "Menu\n\nHot\n1. {}\n2. {}\n\nCold\n1. {}\n2. {}\n\nEnjoy!".format(*FRUIT),
    "word processor": rows("{n})\t{item}"),
    "bullets": rows("•\t{item}"),
    "markdown": rows("- **{item}**", "Here is your list:\n\n---\n## Sweet things\n"),
    "ticks": rows("- [ ] {item}"),
    "fenced": rows("{item}", "```text\n") + "\n```",
    "fenced json in chat": f"Here you go:\n```json\n{json.dumps(FRUIT)}\n```\nEnjoy!",
    "list and then code": rows("{n}. {item}") + "\n```\n- one\n- two\n```",
    "quoted": rows('"{item}",'),
    "commas": ", ".join(FRUIT),
    "wrapped commas": "{}, {}, {},\n{},".format(*FRUIT),
    "bars": "|".join(FRUIT),
    "cell of two lines": rows("{item}").replace(FRUIT[1], '"Crème\nbrûlée"'),
    "json": json.dumps(FRUIT, indent=1),
    "json with settings": json.dumps({"title": "Menu", "size": {"rows": 2}, "phrases": FRUIT}),
    "json groups": json.dumps({"hot": FRUIT[:3], "cold": FRUIT[3:]}),
    "json lists of lists": json.dumps([NAMED[:2], NAMED[2:]]),
    "json by key": json.dumps({f"k{n}": each | {"tags": ["a"]} for n, each in enumerate(NAMED)}),
    "json named groups": json.dumps(
        [{"name": "Hot", "goals": NAMED[:2]}, {"name": "Cold", "goals": NAMED[2:]}]
    ),
    "json inner records": json.dumps(
        {"items": [{"track": {"album": {"name": f"A{n}"}} | e} for n, e in enumerate(NAMED)]}
    ),
    "yaml": rows('  - artist: "Band {n}"\n    title: "{item}"', "songs:\n"),
    "csv": rows("{n},{item},{n}.5", "id,name,weight\n"),
    "track numbers": rows("{n},{item},Band {n},3:1{n}", "Track,Title,Artist,Length\n"),
    "snake case": rows("Party,{item},Band {n}", "playlist_name,track_name,artist_name\n"),
    "identifiers": rows("app:track:{n}aX,{item}", "Track URI,Track Name\n"),
    "unknown names": rows("{n};{item};Gruppe {n}", "Nr;Titel;Interpret\n"),
    "semicolons": rows("{item};{n}", "Word;Count\n") + "\n;\n;",
    "mixed gaps": rows("{item};\t1", "text;odds\n").replace("\t", " ", 1),
    "two headers": rows("{item},{n}", "Details,Values\nWord,Count\n,-\n"),
    "titled sheet": rows("{n}\t{item}\t", "Our list\t\t\n\t\t\nNo\tItem\tNotes\n"),
    "markdown table": rows("| {n} | **{item}** |", "Menu\n| # | Word |\n|---|---|\n"),
    "columns between bars": rows("{n}|{item}|Band", "No|Title|Artist\n"),
}
SAVED = {
    "utf-8": lambda text: text.encode(),
    "excel's utf-8": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "unicode text": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "windows": lambda text: (text + "\n").replace("\n", "\r\n").encode("cp1252"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
}


@pytest.mark.parametrize("text", KEPT.values(), ids=KEPT)
def test_each_form_gives_the_clean_list_however_it_is_saved(text):
    for save in SAVED.values():
        found = open_file(save(text), "list.txt")
        assert found.words.answers == FRUIT
        assert bool(report(found).said) == (text != KEPT["plain"])
    assert arrive(text).words == arrive(str(found.words)).words == found.words


@pytest.mark.parametrize(
    "text",
    [
        "P(A|B)\n|x| + 1\nP(A | B)\n|−3|",
        "A\na\nB\nb",
        "1984\n3.14\n10 Downing Street\n-5\n#1 fan",
        "1 x 2\n2 x 2\n3 x 2\n4 x 2",
        "1 squared | 1\n2 squared | 4\n3 squared | 9",
        "7 dwarfs\n12 monkeys\n99 balloons\n101 dogs",
        "5 apples\n6 pears\n7 figs",
        "1:30\n2:30\n3:30\n4:30",
        "Hello, Dolly\nHelp!\nYes, No\nLet It Be\nImagine",
        "2 * 3\n2**3\n*NSYNC\n<b>bold</b>",
        "[1, 2]\n{3}\n{1, 2}\n(0)",
        "2, 3, 5, ? | 7\n1, 2, 4, ? | 8\n9, 8, 7, ? | 6",
        "2 × 1000 | 2,000\n7 × 1000 | 7,000\n9 × 1000 | 9,000",
        "مرحبا بالعالم\nשלום\n東京",
    ],
)
def test_what_only_looks_untidy_is_left_alone(text):
    found = arrive(text)
    assert (str(found.words), report(found).said) == (text, "")


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Question, Answer\n2 x 9, 18\n3 x 3, 9", "2 x 9 | 18 / 3 x 3 | 9"),
        ("Answer;Clue\nRome;Italy\nOslo;Norway", "Italy | Rome / Norway | Oslo"),
        ("2 × 6,12\n3 × 4,12\n4 × 3,12", "2 × 6 | 12 / 3 × 4 | 12 / 4 × 3 | 12"),
        ('{"2 + 2": 4, "1 + 0.10": 1.10}', "2 + 2 | 4 / 1 + 0.10 | 1.10"),
        (
            "1 + 1|2\n# of legs| 8\nTin | Sn\nSN |SN1",
            "1 + 1 | 2 / # of legs | 8 / Tin | Sn / SN | SN1",
        ),
        ("Nobelium | No\nNitric oxide | NO", "Nobelium | No / Nitric oxide | NO"),
        ('Song,Year\n"Up,1999\nDown,2001', '"Up / Down'),
        ("1 - Up\n2 - 99 Hats\n3 - A cat\n4 - Go", "Up / 99 Hats / A cat / Go"),
        ("clipId,clipTitle,clipOwner\nk1,Up,Ana\nk2,Down,Bo", "Up / Down"),
        ("Egg, “Now, now”, Ham", "Egg / Now, now / Ham"),
        ('Egg, "Now, now", Ham', "Egg / Now, now / Ham"),
        ("B,I,N,G,O\na,b,c,d,e\nf,g,h,i,j", " / ".join("abcdefghij")),
        (
            'Track Name,Artist URI,Artist Name\nHome,a:b:1,Ana\nHome,a:b:2,Bo\n"Up, Up",a:b:3,Cy',
            "Home (Ana) / Home (Bo) / Up, Up",
        ),
    ],
)
def test_clues_cells_and_namesakes(text, wanted):
    assert items(arrive(text)) == wanted


@pytest.mark.parametrize(
    ("text", "reading", "wanted"),
    [
        ("Rain\n\nWasp\n(or a bee)\n\nAnts", PARAGRAPHS, "Rain / Wasp (or a bee) / Ants"),
        ("2 + 2 = 4\n3 + 3 = 6", SUMS, "2 + 2 | 4 / 3 + 3 | 6"),
        ("Paris, France\nOslo, Norway", TABLE, "Paris | France / Oslo | Norway"),
        ("Song\tArtist\nHome\tAna\nRain\tBo", JOINED, "Home – Ana / Rain – Bo"),
        ("Cat\tDog\nHen\tFox", CELLS, "Cat / Dog / Hen / Fox"),
        ("Well, well", LINES, "Well, well"),
        ("Apple\napple", AS_TYPED, "Apple / apple"),
    ],
)
def test_what_is_ambiguous_says_so_and_offers_the_other_reading(text, reading, wanted):
    found = arrive(text)
    assert reading in found.others
    assert (items(found) != wanted, bool(report(found).said)) == (True, True)
    assert items(arrive(text, ListChoice(reading))) == wanted


def test_any_column_can_be_the_items_or_the_answers():
    text = "Song,Artist,Year\nHome,Ana,1999\nRain,,2001"
    assert items(arrive(text, ListChoice(TABLE, items=0, answers=2))) == "Home | 1999 / Rain | 2001"
    artists = arrive(text, ListChoice(TABLE, items=1))
    assert (items(artists), left_out(artists)) == ("Ana", ["Artist", "Rain 2001"])


def test_every_line_that_is_left_out_is_kept_in_its_place():
    found = arrive("# Gifts\n1. Vase\nMore\n2. Mug\n3. vase")
    assert report(found).lines == [
        ("Gifts", "heading"),
        ("Vase", ""),
        ("More", "no number or bullet"),
        ("Mug", ""),
        ("vase", "repeat"),
    ]


def test_a_shared_answer_is_one_ball_and_a_missing_one_is_named():
    words = arrive("2 × 6 | 12\n3 × 4 | 12\n3 × 9 |\n5 × 5 | 25").words
    assert words.items == (("12", ("2 × 6", "3 × 4")), ("25", ("5 × 5",)))
    assert words.unanswered == ["3 × 9"]


def test_an_edit_leaves_the_other_lines_as_they_are():
    before = Words.read("1. One\n2. Two\n3. Three\n4. Four")
    assert arrive(f"{before}\n5. Five", before=before).words.answers[::4] == ["1. One", "5. Five"]
    more = arrive(f"{before}\n- Six\n- Seven\n- six", before=before)
    assert (more.words.answers[4:], left_out(more)) == (["Six", "Seven"], ["six"])


@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_each_kind_of_workbook_is_opened(save):
    found = open_file(save(Sheet=SHEET), "list")
    assert (found.words.answers, left_out(found)) == (FRUIT, ["Desserts", "Total 4", "Prompt"])


def test_a_workbook_offers_its_visible_sheets_and_shows_values_plainly():
    values = [[12.0], [0.1 + 0.2], [date(2020, 2, 1)], ["5² | 25"]]
    file = xlsx(Cover=[["Read me"]], Hidden=SHEET, Values=values)
    found = open_file(file, "a.xlsx")
    assert (found.sheets, items(found)) == (["Cover", "Values"], "12 / 0.3 / 2020-02-01 / 5² | 25")
    assert items(open_file(file, "a.xlsx", ListChoice(sheet=0))) == "Read me"


def test_yaml_keeps_values_as_written_and_runs_nothing():
    text = "- no\n- 1.10\n- 12:30\n- &a Tea\n- Tip: go\n- !!python/name:os.getcwd Jam"
    assert items(open_file(text.encode(), "a.yml")) == "no / 1.10 / 12:30 / Tea / Tip: go / Jam"


def test_unicode_is_never_garbled_and_any_other_file_says_how_it_was_read():
    roots = "\n".join(f"√{n * n} | {n}" for n in range(1, 26))
    found = open_file(roots.encode(), "a.txt")
    assert (str(found.words), report(found).warning) == (roots, "")
    for text, encoding in ("Koń\nŻółw", "cp1250"), ("Кот\nПёс", "cp1251"), ("東京\n大阪", "sjis"):
        warning = report(open_file(text.encode(encoding), "a.txt")).warning
        assert "(Windows-1252). If “" in warning


def zipped(size):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", b" " * size)
    return file.getvalue()


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(17))
REFUSED = {
    "picture": (lambda: bytes(range(256)) * 9, "png", "cannot be read"),
    "damaged workbook": (lambda: xlsx(Sheet=SHEET)[:900], "xlsx", "cannot be read"),
    "other archive": (lambda: zipped(9), "docx", "cannot be read"),
    "long text": (lambda: b"a" * 1_000_001, "txt", "1 MB"),
    "large workbook": (lambda: b"PK\x03\x04" + bytes(5_000_000), "xlsx", "5 MB"),
    "unpacks too far": (lambda: zipped(50_000_001), "ods", "50 MB"),
    "many cells": (lambda: xlsx(Sheet=[[1], *[[]] * 999, {101: 1}]), "xlsx", "101,101 cells"),
    "stray cell": (lambda: xlsx(A=SHEET, B=[[1], *[[]] * 299, {16_000: 1}]), "xlsx", "100,000"),
    "many lines": (lambda: b"a\n" * 5_001, "txt", "500 items"),
    "many bars": (lambda: "|".join(f"w{n}" for n in range(20_000)).encode(), "txt", "500 items"),
    "deep json": (lambda: b"[" * 21 + b'"a"' + b"]" * 21, "json", "20 levels"),
    "endless json": (lambda: b"[" * 100_000, "json", "20 levels"),
    "endless yaml": (lambda: b"- " * 100_000, "yaml", "20 levels"),
    "aliases": (ALIASES.encode, "yaml", "aliases"),
    "faulty json": (lambda: b'["a",\n"b",]', "txt", "fault on line 2"),
    "faulty yaml": (lambda: b"a:\n\t- b", "yaml", "fault on line 2"),
}


@pytest.mark.parametrize(("make", "suffix", "why"), REFUSED.values(), ids=REFUSED)
def test_what_is_no_list_or_past_a_limit_is_refused(make, suffix, why):
    with pytest.raises(BadInput, match=why):
        open_file(make(), f"a.{suffix}")


def test_what_is_just_within_a_limit_is_read():
    for suffix in "json", "yaml":
        assert items(open_file(b"[" * 20 + b'"a"' + b"]" * 20, f"a.{suffix}")) == "a"
    assert items(arrive("a\nb\nc\n" + "-" * 2_500)) == "a / b / c"


def test_leftovers_are_pointed_out_and_ordinary_items_are_not():
    odd = ["Catch {{X}} bees", "<b>Tea</b>", "Fish &amp; chips", "**Jam**", "app:track:0aX", "#N/A"]
    odd += [
        "Food:",
        "late_start",
        "https://example.org",
        "CafÃ©",
        "4uLU6hMCjMI75M1A2tKUQC",
        "[32mTea",
    ]
    fine = ["2**3", "x < y > z", "{1, 2}", "x_1", "12:30:15", "50% done", "AC/DC", "C6H12O6", "#1"]
    assert list(doubts(Words.read("\n".join(odd + fine)))) == odd


def test_right_to_left_items_cannot_reorder_their_sentence():
    assert named(["שלום", "Tea", "مرحبا!"]) == "“\u2068שלום\u2069”, “Tea” and “\u2068مرحبا!\u2069”"
    assert quoted("a\u202eb") == "“a b”"
    assert "می\u200cروم" in quoted("می\u200cروم")


def test_the_readers_are_loaded_only_for_a_file():
    check = "import sys, bingo.ui.controls.game.list_report; print({*sys.modules} & {*sys.argv})"
    command = [sys.executable, "-c", check, "chardet", "yaml", "python_calamine"]
    assert subprocess.check_output(command, cwd=ROOT, text=True).strip() == "set()"


@given(st.text("a |()[]{}", max_size=20))
def test_the_bars_outside_brackets_are_those_found_by_counting(text):
    def inside(before, after):
        pairs = "()", "[]", "{}"
        return any(
            before.count(a) > before.count(b) and after.count(b) > after.count(a) for a, b in pairs
        )

    bars = [n for n, char in enumerate(text) if char == "|"]
    assert bars_in(text) == [n for n in bars if not inside(text[:n], text[n:])]


@given(st.text("\u0301\u0323\u0345\u0327\u0f73≠√", min_size=32, max_size=60))
def test_a_long_run_of_accents_is_normalised_as_usual(run):
    assert cleaned(f"a{run}") == unicodedata.normalize("NFC", f"a{run}")


PIECES = [*"ab1 .,;|\\\t\n\n\n\"'()[]{}-*#:=&\r\x00\ud800é", "```", "|---|", "1. ", "- ", "name"]
TEXTS = st.lists(st.sampled_from([*PIECES, "Answer", "Total", "a: "]), max_size=40).map("".join)
NAMES = ["name", "answer", "artist", "group", "item", "a", ""]


def nested(luck, depth=4):
    if not depth or luck.random() < 0.25:
        return luck.choice([None, 1, "", "a", "b | c", "d\ne"])
    values = [nested(luck, depth - 1) for _ in range(luck.randrange(4))]
    return luck.choice([values, dict(zip(luck.sample(NAMES, 3), values, strict=False))])


NESTED = st.integers().map(lambda seed: json.dumps(nested(random.Random(seed))))
CELLS_TEXT = st.lists(st.lists(st.sampled_from([*NAMES, "1", "Total"]), max_size=4).map(",".join))


def check_every_reading(read):
    with suppress(BadInput):
        first = read(ListChoice())
        for found in [first, *(read(ListChoice(name)) for name in first.others)]:
            assert Words.read(str(found.words)) == found.words
            assert all(str(Entry.read(text)) == text for text, _ in report(found).lines)
            doubts(found.words)


@settings(max_examples=300)
@given(TEXTS | NESTED | CELLS_TEXT.map("\n".join), st.sampled_from(["", "csv", "json", "yaml"]))
def test_any_text_gives_a_refusal_or_a_list_that_its_box_can_hold(text, suffix):
    check_every_reading(lambda choice: arrive(text, choice, suffix=suffix))


WORKBOOKS = st.sampled_from([b"", xlsx(Sheet=SHEET), xls(SHEET), ods(SHEET)])


@given(WORKBOOKS, st.integers(0, 5_000), st.binary(max_size=40))
def test_any_file_gives_a_refusal_or_a_list(whole, place, damage):
    file = whole[:place] + damage + whole[place + len(damage) :]
    check_every_reading(lambda choice: open_file(file, "a", choice))
