import Mathlib.Tactic

example (n : Nat) (h : n < 3) : n * n ≤ 2 * n := by
  obtain rfl | rfl | rfl : n = 0 ∨ n = 1 ∨ n = 2 := by omega
  all_goals decide
