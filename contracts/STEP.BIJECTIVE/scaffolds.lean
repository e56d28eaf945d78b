import Mathlib.Tactic

theorem bijective_of_inverse {α β : Sort _} (f : α → β) (g : β → α) (hleft : ∀ x, g (f x) = x)
    (hright : ∀ y, f (g y) = y) : Function.Injective f ∧ Function.Surjective f :=
  ⟨Function.LeftInverse.injective hleft, fun y => ⟨g y, hright y⟩⟩

example : Function.Injective not ∧ Function.Surjective not :=
  bijective_of_inverse not not Bool.not_not Bool.not_not
