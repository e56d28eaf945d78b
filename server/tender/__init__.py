"""Suggests proof methods in Lean 4, and inserts their checked scaffolds."""
