import Mathlib.RingTheory.PowerSeries.Basic
import Mathlib.Tactic

/-- A convolution is a coefficient of the product of the generating functions. -/
theorem convolution_eq_coeff {R : Type*} [Semiring R] (a b : ℕ → R) (n : ℕ) :
    ∑ k ∈ Finset.range (n + 1), a k * b (n - k) =
    PowerSeries.coeff n (PowerSeries.mk a * PowerSeries.mk b) := by
  simp [PowerSeries.coeff_mul, Finset.Nat.sum_antidiagonal_eq_sum_range_succ_mk]

example (a b : ℕ → ℤ) (n : ℕ) :
    ∑ k ∈ Finset.range (n + 1), a k * b (n - k) = ∑ k ∈ Finset.range (n + 1), b k * a (n - k) := by
  rw [convolution_eq_coeff, convolution_eq_coeff, mul_comm]
