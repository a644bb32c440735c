import pytest

from bingo.cache import answers
from bingo.odds import budgets


@pytest.fixture
def few_games(monkeypatch):
    """For random acts, which would otherwise play thousands of games on thousands of cards."""
    monkeypatch.setattr(budgets, "CLASSROOM_CELLS", 8e6)
    answers.clear()
    yield
    answers.clear()
