"""Pin to compare: a second copy of a page's settings, kept in the link under a prefix."""

from dataclasses import dataclass, replace

from bingo.ui.controls import Control, button
from bingo.ui.controls.game import listing, variants
from bingo.ui.link import Link, Parameters, ReadLink

PREFIX = "pin_"


@dataclass(frozen=True)
class Pin:
    """The settings of a page that can be pinned."""

    settings: Parameters

    @property
    def parameters(self) -> Parameters:
        """The parameters that hold the pinned settings."""
        return tuple(
            replace(f, name=PREFIX + f.name, label="Part of the pin") for f in self.settings
        )

    def is_set(self, link: Link) -> bool:
        """Whether a link holds a pin."""
        return any(PREFIX + field.name in link.given for field in self.settings)

    def button(self, link: ReadLink, balls: int) -> Control:
        """The button that pins the settings in use, or removes the pin.

        Of a host's list only the length matters, so that is pinned as the number of `balls`.
        """
        if self.is_set(link):
            return button("pin", "Unpin", dict.fromkeys(PREFIX + f.name for f in self.settings))
        names = {field.name for field in self.settings}
        pins = {name: text for name, text in link.in_use().items() if name in names}
        if any(pins.pop(field.name, "") for field in listing.PARAMETERS):
            pins[variants.BALLS.name] = str(balls)
        changes = {PREFIX + name: text for name, text in pins.items()}
        return button("pin", "Pin to compare", changes, short="Pin")
