import Mathlib.Geometry.Euclidean.Angle.Sphere
import Mathlib.Geometry.Euclidean.Triangle
import Mathlib.Tactic

open EuclideanGeometry in
/-- A base angle of an isosceles triangle is half of what the apex leaves. -/
theorem base_angle {A B C : EuclideanSpace ℝ (Fin 2)} (hne : B ≠ A) (h : dist A B = dist A C) :
    2 * ∠ A B C = Real.pi - ∠ C A B := by
  linarith [EuclideanGeometry.angle_add_angle_add_angle_eq_pi C hne, angle_eq_angle_of_dist_eq h,
    angle_comm A C B]

open EuclideanGeometry in
example (A B C : EuclideanSpace ℝ (Fin 2)) (hne : B ≠ A) (h : dist A B = dist A C)
    (hA : ∠ C A B = Real.pi / 2) : ∠ A B C = Real.pi / 4 := by
  linarith [base_angle hne h]
