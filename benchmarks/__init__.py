"""Measurements of Tender on real Lean. `docs/benchmarks.md` has the commands and the figures."""
