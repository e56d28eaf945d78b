import Mathlib.Tactic

/-- The pairs `j ≤ i < n` may be summed by rows or by columns. -/
theorem exchange_triangle {M : Type*} [AddCommMonoid M] (f : ℕ → ℕ → M) (n : ℕ) :
    ∑ i ∈ Finset.range n, ∑ j ∈ Finset.range (i + 1), f i j = ∑ j ∈ Finset.range n,
    ∑ i ∈ Finset.Ico j n, f i j :=
  Finset.sum_comm' (by grind)

example (n : ℕ) : ∑ i ∈ Finset.range n, ∑ j ∈ Finset.range (i + 1), j = ∑ j ∈ Finset.range n,
    (n - j) * j := by
  simp [exchange_triangle fun _ j => j]
