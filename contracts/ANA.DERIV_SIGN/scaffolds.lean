import Mathlib.Analysis.Calculus.Deriv.MeanValue
import Mathlib.Analysis.Calculus.Deriv.Pow
import Mathlib.Analysis.SpecialFunctions.ExpDeriv
import Mathlib.Tactic

/-- A function whose derivative is not negative does not fall. -/
theorem le_of_deriv_nonneg {F : ℝ → ℝ} {a x : ℝ} (hax : a ≤ x) (hdiff : Differentiable ℝ F)
    (h : ∀ t ∈ Set.Ioo a x, 0 ≤ deriv F t) : F a ≤ F x :=
  monotoneOn_of_deriv_nonneg (convex_Icc a x) hdiff.continuous.continuousOn hdiff.differentiableOn
    (by rwa [interior_Icc]) (Set.left_mem_Icc.mpr hax) (Set.right_mem_Icc.mpr hax) hax

example (x : ℝ) (hx : 0 ≤ x) : Real.exp 0 ≤ Real.exp x :=
  le_of_deriv_nonneg hx (by fun_prop) fun t _ => by simpa using Real.exp_nonneg t

/-- A function is least at a point if its derivative has the sign of the distance from there. -/
theorem le_of_deriv_sign {F : ℝ → ℝ} {a x : ℝ} (hdiff : DifferentiableOn ℝ F (Set.uIcc a x))
    (h : ∀ t ∈ Set.uIcc a x, 0 ≤ (t - a) * deriv F t) : F a ≤ F x := by
  have slope {u v : ℝ} (huv : u < v) (hs : Set.uIcc a x = Set.Icc u v) :=
    exists_deriv_eq_slope F huv (hs ▸ hdiff).continuousOn
      ((hs ▸ hdiff).mono Set.Ioo_subset_Icc_self)
  rcases lt_trichotomy a x with hlt | rfl | hgt
  · obtain ⟨c, hc, hslope⟩ := slope hlt (Set.uIcc_of_lt hlt)
    have hsign := nonneg_of_mul_nonneg_right (h c (by grind [Set.mem_uIcc])) (sub_pos.mpr hc.1)
    rwa [hslope, le_div_iff₀ (sub_pos.mpr hlt), zero_mul, sub_nonneg] at hsign
  · rfl
  · obtain ⟨c, hc, hslope⟩ := slope hgt (Set.uIcc_of_gt hgt)
    have hsign := nonpos_of_mul_nonneg_right (h c (by grind [Set.mem_uIcc])) (sub_neg.mpr hc.2)
    rwa [hslope, div_le_iff₀ (sub_pos.mpr hgt), zero_mul, sub_nonpos] at hsign

example (x : ℝ) : (0 : ℝ) ^ 2 ≤ x ^ 2 :=
  le_of_deriv_sign (F := (· ^ 2)) (by fun_prop) fun t _ => by
    rw [(hasDerivAt_pow 2 t).deriv]
    norm_num
    nlinarith [mul_self_nonneg t]
