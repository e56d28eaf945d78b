import Mathlib.Analysis.LocallyConvex.Separation
import Mathlib.Tactic

/-- A convex set holds the centroid of any three of its points. -/
theorem centroid_mem {E : Type*} [AddCommGroup E] [Module ℝ E] {s : Set E} (hs : Convex ℝ s)
    {x y z : E} (hx : x ∈ s) (hy : y ∈ s) (hz : z ∈ s) : (3⁻¹ : ℝ) • (x + y + z) ∈ s := by
  simpa [Fin.sum_univ_three] using hs.sum_mem (t := Finset.univ) (w := fun _ => (3⁻¹ : ℝ))
    (z := ![x, y, z]) (by simp) (by simp) (by simp [Fin.forall_fin_succ, *])

example (s : Set ℝ) (hs : Convex ℝ s) (h₁ : 1 ∈ s) (h₄ : 4 ∈ s) : 2 ∈ s := by
  convert centroid_mem hs h₁ h₁ h₄
  norm_num
