import Mathlib.Tactic

example (a b : Nat) (h : a ∣ b) : Nat.gcd a b = a := by
  apply Nat.dvd_antisymm
  · exact Nat.gcd_dvd_left a b
  · exact Nat.dvd_gcd (Nat.dvd_refl a) h
