theorem exists_unique_of_exists {α : Sort _} (P : α → Prop) (hex : ∃ x, P x)
    (huniq : ∀ x y, P x → P y → y = x) : ∃ x, P x ∧ ∀ y, P y → y = x := by
  obtain ⟨x, hx⟩ := hex
  exact ⟨x, hx, fun y hy => huniq x y hx hy⟩

example (a : Int) : ∃ x, a + x = 0 ∧ ∀ y, a + y = 0 → y = x :=
  exists_unique_of_exists _ ⟨-a, by omega⟩ (by omega)
