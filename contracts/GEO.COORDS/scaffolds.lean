import Mathlib.Analysis.InnerProductSpace.PiL2
import Mathlib.LinearAlgebra.AffineSpace.FiniteDimensional
import Mathlib.Tactic

/-- The squared distance in the plane, in coordinates. -/
theorem sq_dist_eq_coordinates (A B : EuclideanSpace ℝ (Fin 2)) :
    dist A B ^ 2 = (A 0 - B 0) ^ 2 + (A 1 - B 1) ^ 2 := by
  simp [EuclideanSpace.dist_sq_eq, Real.dist_eq]

example : dist (!₂[3, 4] : EuclideanSpace ℝ (Fin 2)) 0 ^ 2 = 25 := by
  rw [sq_dist_eq_coordinates]
  norm_num
