"""What the lessons set beside the true odds."""
