"""Settings that each option of a menu has for itself, such as a game's number of balls.

Those of the chosen option are in force. The others wait in the link under their owner's name, as
`balls_us75` does.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bingo.ui.link.fields import Field
from bingo.ui.link.reading import Changes, Given


def parked(field: Field[Any], owner: str) -> str:
    """The name of the parameter in which one option's setting waits."""
    return f"{field.name}_{owner}"


@dataclass(frozen=True)
class Parking:
    """The settings that each option of a menu owns."""

    owned: Mapping[str, Sequence[Field[Any]]]

    @property
    def parameters(self) -> list[Field[Any]]:
        """Every parameter in which a setting may wait."""
        every = ((field, owner) for owner, fields in self.owned.items() for field in fields)
        return [replace(field, name=parked(field, owner)) for field, owner in every]

    def holds(self, given: Given, owner: str) -> bool:
        """Whether any of an option's settings are waiting."""
        return any(parked(field, owner) in given for field in self.owned[owner])

    def swap(self, given: Given, old: str, new: str) -> Changes:
        """The changes that park the settings of `old`, and bring back those of `new`."""
        last = {name: texts[-1] for name, texts in given.items()}
        changes: dict[str, str | None] = {}
        for field in self.owned[old]:
            changes |= {parked(field, old): last.get(field.name), field.name: None}
        for field in self.owned[new]:
            changes |= {field.name: last.get(parked(field, new)), parked(field, new): None}
        return changes
