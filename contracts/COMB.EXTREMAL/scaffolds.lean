import Mathlib.Tactic

/-- If some number has a property, there is a least one that has it. -/
theorem exists_least {P : Nat → Prop} (h : ∃ n, P n) : ∃ n, P n ∧ ∀ m < n, ¬P m := by
  obtain ⟨n, hn⟩ := h
  induction n using Nat.strongRecOn with
  | ind n ih =>
    by_cases hsmaller : ∃ m < n, P m
    · obtain ⟨m, hlt, hm⟩ := hsmaller
      exact ih m hlt hm
    · exact ⟨n, hn, fun m hlt hm => hsmaller ⟨m, hlt, hm⟩⟩

example (c : Nat) : ∃ n, c < n * n ∧ ∀ m < n, ¬c < m * m :=
  exists_least ⟨c + 1, Nat.le_mul_self _⟩

/-- A function into the natural numbers attains its least value. -/
theorem exists_least_value {α : Sort _} [inst : Nonempty α] (f : α → Nat) :
    ∃ x, ∀ y, f x ≤ f y := by
  obtain ⟨x⟩ := inst
  induction hx : f x using Nat.strongRecOn generalizing x with
  | ind n ih =>
    by_cases hsmaller : ∃ y, f y < n
    · obtain ⟨y, hy⟩ := hsmaller
      exact ih (f y) hy y rfl
    · exact ⟨x, fun y => Nat.le_of_not_lt fun hy => hsmaller ⟨y, hx ▸ hy⟩⟩

example (f : Nat → Nat) : ∃ n, f n ≤ f (n + 1) :=
  (exists_least_value f).imp fun n hn => hn (n + 1)

theorem exists_greatest_mem (xs : List Nat) (hne : xs ≠ []) : ∃ m ∈ xs, ∀ x ∈ xs, x ≤ m :=
  ⟨xs.max hne, List.max_mem _, fun _ => List.le_max_of_mem⟩

example (a b : Nat) : ∃ m ∈ [a, b], ∀ x ∈ [a, b], x ≤ m := exists_greatest_mem _ (by simp)
