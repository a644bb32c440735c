"""The app with its files compressed and its paths tidied. `bingo-lab` runs this."""

import streamlit as st

from bingo.server.web import MIDDLEWARE

app = st.App("streamlit_app.py", middleware=MIDDLEWARE)
