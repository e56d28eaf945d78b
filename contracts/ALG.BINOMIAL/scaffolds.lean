import Mathlib.Data.Nat.Choose.Dvd
import Mathlib.Tactic

/-- A sum whose terms are those of a binomial expansion is that power. -/
theorem binomial_sum {R : Type*} [CommSemiring R] (x y : R) {n : ℕ} {f : ℕ → R}
    (hterm : ∀ k ≤ n, f k = x ^ k * y ^ (n - k) * n.choose k) :
    ∑ k ∈ Finset.range (n + 1), f k = (x + y) ^ n := by
  rw [add_pow]
  exact Finset.sum_congr rfl fun k hk => hterm k (Finset.mem_range_succ_iff.mp hk)

example (n : ℕ) : ∑ k ∈ Finset.range (n + 1), 2 ^ k * n.choose k = 3 ^ n :=
  binomial_sum 2 1 (by simp)
