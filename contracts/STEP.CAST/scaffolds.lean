import Mathlib.Tactic

example (a : Nat) : (a : Int) ≤ a * a := by
  norm_cast
  exact Nat.le_mul_self a
