import Mathlib.Probability.Independence.Basic
import Mathlib.Tactic

open MeasureTheory ProbabilityTheory in
/-- The probability of an event, from its probabilities given another and given the opposite. -/
theorem total_probability {Ω : Type*} [MeasurableSpace Ω] {μ : Measure Ω} [IsProbabilityMeasure μ]
    {A B : Set Ω} (hB : MeasurableSet B) {p q : ENNReal} (hp : μ[A | B] = p) (hq : μ[A | Bᶜ] = q) :
    μ A = p * μ B + q * (1 - μ B) := by
  rw [← hp, ← hq, ← prob_compl_eq_one_sub hB, cond_add_cond_compl_eq hB]

open MeasureTheory ProbabilityTheory in
example {Ω : Type*} [MeasurableSpace Ω] (μ : Measure Ω) [IsProbabilityMeasure μ] (A B : Set Ω)
    (hB : MeasurableSet B) (hp : μ[A | B] = 0) (hq : μ[A | Bᶜ] = 0) : μ A = 0 := by
  simpa using total_probability hB hp hq
