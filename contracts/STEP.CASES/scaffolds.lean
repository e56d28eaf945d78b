import Mathlib.Tactic

example (a b : Nat) (h : a = 0 ∨ b = 0) : a * b = 0 := by
  rcases h with h | h
  · simp [h]
  · simp [h]
