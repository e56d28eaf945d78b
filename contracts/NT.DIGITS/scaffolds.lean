import Mathlib.Data.Nat.Digits.Div
import Mathlib.Tactic

/-- Modulo one less than the base, a number is the sum of its digits. -/
theorem digit_sum_modEq {m : ℕ} (hm : 1 < m) (n : ℕ) : n ≡ (Nat.digits (m + 1) n).sum [MOD m] :=
  Nat.modEq_digits_sum m (m + 1) (by simp [Nat.mod_eq_of_lt hm]) n

example (n : ℕ) : n ≡ (Nat.digits 8 n).sum [MOD 7] := digit_sum_modEq (by norm_num) n
