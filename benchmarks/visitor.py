"""A visitor without a browser, speaking Streamlit's websocket protocol to a server on loopback."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from time import perf_counter

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.Slider_pb2 import Slider
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from bingo.ui.kit.frame import FAULT
from tests.harness import HOST, Server

PATIENCE = 60  # seconds


@dataclass
class Visitor:
    socket: ClientConnection
    page: str = ""
    query: str = ""
    errors: int = 0
    charts: int = 0
    sliders: dict[str, tuple[Slider, str]] = field(default_factory=dict)

    async def open(self, link: str) -> float:
        """Follow a link such as "odds?players=5". Returns the seconds until it is complete."""
        self.page, _, self.query = link.lstrip("/").partition("?")
        return await self._run([], "")

    async def slide(self, label: str, share: float) -> float:
        """Move a slider to a share of its length, from 0 to under 1."""
        slider, fragment = self.sliders[label]
        state = WidgetState(id=slider.id)
        if slider.options:
            state.string_array_value.data.append(slider.options[int(share * len(slider.options))])
        else:
            state.double_array_value.data.append(
                int(slider.min + share * (slider.max - slider.min))
            )
        return await self._run([state], fragment)

    async def _run(self, states: list[WidgetState], fragment: str) -> float:
        request = BackMsg()
        request.rerun_script.page_name = self.page
        request.rerun_script.query_string = self.query
        request.rerun_script.fragment_id = fragment
        request.rerun_script.widget_states.widgets.extend(states)
        start = perf_counter()
        await self.socket.send(request.SerializeToString())
        async with asyncio.timeout(PATIENCE):
            while not self._finished(ForwardMsg.FromString(await self.socket.recv(decode=False))):
                pass
        return perf_counter() - start

    def _finished(self, message: ForwardMsg) -> bool:
        if message.HasField("page_info_changed"):
            self.query = message.page_info_changed.query_string
        element = message.delta.new_element
        match element.WhichOneof("type"):
            case "slider":
                self.sliders[element.slider.label] = element.slider, message.delta.fragment_id
            case "plotly_chart":
                self.charts += 1
            case "exception":
                self.errors += 1
            case "html":
                self.errors += FAULT in element.html.body
        return message.HasField("script_finished")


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
