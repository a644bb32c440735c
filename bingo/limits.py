"""How large a question may be, and the checks that refuse a bad argument."""

from decimal import Decimal
from numbers import Integral, Real

MAX_BALLS = 1_000
MAX_CARDS = 10**30
MAX_DEALT = 10_000
MAX_NUMBERED, MAX_NUMBERED_CELLS = 2_400, 120_000
MAX_PRINTED = 15_000
MAX_LIST_BYTES, MAX_ITEMS = 1_000_000, 500
MAX_WINNERS = 1_000
MAX_ROUNDS = 40
MAX_STAGES = 8
MAX_CLASS_GAMES, MAX_RESULTS = 60, 300
MAX_NAME = 60
MAX_SIDE = 10
MAX_SHAPES = 256
MAX_SHAPES_ON_LARGE_CARDS = 64
MAX_LISTED_CELLS = 25
MAX_STRIP_TICKETS = 12
MAX_STRIP_STEPS = 8_000_000
MAX_TICKET_ROWS = 6
MAX_TICKET_COLUMNS = 15
MAX_BOARD, MAX_SEARCHED_BOARD = 1_000, 12
MAX_GAMES = 10_000_000
MAX_DEALT_CELLS = 50_000_000


class BadInput(ValueError):
    """A question that cannot be answered as asked. The message is fit to show to whoever asked."""


def most_shapes(cells: int) -> int:
    """The most shapes that a pattern may have on a card with this many cells."""
    return MAX_SHAPES if cells <= MAX_LISTED_CELLS else MAX_SHAPES_ON_LARGE_CARDS


def whole(value: object, name: str, least: int = 1, most: int | None = None) -> int:
    """`value` as an int, or `BadInput` about `name` if it is not a whole number within the limits.

    A float counts as written: 1e30 is 10**30.
    """
    if isinstance(value, float) and value.is_integer():
        value = int(Decimal(str(value)))
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise BadInput(f"{name} must be a whole number, not {value!r}.")
    number = int(value)
    if number < least:
        raise BadInput(f"{name} must be at least {least:,}.")
    if most is not None and number > most:
        raise BadInput(f"{name} must be at most {'10³⁰' if most == MAX_CARDS else f'{most:,}'}.")
    return number


def amount(value: object, name: str, least: float, most: float) -> float:
    """`value` as a float, or `BadInput` about `name` if it is not a number within the limits."""
    if isinstance(value, bool) or not isinstance(value, Real) or not least <= float(value) <= most:
        raise BadInput(f"{name} must be a number from {least:,} to {most:,}, not {value!r}.")
    return float(value)


def probability(value: object, name: str) -> float:
    """`value` as a float, or `BadInput` about `name` if it is not a number from 0 to 1."""
    if not isinstance(value, Real) or not 0 <= float(value) <= 1:
        raise BadInput(f"{name} must be a chance from 0 to 1, not {value!r}.")
    return float(value)
