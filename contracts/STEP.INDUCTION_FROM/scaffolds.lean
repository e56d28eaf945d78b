import Mathlib.Tactic

example (n : Nat) (h : 3 ≤ n) : 2 * n + 1 ≤ 2 ^ n := by
  induction h with
  | refl => decide
  | @step n h ih =>
    replace h : 3 ≤ n := h
    rw [Nat.succ_eq_add_one]
    omega
