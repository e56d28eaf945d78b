import Mathlib.NumberTheory.Wilson
import Mathlib.Tactic

/-- Modulo `m`, the exponent of a coprime base counts only modulo the totient. -/
theorem pow_modEq_pow_mod {a m : ℕ} (hcop : a.Coprime m) (n : ℕ) :
    a ^ n ≡ a ^ (n % m.totient) [MOD m] := by
  conv_lhs => rw [← Nat.div_add_mod n m.totient, pow_add, pow_mul]
  simpa using ((Nat.ModEq.pow_totient hcop).pow (n / m.totient)).mul_right (a ^ (n % m.totient))

example (n : ℕ) : 3 ^ n ≡ 3 ^ (n % 4) [MOD 10] := pow_modEq_pow_mod (m := 10) (by norm_num) n
