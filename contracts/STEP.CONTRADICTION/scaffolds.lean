import Mathlib.Tactic

example (p : Nat → Prop) (h : ¬∀ n, p n) : ∃ n, ¬p n := by
  false_or_by_contra
  rename_i hcon
  simp only [not_exists, Classical.not_not] at hcon
  exact h hcon
