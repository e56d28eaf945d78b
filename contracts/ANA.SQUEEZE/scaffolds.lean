import Mathlib.Analysis.SpecialFunctions.Trigonometric.Bounds
import Mathlib.Tactic

/-- A function tends to a number if its distance from it is below something that tends to zero. -/
theorem squeeze_distance {α : Type*} {l : Filter α} {f : α → ℝ} {c : ℝ} (bound : α → ℝ)
    (hbound : ∀ x, |f x - c| ≤ bound x) (hlim : Filter.Tendsto bound l (nhds 0)) :
    Filter.Tendsto f l (nhds c) :=
  tendsto_iff_dist_tendsto_zero.mpr (squeeze_zero (fun _ => dist_nonneg) hbound hlim)

example : Filter.Tendsto Real.sin (nhds 0) (nhds 0) :=
  squeeze_distance abs (by simp [Real.abs_sin_le_abs]) (continuous_abs.tendsto' _ _ abs_zero)
