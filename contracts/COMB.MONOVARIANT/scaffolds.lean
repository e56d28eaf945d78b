theorem potential_add_le {α : Type _} (s : Nat → α) (V : α → Nat)
    (hstep : ∀ k, V (s (k + 1)) < V (s k)) (n : Nat) : V (s n) + n ≤ V (s 0) := by
  induction n with
  | zero => omega
  | succ n ih => have := hstep n; omega

example (s : Nat → Nat) (h : ∀ k, s (k + 1) < s k) : False := by
  have := potential_add_le s id h (s 0 + 1)
  simp only [id] at this
  omega

theorem wellFounded_of_potential {α : Type _} (r : α → α → Prop) (V : α → Nat)
    (hstep : ∀ a b, r a b → V a < V b) : WellFounded r :=
  Subrelation.wf (hstep _ _) (measure V).wf

example : WellFounded fun a b : Nat => 2 * a + 1 = b :=
  wellFounded_of_potential _ (fun n => n) (by omega)
