"""From bindings to checked edits."""
