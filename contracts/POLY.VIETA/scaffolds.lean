import Mathlib.Tactic

/-- The sum and the product of two different roots of a quadratic. -/
theorem vieta_quadratic {K : Type*} [Field K] (a b c : K) {x y : K} (hne : x ≠ y)
    (hx : a * x ^ 2 + b * x + c = 0) (hy : a * y ^ 2 + b * y + c = 0) :
    a * (x + y) = -b ∧ a * (x * y) = c := by
  have hsum : a * (x + y) = -b :=
    mul_left_cancel₀ (sub_ne_zero.mpr hne) (by linear_combination hx - hy)
  exact ⟨hsum, by linear_combination x * hsum - hx⟩

example (x y : ℝ) (hne : x ≠ y) (hx : x ^ 2 = x + 1) (hy : y ^ 2 = y + 1) : x * y = -1 := by
  simpa using (vieta_quadratic 1 (-1) (-1) hne (by linarith) (by linarith)).2

/-- The symmetric functions of three different roots of a cubic. -/
theorem vieta_cubic {K : Type*} [Field K] (a b c d : K) {x y z : K} (hxy : x ≠ y) (hxz : x ≠ z)
    (hyz : y ≠ z) (hx : a * x ^ 3 + b * x ^ 2 + c * x + d = 0)
    (hy : a * y ^ 3 + b * y ^ 2 + c * y + d = 0) (hz : a * z ^ 3 + b * z ^ 2 + c * z + d = 0) :
    a * (x + y + z) = -b ∧ a * (x * y + y * z + z * x) = c ∧ a * (x * y * z) = -d := by
  have h₁ : a * (x ^ 2 + x * y + y ^ 2) + b * (x + y) + c = 0 :=
    mul_left_cancel₀ (sub_ne_zero.mpr hxy) (by linear_combination hx - hy)
  have h₂ : a * (x ^ 2 + x * z + z ^ 2) + b * (x + z) + c = 0 :=
    mul_left_cancel₀ (sub_ne_zero.mpr hxz) (by linear_combination hx - hz)
  have hsum : a * (x + y + z) = -b :=
    mul_left_cancel₀ (sub_ne_zero.mpr hyz) (by linear_combination h₁ - h₂)
  exact ⟨hsum, by linear_combination (x + y) * hsum - h₁,
    by linear_combination hx - x * h₁ + x * y * hsum⟩

example (x y z : ℂ) (hxy : x ≠ y) (hxz : x ≠ z) (hyz : y ≠ z) (hx : x ^ 3 = 2) (hy : y ^ 3 = 2)
    (hz : z ^ 3 = 2) : x + y + z = 0 := by
  simpa using (vieta_cubic 1 0 0 (-2) hxy hxz hyz (by grind) (by grind) (by grind)).1
