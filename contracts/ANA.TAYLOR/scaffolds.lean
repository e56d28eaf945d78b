import Mathlib.Analysis.Calculus.Taylor
import Mathlib.Analysis.SpecialFunctions.Trigonometric.Bounds
import Mathlib.Tactic

/-- A smooth function is its tangent line plus a second derivative at a point between. -/
theorem taylor_first_order {f : ℝ → ℝ} (hf : ContDiff ℝ 2 f) {a b : ℝ} (hab : a < b) :
    ∃ c, f b = f a + deriv f a * (b - a) + iteratedDeriv 2 f c * (b - a) ^ 2 / 2 := by
  obtain ⟨c, -, htaylor⟩ :=
    taylor_mean_remainder_lagrange_iteratedDeriv (n := 1) hab.ne hf.contDiffOn
  have hd := (hf.differentiable two_ne_zero a).derivWithin
    (uniqueDiffOn_Icc hab a (Set.left_mem_Icc.mpr hab.le))
  norm_num [Set.uIcc_of_lt hab, hd] at htaylor
  exact ⟨c, by linarith⟩

example : ∃ c, Real.exp 1 = 2 + iteratedDeriv 2 Real.exp c / 2 := by
  simpa [one_add_one_eq_two] using taylor_first_order Real.contDiff_exp one_pos
