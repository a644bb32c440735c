"""Another name for `streamlit_app.py`, for the commands that use it."""

import streamlit as st

from bingo.server import web

app = st.App("streamlit_app.py", middleware=web.MIDDLEWARE, lifespan=web.lifespan)
