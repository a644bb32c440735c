"""The view of a game as it is called. The browser draws each ball, and waits for no reply."""

from dataclasses import dataclass, replace

from bingo.effort import if_cheap
from bingo.event.claims import one_away
from bingo.ui import pictures
from bingo.ui.controls import Controls
from bingo.ui.hosting import programme
from bingo.ui.hosting.deck import page_colour
from bingo.ui.hosting.page import HostView
from bingo.ui.link import Changes, ReadLink
from bingo.ui.link.reading import fits_a_code
from bingo.ui.messages.event import NowPanel
from bingo.ui.messages.scene import Arrangement, GroupPanel, Room, Scene
from bingo.ui.pages.call import controls, panels, results
from bingo.ui.pages.call.desk import Desk
from bingo.ui.pages.call.settings import TO_THE_CALLS
from bingo.ui.pages.call.timing import what_follows
from bingo.ui.scenes import Table
from bingo.wording.chances import classes_in_ten, uncertainty, usual
from bingo.wording.numbers import capital, counted

QUESTION = "Who has bingo first?"


@dataclass(frozen=True)
class Caller(HostView):
    """The view of the latest call and the board, or of the verdict on a claim."""

    desk: Desk
    with_odds: bool = True
    is_urgent = True
    stated = (
        *("players", "each", "came", "seconds", "pace", "stages", "prize_name"),
        *("seed", "round", "cage", "odds"),
    )

    def without_odds(self) -> "Caller":
        return replace(self, with_odds=False)

    def arrangement(self) -> list[Arrangement]:
        return ["calling"]

    def heading(self) -> str:
        return self.deck.title or QUESTION

    @property
    def _before_a_class_game(self) -> bool:
        event = self.deck.event
        return self.desk.is_class and event.game == 1 and not event.called

    def invitation(self) -> str:
        return self.deck.invitation if self._before_a_class_game and self.deck.deal.issued else ""

    def shows_code(self) -> bool:
        return bool(self.invitation())

    def uncovered(self) -> Changes:
        return TO_THE_CALLS if self.desk.verdict else {}

    def controls(self, link: ReadLink) -> Controls:
        return controls.controls(self.desk, link)

    def _resumes(self) -> str:
        """The time at which play resumes, in words, during an interval."""
        timing = self.desk.timing
        return timing.resumes(self.deck.event, self.with_odds) if timing else ""

    def _opening(self) -> tuple[str, str]:
        """The headline and the line that the room sees before a game's first call."""
        event, resumes = self.deck.event, self._resumes()
        game, line = f"Game {event.game:,}", "Keep the same cards."
        task = "**clear your marks**"
        if event.has_pages:
            task, line = f"turn to the **{page_colour(event.game)} page**", ""
        if resumes:
            return f"Interval: play resumes **{resumes}**", f"{game}: {task}."
        if event.has_pages or event.game > 1:
            return f"{game}: {task}", line
        if self.invitation() and fits_a_code(self.invitation()):
            return "Scan the code, and **tap your number**", ""
        if self.desk.by_hand:
            return "**Ready** to call", "Tap or type each one as it comes."
        return "**Ready** to call", "Press Next call, Space or a clicker."

    def _words(self) -> tuple[str, list[str], str | None]:
        """The headline, the lines, and the error of the odds if those are shown."""
        desk, event = self.desk, self.deck.event
        won, calls = results.last_prize(self.deck), len(event.called)
        if desk.verdict:
            return desk.verdict.headline(), desk.verdict.lines(), None
        if not event.unwon and event.is_last_game:
            return f"That was the **last {desk.venue.award}**", [won], None
        if not event.unwon:
            return f"Game {event.game:,} is **won**", [won, what_follows(event)], None
        prize = event.unwon[0]
        headline, line = (f"**{counted(calls, 'call')}** so far", "") if calls else self._opening()
        if not desk.shows_odds:
            return headline, [line, won], None
        if calls and (near := one_away(event, prize)):
            headline += f" · **{counted(near, 'card')}** {'is' if near == 1 else 'are'} one away"
        if not (self.with_odds and desk.venue.predicts):
            return headline, [won, line], None
        if desk.is_class and calls:
            line = f"By now, {classes_in_ten(prize.odds, calls)} a winner."
        stage = f"{capital(prize.way)}:" if len(event.prizes) > 1 else "It is"
        odds = f"{stage} usually won by call {usual(prize.odds)[1]}."
        return headline, [won, line, odds], uncertainty(prize.odds)

    def _verdict_picture(self) -> GroupPanel:
        desk = self.desk
        assert desk.verdict
        rows = filter(None, [controls.name_boxes(desk), controls.verdict_buttons(desk)])
        cards = desk.verdict.panel() or panels.board(self.deck)
        return pictures.column(cards, *map(panels.buttons, rows))

    def _picture(self) -> tuple[GroupPanel, str]:
        """The picture, and a sentence on a class's games if those are what it shows."""
        desk, event, chart, said = self.desk, self.deck.event, None, ""
        if desk.verdict:
            return self._verdict_picture(), ""
        between = not event.unwon or (not event.called and event.game > 1)
        charted = (desk.shows_odds and desk.venue.predicts) or between
        if self.with_odds and desk.is_class and charted:
            chart, said = results.against_prediction(desk, not between)
        hidden = self._before_a_class_game and not event.deal.issued
        notice = self._resumes() and f"Back {self._resumes()}"
        now = NowPanel(
            bool(self.invitation()), controls.SHOW_CODE.data() if hidden else None, notice
        )
        board = panels.board(self.deck)
        if self._before_a_class_game and not desk.by_hand:
            return pictures.row(now, Room(chart or board, spare=True)), ""
        if chart and between and not desk.by_hand:
            return pictures.lead(now, Room(chart, 1.3)), said
        beside = pictures.column(Room(board, 1.7), Room(chart, spare=True)) if chart else board
        return pictures.lead(now, Room(beside, 0.8 if event.deal.words else 1.25)), ""

    def _night(self) -> list[str]:
        """Sentences on how the night is going, and what is to come."""
        event, timing = self.deck.event, self.desk.timing
        if not timing or (event.is_last_game and not event.unwon):
            return []
        rule = programme.diagonals_rule(event.deal.card, (each.pattern for each in event.unwon))
        ends = timing.sentence(event) if self.with_odds else ""
        return [ends, what_follows(event) if event.unwon else "", rule]

    def scene(self) -> Scene:
        (headline, lines, error), (picture, said) = self._words(), self._picture()
        if said and self.desk.venue.predicts:
            error = uncertainty(self.deck.event.prizes[0].odds)
        return Scene(
            headline,
            [*lines, said],
            [picture],
            f"Game {self.deck.event.game:,} of {self.deck.about}",
            error,
            panels.stages(self.deck),
            " ".join(filter(None, self._night())),
            tagged=False,
        )

    def table(self) -> Table:
        """The calls so far. Their chances are left out while they would keep a caller waiting."""
        event, items = self.deck.event, controls.items(self.deck)
        odds = if_cheap(lambda: event.prizes[0].odds) if self.desk.venue.predicts else None
        clued = event.deal.words.has_clues
        called = enumerate((items[ball - 1] for ball in event.called), start=1)
        rows = (
            [n, " | ".join(item) if clued else item[1], odds.by(n) if odds else ""]
            for n, item in called
        )
        return Table("", ["call", "called", "chance_of_a_winner"], rows)
