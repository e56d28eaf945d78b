import Mathlib.Analysis.SpecialFunctions.Integrals.Basic
import Mathlib.Tactic

/-- The integral of a continuous derivative is the change in the function. -/
theorem integral_of_antiderivative {f : ℝ → ℝ} (F : ℝ → ℝ) (hderiv : ∀ x, HasDerivAt F (f x) x)
    (hcont : Continuous f) (a b : ℝ) : ∫ x in a..b, f x = F b - F a :=
  intervalIntegral.integral_eq_sub_of_hasDerivAt (fun x _ => hderiv x)
    (hcont.intervalIntegrable a b)

example (b : ℝ) : ∫ x in 0..b, Real.cos x = Real.sin b - Real.sin 0 :=
  integral_of_antiderivative Real.sin Real.hasDerivAt_sin (by fun_prop) 0 b

/-- A function whose derivative is a multiple of it is an exponential. -/
theorem eq_exp_of_hasDerivAt {f : ℝ → ℝ} {k : ℝ} (h : ∀ x, HasDerivAt f (k * f x) x) (x : ℝ) :
    f x = f 0 * Real.exp (k * x) := by
  have hzero (y : ℝ) : HasDerivAt (fun t => f t * Real.exp (-k * t)) 0 y :=
    ((h y).fun_mul ((hasDerivAt_id' y).const_mul (-k)).exp).congr_deriv (by ring)
  have hconst := is_const_of_deriv_eq_zero (fun y => (hzero y).differentiableAt)
    (fun y => (hzero y).deriv) x 0
  simpa [Real.exp_neg, mul_inv_eq_iff_eq_mul₀] using hconst

example (f : ℝ → ℝ) (h : ∀ x, HasDerivAt f (1 * f x) x) (h0 : f 0 = 0) (x : ℝ) : f x = 0 := by
  simpa [h0] using eq_exp_of_hasDerivAt h x
