"""The home page: a live curve, and a picture for each page."""

if __name__ == "__main__":  # The worker process imports this file, and has no use for Streamlit.
    from bingo.server import stage

    stage.show("")
