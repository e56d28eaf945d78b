import Mathlib.Analysis.SpecialFunctions.Integrals.Basic
import Mathlib.Tactic

/-- Integration by parts, for continuous derivatives. -/
theorem by_parts {u u' v v' : ℝ → ℝ} (hu : ∀ x, HasDerivAt u (u' x) x)
    (hv : ∀ x, HasDerivAt v (v' x) x) (hu' : Continuous u') (hv' : Continuous v') (a b : ℝ) :
    ∫ x in a..b, u x * v' x = u b * v b - u a * v a - ∫ x in a..b, u' x * v x :=
  intervalIntegral.integral_mul_deriv_eq_deriv_mul (fun x _ => hu x) (fun x _ => hv x)
    (hu'.intervalIntegrable a b) (hv'.intervalIntegrable a b)

example : ∫ x in 0..Real.pi, x * Real.cos x = -2 := by
  rw [by_parts hasDerivAt_id' Real.hasDerivAt_sin (by fun_prop) (by fun_prop)]
  norm_num [integral_sin]
