import Mathlib.Tactic

example (a b : Nat) : min a b * max a b = a * b := by
  rcases Nat.le_total a b with h | h
  · simp [h]
  · simp [h, Nat.mul_comm]
