"""The dashboard's parts: links, controls and views. None of them imports Streamlit."""
