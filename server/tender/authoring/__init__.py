"""Writing, verifying and documenting contracts."""
