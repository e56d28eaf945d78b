import Mathlib.Tactic

/-- A prime that divides a square plus one is not 3 modulo 4. -/
theorem mod_four_of_dvd_sq_add_one {p n : ℕ} (hp : p.Prime) (h : p ∣ n ^ 2 + 1) : p % 4 ≠ 3 := by
  have : Fact p.Prime := ⟨hp⟩
  rw [← ZMod.natCast_eq_zero_iff] at h
  push_cast at h
  exact ZMod.exists_sq_eq_neg_one_iff.mp ⟨n, by linear_combination -h⟩

example (n : ℕ) : ¬103 ∣ n ^ 2 + 1 := fun h => mod_four_of_dvd_sq_add_one (by norm_num) h rfl
