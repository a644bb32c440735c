"""How many different cards are there?"""

from bingo.ui.games import ask_game
from bingo.ui.kit.frame import Frame, page
from bingo.ui.link.reading import CARD
from bingo.ui.views import cards as views


def body(frame: Frame) -> None:
    main, more = frame.controls()
    card = ask_game(main, default="uk90").ask(main, more)
    card = views.ask_empty_columns(main, card)
    frame.link.ignore(CARD, "does not apply to this game")
    run = views.ask_print_run(more, card)

    views.answer(run)
    views.counts(card)
    views.sample(frame, card)
    if why := frame.why():
        with why:
            views.working(card, run)
    views.download(card)


page("cards", body)
