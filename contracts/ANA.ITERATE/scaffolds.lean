import Mathlib.Tactic

/-- A sequence that shrinks by a factor at each step is below a geometric one. -/
theorem le_geometric {a : ℕ → ℝ} {r : ℝ} (hr : 0 ≤ r) (h : ∀ n, a (n + 1) ≤ r * a n) (n : ℕ) :
    a n ≤ r ^ n * a 0 :=
  le_geom hr n fun k _ => h k

example (a : ℕ → ℝ) (h : ∀ n, a (n + 1) ≤ 2 * a n) : a 5 ≤ 2 ^ 5 * a 0 :=
  le_geometric zero_le_two h 5

/-- A contraction of the reals has exactly one fixed point. -/
theorem exists_fixed_point {f : ℝ → ℝ} {k : ℝ} (hk : 0 ≤ k ∧ k < 1)
    (h : ∀ x y, |f x - f y| ≤ k * |x - y|) : ∃! x, f x = x :=
  have hf : ContractingWith ⟨k, hk.1⟩ f := ⟨hk.2, LipschitzWith.of_dist_le_mul h⟩
  ⟨_, hf.fixedPoint_isFixedPt, fun _ hy => hf.fixedPoint_unique hy⟩

example : ∃! x : ℝ, x / 2 + 1 = x := exists_fixed_point (k := 1 / 2) (by norm_num) (by grind)
