import Mathlib.Tactic

/-- Two sets with inverse maps between them have the same size. -/
theorem card_eq_of_inverse {α β : Type*} {s : Finset α} {t : Finset β} (f : α → β) (g : β → α)
    (hf : ∀ x ∈ s, f x ∈ t ∧ g (f x) = x) (hg : ∀ y ∈ t, g y ∈ s ∧ f (g y) = y) : s.card = t.card :=
  Finset.card_nbij' f g (fun x hx => (hf x hx).1) (fun y hy => (hg y hy).1)
    (fun x hx => (hf x hx).2) fun y hy => (hg y hy).2

example (n : ℕ) : ((Finset.range (2 * n)).filter Odd).card = (Finset.range n).card :=
  card_eq_of_inverse (· / 2) (2 * · + 1) (by grind) (by grind)
