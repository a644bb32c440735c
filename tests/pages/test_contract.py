"""The messages have the types that the scripts are told. `Tab` checks each page that it opens."""

import json
import zlib

import msgspec
import pytest

from bingo.limits import BadInput
from bingo.ui import replies
from bingo.ui.controls import setting
from bingo.ui.controls.game import PLAYERS
from bingo.ui.link import Link, Reader
from bingo.ui.messages import declarations
from bingo.ui.pages import PAGES
from tests.pages.tab import Tab, received


def test_frames_and_failures_have_their_types():
    offer = Tab("/odds?game=ball30").page["frames"]
    assert received(zlib.decompress(replies.slider_frames(PAGES, **offer)))["at"]["50"]["picks"]
    for kind in "details", "odds":
        sent = received(replies.missing(kind, "call", "", BadInput("No.")))
        assert (sent["kind"], sent["sentence"]) == (kind, "No.")


def test_a_message_with_a_field_of_the_wrong_type_is_caught():
    page = Tab("/odds").page
    page["frame"]["scene"]["picture"][0]["label"] = 7
    with pytest.raises(msgspec.ValidationError, match="label"):
        received(json.dumps(page))


def test_the_declarations_make_a_field_optional_only_if_it_can_be_left_out():
    types, scene = declarations.schema()["$defs"], Tab("/odds").scene
    assert set(types["Scene"]["required"]) == set(scene)
    board = types["BoardPanel"]
    assert set(board["required"]) < set(scene["card"]) < set(board["properties"])
    assert None not in scene["card"].values()


def test_reading_a_link_changes_nothing_and_a_control_needs_its_parameter_read():
    link = Link({"players": ["0"]})
    assert (link.read(PLAYERS), link) == (1, Link({"players": ["0"]}))
    reader = Reader(link.given)
    before, _, after = reader.finish(), reader.read(PLAYERS), reader.finish()
    assert (before.notes, list(after.notes)) == ({}, ["players"])
    assert setting(after, PLAYERS).shown.value == "1"
    with pytest.raises(LookupError, match="never read"):
        setting(before, PLAYERS)
