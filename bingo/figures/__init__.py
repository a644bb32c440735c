"""Answers as Plotly figures, written as plain dicts, for pages and notebooks alike."""
