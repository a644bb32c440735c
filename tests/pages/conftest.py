import pytest

from bingo.cache import answers
from bingo.odds import choose as methods


@pytest.fixture
def few_games(monkeypatch):
    """For random acts, which would otherwise play thousands of games on thousands of cards."""
    monkeypatch.setattr(methods, "CLASSROOM_CELLS", 8e6)
    answers.clear()
    yield
    answers.clear()
