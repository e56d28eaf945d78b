import Mathlib.Tactic

example (n : Nat) (h : n % 2 = 0) : ∃ k, n = 2 * k := by
  refine ⟨n / 2, ?_⟩
  omega
