"""What can be asked about a game. A question asks its method, and never which one it is."""
