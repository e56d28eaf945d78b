import Mathlib.Tactic

/-- Once the difference of the sides is a product, one of its factors is zero. -/
theorem factor_zero {R : Type*} [CommRing R] [NoZeroDivisors R] {a b : R} (u v : R)
    (hfactor : a - b = u * v) (h : a = b) : u = 0 ∨ v = 0 :=
  mul_eq_zero.mp (by linear_combination h - hfactor)

example (x : ℝ) (h : x ^ 2 = x) : x = 0 ∨ x - 1 = 0 := factor_zero x (x - 1) (by ring) h

/-- If it is a product less a constant, each factor divides that constant. -/
theorem factor_dvd {a b : ℤ} (u v k : ℤ) (hfactor : a - b = u * v - k) (h : a = b) : u ∣ k :=
  Dvd.intro v (by linear_combination h - hfactor)

example (x y : ℤ) (h : x ^ 2 = y ^ 2 + 7) : x - y ∣ 7 := factor_dvd _ (x + y) _ (by ring) h

/-- An inequality holds if its slack is a product of two terms that are not negative. -/
theorem factor_sign {a b : ℝ} (u v : ℝ) (hfactor : b - a = u * v) (hu : 0 ≤ u) (hv : 0 ≤ v) :
    a ≤ b := by
  linarith [mul_nonneg hu hv]

example (x : ℝ) (hx : 1 ≤ x) : x ≤ x ^ 2 :=
  factor_sign x (x - 1) (by ring) (by linarith) (by linarith)

/-- A number with two factors other than 1 is not prime. -/
theorem factor_composite {n : ℕ} (u v : ℕ) (hfactor : n = u * v) (hu : u ≠ 1) (hv : v ≠ 1) :
    ¬n.Prime :=
  hfactor ▸ Nat.not_prime_mul hu hv

example (n : ℕ) : ¬(n ^ 2 + 5 * n + 6).Prime :=
  factor_composite (n + 2) (n + 3) (by ring) (by omega) (by omega)
