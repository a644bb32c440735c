"""A host's own words: a pasted list, and a title."""

import re
import unicodedata
from dataclasses import dataclass
from urllib.parse import quote_plus

from bingo.limits import BadInput
from bingo.ui.link.fields import Field, OutOfRange
from bingo.ui.link.reading import LONGEST_VALUE, quoted
from bingo.wording.numbers import counted, listed

MOST_ITEMS, MOST_NAMED = 300, 3
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", text)).split())


@dataclass(frozen=True)
class Item:
    """One entry of a host's list."""

    clue: str
    """What the caller says."""
    answer: str
    """What the cards show."""

    @classmethod
    def read(cls, line: str) -> "Item":
        """The item on a line, whose clue ends at a bar or at a spreadsheet's tab."""
        line = line.strip().removeprefix("•")
        clue, _, answer = map(_tidy, line.rpartition("\t" if "\t" in line else "|"))
        return cls(clue, answer) if clue and answer else cls(_tidy(line), _tidy(line))

    def __str__(self) -> str:
        if self.clue == self.answer and "|" not in self.clue:
            return self.answer
        return f"{self.clue}{chr(9) if '|' in self.answer else ' | '}{self.answer}"


class Items(tuple[Item, ...]):
    """A host's list, which is written with an item on each line."""

    def __str__(self) -> str:
        return "\n".join(map(str, self))


@dataclass(frozen=True)
class Words(Field[Items]):
    """The parameter that holds a host's list."""

    def parse(self, text: str) -> Items:
        lines = [line for line in text.splitlines() if _tidy(line)]
        if len(lines) == 1:
            lines = re.split("[,，、،]", lines[0])
        found, repeats = dict[str, Item](), list[str]()
        for item in filter(lambda item: item.answer, map(Item.read, lines)):
            if found.setdefault(item.answer.casefold(), item) is not item:
                repeats.append(quoted(item.answer))
        items = Items(found.values())
        if len(items) > MOST_ITEMS:
            raise BadInput(f"That is {len(items):,} items, and the limit is {MOST_ITEMS}.")
        if (size := len(quote_plus(str(items), safe=","))) > LONGEST_VALUE:
            raise BadInput(
                f"That takes {size:,} bytes in a link, and the limit is {LONGEST_VALUE:,}."
            )
        if repeats := list(dict.fromkeys(repeats)):
            more = [f"{len(repeats) - MOST_NAMED} more"] if len(repeats) > MOST_NAMED else []
            names = listed([*repeats[:MOST_NAMED], *more])
            raise OutOfRange(f"Repeated, and kept once: {names}.", items)
        return items

    def show(self, value: Items) -> str:
        return counted(len(value), "item")


@dataclass(frozen=True)
class Title(Field[str]):
    """A short line of the host's own text."""

    longest: int = 60

    def parse(self, text: str) -> str:
        if len(title := _tidy(text)) > self.longest:
            raise OutOfRange(
                f"The limit is {self.longest} characters.", title[: self.longest].strip()
            )
        return title
