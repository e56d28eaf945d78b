import Mathlib.Tactic

/-- The order of an element divides both its exponent and the size of the group. -/
theorem eq_one_of_coprime_order {G : Type*} [Group G] {g : G} {n : ℕ} (h : g ^ n = 1)
    (hcop : n.Coprime (Nat.card G)) : g = 1 :=
  orderOf_eq_one_iff.mp <|
    Nat.eq_one_of_dvd_coprimes hcop (orderOf_dvd_of_pow_eq_one h) (orderOf_dvd_natCard g)

example {G : Type*} [Group G] (hG : Nat.card G = 9) (g : G) (h : g ^ 2 = 1) : g = 1 :=
  eq_one_of_coprime_order h (by rw [hG]; decide)
