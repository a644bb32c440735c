"""The `bingo-lab` command, which runs the app from any folder. Its flags go to Streamlit."""

import os
import sys
from pathlib import Path

from streamlit.web import cli

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    """Runs the app, for this computer only unless a flag gives another address."""
    installed = ROOT / "bingo_lab_app"
    script = (installed if installed.is_dir() else ROOT) / "streamlit_app.py"
    os.environ.setdefault("STREAMLIT_SERVER_ADDRESS", "localhost")
    cli.main(["run", str(script), *sys.argv[1:]], prog_name="streamlit")


if __name__ == "__main__":
    main()
