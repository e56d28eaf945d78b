import Mathlib.Tactic

/-- If no move stays among some positions and every other has a move there, these are the lost. -/
theorem wins_iff_not_mem_kernel {α : Type*} {move : α → α → Prop} (hends : WellFounded (flip move))
    {W : α → Prop} (hW : ∀ x, W x ↔ ∃ y, move x y ∧ ¬W y) (L : α → Prop)
    (hleave : ∀ x y, L x → move x y → ¬L y) (hreturn : ∀ x, ¬L x → ∃ y, move x y ∧ L y) (x : α) :
    W x ↔ ¬L x := by
  induction x using hends.induction with
  | _ x ih =>
    rw [hW]
    refine ⟨fun ⟨y, hxy, hy⟩ hx => hy ((ih y hxy).mpr (hleave x y hx hxy)), fun hx => ?_⟩
    obtain ⟨y, hxy, hy⟩ := hreturn x hx
    exact ⟨y, hxy, fun h => (ih y hxy).mp h hy⟩

example (W : ℕ → Prop) (h : ∀ n, W n ↔ ∃ m, (m < n ∧ n ≤ m + 2) ∧ ¬W m) (n : ℕ) : W n ↔ ¬3 ∣ n :=
  wins_iff_not_mem_kernel (Subrelation.wf And.left wellFounded_lt) h (3 ∣ ·) (by omega)
    (fun x _ => ⟨x - x % 3, by omega⟩) n
