import Mathlib.Algebra.Order.Chebyshev
import Mathlib.Analysis.MeanInequalities
import Mathlib.Analysis.MeanInequalitiesPow
import Mathlib.Tactic

/-- A sum of products is bounded by bounds on the two sums of squares. -/
theorem cauchy_schwarz {ι : Type*} (s : Finset ι) (a b : ι → ℝ) {A B : ℝ}
    (hA : ∑ i ∈ s, a i ^ 2 ≤ A) (hB : ∑ i ∈ s, b i ^ 2 ≤ B) : (∑ i ∈ s, a i * b i) ^ 2 ≤ A * B :=
  (Finset.sum_mul_sq_le_sq_mul_sq s a b).trans <|
    mul_le_mul hA hB (by positivity) (le_trans (by positivity) hA)

example (a : Fin 4 → ℝ) (h : ∑ i, a i ^ 2 ≤ 1) : (∑ i, a i * 1) ^ 2 ≤ 1 * 4 :=
  cauchy_schwarz _ a (fun _ => 1) h (by simp)

/-- Cauchy-Schwarz for two terms. -/
theorem cauchy_schwarz_two (a b x y : ℝ) :
    (a * x + b * y) ^ 2 ≤ (a ^ 2 + b ^ 2) * (x ^ 2 + y ^ 2) := by
  linarith [sq_nonneg (a * y - b * x)]

example (x y : ℝ) : (x + y) ^ 2 ≤ 2 * (x ^ 2 + y ^ 2) := by linarith [cauchy_schwarz_two 1 1 x y]

/-- Cauchy-Schwarz for two fractions. -/
theorem engel_two (a b : ℝ) {x y : ℝ} (hx : 0 < x) (hy : 0 < y) :
    (a + b) ^ 2 / (x + y) ≤ a ^ 2 / x + b ^ 2 / y := by
  rw [div_add_div _ _ hx.ne' hy.ne', div_le_div_iff₀ (add_pos hx hy) (mul_pos hx hy)]
  linarith [sq_nonneg (a * y - b * x)]

example (x y : ℝ) (hx : 0 < x) (hy : 0 < y) : (1 + 1) ^ 2 / (x + y) ≤ 1 ^ 2 / x + 1 ^ 2 / y :=
  engel_two 1 1 hx hy

/-- Cauchy-Schwarz for three fractions. -/
theorem engel_three (a b c : ℝ) {x y z : ℝ} (hx : 0 < x) (hy : 0 < y) (hz : 0 < z) :
    (a + b + c) ^ 2 / (x + y + z) ≤ a ^ 2 / x + b ^ 2 / y + c ^ 2 / z := by
  simpa [Fin.sum_univ_three] using Finset.sq_sum_div_le_sum_sq_div Finset.univ ![a, b, c]
    (g := ![x, y, z]) (by simp [Fin.forall_fin_succ, *])

example (x y z : ℝ) (hx : 0 < x) (hy : 0 < y) (hz : 0 < z) :
    (x + y + z) ^ 2 / (y + z + x) ≤ x ^ 2 / y + y ^ 2 / z + z ^ 2 / x :=
  engel_three x y z hy hz hx
