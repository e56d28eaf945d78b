import Mathlib.Tactic

theorem of_each_divisor (P : Nat → Prop) (b : Nat) (hpos : 0 < b) (hcases : ∀ a ≤ b, a ∣ b → P a)
    (a : Nat) (h : a ∣ b) : P a :=
  hcases a (Nat.le_of_dvd hpos h) h

example (a : Nat) (h : a ∣ 7) : a = 1 ∨ a = 7 :=
  of_each_divisor (fun a => a = 1 ∨ a = 7) 7 (by decide) (by decide) a h

/-- No square lies strictly between two consecutive squares. -/
theorem sq_ne_of_between {n t : Nat} (hlow : n ^ 2 < t) (hhigh : t < (n + 1) ^ 2) (x : Nat) :
    x ^ 2 ≠ t := by
  rintro rfl
  rw [Nat.pow_lt_pow_iff_left (by decide)] at hlow hhigh
  omega

example (x : Nat) : x ^ 2 ≠ 50 := sq_ne_of_between (n := 7) (by decide) (by decide) x
