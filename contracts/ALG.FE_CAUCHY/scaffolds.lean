import Mathlib.Tactic

/-- An additive function on the rationals is multiplication by its value at 1. -/
theorem additive_rat (f : ℚ → ℚ) (h : ∀ x y, f (x + y) = f x + f y) (x : ℚ) : f x = x * f 1 := by
  simpa using map_rat_smul (AddMonoidHom.mk' f h) x 1

example (f : ℚ → ℚ) (h : ∀ x y, f (x + y) = f x + f y) (h₁ : f 1 = 4) : f (1 / 2) = 2 := by
  rw [additive_rat f h, h₁]
  norm_num
