import Mathlib.Tactic

example (a b : Nat) : min a b * max a b = a * b := by
  have hwlog : ∀ a b : Nat, a ≤ b → min a b * max a b = a * b := fun a b h => by simp [h]
  rcases Nat.le_total a b with h | h
  · exact hwlog a b h
  · rw [Nat.min_comm, Nat.max_comm, hwlog b a h, Nat.mul_comm]
