import Mathlib.Analysis.Normed.Group.Tannery
import Mathlib.MeasureTheory.Integral.Prod
import Mathlib.Tactic

/-- The integral of a finite sum of continuous functions is the sum of their integrals. -/
theorem integral_sum_of_continuous {ι : Type*} (s : Finset ι) {f : ι → ℝ → ℝ}
    (h : ∀ i, Continuous (f i)) (a b : ℝ) :
    ∫ x in a..b, ∑ i ∈ s, f i x = ∑ i ∈ s, ∫ x in a..b, f i x :=
  intervalIntegral.integral_finsetSum fun i _ => (h i).intervalIntegrable a b

example (n : ℕ) : ∫ x in (0 : ℝ)..1, ∑ k ∈ Finset.range n, x ^ k = ∑ k ∈ Finset.range n,
    ∫ x in (0 : ℝ)..1, x ^ k :=
  integral_sum_of_continuous _ continuous_pow 0 1

/-- Bounded continuous functions that converge inside an interval have convergent integrals. -/
theorem tendsto_integral_of_bounded {F : ℕ → ℝ → ℝ} {f : ℝ → ℝ} {a b C : ℝ}
    (hcont : ∀ n, Continuous (F n)) (hbound : ∀ n, ∀ x ∈ Set.uIcc a b, |F n x| ≤ C)
    (hpoint : ∀ x ∈ Set.uIoo a b, Filter.Tendsto (F · x) Filter.atTop (nhds (f x))) :
    Filter.Tendsto (fun n => ∫ x in a..b, F n x) Filter.atTop (nhds (∫ x in a..b, f x)) := by
  refine intervalIntegral.tendsto_integral_filter_of_dominated_convergence (fun _ => C)
    (.of_forall fun n => (hcont n).aestronglyMeasurable)
    (.of_forall fun n => .of_forall fun x hx => hbound n x (Set.uIoc_subset_uIcc hx))
    intervalIntegrable_const ?_
  filter_upwards [MeasureTheory.volume.ae_ne (max a b)] with x hne hx
  exact hpoint x ⟨hx.1, hx.2.lt_of_ne hne⟩

example (c : ℝ) : Filter.Tendsto (fun _ : ℕ => ∫ x in 0..c, Real.sin x) Filter.atTop
    (nhds (∫ x in 0..c, Real.sin x)) :=
  tendsto_integral_of_bounded (fun _ => Real.continuous_sin) (fun _ x _ => Real.abs_sin_le_one x)
    fun _ _ => tendsto_const_nhds
