"""Numbers and answers as people read them, for pages and notebooks alike."""
