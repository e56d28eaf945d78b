import Mathlib.MeasureTheory.Integral.IntervalIntegral.Basic
import Mathlib.Tactic

/-- A sum is at most the number of its terms times a bound on each. -/
theorem termwise_bound {ι : Type*} (s : Finset ι) (f : ι → ℝ) (c : ℝ) (h : ∀ i ∈ s, f i ≤ c) :
    ∑ i ∈ s, f i ≤ s.card * c := by
  simpa using Finset.sum_le_sum h

example (n : ℕ) : ∑ k ∈ Finset.range n, Real.sin k ≤ n := by
  simpa using termwise_bound (Finset.range n) _ 1 fun k _ => Real.sin_le_one k
