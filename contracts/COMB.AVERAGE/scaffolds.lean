import Mathlib.MeasureTheory.Integral.Bochner.Basic
import Mathlib.Tactic

/-- Some term is at least the mean. -/
theorem exists_ge_average {ι : Type*} {s : Finset ι} (hs : s.Nonempty) (f : ι → ℝ) {c : ℝ}
    (h : s.card * c ≤ ∑ i ∈ s, f i) : ∃ i ∈ s, c ≤ f i :=
  Finset.exists_le_of_sum_le hs (by simpa using h)

example (f : Fin 4 → ℝ) (h : ∑ i, f i = 8) : ∃ i, 2 ≤ f i := by
  simpa using exists_ge_average Finset.univ_nonempty f (c := 2) (by norm_num [h])
