import Mathlib.Tactic

/-- An integer sequence that rises by at most one takes every value on its way up. -/
theorem exists_eq_of_unit_steps (f : Nat → Int) (a b : Nat) (c : Int)
    (hstep : ∀ k, f (k + 1) ≤ f k + 1) (hab : a ≤ b) (hlow : f a ≤ c) (hhigh : c ≤ f b) :
    ∃ k, a ≤ k ∧ k ≤ b ∧ f k = c := by
  obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le hab
  induction n with
  | zero => exact ⟨a, by omega, by omega, Int.le_antisymm hlow hhigh⟩
  | succ n ih =>
    by_cases hreached : c ≤ f (a + n)
    · obtain ⟨k, hk⟩ := ih (by omega) hreached
      exact ⟨k, by omega⟩
    · have : f (a + (n + 1)) ≤ f (a + n) + 1 := hstep (a + n)
      exact ⟨a + (n + 1), by omega⟩

example : ∃ k : Nat, 0 ≤ k ∧ k ≤ 100 ∧ (k / 3 : Int) = 20 :=
  exists_eq_of_unit_steps (fun k => k / 3) 0 100 20 (by omega) (by decide) (by decide) (by decide)

/-- A property that fails at `a` and holds at `b` switches on somewhere between them. -/
theorem exists_crossing (P : Nat → Prop) (a b : Nat) (hab : a ≤ b) (hstart : ¬P a) (hend : P b) :
    ∃ k, a ≤ k ∧ k < b ∧ ¬P k ∧ P (k + 1) := by
  induction hab with
  | refl => contradiction
  | @step b hab ih =>
    by_cases hb : P b
    · obtain ⟨k, hak, hkb, hk⟩ := ih hb
      exact ⟨k, hak, by omega, hk⟩
    · exact ⟨b, hab, by omega, hb, hend⟩

example : ∃ k, 0 ≤ k ∧ k < 50 ∧ ¬50 < k * k ∧ 50 < (k + 1) * (k + 1) :=
  exists_crossing (fun k => 50 < k * k) 0 50 (by decide) (by decide) (by decide)

/-- A sequence of natural numbers that rises by at most one skips no value on its way up. -/
theorem exists_eq_of_steps_le_one (f : Nat → Nat) (a b : Nat) (c : Nat)
    (hstep : ∀ k, f (k + 1) ≤ f k + 1) (hab : a ≤ b) (hlow : f a ≤ c) (hhigh : c ≤ f b) :
    ∃ k, a ≤ k ∧ k ≤ b ∧ f k = c := by
  obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le hab
  induction n with
  | zero => exact ⟨a, by omega, by omega, Nat.le_antisymm hlow hhigh⟩
  | succ n ih =>
    by_cases hreached : c ≤ f (a + n)
    · obtain ⟨k, hk⟩ := ih (by omega) hreached
      exact ⟨k, by omega⟩
    · have : f (a + (n + 1)) ≤ f (a + n) + 1 := hstep (a + n)
      exact ⟨a + (n + 1), by omega⟩

example : ∃ k, 0 ≤ k ∧ k ≤ 100 ∧ k / 3 = 20 :=
  exists_eq_of_steps_le_one (· / 3) 0 100 20 (by omega) (by decide) (by decide) (by decide)

/-- A continuous function takes each value between two of its values. -/
theorem exists_eq_of_sign_change {f : ℝ → ℝ} {a b c : ℝ} (hab : a ≤ b)
    (hcont : ContinuousOn f (Set.Icc a b)) (hlow : f a ≤ c) (hhigh : c ≤ f b) :
    ∃ x ∈ Set.Icc a b, f x = c :=
  intermediate_value_Icc hab hcont ⟨hlow, hhigh⟩

example : ∃ x ∈ Set.Icc (1 : ℝ) 2, x ^ 3 = 2 :=
  exists_eq_of_sign_change one_le_two (by fun_prop) (by norm_num) (by norm_num)
