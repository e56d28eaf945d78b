"""Projects, Lean processes, text positions, goals and trials."""
