import Mathlib.Algebra.Order.Chebyshev
import Mathlib.Analysis.Calculus.Deriv.MeanValue
import Mathlib.Tactic

/-!
Run `tender suggest examples/Mathlib.lean --project DIR`, where `DIR` is a built Lake project with
Mathlib. Each comment gives the first suggestion.
-/

open Filter Topology

-- Mean value theorem for f on [1, 3]
example (f : ℝ → ℝ) (hf : Differentiable ℝ f) (h1 : f 1 = 2) (h3 : f 3 = 8) :
    ∃ c, deriv f c = 3 := by
  sorry

-- Cauchy-Schwarz for a and 1
example (n : ℕ) (a : Fin n → ℝ) : (∑ i, a i) ^ 2 ≤ n * ∑ i, a i ^ 2 := by
  sorry

-- Intermediate value theorem for fun x => x ^ 5 + x on [1, 2]
example : ∃ x : ℝ, x ^ 5 + x = 7 := by
  sorry

-- AM-GM for 9 * x and 1 / x
example (x : ℝ) (hx : 0 < x) : 6 ≤ 9 * x + 1 / x := by
  sorry

-- Telescope by partial fractions
example (n : ℕ) : ∑ k ∈ Finset.range n, 1 / ((k + 1) * (k + 2) : ℝ) < 1 := by
  sorry

-- Pigeonhole on the residues modulo 10
example (s : Finset ℕ) (h : s.card = 11) : ∃ a ∈ s, ∃ b ∈ s, a ≠ b ∧ a % 10 = b % 10 := by
  sorry

-- Pass to the limit in h
example (a : ℕ → ℝ) (L : ℝ) (h : ∀ n, a (n + 1) = (a n + 6) / 3) (hL : Tendsto a atTop (𝓝 L)) :
    L = 3 := by
  sorry
