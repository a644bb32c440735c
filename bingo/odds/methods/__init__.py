"""The ways to work out a game."""
