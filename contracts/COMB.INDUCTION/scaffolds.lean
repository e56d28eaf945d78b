import Mathlib.Tactic

example (n : Nat) : n < 2 ^ n := by
  induction n with
  | zero => decide
  | succ n ih => omega
