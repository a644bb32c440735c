"""The baseline: one slider and one Plotly line."""

import plotly.graph_objects as go
import streamlit as st

power = st.slider("Players", 1, 100, 50)
calls = list(range(76))
st.plotly_chart(go.Figure(go.Scatter(x=calls, y=[(call / 75) ** power for call in calls])))
