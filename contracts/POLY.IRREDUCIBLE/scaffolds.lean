import Mathlib.Algebra.Polynomial.SpecificDegree
import Mathlib.Tactic

open Polynomial in
/-- An irreducible polynomial divides each polynomial with which it shares a root. -/
theorem dvd_of_common_root {K L : Type*} [Field K] [Field L] [Algebra K L] {p q : K[X]} {x : L}
    (hirr : Irreducible p) (hmonic : p.Monic) (hp : aeval x p = 0) (hq : aeval x q = 0) : p ∣ q :=
  minpoly.eq_of_irreducible_of_monic hirr hp hmonic ▸ minpoly.dvd K x hq

open Polynomial in
example (q : ℚ[X]) (h : aeval (1 : ℝ) q = 0) : X - C 1 ∣ q :=
  dvd_of_common_root (irreducible_X_sub_C 1) (monic_X_sub_C 1) (by simp) h
