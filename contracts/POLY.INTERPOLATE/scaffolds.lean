import Mathlib.Algebra.Group.ForwardDiff
import Mathlib.LinearAlgebra.Lagrange
import Mathlib.Tactic

/-- A finite difference whose order exceeds the degree is zero. -/
theorem finite_difference {R : Type*} [CommRing R] (p : Polynomial R) {n : ℕ}
    (hdeg : p.natDegree < n) (a : R) :
    ∑ k ∈ Finset.range (n + 1), (-1) ^ (n - k) * n.choose k * p.eval (a + k) = 0 := by
  simpa [fwdDiff_iter_eq_sum_shift] using
    congrFun (Polynomial.fwdDiff_iter_eq_zero_of_degree_lt hdeg) a

example (p : Polynomial ℝ) (h : p.natDegree < 2) : p.eval 0 + p.eval 2 = 2 * p.eval 1 := by
  have hdiff := finite_difference p h 0
  norm_num [Finset.sum_range_succ] at hdiff
  linarith

/-- Through `n` points with different abscissas there is a polynomial of degree below `n`. -/
theorem exists_interpolant {K : Type*} [Field K] {n : ℕ} (x y : Fin n → K)
    (hinj : Function.Injective x) : ∃ p : Polynomial K, p.degree < n ∧ ∀ i, p.eval (x i) = y i :=
  ⟨Lagrange.interpolate Finset.univ x y,
    by simpa using Lagrange.degree_interpolate_lt (s := Finset.univ) y hinj.injOn,
    fun i => Lagrange.eval_interpolate_at_node y hinj.injOn (Finset.mem_univ i)⟩

example : ∃ p : Polynomial ℚ, p.degree < (5 : ℕ) ∧ ∀ i : Fin 5, p.eval (i : ℚ) = 2 ^ (i : ℕ) :=
  exists_interpolant _ _ (Nat.cast_injective.comp Fin.val_injective)
