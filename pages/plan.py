"""How many minutes, prizes and list items does my game need?"""

if __name__ == "__main__":  # The worker process imports this file, and has no use for Streamlit.
    from bingo.server import component

    component.show("plan")
