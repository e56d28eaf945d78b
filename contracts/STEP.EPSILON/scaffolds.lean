import Mathlib.Tactic

example (ε : Rat) (h : 0 < ε) : ∃ δ > 0, ∀ x : Rat, x < δ → 2 * x < ε := by
  refine ⟨ε / 2, ?_, fun x hx => ?_⟩
  · grind
  · grind
