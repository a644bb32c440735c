"""Running the dashboard: the launcher, and the set-up of its process."""
