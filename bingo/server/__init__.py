"""Running the dashboard: its launcher, its stage, its files and its worker."""
