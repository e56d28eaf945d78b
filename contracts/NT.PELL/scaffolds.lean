import Mathlib.NumberTheory.Pell
import Mathlib.Tactic

/-- Multiplying by a unit keeps the norm. -/
theorem pell_compose {d u v x y c : ℤ} (hunit : u ^ 2 - d * v ^ 2 = 1) (h : x ^ 2 - d * y ^ 2 = c) :
    (u * x + d * v * y) ^ 2 - d * (v * x + u * y) ^ 2 = c := by
  linear_combination (x ^ 2 - d * y ^ 2) * hunit + h

example (x y : ℤ) (h : x ^ 2 - 2 * y ^ 2 = -1) :
    (3 * x + 2 * 2 * y) ^ 2 - 2 * (2 * x + 3 * y) ^ 2 = -1 :=
  pell_compose (by norm_num) h

/-- One positive solution of a Pell equation gives solutions beyond every bound. -/
theorem pell_unbounded (d u v : ℤ) (h : 0 < d ∧ 0 < u ∧ 0 < v ∧ u ^ 2 - d * v ^ 2 = 1) (n : ℕ) :
    ∃ x y : ℤ, 0 < x ∧ n < y ∧ x ^ 2 - d * y ^ 2 = 1 := by
  obtain ⟨hd, hu, hv, hunit⟩ := h
  induction n with
  | zero => exact ⟨u, v, hu, hv, hunit⟩
  | succ n ih =>
    obtain ⟨x, y, hx, hy, hxy⟩ := ih
    have hpos : 0 < y := by omega
    exact ⟨u * x + d * v * y, v * x + u * y, by positivity, by push_cast; nlinarith,
      by linear_combination (x ^ 2 - d * y ^ 2) * hunit + hxy⟩

example : ∃ x y : ℤ, 0 < x ∧ (1000 : ℕ) < y ∧ x ^ 2 - 2 * y ^ 2 = 1 :=
  pell_unbounded 2 3 2 (by norm_num) 1000
