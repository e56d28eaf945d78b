import Mathlib.Analysis.Calculus.LocalExtr.Basic
import Mathlib.Tactic

/-- A positive continuous function on a compact set stays away from zero. -/
theorem exists_pos_lower_bound {X : Type*} [TopologicalSpace X] {s : Set X} {f : X → ℝ}
    (hs : IsCompact s) (hne : s.Nonempty) (hcont : ContinuousOn f s) (hpos : ∀ x ∈ s, 0 < f x) :
    ∃ δ > 0, ∀ x ∈ s, δ ≤ f x := by
  obtain ⟨x, hx, hmin⟩ := hs.exists_isMinOn hne hcont
  exact ⟨f x, hpos x hx, hmin⟩

example : ∃ δ > 0, ∀ x ∈ Set.Icc (-9 : ℝ) 9, δ ≤ Real.exp x + x ^ 2 :=
  exists_pos_lower_bound isCompact_Icc (by norm_num) (by fun_prop) fun x _ => by positivity
