"""Where a release kept these two names."""

from bingo.odds import calls_to_win, ties

__all__ = ["calls_to_win", "ties"]
