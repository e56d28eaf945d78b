import Mathlib.Tactic

/-- The numerator of a rational root divides the last coefficient, and its denominator the first. -/
theorem rational_root (a b c d : ℤ) {q : ℚ} (h : a * q ^ 3 + b * q ^ 2 + c * q + d = 0) :
    q.num ∣ d ∧ (q.den : ℤ) ∣ a := by
  have hint :
      a * q.num ^ 3 + b * q.num ^ 2 * q.den + c * q.num * q.den ^ 2 + d * q.den ^ 3 = 0 := by
    refine Int.cast_injective (α := ℚ) ?_
    push_cast [← q.mul_den_eq_num]
    linear_combination q.den ^ 3 * h
  exact ⟨(q.isCoprime_num_den.pow_right (n := 3)).dvd_of_dvd_mul_right
      ⟨-(a * q.num ^ 2 + b * q.num * q.den + c * q.den ^ 2), by linear_combination hint⟩,
    (q.isCoprime_num_den.symm.pow_right (n := 3)).dvd_of_dvd_mul_right
      ⟨-(b * q.num ^ 2 + c * q.num * q.den + d * q.den ^ 2), by linear_combination hint⟩⟩

example (q : ℚ) (h : q ^ 3 = 2) : q.num ∣ -2 := (rational_root 1 0 0 (-2) (by simp [h])).1

/-- An integer polynomial respects congruences. -/
theorem eval_modEq (p : Polynomial ℤ) {a b m : ℤ} (h : a ≡ b [ZMOD m]) :
    p.eval a ≡ p.eval b [ZMOD m] :=
  Int.modEq_iff_dvd.mpr (h.dvd.trans (Polynomial.sub_dvd_eval_sub b a p))

example (p : Polynomial ℤ) : p.eval 7 ≡ p.eval 1 [ZMOD 3] := eval_modEq p (by decide)
