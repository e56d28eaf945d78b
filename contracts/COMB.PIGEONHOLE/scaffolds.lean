import Mathlib.Combinatorics.Pigeonhole
import Mathlib.Tactic

/-- Among the numbers up to `n`, two have the same value if there are only `n` values. -/
theorem pigeonhole (n : Nat) (f : Nat → Nat) (hbox : ∀ i ≤ n, f i < n) :
    ∃ i j, i < j ∧ j ≤ n ∧ f i = f j := by
  induction n generalizing f with
  | zero => exact absurd (hbox 0 (by omega)) (by omega)
  | succ n ih =>
    by_cases hlast : ∃ i ≤ n, f i = f (n + 1)
    · obtain ⟨i, hi, heq⟩ := hlast
      exact ⟨i, n + 1, by omega, by omega, heq⟩
    · -- The last number has its box to itself, so the top box can be moved there.
      obtain ⟨i, j, hlt, hj, heq⟩ := ih (fun i => if f i = n then f (n + 1) else f i) (by grind)
      exact ⟨i, j, by grind⟩

example (a : Nat → Nat) : ∃ i j, i < j ∧ j ≤ 10 ∧ a i % 10 = a j % 10 :=
  pigeonhole 10 (fun i => a i % 10) (by omega)

/-- A map into a smaller finite type repeats a value. -/
theorem pigeonhole_fin {m n : Nat} (f : Fin m → Fin n) (hmore : n < m) :
    ∃ i j, i ≠ j ∧ f i = f j := by
  false_or_by_contra
  rename_i hcon
  have hnodup : ((List.finRange m).map f).Nodup :=
    List.Pairwise.map f (R := (· ≠ ·)) (S := (· ≠ ·))
      (fun i j hne heq => hcon ⟨i, j, hne, heq⟩) (List.nodup_finRange m)
  have := hnodup.length_le_of_subset fun y _ => List.mem_finRange y
  simp at this
  omega

example (month : Fin 13 → Fin 12) : ∃ i j, i ≠ j ∧ month i = month j :=
  pigeonhole_fin month (by decide)
