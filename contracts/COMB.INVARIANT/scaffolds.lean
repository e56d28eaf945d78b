theorem invariant_of_transGen {α : Type _} (step : α → α → Prop) (I : α → Int)
    (hstep : ∀ s t, step s t → I s = I t) {a b : α} (h : Relation.TransGen step a b) :
    I a = I b := by
  induction h with
  | single hmove => exact hstep _ _ hmove
  | tail _ hmove ih => exact ih.trans (hstep _ _ hmove)

example : ¬Relation.TransGen (fun a b : Int => b = a + 2) 0 1 := fun h =>
  absurd (invariant_of_transGen _ (· % 2) (by omega) h) (by decide)

theorem invariant_of_steps {α : Type _} (s : Nat → α) (I : α → Int)
    (hstep : ∀ k, I (s (k + 1)) = I (s k)) (n : Nat) : I (s n) = I (s 0) := by
  induction n with
  | zero => rfl
  | succ n ih => exact (hstep n).trans ih

example (s : Nat → Int) (h : ∀ k, s (k + 1) = s k + 3) (n : Nat) : s n % 3 = s 0 % 3 :=
  invariant_of_steps s (· % 3) (fun k => by simp [h]) n
