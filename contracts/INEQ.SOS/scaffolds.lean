import Mathlib.Tactic

/-- An inequality holds if a positive multiple of its slack is a sum of squares. -/
theorem le_of_sub_eq_squares (a b : Int) (k : Nat) (squares : List Int) (hk : 0 < k)
    (h : k * (b - a) = (squares.map (· ^ 2)).sum) : a ≤ b := by
  have hsum : 0 ≤ (squares.map (· ^ 2)).sum := by
    clear h
    induction squares with
    | nil => simp
    | cons s rest ih => exact Int.add_nonneg (Int.sq_nonneg s) ih
  have : 0 ≤ b - a := Int.nonneg_of_mul_nonneg_right (h ▸ hsum) (by omega)
  omega

example (a b c : Int) : a * b + b * c + c * a ≤ a ^ 2 + b ^ 2 + c ^ 2 :=
  le_of_sub_eq_squares _ _ 2 [a - b, b - c, c - a] (by decide) (by simp; grind)
