import Mathlib.Tactic

/-- Two sequences with the same start and the same recurrence are equal. -/
theorem shared_recurrence {α : Type*} {a b : ℕ → α} (step : ℕ → α → α → α)
    (ha : ∀ n, a (n + 2) = step n (a n) (a (n + 1)))
    (hb : ∀ n, b (n + 2) = step n (b n) (b (n + 1))) (h₀ : a 0 = b 0) (h₁ : a 1 = b 1) (n : ℕ) :
    a n = b n := by
  induction n using Nat.twoStepInduction with
  | zero => exact h₀
  | one => exact h₁
  | more n ih₁ ih₂ => rw [ha, hb, ih₁, ih₂]

example (a : ℕ → ℕ) (h : ∀ n, a (n + 2) = a n + a (n + 1)) (h₀ : a 0 = 0) (h₁ : a 1 = 1) (n : ℕ) :
    a n = Nat.fib n :=
  shared_recurrence (fun _ x y => x + y) h (fun _ => Nat.fib_add_two) h₀ h₁ n

/-- The closed form of a recurrence whose characteristic roots are `r` and `s`. -/
theorem solve_second_order {R : Type*} [CommRing R] (a : ℕ → R) (r s : R)
    (h : ∀ n, a (n + 2) = (r + s) * a (n + 1) - r * s * a n) (n : ℕ) :
    (s - r) * a n = (s * a 0 - a 1) * r ^ n + (a 1 - r * a 0) * s ^ n := by
  induction n using Nat.twoStepInduction with
  | zero => ring
  | one => ring
  | more n ih₁ ih₂ => linear_combination (s - r) * h n + (r + s) * ih₂ - r * s * ih₁

example (a : ℕ → ℤ) (h : ∀ n, a (n + 2) = (1 + 2) * a (n + 1) - 1 * 2 * a n) (h₀ : a 0 = 0)
    (h₁ : a 1 = 1) (n : ℕ) : a n = -1 + 2 ^ n := by
  simpa [h₀, h₁] using solve_second_order a 1 2 h n

/-- The closed form of a linear recurrence with constant coefficients. -/
theorem solve_affine {R : Type*} [CommSemiring R] {a : ℕ → R} {r c : R}
    (h : ∀ n, a (n + 1) = r * a n + c) (n : ℕ) :
    a n = r ^ n * a 0 + c * ∑ k ∈ Finset.range n, r ^ k := by
  induction n with
  | zero => simp
  | succ n ih => rw [h, ih, geom_sum_succ]; ring

example (a : ℕ → ℕ) (h : ∀ n, a (n + 1) = 1 * a n + 5) (n : ℕ) : a n = a 0 + 5 * n := by
  simpa using solve_affine h n
