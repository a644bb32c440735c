"""How many minutes, prizes and list items does my game need?"""

from bingo.ui.kit.frame import Frame, page
from bingo.ui.link.fields import Choice
from bingo.ui.scenario import ask_scenario, ask_way
from bingo.ui.views import plan, solve

VIEWS = {"evening": "The game", "solve": "Fit my time", "jackpot": "Jackpot"}
SECTIONS = {"evening": plan.evening, "solve": solve.show, "jackpot": plan.jackpot}


def body(frame: Frame) -> None:
    main, more = frame.controls()
    scenario = ask_scenario(main, more, people="People", way_drawn=True)
    party = plan.ask_party(main, scenario)

    view = frame.here.choice(Choice("view", "View", "evening", VIEWS), "tabs")
    SECTIONS[view](frame, scenario, party)


page("plan", body, steady=ask_way)
