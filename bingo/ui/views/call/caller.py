"""The view of a game as it is called. The browser has all its calls, and waits for no reply."""

from dataclasses import dataclass

from bingo.ui.kit import Controls, Data, Scene, Table, View, pictures
from bingo.ui.kit.extras import fits_a_code
from bingo.ui.kit.pictures import Room
from bingo.ui.link import Field, Link
from bingo.ui.link.seeds import DRAW
from bingo.ui.views.call import controls, panels, results
from bingo.ui.views.call.desk import Desk
from bingo.ui.views.call.timing import what_follows
from bingo.ui.views.event import programme
from bingo.ui.views.event.deck import page_colour
from bingo.wording.chances import classes_in_ten, largest_error, uncertainty, usual
from bingo.wording.numbers import capital, counted

QUESTION = "Who has bingo first?"


@dataclass(frozen=True)
class Caller(View):
    desk: Desk
    has_why = False

    def heading(self) -> str:
        return self.desk.playing.event.deck.title or QUESTION

    def needs(self) -> list[Field[int]]:
        by_hand = self.desk.playing.by_hand
        return [each for each in self.desk.venue.needs if not (by_hand and each is DRAW)]

    def invitation(self) -> str:
        return self.desk.playing.event.deck.invitation if self.desk.is_class else ""

    def controls(self, link: Link) -> Controls:
        return controls.controls(self.desk, link)

    def _opening(self) -> tuple[str, str]:
        """What the room is told before a game's first call."""
        playing = self.desk.playing
        game = f"Game {playing.round:,}"
        if playing.event.deck.books:
            return f"{game}: turn to the **{page_colour(playing.round)} page**", ""
        if playing.round > 1:
            return f"{game}: **clear your marks**", "Keep the same cards."
        if self.desk.is_class and fits_a_code(self.invitation()):
            return "Scan the code, and **pick your number**", ""
        if playing.by_hand:
            return "**Ready** to call", "Tap or type each one as it comes."
        return "**Ready** to call", "Press Next call, Space or a clicker."

    def _words(self) -> tuple[str, list[str]]:
        desk, playing = self.desk, self.desk.playing
        card, won = playing.event.setup.card, results.last_prize(playing)
        if desk.verdict:
            return desk.verdict.headline(), desk.verdict.lines()
        if not playing.unwon and playing.is_last:
            return "That was the **last prize**", [won]
        if not playing.unwon:
            return f"Game {playing.round:,} is **won**", [won, what_follows(playing)]
        prize = playing.unwon[0]
        headline, line = (f"Call **{playing.call}**", "") if playing.call else self._opening()
        if not desk.shows_odds:
            return headline, [line, won]
        if playing.call and (near := playing.one_away(prize)):
            cards = counted(near, "ticket" if card.places[1] < card.columns else "card")
            headline += f" · **{cards}** {'is' if near == 1 else 'are'} one away"
        if desk.is_class and playing.call:
            line = f"By now, {classes_in_ten(prize.odds, playing.call)} a winner."
        stage = f"{capital(prize.name)}:" if len(playing.prizes) > 1 else "It is"
        return headline, [line, f"{stage} usually won by call {usual(prize.odds)[1]}.", won]

    def _picture(self) -> tuple[Data, str]:
        """And a sentence on a class's games, when those are what it shows."""
        desk, playing, chart, said = self.desk, self.desk.playing, None, ""
        board = panels.board(playing)
        if desk.verdict:
            buttons = panels.buttons(controls.verdict_buttons(desk))
            return pictures.column(desk.verdict.panel() or board, buttons), ""
        between = not playing.unwon or (not playing.call and playing.round > 1)
        if desk.is_class and (desk.shows_odds or between):
            chart, said = results.against_prediction(playing, desk.on_paper, not between)
        invites = desk.is_class and playing.round == 1
        now = panels.now(playing, invites)
        if invites and not (playing.call or playing.by_hand):
            return pictures.row(now, Room(chart or board, spare=True)), ""
        if chart and between and not playing.by_hand:
            return pictures.lead(now, Room(chart, 1.3)), said
        beside = pictures.column(Room(board, 1.7), Room(chart, spare=True)) if chart else board
        return pictures.lead(now, Room(beside, 0.8 if playing.event.setup.words else 1.25)), ""

    def _night(self) -> list[str]:
        """How the night is going, and what is to come."""
        playing, timing = self.desk.playing, self.desk.timing
        if not timing or (playing.is_last and not playing.unwon):
            return []
        patterns = (prize.pattern for prize in playing.unwon)
        rule = programme.diagonals_rule(playing.event.setup.card, patterns)
        return [timing.sentence(playing), what_follows(playing) if playing.unwon else "", rule]

    def scene(self) -> Scene:
        playing, (headline, lines), (picture, said) = (
            self.desk.playing,
            self._words(),
            self._picture(),
        )
        aside, error = self._night(), ""
        if playing.unwon and self.desk.shows_odds and (error := uncertainty(playing.unwon[0].odds)):
            aside.append(f"Odds estimated to {largest_error(playing.unwon[0].odds)}.")
        return Scene(
            headline,
            [*lines, said],
            [picture],
            f"Game {playing.round:,} of {playing.event.deck.about}",
            error,
            panels.stages(playing),
            " ".join(filter(None, aside)),
            tagged=False,
        )

    def table(self) -> Table:
        playing = self.desk.playing
        odds, clued = playing.prizes[0].odds, playing.event.setup.words.has_clues
        called = enumerate((playing.items[ball - 1] for ball in playing.called), start=1)
        rows = ([n, " | ".join(item) if clued else item[1], odds.by(n)] for n, item in called)
        return Table("", ["call", "called", "chance_of_a_winner"], rows)
