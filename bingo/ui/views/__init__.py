"""The pages, in the order of the menu. Each reads its settings, and works out a scene from them."""

from bingo.ui.views import cards, chance, classroom, deal, grid, home, odds, plan

PAGES = {
    each.PAGE.path: each.PAGE for each in (home, odds, chance, cards, grid, classroom, plan, deal)
}
