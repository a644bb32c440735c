"""The experiments and formulas that the lessons compare with the true odds."""
