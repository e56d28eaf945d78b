import Mathlib.Tactic

/-- A claim about a number and its root may be proved about a square and its side. -/
theorem substitute_square (P : ℝ → ℝ → Prop) (h : ∀ t, 0 ≤ t → P (t ^ 2) t) {x : ℝ} (hx : 0 ≤ x) :
    P x √x := by
  simpa [Real.sq_sqrt hx] using h √x (Real.sqrt_nonneg x)

example (x : ℝ) (hx : 0 ≤ x) : 2 * √x ≤ x + 1 :=
  substitute_square (fun x r => 2 * r ≤ x + 1) (fun t _ => by nlinarith [sq_nonneg (t - 1)]) hx

/-- The distance from the fixed point of an affine recurrence is a geometric sequence. -/
theorem substitute_fixed_point {a : ℕ → ℝ} {r c : ℝ} (p : ℝ) (hp : r * p + c = p)
    (h : ∀ n, a (n + 1) = r * a n + c) (n : ℕ) : a (n + 1) - p = r * (a n - p) := by
  linear_combination h n + hp

example (a : ℕ → ℝ) (h : ∀ n, a (n + 1) = 2 * a n + 1) : a 1 - -1 = 2 * (a 0 - -1) :=
  substitute_fixed_point (-1) (by norm_num) h 0
