"""Each colour has one meaning, and shows on light and dark. None is ever the only cue."""

MAIN = "#2f7fd6"  # our answer
OBSERVED = "#d9730d"  # games played out
YOURS = "#c2569b"  # a guess, a chosen call
SECOND = "#9463e6"  # a pinned game, the last prize
RIVAL = "#13977a"  # a well-known method
CONTEXT = "#858d99"  # one card, and other background
ROW, COLUMN, DIAGONAL = "#1b9aaa", "#b88a00", "#9463e6"

PALETTE = {"main": MAIN, "yours": YOURS, "context": CONTEXT, "observed": OBSERVED}
PALETTE |= {"row": ROW, "column": COLUMN, "diagonal": DIAGONAL}


def faint(colour: str, opacity: float) -> str:
    """A hex colour as a CSS rgba() colour with this opacity."""
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity})"
