import Mathlib.Tactic

/-- The elements that Frobenius fixes are closed under sums. -/
theorem frobenius_fixes {R : Type*} [CommRing R] (p : ℕ) [Fact p.Prime] [CharP R p] {x y : R}
    (hx : x ^ p = x) (hy : y ^ p = y) : (x + y) ^ p = x + y := by
  rw [add_pow_char, hx, hy]

example {R : Type*} [CommRing R] [CharP R 3] (x : R) (h : x ^ 3 = x) : (x + 1) ^ 3 = x + 1 :=
  frobenius_fixes 3 h (one_pow 3)
