import Mathlib.Tactic

/-- A term of a periodic sequence is the one at the remainder of its index. -/
theorem eq_mod_period {α : Type*} {a : ℕ → α} (p : ℕ) (h : ∀ n, a (n + p) = a n) (n : ℕ) :
    a n = a (n % p) :=
  (Function.Periodic.map_mod_nat h n).symm

example (a : ℕ → ℤ) (h : ∀ n, a (n + 1) = -a n) : a 1001 = a 1 :=
  eq_mod_period 2 (by simp [h]) 1001
