import Mathlib.Tactic

theorem not_bounded_of_exceeds {P : Nat → Prop} (hlarge : ∀ B, ∃ n, B < n ∧ P n) :
    ¬∃ B, ∀ n, P n → n ≤ B := by
  rintro ⟨B, hB⟩
  obtain ⟨n, hlt, hn⟩ := hlarge B
  exact Nat.not_le.mpr hlt (hB n hn)

example : ¬∃ B, ∀ n, n % 2 = 0 → n ≤ B := not_bounded_of_exceeds fun B => ⟨2 * B + 2, by omega⟩

/-- No list holds all the numbers with a property that arbitrarily large numbers have. -/
theorem not_listed_of_exceeds {P : Nat → Prop} (hlarge : ∀ B, ∃ n, B < n ∧ P n) :
    ¬∃ l : List Nat, ∀ n, P n → n ∈ l := by
  rintro ⟨l, hl⟩
  obtain ⟨n, hlt, hn⟩ := hlarge (l.max?.getD 0)
  exact Nat.not_le.mpr hlt (List.le_max?_getD_of_mem (hl n hn))

example : ¬∃ l : List Nat, ∀ n, n % 2 = 0 → n ∈ l :=
  not_listed_of_exceeds fun B => ⟨2 * B + 2, by omega⟩
