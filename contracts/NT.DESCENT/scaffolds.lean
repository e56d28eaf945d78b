import Mathlib.Tactic

/-- If every solution gives a smaller one, there is none. -/
theorem infinite_descent {P : Nat → Prop} (hdescent : ∀ n, P n → ∃ m, m < n ∧ P m) (n : Nat) :
    ¬P n := by
  induction n using Nat.strongRecOn with
  | ind n ih =>
    intro hn
    obtain ⟨m, hlt, hm⟩ := hdescent n hn
    exact ih m hlt hm

example (f : Nat → Nat) (h : ∀ n, f (n + 1) < f n) : False :=
  infinite_descent (P := fun v => ∃ n, f n = v)
    (fun _ ⟨n, hn⟩ => ⟨f (n + 1), hn ▸ h n, n + 1, rfl⟩) (f 0) ⟨0, rfl⟩

/-- If every solution gives one with a smaller second number, there is none. -/
theorem infinite_descent₂ {P : Nat → Nat → Prop}
    (hdescent : ∀ a b, P a b → ∃ a' b', b' < b ∧ P a' b') (a b : Nat) : ¬P a b := by
  induction b using Nat.strongRecOn generalizing a with
  | ind b ih =>
    intro hab
    obtain ⟨a', b', hlt, h⟩ := hdescent a b hab
    exact ih b' hlt a' h

example (a b : Nat) : ¬(0 < b ∧ 2 * a + 1 = 2 * b) :=
  infinite_descent₂ (P := fun a b => 0 < b ∧ 2 * a + 1 = 2 * b)
    (fun a b h => ⟨a - 1, b - 1, by omega⟩) a b
