"""How long until someone shouts bingo?"""

import streamlit as st

from bingo.ui.fields import Choice
from bingo.ui.frame import page
from bingo.ui.scenario import ask_scenario
from bingo.ui.views import odds as views

VIEW = Choice("view", "View", "calls", {"calls": "Call by call", "crowd": "By crowd size"})

with page("odds") as frame:
    scenario = ask_scenario(*frame.controls())
    with st.spinner("Working out this game…"):
        odds = scenario.odds()
        pin = views.read_pin(frame)
    views.answer(scenario, odds, pin)

    if frame.here.choice(VIEW, "tabs") == "calls":
        views.by_call(frame, scenario, odds, pin)
    else:
        views.by_crowd_size(frame, scenario, odds, pin)

    buttons = frame.here.row()
    views.pin_buttons(buttons)
    views.download(buttons, odds)
