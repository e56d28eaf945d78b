import Mathlib.Analysis.Calculus.Deriv.MeanValue
import Mathlib.Analysis.SpecialFunctions.Trigonometric.ArctanDeriv
import Mathlib.Tactic

/-- A set that holds every slope between two points holds that of the chord. -/
theorem mean_value {f : ℝ → ℝ} {a b : ℝ} (hab : a < b) (hcont : ContinuousOn f (Set.Icc a b))
    (hdiff : DifferentiableOn ℝ f (Set.Ioo a b)) (P : ℝ → Prop)
    (h : ∀ c ∈ Set.Ioo a b, P (deriv f c)) : P ((f b - f a) / (b - a)) := by
  obtain ⟨c, hc, hslope⟩ := exists_deriv_eq_slope f hab hcont hdiff
  exact hslope ▸ h c hc

example (a b : ℝ) (hab : a < b) : (Real.sin b - Real.sin a) / (b - a) ≤ 1 :=
  mean_value hab (by fun_prop) (by fun_prop) (· ≤ 1) fun c _ => by simp [Real.cos_le_one]
