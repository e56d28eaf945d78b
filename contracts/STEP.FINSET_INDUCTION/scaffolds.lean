import Mathlib.Tactic

/-- A claim about a sum holds if it holds of zero and survives one more term. -/
theorem sum_induction_step {ι M : Type*} [AddCommMonoid M] (P : M → Prop) (f : ι → M) (hzero : P 0)
    (hstep : ∀ i x, P x → P (f i + x)) (s : Finset ι) : P (∑ i ∈ s, f i) := by
  classical
  induction s using Finset.induction_on with
  | empty => simpa
  | insert a s ha ih => simpa [ha] using hstep a _ ih

example (s : Finset ℕ) : Even (∑ i ∈ s, 2 * i) :=
  sum_induction_step Even _ (by simp) (by grind) s
