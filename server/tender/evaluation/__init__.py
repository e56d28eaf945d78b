"""Measures how well selectors rank the library."""
