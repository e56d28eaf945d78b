import Mathlib.Analysis.Convex.SpecificFunctions.Pow
import Mathlib.Analysis.SpecialFunctions.Log.NegMulLog
import Mathlib.Analysis.SpecialFunctions.Trigonometric.Bounds
import Mathlib.Tactic

/-- Jensen's inequality for two points. -/
theorem jensen_two {f : ℝ → ℝ} {s : Set ℝ} (hf : ConvexOn ℝ s f) {x y t : ℝ} (hx : x ∈ s)
    (hy : y ∈ s) (h₀ : 0 ≤ t) (h₁ : t ≤ 1) : f (t * x + (1 - t) * y) ≤ t * f x + (1 - t) * f y :=
  hf.2 hx hy h₀ (sub_nonneg.mpr h₁) (add_sub_cancel t 1)

example (t : ℝ) (h₀ : 0 ≤ t) (h₁ : t ≤ 1) : Real.exp t ≤ t * Real.exp 1 + (1 - t) := by
  simpa using jensen_two convexOn_exp (Set.mem_univ 1) (Set.mem_univ 0) h₀ h₁

/-- Jensen's inequality for three points with equal weights. -/
theorem jensen_three {f : ℝ → ℝ} {s : Set ℝ} (hf : ConvexOn ℝ s f) {x y z : ℝ} (hx : x ∈ s)
    (hy : y ∈ s) (hz : z ∈ s) : f ((x + y + z) / 3) ≤ (f x + f y + f z) / 3 := by
  have h := hf.map_sum_le (t := Finset.univ) (w := fun _ => (3⁻¹ : ℝ)) (p := ![x, y, z])
    (by simp) (by simp) (by simp [Fin.forall_fin_succ, *])
  simpa [Fin.sum_univ_three, div_eq_inv_mul, mul_add] using h

example (x y z : ℝ) : Real.exp ((x + y + z) / 3) ≤ (Real.exp x + Real.exp y + Real.exp z) / 3 :=
  jensen_three convexOn_exp trivial trivial trivial

/-- Jensen's inequality for a concave function at three points with equal weights. -/
theorem jensen_three_concave {f : ℝ → ℝ} {s : Set ℝ} (hf : ConcaveOn ℝ s f) {x y z : ℝ} (hx : x ∈ s)
    (hy : y ∈ s) (hz : z ∈ s) : (f x + f y + f z) / 3 ≤ f ((x + y + z) / 3) := by
  have h := hf.le_map_sum (t := Finset.univ) (w := fun _ => (3⁻¹ : ℝ)) (p := ![x, y, z])
    (by simp) (by simp) (by simp [Fin.forall_fin_succ, *])
  simpa [Fin.sum_univ_three, div_eq_inv_mul, mul_add] using h

example (x y z : ℝ) (hx : 0 ≤ x) (hy : 0 ≤ y) (hz : 0 ≤ z) :
    (√x + √y + √z) / 3 ≤ √((x + y + z) / 3) :=
  jensen_three_concave Real.strictConcaveOn_sqrt.concaveOn hx hy hz
