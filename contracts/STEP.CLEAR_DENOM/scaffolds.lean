import Mathlib.Tactic

example (a b : Nat) (hb : 0 < b) (h : b * b ≤ a) : b ≤ a / b := by
  rw [Nat.le_div_iff_mul_le hb]
  exact h
