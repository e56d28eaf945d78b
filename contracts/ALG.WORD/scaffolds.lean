import Mathlib.Tactic

/-- A law that cancels on the right, used at a product, cancels on the left. -/
theorem absorb_word {α : Type*} (op : α → α → α) (h : ∀ x y, op (op x y) x = y) (a b : α) :
    op a (op b a) = b := by
  simpa only [h] using h (op b a) b

example (a b : ℤ) : -a - (-b - a) = b := absorb_word (fun x y : ℤ => -x - y) (by omega) a b
