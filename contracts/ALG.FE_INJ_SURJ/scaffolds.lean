import Mathlib.Tactic

theorem injective_of_comp_eq {α β γ : Type _} (f : α → β) (g : β → γ) (R : α → γ)
    (h : ∀ x, g (f x) = R x) (hR : ∀ x y, R x = R y → x = y) : Function.Injective f :=
  fun x y hxy => hR x y (by rw [← h x, hxy, h y])

example (f : Int → Int) (h : ∀ x, f (f x) = x + 1) : Function.Injective f :=
  injective_of_comp_eq f f (· + 1) h (by omega)

theorem surjective_of_comp_eq {α β : Type _} (f : α → β) (G : β → α) (h : ∀ x, f (G x) = x) :
    Function.Surjective f :=
  fun y => ⟨G y, h y⟩

example (f : Int → Int) (h : ∀ x, f (f x - 1) = x) : Function.Surjective f :=
  surjective_of_comp_eq f (f · - 1) h
