import Mathlib.Analysis.SpecialFunctions.Integrals.Basic
import Mathlib.Tactic

/-- Integration by substitution, for a continuous derivative. -/
theorem substitution {u u' G : ℝ → ℝ} (hu : ∀ x, HasDerivAt u (u' x) x) (hu' : Continuous u')
    (hG : Continuous G) (a b : ℝ) : ∫ x in a..b, G (u x) * u' x = ∫ y in u a..u b, G y :=
  intervalIntegral.integral_comp_mul_deriv (fun x _ => hu x) hu'.continuousOn hG

example (b : ℝ) : ∫ x in 0..b, Real.cos (Real.exp x) * Real.exp x =
    Real.sin (Real.exp b) - Real.sin 1 := by
  simpa using substitution Real.hasDerivAt_exp (by fun_prop) Real.continuous_cos 0 b
