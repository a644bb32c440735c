"""Guess, play it out, then see why."""

import streamlit as st

from bingo.ui.kit import text
from bingo.ui.kit.frame import Frame, page
from bingo.ui.link.fields import Choice, Whole
from bingo.ui.link.reading import SCENARIO
from bingo.ui.pages import PAGES
from bingo.ui.scenario import ask_scenario
from bingo.ui.views import lessons, thousands, watch
from bingo.ui.views.cards import SEED
from bingo.wording import numbers as words

TITLES = {name: lesson.title for name, lesson in lessons.LESSONS.items()}
LESSON = Choice("lesson", "Lesson", "play", {"play": "Guess, then play it out", **TITLES})
VIEW = Choice("view", "View", "watch", {"watch": "Watch one game", "many": "Play thousands"})


def guess_and_play(frame: Frame) -> None:
    main, more = frame.controls(tucked=True)
    scenario, seed = ask_scenario(main, more), more.typed(SEED)
    balls, revealed = scenario.card.total_balls, frame.link.read(lessons.REVEAL)
    field = Whole("guess", "Our guess", (balls + 1) // 2, 1, balls)
    guess = frame.link.read(field)
    with st.spinner("Working out this game…"):
        odds = scenario.odds(share=1 / 4) if revealed else None

    if odds:
        text.answer(
            f"Usually {words.usual_calls(odds)}",
            f"The average is **{words.mean(odds)}**. You guessed **{guess}**, and the chance of a "
            f"winner by then is {words.chance_by(odds, guess)}.",
            aside=f"{scenario.title}. {words.method(odds)} {scenario.caveat}",
        )
    else:
        text.answer(
            "How many calls until the first bingo?",
            "Agree on a guess, and try a few games. The true curve comes with the answer.",
            aside=f"{scenario.title}.",
        )
        guessing = frame.here.row()
        guessing.slider(field)
        locked_in = {"guess": str(guess), "reveal": "1"}
        guessing.button("Reveal the answer", locked_in, primary=True)

    row = frame.here.row()
    view = watch if row.choice(VIEW, "tabs") == "watch" else thousands
    if revealed:
        row.button("Guess again", clears=["reveal"])
    view.show(frame, scenario, seed, guess, odds)


def body(frame: Frame) -> None:
    chosen = frame.here.choice(LESSON, clears=PAGES["classroom"].parameters)
    if chosen in lessons.LESSONS:
        frame.place_notes()
        lessons.show(frame, lessons.LESSONS[chosen])
        frame.link.ignore(SCENARIO, "does not apply to this lesson")
    else:
        guess_and_play(frame)


page("classroom", body)
