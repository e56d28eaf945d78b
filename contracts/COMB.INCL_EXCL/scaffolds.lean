import Mathlib.Combinatorics.Enumerative.InclusionExclusion
import Mathlib.Tactic

/-- Inclusion-exclusion for three sets, written without subtraction. -/
theorem card_union_three {α : Type*} [DecidableEq α] (s t u : Finset α) :
    (s ∪ t ∪ u).card + (s ∩ t).card + (s ∩ u).card + (t ∩ u).card =
    s.card + t.card + u.card + (s ∩ t ∩ u).card := by
  have h₁ := Finset.card_union_add_card_inter s t
  have h₂ := Finset.card_union_add_card_inter (s ∪ t) u
  have h₃ := Finset.card_union_add_card_inter (s ∩ u) (t ∩ u)
  rw [← Finset.union_inter_distrib_right, ← Finset.inter_inter_distrib_right] at h₃
  omega

example (s t u : Finset ℕ) : (s ∪ t ∪ u).card ≤ s.card + t.card + u.card + (s ∩ t ∩ u).card := by
  have := card_union_three s t u
  omega
