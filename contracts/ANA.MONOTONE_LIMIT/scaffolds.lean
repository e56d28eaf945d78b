import Mathlib.Tactic

/-- A sequence that never falls and stays below a bound has a limit. -/
theorem exists_limit_of_monotone {a : ℕ → ℝ} (M : ℝ) (hstep : ∀ n, a n ≤ a (n + 1))
    (hbound : ∀ n, a n ≤ M) : ∃ L, Filter.Tendsto a Filter.atTop (nhds L) :=
  ⟨_, tendsto_atTop_ciSup (monotone_nat_of_le_succ hstep) ⟨M, Set.forall_mem_range.mpr hbound⟩⟩

example : ∃ L, Filter.Tendsto (fun n : ℕ => min (n : ℝ) 5) Filter.atTop (nhds L) :=
  exists_limit_of_monotone 5 (fun n => by gcongr; omega) fun _ => min_le_right _ _

/-- The limit of a recurrence is a fixed point of its step. -/
theorem limit_is_fixed {a : ℕ → ℝ} {F : ℝ → ℝ} {L : ℝ}
    (hlim : Filter.Tendsto a Filter.atTop (nhds L)) (hcont : ContinuousAt F L)
    (h : ∀ n, a (n + 1) = F (a n)) : L = F L :=
  tendsto_nhds_unique ((Filter.tendsto_add_atTop_iff_nat 1).mpr hlim)
    ((hcont.tendsto.comp hlim).congr fun n => (h n).symm)

example (a : ℕ → ℝ) (L : ℝ) (hlim : Filter.Tendsto a Filter.atTop (nhds L))
    (h : ∀ n, a (n + 1) = a n ^ 2) : L = L ^ 2 :=
  limit_is_fixed (F := (· ^ 2)) hlim (by fun_prop) h
