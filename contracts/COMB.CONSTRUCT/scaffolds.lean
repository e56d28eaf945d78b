import Mathlib.Tactic

/-- If every object has a successor, there is an infinite chain. -/
theorem exists_sequence {α : Type*} [Nonempty α] {R : α → α → Prop} (h : ∀ x, ∃ y, R x y) : ∃ a :
    ℕ → α, ∀ n, R (a n) (a (n + 1)) := by
  choose next hnext using h
  exact ⟨fun n => next^[n] (Classical.arbitrary α), fun n => by
    simpa only [Function.iterate_succ_apply'] using hnext _⟩

example : ∃ a : ℕ → ℕ, ∀ n, a n + 1 ≤ a (n + 1) ∧ (a (n + 1)).Prime :=
  exists_sequence fun x => Nat.exists_infinite_primes (x + 1)
