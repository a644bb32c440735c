"""The kinds of parameter that only an event has, such as a claim, its calls and its prizes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import NamedTuple

from bingo.event.model import Tie, Win
from bingo.limits import MAX_NAME, MAX_NUMBERED, MAX_RESULTS, BadInput
from bingo.lists import cleaned
from bingo.ui.link import Field
from bingo.wording.numbers import counted

WHOSE = {"card": "card", "ticket": "card", "board": "card", "strip": "strip"}
WHOSE |= dict.fromkeys(
    ["number", "no", "book", "player", "pupil", "guest", "person", "table"], "player"
)
_PART = re.compile(r"([a-z]*?)s?\W*(?:no|number)?\W*(\d{1,9})")
_WIN = re.compile(rf"(\d{{1,7}})\.(\w{{1,12}})((?:\.\d{{1,4}}){{4}})(?:\.({'|'.join(Tie)}))?")


class Claim(NamedTuple):
    """A card, a strip or a player's cards; or the one card at a `place` among a player's."""

    kind: str
    number: int
    place: int = 0


ANYONE = Claim("player", 0)


@dataclass(frozen=True)
class Claiming(Field[Claim | None]):
    """A claim as people say it. A bare number is a player's, and 0 asks about every card.

    >>> [Claiming("", "", None).parse(text) for text in ("#12", "card 2 of book 12")]
    [Claim(kind='player', number=12, place=0), Claim(kind='player', number=12, place=2)]
    """

    def parse(self, text: str) -> Claim:
        words = re.sub(r"(?<=\d),(?=\d{3})|\b(?:of|in|on|the)\b", "", text.casefold())
        parts = _PART.findall(words)
        bare = "player" if len(parts) == 1 else "card"
        kinds = {WHOSE.get(word or bare): int(number) for word, number in parts}
        if (
            None in kinds
            or len(kinds) != len(parts)
            or len(kinds.keys() - {"card"}) > 1
            or not parts
        ):
            raise BadInput("Give a number, such as 12, book 12, card 7 or strip 3.")
        kind = str(next(iter(kinds.keys() - {"card"}), "card"))
        claim = Claim(kind, kinds[kind], kinds.get("card", 0) if kind != "card" else 0)
        if claim != ANYONE and not 1 <= claim.number <= MAX_NUMBERED:
            raise BadInput(f"The numbers go from 1 to {MAX_NUMBERED:,}.")
        return claim

    def write(self, value: Claim | None) -> str:
        if value is None or (value.kind, value.place) == ("player", 0):
            return str(value.number) if value else ""
        return f"{value.kind}{value.number}{f'card{value.place}' if value.place else ''}"

    def show(self, value: Claim | None) -> str:
        return (
            ""
            if value == ANYONE
            else re.sub(r"(?<=\D)(?=\d)|(?<=\d)(?=\D)", " ", self.write(value))
        )


@dataclass(frozen=True)
class Wins(Field[tuple[Win, ...]]):
    """Wins without their names, with a dash between two.

    Each is its game, stage, card, holder, the calls of its completion and claim, and any tie.

    >>> Wins("", "", ()).parse("1.line.367.62.21.22.shared")[0].completed
    21
    """

    def parse(self, text: str) -> tuple[Win, ...]:
        wins = []
        for each in text.split("-"):
            if not (found := _WIN.fullmatch(each)):
                raise BadInput("These prizes are damaged. Ask for the whole link again.")
            card, holder, completed, claimed = map(int, found[3].split(".")[1:])
            tie = Tie(found[4] or "")
            wins.append(Win(int(found[1]), found[2], card, holder, completed, claimed, tie))
        return tuple(wins)

    def write(self, value: tuple[Win, ...]) -> str:
        rows = ((w.game, w.stage, w.card, w.holder, w.completed, w.claimed, w.tie) for w in value)
        return "-".join(".".join(map(str, row)).rstrip(".") for row in rows)

    def show(self, value: tuple[Win, ...]) -> str:
        return counted(len(value), "prize")


@dataclass(frozen=True)
class GamesCalls(Field[Mapping[int, tuple[int, ...]]]):
    """The balls of several games, each after its game's number, as in 1_5.17.90-2_3.4."""

    def parse(self, text: str) -> Mapping[int, tuple[int, ...]]:
        games = {}
        for each in text.split("-"):
            if not (found := re.fullmatch(r"(\d{1,7})_(\d{1,4}(?:\.\d{1,4})*)", each)):
                raise BadInput("These calls are damaged. Ask for the whole link again.")
            games[int(found[1])] = tuple(map(int, found[2].split(".")))
        return games

    def write(self, value: Mapping[int, tuple[int, ...]]) -> str:
        games = sorted((game, balls) for game, balls in value.items() if balls)
        return "-".join(f"{game}_{'.'.join(map(str, balls))}" for game, balls in games)

    def show(self, value: Mapping[int, tuple[int, ...]]) -> str:
        return counted(len(value), "game")


def checked_name(text: str) -> str:
    """The name of a prize or a winner, on one line and within its limit."""
    if len(name := cleaned(text)) > MAX_NAME:
        raise BadInput(f"The limit is {MAX_NAME} characters.")
    return name


@dataclass(frozen=True)
class Names(Field[Mapping[str, str]]):
    """Names on a line each, after the key of what they name, as in "2.full A hamper"."""

    def parse(self, text: str) -> Mapping[str, str]:
        lines = (line.partition(" ") for line in text.splitlines())
        return {key: checked_name(name) for key, _, name in lines}

    def write(self, value: Mapping[str, str]) -> str:
        return "\n".join(f"{key} {name}" for key, name in value.items() if name)

    def show(self, value: Mapping[str, str]) -> str:
        return counted(len(value), "name")


@dataclass(frozen=True)
class Numbers(Field[tuple[int, ...]]):
    """Some players' numbers, as people write them. None at all stands for every player.

    >>> (field := Numbers("", "", ())).show(field.parse("books 7 – 9; 1 to 3 and 5"))
    '1-3, 5, 7-9'
    """

    def parse(self, text: str) -> tuple[int, ...]:
        words = re.sub(r"\b(?:books?|cards?|players?|and|all)\b|[#&]", " ", text.casefold())
        if doubtful := re.search(r"\b[12],\d{3}\b", words):
            either = doubtful[0].replace(",", ""), doubtful[0].replace(",", ", ")
            raise BadInput(f"The comma could mean two things. Write {' or '.join(either)}.")
        numbers: set[int] = set()
        for part in re.findall(r"[^\s,;]+", re.sub(r"\s*(?:[-‐–—−]|to|\.\.)\s*", "-", words)):
            if not (found := re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?\.?", part)):
                raise BadInput("Give numbers or ranges, such as 1-55, 73-80.")
            first, last = int(found[1]), int(found[2] or found[1])
            if last < first:
                raise BadInput(f"The range {first}-{last} runs backwards.")
            if first < 1 or last > MAX_NUMBERED:
                raise BadInput(f"The numbers go from 1 to {MAX_NUMBERED:,}.")
            numbers.update(range(first, last + 1))
        return tuple(sorted(numbers))

    def write(self, value: tuple[int, ...]) -> str:
        return self.show(value).replace(", ", ";")

    def show(self, value: tuple[int, ...]) -> str:
        # Within a run of consecutive numbers, each is the same distance from its place.
        groups = groupby(enumerate(value), lambda pair: pair[1] - pair[0])
        runs = ([number for _, number in run] for _, run in groups)
        return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


@dataclass(frozen=True)
class Day(Field[date | None]):
    """A date, written as 2026-12-31."""

    def parse(self, text: str) -> date:
        try:
            return date.fromisoformat(text)
        except ValueError:
            raise BadInput("Give a date such as 2026-12-31.") from None

    def write(self, value: date | None) -> str:
        return value.isoformat() if value else ""

    def show(self, value: date | None) -> str:
        return f"{value.day} {value:%B %Y}" if value else ""


@dataclass(frozen=True)
class Results(Field[tuple[int, ...]]):
    """The calls on which games ended, however people divide them."""

    def parse(self, text: str) -> tuple[int, ...]:
        if not re.fullmatch(r"(?:\d{1,4}\b|[\s.,;]|and)*", text):
            raise BadInput("Give each game’s winning call, such as 17, 21, 19.")
        calls = tuple(map(int, re.findall(r"\d+", text)))
        if len(calls) > MAX_RESULTS:
            raise BadInput(f"That is {len(calls):,} results, and the limit is {MAX_RESULTS}.")
        return calls

    def write(self, value: tuple[int, ...]) -> str:
        return ".".join(map(str, value))

    def show(self, value: tuple[int, ...]) -> str:
        return ", ".join(map(str, value))
