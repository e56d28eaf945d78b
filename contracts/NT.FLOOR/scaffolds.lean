import Mathlib.Tactic

/-- The floor is the one integer that lies less than 1 below the number. -/
theorem floor_of_bounds {x : ℝ} (n : ℤ) (hlow : n ≤ x) (hhigh : x < n + 1) : ⌊x⌋ = n :=
  le_antisymm (Int.floor_le_iff.mpr hhigh) (Int.le_floor.mpr hlow)

example : ⌊(22 / 7 : ℝ)⌋ = 3 := floor_of_bounds 3 (by norm_num) (by norm_num)
