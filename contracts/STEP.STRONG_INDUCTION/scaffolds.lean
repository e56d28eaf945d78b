import Mathlib.Tactic

example (f : Nat → Nat) (h0 : f 0 = 0) (h : ∀ n, f n = f (n / 2)) (n : Nat) : f n = 0 := by
  induction n using Nat.strongRecOn with
  | ind n ih =>
    rcases Nat.eq_zero_or_pos n with rfl | hn
    · exact h0
    · rw [h, ih (n / 2) (by omega)]
