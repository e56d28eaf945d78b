import Mathlib.NumberTheory.Multiplicity
import Mathlib.Tactic

/-- In an equation between multiples of `k`-th powers, the exponents agree modulo `k`. -/
theorem exponent_of_product (p : ℕ) {a b c d k : ℕ} (h : c * a ^ k = d * b ^ k)
    (hne : c * a ^ k ≠ 0) : c.factorization p + k * a.factorization p =
    d.factorization p + k * b.factorization p := by
  obtain ⟨hc, ha⟩ := mul_ne_zero_iff.mp hne
  obtain ⟨hd, hb⟩ := mul_ne_zero_iff.mp (h ▸ hne)
  simpa [Nat.factorization_mul hc ha, Nat.factorization_mul hd hb] using
    congrArg (·.factorization p) h

example (a b : ℕ) (ha : a ≠ 0) : a ^ 2 ≠ 3 * b ^ 2 := fun h => by
  have hexp := exponent_of_product 3 ((one_mul _).trans h) (by positivity)
  simp [Nat.prime_three] at hexp
  omega
