"""What is the fewest marks that make N lines?"""

from bingo.ui.kit import text
from bingo.ui.kit.frame import Frame, page
from bingo.ui.link.fields import Choice
from bingo.ui.views import grid as views

VIEWS = {"best": "Best board", "play": "Beat the board", "most": "No line"}


def body(frame: Frame) -> None:
    text.say(
        "Each player writes 1 to N² on an N × N grid, players call numbers in turn, and the first "
        "to complete N lines wins."
    )
    main, _ = frame.controls(more=False)
    puzzle = views.ask_puzzle(main)

    match frame.here.choice(Choice("view", "View", "best", VIEWS), "tabs"):
        case "best":
            views.best(frame, puzzle)
        case "play":
            views.play(frame, puzzle)
        case "most":
            views.fullest(puzzle)


page("grid", body)
