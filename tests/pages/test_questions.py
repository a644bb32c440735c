"""The questions in docs/questions.md, asked through the controls alone, by their labels."""

import pytest

from tests.pages.tab import Tab

LIST, SOLVE, MORE, CLOSE = ("game", "list"), "Fit my time", "More", "Close"
IN_CALLS = [SOLVE, MORE, "Calls", CLOSE]
FULL = [("way", "Full card")]
QUESTIONS = {
    "3 spare prizes": [LIST, ("Prizes", "8")],
    "60 words": [LIST, *IN_CALLS, ("Calls you have", "15")],
    "9½ minutes": [
        *(LIST, MORE, ("switch", "Free centre"), CLOSE),
        *(("Words or songs", "60"), ("Players", "30"), ("Seconds a call", "30")),
    ],
    "over by call 16": [("Players", "100"), ("link", "Odds")],
    "at most 4.28%": [
        *(SOLVE, MORE, "Calls", "Finish in time", ("In this % of games", "50%"), CLOSE),
        *(("Calls you have", "4"), "Find cards"),
    ],
    "About 2": [("Players", "100"), *IN_CALLS, ("Calls you have", "50")],
    "42 cards": [("game", "uk90"), *FULL, *IN_CALLS, ("Calls you have", "70")],
    "shared in 17%": [
        *(("game", "any"), ("Balls", "90"), ("Players", "100")),
        *(MORE, ("Numbers on a card", "25")),
    ],
    "33.6%": [("game", "loteria"), ("way", "Lotería without diagonals"), ("Players", "1,000")],
    "1 in 60,459": [*FULL, ("Players", "600"), "Jackpot", ("Pays within calls", "52")],
}


def labelled(tab, label):
    return next(control for control in tab.controls.values() if control.get("label") == label)


def press(tab, label):
    """Presses the button, or chooses the option, that has this label."""
    for id, control in tab.controls.items():
        for value, name in control.get("options") or [("", control.get("label"))]:
            if name == label:
                return tab.act(id, value)
    pytest.fail(f"No control is labelled {label}")


@pytest.mark.parametrize("words", QUESTIONS)
def test_a_host_finds_the_answer(words):
    tab = Tab("/plan")
    for step in (step for step in QUESTIONS[words] if step not in (MORE, CLOSE)):
        match step:
            case str(label) | ("way", label):
                press(tab, label)
            case "game", id:
                tab.act("game", id)
            case "switch", label:
                switch = labelled(tab, label)
                tab.act(switch["id"], 1 - int(switch["value"]))
            case "link", label:
                tab.go(label.lower())
            case label, entry:
                tab.type(labelled(tab, label)["id"], entry)
    assert words in tab.answer
