import Mathlib.Tactic

example (a b : Nat) (h : a * b ≠ 0) : a ≠ 0 := by
  refine mt (fun ha => ?_) h
  simp [ha]
