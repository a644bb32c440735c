"""The short lessons. Each is one module: its words, and the exhibit that they are about."""

from bingo.ui.pages.classroom.lessons import count, crowd, floats, independence, paradox

LESSONS = {
    "count": count.LESSON,
    "crowd": crowd.LESSON,
    "independence": independence.LESSON,
    "paradox": paradox.LESSON,
    "floats": floats.LESSON,
}
