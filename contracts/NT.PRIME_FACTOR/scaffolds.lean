import Mathlib.Data.Nat.Prime.Factorial
import Mathlib.Tactic

/-- A prime factor of a factorial plus one is larger than the number. -/
theorem exists_new_prime (n : ℕ) : ∃ p, p.Prime ∧ p ∣ n.factorial + 1 ∧ n < p := by
  obtain ⟨p, hp, hdvd⟩ :=
    Nat.exists_prime_and_dvd (n := n.factorial + 1) (by simp [Nat.factorial_ne_zero])
  exact ⟨p, hp, hdvd, not_le.mp fun h =>
    hp.not_dvd_one ((Nat.dvd_add_right (hp.dvd_factorial.mpr h)).mp hdvd)⟩

example : ∃ p, p.Prime ∧ 1000 < p := (exists_new_prime 1000).imp fun _ h => ⟨h.1, h.2.2⟩
