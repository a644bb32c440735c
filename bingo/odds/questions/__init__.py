"""The questions about a game. Each asks the game's method without knowing which one it is."""
