import Mathlib.NumberTheory.DiophantineApproximation.Basic
import Mathlib.Tactic

/-- 1 and an irrational number are independent over the rationals. -/
theorem eq_zero_of_irrational {x : ℝ} (hirr : Irrational x) {a b : ℚ} (h : a + b * x = 0) :
    b = 0 := by
  by_contra hb
  exact ((hirr.ratCast_mul hb).ratCast_add a).ne_zero h

example (a b : ℚ) (h : a + b * √2 = 0) : b = 0 := eq_zero_of_irrational irrational_sqrt_two h
