import Mathlib.Analysis.InnerProductSpace.PiL2
import Mathlib.Analysis.Normed.Affine.AddTorsor
import Mathlib.Geometry.Euclidean.Angle.Unoriented.Affine
import Mathlib.Geometry.Euclidean.Inversion.Basic
import Mathlib.Tactic

/-- A path that touches the first axis is no shorter than the way to the mirror image of its end. -/
theorem shortest_path (A B : EuclideanSpace ℝ (Fin 2)) {P : EuclideanSpace ℝ (Fin 2)}
    (h : P 1 = 0) : √((A 0 - B 0) ^ 2 + (A 1 + B 1) ^ 2) ≤ dist A P + dist P B := by
  simpa [EuclideanSpace.dist_eq, Real.dist_eq, h] using dist_triangle A P !₂[B 0, -B 1]

example (A P : EuclideanSpace ℝ (Fin 2)) (h : P 1 = 0) : |A 1 + A 1| ≤ dist A P + dist P A := by
  simpa [Real.sqrt_sq_eq_abs] using shortest_path A A h
