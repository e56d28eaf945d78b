import Mathlib.Tactic

example : 3 * 9 ≤ 29 ∧ ∀ n, 3 * n ≤ 29 → n ≤ 9 := by
  refine ⟨?_, fun n hn => ?_⟩
  · decide
  · omega
