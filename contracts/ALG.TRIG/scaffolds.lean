import Mathlib.Tactic

/-- What holds on the unit circle holds of a sine and a cosine. -/
theorem on_unit_circle (P : ℝ → ℝ → Prop) (h : ∀ s c, s ^ 2 + c ^ 2 = 1 → P s c) (x : ℝ) :
    P (Real.sin x) (Real.cos x) :=
  h _ _ (Real.sin_sq_add_cos_sq x)

example (x : ℝ) : 2 * Real.sin x * Real.cos x ≤ 1 :=
  on_unit_circle (fun s c => 2 * s * c ≤ 1) (fun s c h => by nlinarith [sq_nonneg (s - c)]) x

/-- What holds of every cosine holds from -1 to 1. -/
theorem cosine_substitution (P : ℝ → Prop) (h : ∀ θ, P (Real.cos θ)) {x : ℝ} (hlow : -1 ≤ x)
    (hhigh : x ≤ 1) : P x :=
  Real.cos_arccos hlow hhigh ▸ h _

example (x : ℝ) (hlow : -1 ≤ x) (hhigh : x ≤ 1) : 4 * x ^ 3 - 3 * x ≤ 1 :=
  cosine_substitution (fun x => 4 * x ^ 3 - 3 * x ≤ 1)
    (fun θ => Real.cos_three_mul θ ▸ Real.cos_le_one _) hlow hhigh
