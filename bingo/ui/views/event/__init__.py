"""One event, which Plan, Make cards and Call all show. Each of their links holds all of it."""
