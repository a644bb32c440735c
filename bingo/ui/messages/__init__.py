"""The messages between the browser and its host."""
