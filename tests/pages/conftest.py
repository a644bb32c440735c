import pytest

from bingo.cache import Cache, answers, tables
from bingo.odds import budgets

SMALL_BUDGETS = {
    "CLASSROOM_CELLS": 8e6,
    "GAMES": 500,
    "AUDIT_ORDERS": 2_000,
    "ROW_ORDERS": {1: 100, 2: 50, 3: 50},
}
ROUGH_RESULTS = {cache: Cache(200)._kept for cache in (answers, tables)}


@pytest.fixture
def few_games(monkeypatch):
    """Makes estimates from few games, for a test that checks no figure. They are cached apart."""
    for name, budget in SMALL_BUDGETS.items():
        monkeypatch.setattr(budgets, name, budget)
    for cache, results in ROUGH_RESULTS.items():
        monkeypatch.setattr(cache, "_kept", results)
