"""What Plan, Make cards, Call and the class game share. Each of their links holds a whole event."""
