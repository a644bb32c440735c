"""The kinds of parameter that only a game under way has: a claim, prizes and results."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from bingo.limits import MAX_NUMBERED, MAX_RESULTS, BadInput
from bingo.ui.link import Field
from bingo.wording.numbers import counted

WHOSE = {"card": "card", "ticket": "card", "board": "card", "strip": "strip"}
WHOSE |= dict.fromkeys(["book", "player", "pupil", "guest", "person", "table"], "player")
_PART = re.compile(r"([a-z]*?)s?\W*(?:no|number)?\W*(\d{1,9})")


class Claim(NamedTuple):
    """A card, a strip or a player's cards; or the one card at a `place` among a player's."""

    kind: str
    number: int
    place: int = 0


ANYONE = Claim("card", 0)


@dataclass(frozen=True)
class Claiming(Field[Claim | None]):
    """A claim as people say it. A bare number is a card's, and 0 asks about every card.

    >>> [Claiming("", "", None).parse(text) for text in ("Book #12", "card 2 of book 12")]
    [Claim(kind='player', number=12, place=0), Claim(kind='player', number=12, place=2)]
    """

    def parse(self, text: str) -> Claim:
        words = re.sub(r"(?<=\d),(?=\d{3})|\b(?:of|in|on|the)\b", "", text.casefold())
        parts = _PART.findall(words)
        kinds = {WHOSE.get(word or "card"): int(number) for word, number in parts}
        if (
            None in kinds
            or len(kinds) != len(parts)
            or len(kinds.keys() - {"card"}) > 1
            or not parts
        ):
            raise BadInput("Give a number, such as 7, card 7, player 12, book 12 or strip 3.")
        kind = str(next(iter(kinds.keys() - {"card"}), "card"))
        claim = Claim(kind, kinds[kind], kinds.get("card", 0) if kind != "card" else 0)
        if claim != ANYONE and not 1 <= claim.number <= MAX_NUMBERED:
            raise BadInput(f"The numbers go from 1 to {MAX_NUMBERED:,}.")
        return claim

    def write(self, value: Claim | None) -> str:
        if value is None or value.kind == "card":
            return str(value.number) if value else ""
        return f"{value.kind}{value.number}{f'card{value.place}' if value.place else ''}"

    def show(self, value: Claim | None) -> str:
        return (
            ""
            if value == ANYONE
            else re.sub(r"(?<=\D)(?=\d)|(?<=\d)(?=\D)", " ", self.write(value))
        )


class Win(NamedTuple):
    """A prize: its game and stage, the call that won it, and the card, or 0 for one not ours."""

    round: int
    stage: str
    call: int
    card: int


@dataclass(frozen=True)
class Wins(Field[tuple[Win, ...]]):
    """Prizes in the order that they were won, with a dash between two, as in 1.line.21.367."""

    def parse(self, text: str) -> tuple[Win, ...]:
        found = [
            re.fullmatch(r"(\d{1,7})\.(\w{1,12})\.(\d{1,4})\.(\d{1,4})", each)
            for each in text.split("-")
        ]
        wins = tuple(Win(int(m[1]), m[2], int(m[3]), int(m[4])) for m in found if m)
        if len(wins) < len(found):
            raise BadInput("Give each as its game, stage, call and card, such as 1.line.21.7.")
        return wins

    def write(self, value: tuple[Win, ...]) -> str:
        return "-".join(".".join(map(str, win)) for win in value)

    def show(self, value: tuple[Win, ...]) -> str:
        return counted(len(value), "prize")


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
