"""The pages, in the order of the menu. Each reads its settings, and works out a scene from them."""

from bingo.ui.pages import articles, call, cards, chance, classroom, deal, grid, home, odds, plan

MODULES = home, articles, odds, chance, cards, grid, classroom, plan, deal, call
PAGES = {each.PAGE.path: each.PAGE for each in MODULES}
