import Mathlib.Analysis.PSeries
import Mathlib.Analysis.SumIntegralComparisons
import Mathlib.Tactic

/-- A series converges if its terms are at most a multiple of those of one that does. -/
theorem summable_of_bound {f : ℕ → ℝ} (bound : ℕ → ℝ) (C : ℝ) (hsum : Summable bound)
    (h : ∀ n, |f n| ≤ C * bound n) : Summable f :=
  (hsum.mul_left C).of_norm_bounded h

example : Summable fun n : ℕ => Real.cos n * (1 / 2) ^ n :=
  summable_of_bound _ 1 summable_geometric_two fun n => by
    simp [Real.abs_cos_le_one]
