"""The app, and its home page.

`streamlit run` finds `app` and imports this file to serve it. Then it runs the file as the page.
"""

if __name__ == "__main__":
    from bingo.server import component

    component.show("")
elif __name__ == "streamlit_app":  # The worker process imports it too, under another name.
    import os

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # More threads would only waste CPU time.

    import streamlit as st

    from bingo.server import files, web

    app = st.App(__file__, routes=files.routes(), middleware=web.MIDDLEWARE)
