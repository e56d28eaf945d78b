import Mathlib.Tactic

/-- The logarithm lies below each of its tangent lines. -/
theorem log_tangent {a b : ℝ} (ha : 0 < a) (hb : 0 < b) : Real.log b - Real.log a ≤ b / a - 1 := by
  rw [← Real.log_div hb.ne' ha.ne']
  exact Real.log_le_sub_one_of_pos (div_pos hb ha)

example : Real.log 3 - Real.log 2 ≤ 3 / 2 - 1 := log_tangent two_pos three_pos
