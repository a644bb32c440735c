"""The short lessons. Each is one module: its words, and the exhibit that they are about."""

from bingo.ui.pages.classroom.lessons import (
    cards,
    count,
    crowd,
    floats,
    independence,
    marks,
    paradox,
)

LESSONS = {
    "count": count.LESSON,
    "crowd": crowd.LESSON,
    "independence": independence.LESSON,
    "paradox": paradox.LESSON,
    "floats": floats.LESSON,
    "cards": cards.LESSON,
    "marks": marks.LESSON,
}
QUESTIONS = {
    ("How long is a game?", "Length"): (
        "play",
        "count",
        "crowd",
        "independence",
        "paradox",
        "floats",
    ),
    ("How many cards?", "Cards"): ("cards",),
    ("How few marks?", "Marks"): ("marks",),
}
"""The lessons under each of the three questions, which has a shorter name for a phone."""
