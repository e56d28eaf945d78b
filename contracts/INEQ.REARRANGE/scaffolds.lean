import Mathlib.Algebra.Order.Chebyshev
import Mathlib.Tactic

/-- Of the two pairings of two ordered pairs, large with large gives more. -/
theorem exchange_partners {a b c d : ℝ} (hab : a ≤ b) (hcd : c ≤ d) :
    a * d + b * c ≤ a * c + b * d := by
  linarith [mul_nonneg (sub_nonneg.mpr hab) (sub_nonneg.mpr hcd)]

example (x y : ℝ) (h : x ≤ y) : x * Real.exp y + y * Real.exp x ≤ x * Real.exp x + y * Real.exp y :=
  exchange_partners h (Real.exp_le_exp.mpr h)
