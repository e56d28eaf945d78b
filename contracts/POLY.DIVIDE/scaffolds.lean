import Mathlib.Analysis.Complex.Polynomial.Basic
import Mathlib.Tactic

open Polynomial in
/-- Division by a linear factor leaves the value at its root. -/
theorem exists_quotient {R : Type*} [CommRing R] (p : R[X]) (a : R) :
    ∃ q, p = (X - C a) * q + C (p.eval a) := by
  obtain ⟨q, hq⟩ := X_sub_C_dvd_sub_C_eval (p := p) (a := a)
  exact ⟨q, by linear_combination hq⟩

open Polynomial in
example (p : ℝ[X]) (h : p.eval 3 = 0) : ∃ q, p = (X - C 3) * q := by
  simpa [h] using exists_quotient p 3
