import Mathlib.Tactic

example (a b : Nat) (h : a ≤ b) : a ≤ b * b := by
  calc
    a ≤ b := h
    _ ≤ b * b := Nat.le_mul_self b
