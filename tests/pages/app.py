"""Pages under AppTest, read the way a visitor reads them."""

import html
import json
import re
from urllib.parse import parse_qs

import plotly.graph_objects as go
from streamlit.testing.v1 import AppTest

from bingo.ui.kit.frame import FAULT
from tests.harness import ROOT


class Visit:
    def __init__(self, link, opened=()):
        path, _, query = link.lstrip("/").partition("?")
        self.app = AppTest.from_file(ROOT / "streamlit_app.py", default_timeout=120)
        if path:
            self.app.switch_page(f"pages/{path}.py")
        self.app.query_params.update(parse_qs(query, keep_blank_values=True))
        for drawer in opened:
            self.app.session_state[drawer] = True
        self.app.run()
        self.check()

    def check(self):
        assert not self.app.exception
        assert FAULT not in self.text
        assert not re.search(r"\b(nan|inf|None)\b", self._words('class="(answer|prose|facts)'))
        for chart in self.app.get("plotly_chart"):
            assert chart.proto.alt
            go.Figure(json.loads(chart.proto.spec))

    @property
    def blocks(self):
        bodies = (element.proto.body for element in self.app.get("html"))
        return [body for body in bodies if not body.startswith("<style>")]

    def _words(self, kind):
        found = " ".join(block for block in self.blocks if re.search(kind, block))
        spaced = re.sub(r"<[^>]+>", " ", re.sub(r"</?b>|<wbr>", "", found))
        return " ".join(html.unescape(spaced).split())

    @property
    def text(self):
        return self._words("")

    @property
    def answer(self):
        return self._words('class="answer"')

    @property
    def notes(self):
        """All but Share's own warning."""
        return self._words('class="notes"(?!.*localhost link)')

    @property
    def link(self):
        values = self.app.query_params.items()
        return {name: value[-1] if isinstance(value, list) else value for name, value in values}

    def type(self, name, entry):
        self.app.text_input(key=f"{name}-typed").set_value(entry).run()
        self.check()

    def click(self, label):
        next(button for button in self.app.button if button.label == label).click().run()
        self.check()
