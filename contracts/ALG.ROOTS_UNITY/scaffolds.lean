import Mathlib.Tactic

/-- The powers of a root of unity other than one add up to zero. -/
theorem sum_powers_eq_zero {K : Type*} [Field K] {ω : K} {n : ℕ} (h : ω ^ n = 1) (hne : ω ≠ 1) :
    ∑ k ∈ Finset.range n, ω ^ k = 0 := by
  simp [geom_sum_eq hne, h]

example : ∑ k ∈ Finset.range 4, Complex.I ^ k = 0 :=
  sum_powers_eq_zero (by simp) (by simp [Complex.ext_iff])
