"""A visitor's tab without a browser or Streamlit: it sends requests, and reads the replies."""

import json
import logging
import random
import re
import zlib
from base64 import b64decode
from urllib.parse import parse_qsl

import msgspec

from bingo.ui import replies
from bingo.ui.link.reading import edited, parse, write
from bingo.ui.messages.base import encode
from bingo.ui.messages.replies import Message
from bingo.ui.messages.requests import PageRequest
from bingo.ui.pages import PAGES
from bingo.ui.replies.visit import Visit
from bingo.ui.scenes.failed import FAULT

NOT_WORDS = {
    "kind",
    "id",
    "path",
    "type",
    "mode",
    "color",
    "colour",
    "hovertemplate",
    "stops",
    "way",
    "query",
    "arrangement",
}
CLUMSY = re.compile(
    r"\b(?:nan|inf|None)\b"
    r"|(?<![\d.,½] )(?<!to )(?<![\d.,])\b1 (?:minute|second|hour|column|row|line|card|call|ball|"
    r"mark|number|player|prize|spare prize|cell|game|set|tree|way|word|sheet|gap|diagonal)s\b"
    r"|\bare 1 |(?<!this )call \d+\.\d|\b1 in 1\.\d+\b(?! )|Layouts[a-z ]*: 1\b(?![,.]\d)"
)

FAULTS = []
"""The errors that were logged while the latest reply was made."""
logging.getLogger("bingo").addHandler(handler := logging.Handler())
handler.emit = lambda record: FAULTS.append(record.exc_info)
DECODER = msgspec.json.Decoder(Message)


def received(message):
    """A message as the scripts see it, once it is known to have the types that they are told."""
    DECODER.decode(message)
    return json.loads(message)


def words_in(data):
    if isinstance(data, dict):
        return " ".join(words_in(value) for key, value in data.items() if key not in NOT_WORDS)
    if isinstance(data, list):
        return " ".join(filter(None, map(words_in, data)))
    return data.replace("**", "") if isinstance(data, str) else ""


class Tab:
    def __init__(self, link, may_fail=False):
        self.left, self.may_fail = {}, may_fail
        self.open(link)

    def open(self, link):
        self.path, _, self.query = link.lstrip("/").replace("#", "?", 1).partition("?")
        return self.send()

    def ask(self, **request):
        here = {"path": self.path, "query": self.query, "acts": [], "outside": f"/{self.path}"}
        FAULTS.clear()
        sent = encode(replies.reply(PAGES, msgspec.convert(here | request, PageRequest)))
        assert self.may_fail or not FAULTS
        return received(sent)

    def send(self, *acts):
        self.page = self.ask(acts=list(acts))
        self.query = self.page["query"]
        self.details = self.following(self.page)
        assert self.may_fail or FAULT not in self.details.values()
        self.left.pop(self.path, None)
        self.left[self.path] = self.query
        assert not CLUMSY.findall(self.answer), self.answer
        return self

    def following(self, page):
        """A page's details, with the words of any odds that follow them."""
        address = PAGES[page["path"]], page["query"]
        details = received(replies.details(*address)) if page["has_details"] else {}
        if page["odds_follow"]:
            odds = received(replies.odds(*address))
            sentence = details.get("sentence") or odds["sentence"]
            details |= {"sentence": sentence, "working": odds["working"]}
        return details

    def act(self, id, value=""):
        assert Visit.open(PAGES[self.path], self.query).control(id), list(self.controls)
        return self.send({"id": id, "value": str(value)})

    def confirm(self):
        """Says yes to the question that the last act raised."""
        problem = self.page["problem"]
        assert problem["answers"]
        return self.send({"id": problem["id"], "value": problem["value"], "confirmed": True})

    def edit(self, **changes):
        """Edits the event in the address, as the browser does for a call or a print."""
        changes["rev"] = str(int(self.link.get("rev", 0)) + 1)
        self.query = write(edited(parse(self.query), changes))
        return self.send()

    def print(self):
        return self.edit(issued="1", out=None)

    @property
    def called(self):
        caller = (self.page.get("covered") or self.page["frame"])["controls"]["answer"][0]
        return caller["called"]

    def call(self, *balls, **also):
        """Calls these balls from a cage."""
        calls = ".".join(map(str, [*self.called, *filter(None, balls)]))
        return self.edit(calls=calls, issued="1", claim=None, claim_names=None, **also)

    def draw(self, count=1, **also):
        """Calls the next balls of an order that depends only on the number of the game."""
        balls = self.controls["caller"]["balls"]
        order = random.Random(self.link.get("round", "1")).sample(balls, len(balls))
        return self.call(*[ball for ball in order if ball not in self.called][:count], **also)

    def leave_game(self):
        return self.act(f"leave-{self.link.get('round', 1)}")

    def type(self, id, value):
        assert id in self.controls
        return self.send({"id": id, "value": value})

    def go(self, path, by=""):
        left = [{"path": each, "query": query} for each, query in self.left.items()]
        there = self.ask(go={"path": path, "by": by, "left": left})
        return self.open(f"{there['path']}?{there['query']}")

    def extra(self, name):
        extras = self.ask(want=name)["extras"]
        given = extras.get(name) or {"failed": extras["failed"][name]}
        return zlib.decompress(b64decode(given), -15).decode() if isinstance(given, str) else given

    @property
    def address(self):
        return f"/{self.path}?{self.query}"

    @property
    def link(self):
        return dict(parse_qsl(self.query))

    @property
    def settings(self):
        """The link without what makes it an event."""
        return {k: v for k, v in self.link.items() if k not in ("event", "rev", "seed")}

    @property
    def scene(self):
        return self.page["frame"]["scene"]

    @property
    def paper(self):
        paper = self.scene["paper"] or self.details.get("paper")
        return paper and paper.get("table", paper)

    @property
    def printed(self):
        """The numbers on each card of the first game, by its number."""
        units = (unit for page in self.paper["pages"] for unit in page)
        first = (unit for unit in units if "Game 1:" in "".join(unit["label"] or ["Game 1:"]))
        return {card["number"]: card["numbers"] for unit in first for card in unit["cards"]}

    @property
    def cards(self):
        """Those on the screen, by their number."""
        (panel,) = (panel for panel in self.panels if panel["kind"] in ("cards", "hand"))
        return {card["number"]: card for card in panel.get("page", panel)["cards"]}

    def press(self, id, times):
        return self.send(*[{"id": id, "value": ""}] * times)

    @property
    def panels(self):
        every = list(self.scene["picture"])
        for panel in every:
            every += (part["panel"] for part in panel.get("parts", ()))
        return [panel for panel in every if panel["kind"] != "group"]

    @property
    def controls(self):
        every = [control for row in self.page["frame"]["controls"].values() for control in row]
        every += (control for panel in self.panels for control in panel.get("controls", ()))
        for control in every:
            every += control.get("parts", ())
        return {control["id"]: control for control in every}

    def value(self, id):
        return self.controls[id]["value"]

    def hint(self, id):
        return self.controls[id].get("hint", "")

    @property
    def problem(self):
        return (self.page["problem"] or {}).get("why", "")

    @property
    def answer(self):
        scene, pick = self.scene, self.page["frame"]["pick"]
        said = [pick.get("headline"), scene["headline"], scene["lines"], pick.get("sentence")]
        return words_in(
            [*said, self.details.get("sentence"), "Estimate" if scene["uncertainty"] else ""]
        )

    @property
    def unseen(self):
        return self.page["frame"]["unseen"]

    @property
    def why(self):
        """The words of every step and of the working."""
        query = write(edited(parse(self.query), {"why": "1"}))
        panel = self.ask(query=query)["frame"]["why"]
        if not panel:
            return ""
        steps = ({"id": "step", "value": str(n + 1)} for n in range(len(panel["titles"])))
        told = [self.ask(query=query, acts=[step])["frame"]["why"] for step in steps]
        return words_in([*([each["words"], each["formula"]] for each in told), self.working])

    @property
    def working(self):
        query = write(edited(parse(self.query), {"why": "1"}))
        details = self.following(self.ask(query=query))
        assert self.may_fail or FAULT not in details.values()
        return details["working"]

    @property
    def text(self):
        shown = words_in([self.scene, self.details.get("paper")])
        return f"{self.answer} {shown} {self.caption} {self.why}"

    @property
    def notes(self):
        return " ".join(self.page["notes"])

    @property
    def caption(self):
        return self.page["caption"]
