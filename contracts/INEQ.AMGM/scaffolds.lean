import Mathlib.Analysis.MeanInequalities
import Mathlib.Tactic

/-- AM-GM for two terms. -/
theorem amgm_two {a b r : ℝ} (ha : 0 ≤ a) (hb : 0 ≤ b) (hprod : r ^ 2 ≤ a * b) : 2 * r ≤ a + b :=
  le_of_sq_le_sq (by nlinarith [four_mul_le_sq_add a b]) (add_nonneg ha hb)

example (x : ℝ) (hx : 0 < x) : 2 * 1 ≤ x + x⁻¹ :=
  amgm_two hx.le (by positivity) (by simp [hx.ne'])

/-- AM-GM for three terms. -/
theorem amgm_three {a b c : ℝ} (ha : 0 ≤ a) (hb : 0 ≤ b) (hc : 0 ≤ c) :
    27 * (a * b * c) ≤ (a + b + c) ^ 3 := by
  have h (x y z : ℝ) (hx : 0 ≤ x) := mul_nonneg hx (sq_nonneg (y - z))
  linarith [h a b c ha, h b c a hb, h c a b hc, h a a b ha, h a a c ha, h b b a hb, h b b c hb,
    h c c a hc, h c c b hc]

example (x : ℝ) (hx : 0 ≤ x) : 27 * (x * 1 * 1) ≤ (x + 1 + 1) ^ 3 :=
  amgm_three hx zero_le_one zero_le_one

/-- AM-GM for a finite sum. -/
theorem amgm_finset {ι : Type*} {s : Finset ι} {a : ι → ℝ} (h : ∀ i ∈ s, 0 ≤ a i) :
    ∏ i ∈ s, a i ≤ ((∑ i ∈ s, a i) / s.card) ^ s.card := by
  obtain rfl | hs := s.eq_empty_or_nonempty
  · simp
  have hmean := Real.geom_mean_le_arith_mean s (fun _ => 1) a (by simp) (by simpa) h
  rw [← Real.rpow_natCast, ← Real.rpow_inv_le_iff_of_pos (Finset.prod_nonneg h)
    (div_nonneg (Finset.sum_nonneg h) (by positivity)) (by simpa)]
  simpa using hmean

example (a : Fin 4 → ℝ) (h : ∀ i, 0 ≤ a i) : ∏ i, a i ≤ ((∑ i, a i) / 4) ^ 4 := by
  simpa using amgm_finset (s := Finset.univ) fun i _ => h i
