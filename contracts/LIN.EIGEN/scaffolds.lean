import Mathlib.LinearAlgebra.Eigenspace.Basic
import Mathlib.LinearAlgebra.Matrix.Charpoly.Eigs
import Mathlib.Tactic

/-- At an eigenvector, each power of a matrix acts as that power of the eigenvalue. -/
theorem pow_mulVec_eigenvector {n R : Type*} [Fintype n] [DecidableEq n] [CommRing R]
    {A : Matrix n n R} {v : n → R} {c : R} (h : A.mulVec v = c • v) (k : ℕ) :
    (A ^ k).mulVec v = c ^ k • v := by
  induction k with
  | zero => simp
  | succ k ih =>
    rw [pow_succ, ← Matrix.mulVec_mulVec, h, Matrix.mulVec_smul, ih, smul_smul, pow_succ']

example (A : Matrix (Fin 2) (Fin 2) ℝ) (v : Fin 2 → ℝ) (h : A.mulVec v = (2 : ℝ) • v) :
    (A ^ 5).mulVec v = (2 : ℝ) ^ 5 • v :=
  pow_mulVec_eigenvector h 5
