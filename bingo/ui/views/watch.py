"""Watching one game. The whole game is sent at once, and the browser plays it."""

import streamlit as st

from bingo import FullCard
from bingo.odds import Odds
from bingo.simulation.replay import replay
from bingo.ui.kit import assets, board
from bingo.ui.kit.frame import Frame
from bingo.ui.link import reading as link
from bingo.ui.link.fields import Whole
from bingo.ui.scenario import Scenario
from bingo.wording import numbers as words

GAME = Whole("watch", "Game", 1, 1, 1_000_000)


def show(frame: Frame, scenario: Scenario, seed: int, guess: int, odds: Odds | None) -> None:
    """Without `odds`, the curve is still a secret."""
    card, pattern, number = scenario.card, scenario.pattern, frame.link.read(GAME)
    game = replay(card, pattern, scenario.cards, seed, number - 1)
    end = len(game.balls)
    at = frame.link.read(Whole("at", "Call", 0, 0, end))
    views = {
        n: board.card_view(card, numbers, f"Card {n + 1:,}") for n, numbers in game.cards.items()
    }
    last = (
        min(card.total_balls, max(end, guess, odds.quantile(0.999)) + 2)
        if odds
        else card.total_balls
    )
    calls = range(last + 1)
    kind = "Chance" if odds is None else "Exact chance" if odds.exact else "Estimated chance"

    def save() -> None:
        if isinstance(reached := st.session_state["watch"].get("at"), int):
            link.write({"at": str(reached)})

    script, sheet = assets.read("board.js", "watch.js"), assets.read("board.css", "watch.css")
    st.components.v2.component("bingo_watch", js=script, css=sheet)(
        key="watch",
        on_at_change=save,
        data={
            "game": str(hash((card, pattern, scenario.cards, seed, number))),
            "at": at,
            "balls": game.balls,
            "leaders": game.leaders,
            "showLacks": isinstance(pattern, FullCard) or pattern.count == 1,
            "cards": {str(n): view.data() for n, view in views.items()},
            "lit": {
                str(n): [row * card.columns + column for row, column in cells]
                for n, cells in game.winning_cells.items()
            },
            "ending": f"Bingo on call {end}, with {words.counted(game.winners, 'winning card')}.",
            "guess": guess,
            "curveTitle": f"{kind} of a winner by each call",
            "curve": odds and [odds.by(call) for call in calls],
            "chances": odds and [words.chance_by(odds, call) for call in range(end + 1)],
            "lastCall": last,
            "ticks": list(
                calls[:: next(s for s in (1, 2, 5, 10, 20, 50, 100, 200) if last <= 6 * s)]
            ),
        },
    )
    row = frame.here.row()
    row.button("Another game", {"watch": str(number % GAME.most + 1)})
    row.hint(f"Game {number:,}. The cards nearest to winning are shown.")
