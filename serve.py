"""The app with its files compressed and its paths tidied. `bingo-lab` runs this."""

import streamlit as st

from bingo.server import process
from bingo.server.web import MIDDLEWARE

process.return_freed_arrays()  # Before there are threads, or glibc has settled on many heaps.
app = st.App("streamlit_app.py", middleware=MIDDLEWARE)
