import Mathlib.Tactic
import Mathlib.Topology.Instances.Real.Lemmas

/-- Continuous functions that agree on the rationals agree everywhere. -/
theorem eq_of_eq_on_rationals {f g : ℝ → ℝ} (hf : Continuous f) (hg : Continuous g)
    (h : ∀ q : ℚ, f q = g q) (x : ℝ) : f x = g x :=
  Rat.denseRange_cast.induction_on x (isClosed_eq hf hg) h

example (f : ℝ → ℝ) (hf : Continuous f) (h : ∀ q : ℚ, f q = q) : f √2 = √2 :=
  eq_of_eq_on_rationals hf continuous_id h _
