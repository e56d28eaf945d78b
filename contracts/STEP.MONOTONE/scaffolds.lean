import Mathlib.Tactic

example (a b : Nat) (h : a ≤ b) : a * a ≤ b * b := by
  apply Nat.mul_le_mul
  · exact h
  · exact h
