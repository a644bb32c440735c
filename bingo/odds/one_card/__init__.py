"""One card's chance to have won: alone, or given the calls in each column."""
