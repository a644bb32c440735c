"""Other ways to play that fit a time better. Each is a change to the link, and is tried out."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress

from bingo.limits import BadInput
from bingo.ui.controls import Control, button, game
from bingo.ui.controls.game import Setup, pattern_picker, variants
from bingo.ui.hosting import programme
from bingo.ui.hosting.plan import PROGRAMME
from bingo.ui.hosting.programme import Entries
from bingo.ui.link import Changes, Reader, ReadLink
from bingo.ui.link.reading import edited
from bingo.wording.numbers import counted

Family = Mapping[str, Changes]
"""A family of suggestions: changes of one kind, by their labels."""
PRESETS = {"ball30": 3, "ball80": 4, "us75": 5}
MOST_EACH = 36


def card_sizes(link: ReadLink, setup: Setup) -> Family:
    """The suggestions to play on 3 × 3, 4 × 4 or 5 × 5 cards, for a preset grid or a list."""
    chosen = link.value(variants.GAME)
    if chosen in PRESETS:
        return {
            f"Use {n} × {n} cards ({variants.VARIANTS[id].name})": variants.change_to(link, id)
            for id, n in PRESETS.items()
        }
    names = variants.ROWS.name, variants.COLUMNS.name
    sides = PRESETS.values() if chosen == "list" else ()
    return {
        f"Use {n} × {n} cards": dict.fromkeys(names, str(n))
        for n in sides
        if n * n <= setup.balls + 1
    }


def patterns(setup: Setup) -> Family:
    """The suggestions to play for one, two or three lines or a full card, where the card allows."""

    def changes(id: str) -> Changes:
        lines = programme.LINES.get(id)
        return (
            {pattern_picker.PATTERN.name: "line", pattern_picker.LINES.name: str(lines)}
            if lines
            else {pattern_picker.PATTERN.name: id}
        )

    ids = (id for id in programme.patterns_for(setup) if id in ("line", "2lines", "3lines", "full"))
    return {f"Play for {programme.stage_name(id, setup.card)}": changes(id) for id in ids}


def easier_programmes(setup: Setup, entries: Entries) -> Family:
    """The suggestions to ease a programme by stopping its games at two lines, or at one."""
    ids, found = programme.patterns_for(setup), {}
    for id in ("2lines", "line"):
        if id in ids:
            harder = {"full", "frame", *programme.LINES} - {"line", id}
            eased = (
                tuple({id if each in harder else each: n for each, n in e}.items()) for e in entries
            )
            found[f"Stop at {programme.NAMES[id]}"] = {
                PROGRAMME.name: PROGRAMME.write(tuple(eased))
            }
    return found


def more_cards(setup: Setup) -> Family:
    """The suggestions to give each player 2, 3, 4 or 6 times the cards, up to `MOST_EACH`."""
    counts = (times * setup.each for times in (2, 3, 4, 6))
    return {
        f"Give {counted(n, 'card')} each": {game.EACH.name: str(n)}
        for n in counts
        if n <= MOST_EACH
    }


def best(
    link: ReadLink, lateness: Callable[[Reader], float], **families: Family
) -> Iterator[Control]:
    """A button for the best change in each family: the one that comes closest without being late.

    A family has no button unless that change beats the link as it stands.
    """
    now = lateness(Reader(link.given))
    for id, family in families.items():
        tried = {}
        for label, changes in family.items():
            with suppress(BadInput):
                late = lateness(reader := Reader(edited(link.given, changes)))
                other = reader.finish()
                if late <= 0 and (now > 0 or late > now) and not (other.notes or other.unfit):
                    tried[label] = late
        if tried:
            label = max(tried, key=tried.__getitem__)
            yield button(id, label, family[label])
