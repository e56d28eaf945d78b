example (n : Nat) (h : ∃ k, n = 4 * k) : ∃ m, n = 2 * m := by
  obtain ⟨k, hk⟩ := h
  exact ⟨2 * k, by omega⟩
