import Mathlib.Tactic

/-- Any two residues to coprime moduli are those of one integer. -/
theorem exists_of_coprime_moduli {m n : ℤ} (hcop : IsCoprime m n) (a b : ℤ) :
    ∃ x, x ≡ a [ZMOD m] ∧ x ≡ b [ZMOD n] := by
  obtain ⟨u, v, h⟩ := hcop
  exact ⟨a * v * n + b * u * m, Int.modEq_iff_dvd.mpr ⟨(a - b) * u, by grind⟩,
    Int.modEq_iff_dvd.mpr ⟨(b - a) * v, by grind⟩⟩

example : ∃ x : ℤ, x ≡ 2 [ZMOD 3] ∧ x ≡ 4 [ZMOD 7] := exists_of_coprime_moduli (by norm_num) 2 4
