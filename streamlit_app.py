"""The home page: each page's question, with a computed answer."""

import streamlit as st

from bingo import UK90, US75, Lines, calls_to_win, count_cards, fewest_marks, ties
from bingo.ui.kit import text
from bingo.ui.kit.frame import Frame, page
from bingo.ui.pages import PAGES, carried
from bingo.wording import numbers as words


def body(frame: Frame) -> None:
    text.say("Exact answers for the games people really play. Every page is a link you can share.")
    frame.place_notes()
    fifty, thousand = (calls_to_win(US75, Lines(), cards=cards) for cards in (50, 1_000))
    headlines = {
        "odds": f"With 50 players, a line in 75-ball usually takes **{words.usual_calls(fifty)}**.",
        "cards": f"There are **{words.amount(count_cards(UK90).number_sets)}** sets of numbers for "
        "a 90-ball ticket.",
        "grid": f"Five lines on a 5 × 5 grid take only **{fewest_marks(5, 5).marks} marks**.",
        "plan": f"With 50 guests, **{words.shared(ties(US75, Lines(), cards=50))}** of first wins "
        "are shared. Find your minutes, prizes and list length.",
        "classroom": f"A thousand cards need **{words.mean(thousand)} calls** on average. Guess, "
        "play it out, then see why.",
    }
    for name, headline in headlines.items():
        with st.container(border=True, gap=None, key=f"about-{name}"):
            to = PAGES[name]
            st.page_link(to.script, label=f"{to.question} →", query_params=carried(frame.link, to))
            text.say(headline)


page("home", body)
