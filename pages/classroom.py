"""Guess, play it out, then see why."""

if __name__ == "__main__":  # The worker process imports this file, and has no use for Streamlit.
    from bingo.server import component

    component.show("classroom")
