"""Settings that each option of a menu has for itself, such as a game's number of balls.

Those of the chosen option are in force. The others wait in the link, as `balls_us75` does.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from bingo.ui.link.fields import Field
from bingo.ui.link.reading import Changes, Link


def parked(field: Field[Any], owner: str) -> Field[Any]:
    """The parameter in which one option's setting waits."""
    return replace(field, name=f"{field.name}_{owner}")


def places(fields: Sequence[Field[Any]], owners: Iterable[str]) -> list[Field[Any]]:
    """Every parameter in which these settings may wait."""
    return [parked(field, owner) for owner in owners for field in fields]


def swap(link: Link, fields: Sequence[Field[Any]], old: str, new: str) -> Changes:
    """The changes that park the settings of `old`, and bring back those of `new`."""
    changes: dict[str, str | None] = {}
    for field in fields if old != new else ():
        waiting = parked(field, new)
        changes |= {parked(field, old).name: link.text(field), waiting.name: None}
        changes[field.name] = link.text(waiting)
    return changes
