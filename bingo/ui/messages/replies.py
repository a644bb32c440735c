"""The messages that the browser gets."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Meta, field

from bingo.ui.messages.base import Data, Kind, Sparse
from bingo.ui.messages.controls import AnyControl
from bingo.ui.messages.lists import ListReport
from bingo.ui.messages.requests import Address
from bingo.ui.messages.scene import Block, Details, Frame, Picks


class MenuEntry(Data):
    """An entry in the menu, and the pages that share it."""

    name: str
    paths: Sequence[str]


class Site(Kind, tag="site"):
    """What is the same on every page."""

    menu: Sequence[MenuEntry]
    """The first entry is the home page."""
    event_parameters: Sequence[str]
    """The parameters that belong to an event, and not to the page that it is shown on."""
    palette: Annotated[Mapping[str, str], Meta(extra_json_schema={"tsType": "Palette"})]
    plotly: str
    """The URL of Plotly's script."""


class Answers(Data):
    """The labels of the two buttons under a question."""

    yes: str
    no: str


class Problem(Data):
    """What was wrong with an act. Unless it was `refused`, the value `used` took its place."""

    id: str
    value: str
    why: str
    refused: bool
    used: str | None
    answers: Answers | None
    """These are given if `why` is a question. The act is made if the visitor says yes."""


class FramesOnOffer(Data):
    """The slider whose frames can be sent all at once, and their name."""

    slider: str
    name: str


class Download(Data):
    """The name of a page's files, and the address that they carry."""

    name: str
    address: str


class EventOnShow(Data):
    """The event in a page's link, as Your events lists it."""

    title: str
    about: str
    path: str
    view: str
    """The page and the view at which it is continued."""
    hosting: bool
    """Whether this view is a step of hosting, and not a question beside the event."""
    hands_out: bool
    """Whether what this view prints or shares issues cards that are not yet out."""


class Invite(Data):
    """A link, and its QR code as a data URL unless the link is too long for one."""

    url: str
    code: str | None
    warning: str


class HostsLink(Data):
    """The link that is only for an event's host, and a sentence on what it holds."""

    url: str
    about: str


class Share(Invite):
    """What the Share sheet shows."""

    about: str
    embed: str
    picture: str
    """The snippets that embed the page, and its picture alone."""
    host: HostsLink | None
    for_pupils: Invite | None


class Extras(Sparse):
    """What a request wanted besides its page, or under its name the reason why that `failed`."""

    share: Share | None = None
    csv: str | None = None
    """The file, deflated and then in base 64."""
    failed: Mapping[str, str] | None = None


class Answer(Data):
    """The parts of a page that can be cached, and that its odds may replace."""

    frame: Frame
    notes: Sequence[str]
    picks: Picks | None = None
    download: Download | None = None
    covered: Frame | None = None
    """The calls, while a verdict or the results cover them."""


class _Reply(Kind, kw_only=True):
    """The fields that say which request a reply is for. Its host fills them in."""

    id: int | None = None
    asked: Address = field(default_factory=lambda: Address("", ""))
    at: float = 0
    """The time, which makes each reply differ from the last."""


class PageReply(_Reply, tag="page", kw_only=True):
    """The page that a request leads to. It has the fields of its `Answer` too."""

    path: str
    query: str
    steps: Sequence[str]
    """The query after each act."""
    problem: Problem | None
    arrival: ListReport | None
    question: str
    title: str
    """The title of its event, if it has one."""
    caption: str
    projector: bool
    bare: bool
    """Whether only the picture is shown."""
    clicker: bool
    for_guests: bool
    lists_events: bool
    task: str | None
    """In a pupil's view, the teacher's task, which may be empty. Otherwise None."""
    task_box: AnyControl | None
    """The box for that task, if Share offers a link for pupils."""
    extras: Extras
    frame: Frame
    notes: Sequence[str]
    picks: Picks | None = None
    download: Download | None = None
    covered: Frame | None = None
    event: EventOnShow | None = None
    frames: FramesOnOffer | None = None
    invites: bool = False
    invite: Invite | None = None
    has_details: bool = False
    odds_follow: bool = False
    """Whether an `OddsMessage` follows the page and its details."""
    is_sample: bool = False
    """Whether its cards were dealt when the static site was built, and are only a sample."""


class GoReply(_Reply, tag="go", kw_only=True):
    """The address that a move to another page leads to."""

    path: str
    query: str
    steps: Sequence[str]


class PreviewReply(_Reply, tag="preview", kw_only=True):
    """The frame at a slider's position."""

    frame: Frame
    frames: FramesOnOffer | None


class Refusal(_Reply, tag="refusal", kw_only=True):
    """The reason why a request has no page."""

    why: str
    again: bool = False
    """Whether the same request may succeed later."""


class DetailsMessage(Details, tag_field="kind", tag="details", kw_only=True):
    """The details of the page at an address."""

    path: str
    query: str


class OddsMessage(Kind, tag="odds"):
    """The odds beside an event's cards, claims or calls, which do not wait for them."""

    path: str
    query: str
    sentence: str
    working: Sequence[Block] = ()
    """These two take the place of the details' own."""
    answer: Answer | None = None
    """The page's answer again, with the odds in it. It is None if they failed."""


class StopFrame(Data):
    """The frame at one stop of a slider, with its picks."""

    frame: Frame
    picks: Picks | None


class Frames(Kind, tag="frames"):
    """A slider's frames, by its stops."""

    name: str
    at: Mapping[str, StopFrame]


Reply = PageReply | GoReply | PreviewReply | Refusal
Message = Site | Reply | DetailsMessage | OddsMessage | Frames
