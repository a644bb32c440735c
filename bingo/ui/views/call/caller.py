"""The caller, in a hall or in a classroom: calling, checking a claim, and the results."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bingo.limits import MAX_CLASS_GAMES, BadInput
from bingo.ui.kit import Control, Controls, Data, Row, Scene, Table, View, button, pictures, setting
from bingo.ui.kit.controls import new_deal
from bingo.ui.kit.extras import fits_a_code
from bingo.ui.kit.pictures import Room
from bingo.ui.link import Changes, Field, Link
from bingo.ui.link.seeds import DEAL, DRAW, fresh
from bingo.ui.views import game
from bingo.ui.views.call import panels, results
from bingo.ui.views.call.claims import Verdict, cards_meant
from bingo.ui.views.call.playing import Playing
from bingo.ui.views.call.timing import Timing, what_follows
from bingo.ui.views.event import plan, programme, steps
from bingo.ui.views.event.deck import page_colour
from bingo.ui.views.event.event import Event, Prize
from bingo.ui.views.event.fields import ANYONE
from bingo.ui.views.event.settings import ANSWERS, CAGE, CLAIM, ODDS, RESULTS, ROUND, SUMMARY
from bingo.ui.views.game import variants, ways
from bingo.wording.chances import classes_in_ten, largest_error, uncertainty, usual
from bingo.wording.numbers import capital, counted

QUESTION, PRINT = "Who has bingo first?", "Print the results"


@dataclass(frozen=True)
class Venue:
    """The page that a caller stands on."""

    path: str
    heading: Callable[[Link], Row]
    needs: Sequence[Field[int]]

    @property
    def is_class(self) -> bool:
        return self.path == "classroom"


@dataclass(frozen=True)
class Caller(View):
    """The view of a game as it is called. The browser has all its calls, and needs no reply."""

    venue: Venue
    playing: Playing
    verdict: Verdict | None
    shows_odds: bool
    shows_answers: bool
    timing: Timing | None
    on_paper: tuple[int, ...]
    has_why = False

    @classmethod
    def read(cls, link: Link, event: Event, venue: Venue) -> "Caller":
        playing, verdict = Playing.read(link, event), None
        try:
            if claim := link.read(CLAIM):
                verdict = Verdict(playing, claim, cards_meant(claim, event.setup))
        except BadInput as error:
            link.set_aside(CLAIM, None)
            link.unfit[CLAIM.name] = str(error)
        shown = link.read(ODDS), event.setup.words.has_clues and link.read(ANSWERS)
        timing = Timing.read(link) if event.night else None
        on_paper = link.read(RESULTS) if venue.is_class else ()
        kind = Summary if link.read(SUMMARY) else cls
        return kind(venue, playing, verdict, *shown, timing, on_paper)

    def heading(self) -> str:
        return self.playing.event.deck.title or QUESTION

    def needs(self) -> list[Field[int]]:
        return [each for each in self.venue.needs if not (each is DRAW and self.playing.by_hand)]

    def invitation(self) -> str:
        return self.playing.event.deck.invitation if self.venue.is_class else ""

    def _claim(self, typed: str) -> Changes:
        if not typed.strip():
            return {CLAIM.name: None}
        cards_meant(claim := CLAIM.parse(typed), self.playing.event.setup)
        return {CLAIM.name: CLAIM.write(claim)}

    def _recorded(self, *wins: tuple[Prize, int]) -> Changes:
        games = {win.round for win in self.playing.wins} | {self.playing.round}
        if wins and self.venue.is_class and len(games) > MAX_CLASS_GAMES:
            raise BadInput(
                f"The limit is {MAX_CLASS_GAMES} recorded games. Under More, start again."
            )
        return self.playing.with_wins(*wins)

    def _claimed(self, only: Prize | None = None) -> list[tuple[Prize, int]]:
        won = self.verdict.won if self.verdict else {}
        return [(prize, card) for prize in won for card in won[prize] if only in (None, prize)]

    def _next_game(self) -> Control:
        """A good claim that is on show is recorded on the way."""
        playing = self.playing
        onward = (
            {SUMMARY.name: "1"}
            if playing.is_last
            else {ROUND.name: str(playing.round % ROUND.most + 1)}
        )
        label, props = "Finish" if playing.is_last else "Next game", {"primary": not playing.unwon}
        return Control(
            "button",
            "onward",
            label,
            props,
            lambda _: {**self._recorded(*self._claimed()), **onward},
        )

    def _verdict_buttons(self) -> list[Control]:
        def record(prize: Prize) -> Control:
            verb = "Record" if prize in self.playing.unwon else "Share"
            label = f"{verb} the prize" + (f": {prize.name}" if self.playing.prizes[1:] else "")
            return Control(
                "button",
                f"record-{prize.id}",
                label,
                {"primary": True},
                lambda _: self._recorded(*self._claimed(prize)),
            )

        if not self.verdict:
            return []
        return [
            *map(record, self.verdict.won),
            button("unclaim", "Back to the calls", {CLAIM.name: None}),
        ]

    def _keys(self) -> Control:
        """The buttons that call. The browser adds Auto and Speak, which change no link."""
        playing, event = self.playing, self.playing.event

        def by_hand(kind: str, id: str, label: str, ball: Callable[[str], int]) -> Control:
            props = {"keyboard": None if event.setup.words else "numeric"}
            return Control(kind, id, label, props, lambda text: playing.with_ball(ball(text)))

        noun = "Item" if event.setup.words else "Ball"
        parts = [
            *(
                [
                    by_hand("entry", "ball", f"{noun} drawn", playing.ball_named),
                    Control("button", "tap", "", {}, lambda ball: playing.with_ball(int(ball))),
                ]
                if playing.by_hand
                else [button("next", "Next call", playing.next_call())]
            ),
            button("undo", "Undo", playing.undo()),
        ]
        if event.setup.words.has_clues:
            parts.append(
                button(
                    "answer",
                    "Show answer",
                    {ANSWERS.name: None if self.shows_answers else "1"},
                    short="Answer",
                )
            )
        state = {
            "items": playing.items,
            "order": playing.order(playing.round),
            "called": playing.called,
            "over": not playing.unwon,
            "answers": self.shows_answers,
            "seconds": event.seconds,
            "timed": bool(self.timing),
        }
        return Control("caller", "caller", "Calls", state, parts=parts)

    def _more(self, link: Link) -> Row:
        playing, path = self.playing, self.venue.path
        afresh = dict.fromkeys(field.name for field in (*steps.IN_A_GAME, *steps.IN_A_NIGHT))
        other = Control(
            "button",
            "other",
            "Record a win on a card from elsewhere",
            {"idle": not (playing.unwon and playing.call)},
            lambda _: (
                self._recorded((playing.unwon[0], 0)) if playing.unwon and playing.call else {}
            ),
        )
        return [
            CAGE,
            ODDS,
            plan.SECONDS,
            game.PLAYERS,
            game.EACH,
            setting(link, ROUND, kind="box"),
            None if self.venue.is_class else self._anyone(),
            other,
            Control(
                "button",
                "restart",
                "Start again, with the same cards",
                {},
                lambda _: {**afresh, **fresh(DRAW)},
            ),
            self._link(link, "phones", "Show the code for phones", "phones"),
            *(
                [new_deal("New deal", DRAW), setting(link, DEAL, kind="box"), variants.BALLS]
                if path == "classroom"
                else []
            ),
        ]

    def _anyone(self) -> Control:
        return button("anyone", "Any winner?", {CLAIM.name: CLAIM.write(ANYONE)}, short="Winner?")

    def _link(self, link: Link, id: str, label: str, view: str = "") -> Control:
        """To Make cards, with the seed that a class's link may leave out."""
        seeded = Link({**link.given, DEAL.name: [str(self.playing.event.deck.seed)]})
        return steps.to_page(id, label, seeded, self.venue.path, "deal", view)

    def controls(self, link: Link) -> Controls:
        playing, setup, is_class = self.playing, self.playing.event.setup, self.venue.is_class
        said = CLAIM.show(link.value(CLAIM)).replace("player", "book", playing.event.deck.books)
        claim = {"value": said, "done": True, "before": True}
        unwon = playing.without_last_win()
        way = None if playing.event.night else ways.picker(link, setup.card, setup.way)
        controls = Controls(
            top=[variants.picker(link) if is_class else None, way],
            more=self._more(link),
            answer=[
                self._keys(),
                Control("count", CLAIM.name, CLAIM.label, claim, self._claim),
                self._next_game(),
            ],
            foot=[self._link(link, "paper", "Make cards")] if is_class else [],
            tools=[
                self._anyone() if is_class else None,
                button("unwin", "Undo prize", unwon, idle=not unwon),
                button("summary", "Results", {SUMMARY.name: "1", CLAIM.name: None}),
            ],
            in_picture=self._verdict_buttons(),
            steps=self.venue.heading(link),
        )
        if not is_class:
            return controls
        own = setup.controls(link, [], way=[])
        return replace(controls, more=[*controls.more, *own.side, *own.more])

    def _start(self) -> tuple[str, str]:
        """What the room is told before a game's first call."""
        playing, deck = self.playing, self.playing.event.deck
        game = f"Game {playing.round:,}"
        if deck.books:
            return f"{game}: turn to the **{page_colour(playing.round)} page**", ""
        if playing.round > 1:
            return f"{game}: **clear your marks**", "Keep the same cards."
        if not self.venue.is_class:
            return (
                "**Ready** to call",
                "Tap or type each one as it comes."
                if playing.by_hand
                else "Press Next call, Space or a clicker.",
            )
        return "Scan the code, and **pick your number**" if fits_a_code(
            self.invitation()
        ) else "Hand out the **cards**", ""

    def _words(self) -> tuple[str, list[str]]:
        playing, setup = self.playing, self.playing.event.setup
        if self.verdict:
            return self.verdict.headline(), self.verdict.lines()
        if not playing.unwon:
            over = (
                "That was the **last prize**"
                if playing.is_last
                else f"Game {playing.round:,} is **won**"
            )
            return over, [results.last_prize(playing)]
        prize = playing.unwon[0]
        headline, line = self._start() if not playing.call else (f"Call **{playing.call}**", "")
        if not self.shows_odds:
            return headline, [line, results.last_prize(playing)]
        if playing.call and (near := playing.one_away(prize)):
            cards = counted(near, "ticket" if setup.card.places[1] < setup.card.columns else "card")
            headline += f" · **{cards}** {'is' if near == 1 else 'are'} one away"
        if self.venue.is_class and playing.call:
            line = f"By now, {classes_in_ten(prize.odds, playing.call)} a winner."
        stage = f"{capital(prize.name)}:" if playing.prizes[1:] else "It is"
        return headline, [
            line,
            f"{stage} usually won by call {usual(prize.odds)[1]}.",
            results.last_prize(playing),
        ]

    def _picture(self) -> tuple[Data, str]:
        """And a sentence on a class's games, when those are what it shows."""
        playing, chart, said = self.playing, None, ""
        between = not playing.unwon or (not playing.call and playing.round > 1)
        if self.venue.is_class and (self.shows_odds or between):
            chart, said = results.against_prediction(playing, self.on_paper, not between)
        if self.verdict:
            shown = self.verdict.panel() or panels.board(playing)
            return pictures.column(shown, panels.buttons(self._verdict_buttons())), ""
        now, board = (
            panels.now(playing, bool(self.invitation()) and playing.round == 1),
            panels.board(playing),
        )
        if not playing.call and now["invites"] and not playing.by_hand:
            return pictures.row(now, Room(chart or board, spare=True)), ""
        if chart and between and not playing.by_hand:
            return pictures.lead(now, Room(chart, 1.3)), said
        beside = pictures.column(Room(board, 1.7), Room(chart, spare=True)) if chart else board
        return pictures.lead(now, Room(beside, 0.8 if playing.event.setup.words else 1.25)), ""

    def scene(self) -> Scene:
        playing, (headline, lines), (picture, said) = self.playing, self._words(), self._picture()
        odds = playing.unwon[0].odds if playing.unwon and self.shows_odds else None
        error = uncertainty(odds) if odds else ""
        aside = [
            self.timing.sentence(playing)
            if self.timing and (playing.unwon or not playing.is_last)
            else "",
            what_follows(playing) if playing.unwon else "",
            programme.diagonals_rule(
                playing.event.setup.card, (each.pattern for each in playing.unwon)
            )
            if self.timing
            else "",
            f"Odds estimated to {largest_error(odds)}." if odds and error else "",
        ]
        lines += [
            said,
            what_follows(playing) if not (playing.unwon or playing.is_last or self.verdict) else "",
        ]
        about = f"Game {playing.round:,} of {playing.event.deck.about}"
        return Scene(
            headline,
            lines,
            [picture],
            about,
            error,
            panels.stages(playing),
            " ".join(filter(None, aside)),
            tagged=False,
        )

    def table(self) -> Table:
        playing, odds = self.playing, self.playing.prizes[0].odds
        called = enumerate((playing.items[ball - 1] for ball in playing.called), start=1)
        words = bool(playing.event.setup.words)
        rows = (
            [n, f"{said} | {name}" if words and said != name else name, odds.by(n)]
            for n, (said, name) in called
        )
        return Table("", ["call", "called", "chance_of_a_winner"], rows)


@dataclass(frozen=True)
class Summary(Caller):
    """The view of an event's prizes, and of a class's games against the prediction."""

    def invitation(self) -> str:
        return ""

    def controls(self, link: Link) -> Controls:
        back = button("summary", "Back to the calls", {SUMMARY.name: None}, short="Calls")
        return Controls(
            answer=[setting(link, RESULTS, placeholder="17, 21, 19")],
            tools=[back, Control("print", "print", PRINT, {"primary": True, "short": "Print"})],
            steps=self.venue.heading(link),
        )

    def scene(self) -> Scene:
        playing, deck = self.playing, self.playing.event.deck
        games, table = len({win.round for win in playing.wins}), results.table(playing).data()
        headline = f"**{counted(len(playing.wins), 'prize')}** in {counted(games, 'game')}"
        if not self.venue.is_class:
            lines = [] if games else ["Check a winning card, and record its prize."]
            paper = table | {"label": PRINT, "fixed": 1}
            return Scene(
                headline if games else "**No prizes** yet", lines, [table], deck.about, paper=paper
            )
        chart, said = results.against_prediction(playing, self.on_paper, False)
        error = uncertainty(playing.event.prizes(1)[0].odds)
        picture = [chart, table] if games else [chart]
        return Scene(
            "Our games, against the **prediction**", [said], picture, deck.about, error, aside=error
        )

    def table(self) -> Table:
        typed = (["paper", "", call, ""] for call in self.on_paper)
        return Table("", ["game", "stage", "call", "card"], [*self.playing.wins, *typed])
