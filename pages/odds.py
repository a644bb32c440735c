"""How long until someone shouts bingo?"""

import streamlit as st

from bingo.ui.kit.frame import Frame, page
from bingo.ui.link.fields import Choice
from bingo.ui.scenario import ask_scenario, ask_way
from bingo.ui.views import odds as views

VIEW = Choice("view", "View", "calls", {"calls": "Call by call", "crowd": "By crowd size"})


def body(frame: Frame) -> None:
    scenario = ask_scenario(*frame.controls(), way_drawn=True)
    with st.spinner("Working out this game…"):
        pin = views.read_pin(frame)
        odds = scenario.odds(views.PIN_SHARE if pin else 1)
    views.answer(scenario, odds, pin)

    if frame.here.choice(VIEW, "tabs") == "calls":
        views.by_call(frame, scenario, odds, pin)
    else:
        views.by_crowd_size(frame, scenario, odds, pin)


page("odds", body, steady=ask_way)
