"""The pages, in the order of the menu. Each reads its settings, and works out a scene from them."""

from bingo.ui.views import cards, chance, classroom, deal, grid, home, odds, plan

PAGES = {
    view.PAGE.path: view.PAGE for view in (home, odds, plan, chance, classroom, cards, grid, deal)
}
