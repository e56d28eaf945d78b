import Mathlib.Tactic

/-- A quantity that is the sum of two small ones is small. -/
theorem triangle_through {E : Type*} [SeminormedAddCommGroup E] {t : E} (u v : E) {a b : ℝ}
    (hsum : t = u + v) (hu : ‖u‖ ≤ a) (hv : ‖v‖ ≤ b) : ‖t‖ ≤ a + b :=
  hsum ▸ (norm_add_le u v).trans (add_le_add hu hv)

example (x y z : ℂ) (h₁ : ‖x - y‖ ≤ 1) (h₂ : ‖y - z‖ ≤ 1) : ‖x - z‖ ≤ 1 + 1 :=
  triangle_through _ _ (by ring) h₁ h₂
