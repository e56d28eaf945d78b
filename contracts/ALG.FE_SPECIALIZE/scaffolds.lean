import Mathlib.Tactic

/-- Finitely many instances of a universal hypothesis suffice, once they are combined. -/
theorem of_instances {α : Type _} (P : α → Prop) (goal : Prop) (values : List α) (h : ∀ x, P x)
    (hcombine : (∀ x ∈ values, P x) → goal) : goal :=
  hcombine fun x _ => h x

example (f : Int → Int) (h : ∀ x, f x + 2 * f (1 - x) = 3 * x) : f 0 = 2 :=
  of_instances _ _ [0, 1] h (by simp; omega)
