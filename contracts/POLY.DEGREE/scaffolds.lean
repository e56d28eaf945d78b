import Mathlib.Tactic

/-- The degrees of two factors add up to that of their product. -/
theorem natDegree_of_product {R : Type*} [CommRing R] [IsDomain R] {p q r : Polynomial R}
    (h : p * q = r) (hr : r ≠ 0) : p.natDegree + q.natDegree = r.natDegree := by
  subst h
  exact (Polynomial.natDegree_mul (left_ne_zero_of_mul hr) (right_ne_zero_of_mul hr)).symm

example (p q : Polynomial ℝ) (h : p * q = 1) : p.natDegree + q.natDegree = 0 := by
  simpa using natDegree_of_product h one_ne_zero
