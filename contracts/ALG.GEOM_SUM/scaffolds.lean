import Mathlib.Tactic

/-- A sequence with a constant ratio has a sum in closed form. -/
theorem geometric_sum {K : Type*} [Field K] (a : ℕ → K) {r : K} (hr : r ≠ 1)
    (h : ∀ k, a (k + 1) = r * a k) (n : ℕ) :
    ∑ k ∈ Finset.range n, a k = a 0 * ((r ^ n - 1) / (r - 1)) := by
  have hterm : ∀ k, a k = a 0 * r ^ k := fun k => by
    induction k with
    | zero => simp
    | succ k ih => rw [h, ih]; ring
  rw [← geom_sum_eq hr, Finset.mul_sum]
  exact Finset.sum_congr rfl fun k _ => hterm k

example (n : ℕ) : ∑ k ∈ Finset.range n, (3 : ℚ) * 2 ^ k = 3 * (2 ^ n - 1) := by
  rw [geometric_sum (r := 2) _ (by norm_num) fun k => by ring]
  norm_num
