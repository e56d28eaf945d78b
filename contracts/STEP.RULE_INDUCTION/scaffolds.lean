import Mathlib.Tactic

example (xs ys : List Nat) (h : xs.Sublist ys) : xs.sum ≤ ys.sum := by
  induction h with
  | slnil => simp
  | cons y h ih => simp; omega
  | cons_cons y h ih => simpa
