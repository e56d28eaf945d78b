import Mathlib.Geometry.Euclidean.Sphere.Power
import Mathlib.Geometry.Euclidean.Triangle
import Mathlib.Tactic

open EuclideanGeometry in
/-- Two sides and the angle between them determine the third side. -/
theorem side_of_angle {A B C : EuclideanSpace ℝ (Fin 2)} {a b θ : ℝ} (ha : dist A B = a)
    (hb : dist C B = b) (hθ : ∠ A B C = θ) :
    dist A C ^ 2 = a ^ 2 + b ^ 2 - 2 * a * b * Real.cos θ := by
  subst ha hb hθ
  linarith [law_cos A B C]

open EuclideanGeometry in
example (A B C : EuclideanSpace ℝ (Fin 2)) (ha : dist A B = 1) (hb : dist C B = 1)
    (hθ : ∠ A B C = Real.pi / 3) : dist A C ^ 2 = 1 := by
  rw [side_of_angle ha hb hθ]
  norm_num
