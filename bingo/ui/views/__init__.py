"""The sections that pages are made of, one module for each page or view."""
