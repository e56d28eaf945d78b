import Mathlib.Tactic

/-- An equation between a product and a matrix gives one between their determinants. -/
theorem det_of_equation {n R : Type*} [Fintype n] [DecidableEq n] [CommRing R]
    {A B C : Matrix n n R} (h : A * B = C) : A.det * B.det = C.det := by
  rw [← h, Matrix.det_mul]

example (A B : Matrix (Fin 2) (Fin 2) ℤ) (h : A * B = 1) : A.det * B.det = 1 := by
  simpa using det_of_equation h
