"""A visitor without a browser, speaking Streamlit's websocket protocol to a server on loopback."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.Slider_pb2 import Slider
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from bingo.ui.link.reading import edited, parse, write
from bingo.ui.messages.base import encode
from bingo.ui.messages.requests import Act, Envelope, PageRequest
from bingo.ui.scenes.failed import FAULT
from tests.harness import HOST, Server

PATIENCE = 240  # seconds


@dataclass
class Visitor:
    """A simulated visitor, who makes requests as our scripts do or moves the bare page's slider."""

    socket: ClientConnection
    page: str = ""
    query: str = ""
    errors: int = 0
    charts: int = 0
    refusals: int = 0
    serial: int = 0
    asked: float = 0
    answered: float = 0
    detailed: float = 0
    """The time at which its page's details came, such as a player's book."""
    told: float = 0
    """The time at which it first saw a progress bar."""
    lacks_odds: bool = False
    """Whether its page came ahead of its odds."""
    component: str = ""
    sliders: dict[str, Any] = field(default_factory=dict)
    offer: dict[str, str] | None = None
    """The slider that has frames, and their name."""
    frames: str = ""
    """The name of the last frames that came, which the server does not send again."""

    async def open(self, link: str) -> float:
        """Follow a link such as "odds?players=5". Returns the seconds until it is answered."""
        await self.arrive(link)
        return await self.answer()

    async def arrive(self, link: str) -> None:
        """Asks for a link, without waiting for its answer."""
        self.page, _, self.query = link.lstrip("/").partition("?")
        await self._send([])

    async def slide(self, label: str, share: float) -> float:
        """Let go of a slider at a share of its length, from 0 to under 1."""
        slider = self.sliders[label]
        if isinstance(slider, Slider):
            state = WidgetState(id=slider.id)
            state.double_array_value.data.append(
                int(slider.min + share * (slider.max - slider.min))
            )
            await self._send([state])
        else:
            await self.act(slider["id"], slider["stops"][int(share * len(slider["stops"]))])
        return await self.answer()

    async def approach(self) -> None:
        """Bring the pointer near the slider that has frames, if there is one, and await them."""
        if self.offer:
            await self._request([], near=True)
            await self.answer()

    async def act(self, id: str, value: str, confirmed: bool = False) -> None:
        """Sends an act, without waiting for its answer or for any before it."""
        near = self.offer is not None and self.offer["slider"] == id
        await self._request([Act(id, value, confirmed=confirmed)], near)

    async def edit(self, **changes: str | None) -> None:
        """Edits the event in the address and asks for its page, as the browser does for a call."""
        given = parse(self.query)
        revision = str(int(given.get("rev", ["0"])[0]) + 1)
        self.query = write(edited(given, {**changes, "rev": revision}))
        await self._request([], near=False)

    async def _request(self, acts: list[Act], near: bool) -> None:
        self.serial += 1
        request = PageRequest(self.page, self.query, acts)
        envelope = Envelope(self.serial, request, self.frames if near else None)
        event = encode([{"event": "request", "value": envelope}]).decode()
        trigger = f"$$STREAMLIT_INTERNAL_KEY_{self.component}__events"
        await self._send([WidgetState(id=trigger, json_trigger_value=event)])

    async def _send(self, states: list[WidgetState]) -> None:
        request = BackMsg()
        request.rerun_script.page_name = self.page
        request.rerun_script.query_string = self.query
        request.rerun_script.widget_states.widgets.extend(states)
        self.asked, self.answered, self.told = perf_counter(), 0, 0
        await self.socket.send(request.SerializeToString())

    async def answer(self, whole: bool = True) -> float:
        """The seconds from the last request to its page. If `whole`, what follows is awaited."""
        async with asyncio.timeout(PATIENCE):
            while not self._finished(ForwardMsg.FromString(await self.socket.recv(decode=False))):
                if self.answered and not whole:
                    break
        return self.answered - self.asked

    def _finished(self, message: ForwardMsg) -> bool:
        element = message.delta.new_element
        match element.WhichOneof("type"):
            case "slider":
                self.sliders[element.slider.label] = element.slider
            case "plotly_chart":
                self.charts, self.answered = self.charts + 1, perf_counter()
            case "progress":
                self.told = self.told or perf_counter()
            case "exception":
                self.errors, self.answered = self.errors + 1, perf_counter()
            case "bidi_component" if element.bidi_component.id.endswith("-page"):
                self.component = element.bidi_component.id
            case "bidi_component" if element.bidi_component.id.endswith("-reply"):
                self._read(json.loads(element.bidi_component.bytes))
            case "bidi_component" if element.bidi_component.id.endswith("-details"):
                self.detailed = perf_counter()
            case "bidi_component" if element.bidi_component.id.endswith("-frames"):
                self.frames = self.offer["name"] if self.offer else ""
        return message.HasField("script_finished") and self.answered > 0

    def _read(self, reply: dict[str, Any]) -> None:
        if reply["id"] not in (None, self.serial):
            return
        self.answered, self.offer = perf_counter(), reply.get("frames")
        self.errors += FAULT in [*reply.get("notes", ()), reply.get("why")]
        self.refusals += bool(reply.get("again"))
        if reply["kind"] == "page":
            self.query, self.lacks_odds = reply["query"], reply["odds_follow"]
            self.sliders = {each["label"]: each for each in reply["frame"]["controls"]["side"]}
            self.charts += bool(reply["frame"]["scene"]["picture"])


@asynccontextmanager
async def visit(server: Server) -> AsyncIterator[Visitor]:
    async with connect(
        f"ws://{HOST}:{server.port}/_stcore/stream",
        subprotocols=[Subprotocol("streamlit")],
        proxy=None,
        max_size=None,
        open_timeout=PATIENCE,
    ) as socket:
        yield Visitor(socket)
