import Mathlib

open Real Filter Topology Finset

-- ANA.MVT, found
example {f : ℝ → ℝ} (hf : Differentiable ℝ f) (hm : StrictMono (deriv f)) (h0 : f 0 = 0) {x : ℝ}
    (hx : 0 < x) : f x < x * deriv f x := by
  sorry

-- LIN.DET
example (a b c d e f g h i : ℝ) (hd : Matrix.det !![a, b, c; d, e, f; g, h, i] = 7) :
    Matrix.det !![g, h, i; 2 * d + a, 2 * e + b, 2 * f + c; a, b, c] = -14 := by
  sorry

-- NT.MOD, found
example (a b c : ℤ) (h : a ^ 2 + b ^ 2 = c ^ 2) : 3 ∣ a * b := by
  sorry

-- STEP.EXT
example {α β : Type*} (f : α → β) (A : Set α) (B C : Set β) :
    f '' (A ∩ f ⁻¹' (B \ C)) = (f '' A ∩ B) \ C := by
  sorry

-- INEQ.AMGM, found
example {x y : ℝ} (hx : 0 < x) (hy : 0 < y) (harea : x * y = 50) : x + 2 * y ≥ 20 := by
  sorry

-- ALG.GROUP_ORDER
example {G H : Type*} [Group G] [Group H] (φ : G →* H) (g : G) (hg : orderOf g = 9)
    (hH : Nat.card H = 20) : g ∈ φ.ker := by
  sorry

-- ANA.IVT, found
example (f : ℝ → ℝ) (hf : Continuous f) (h1 : f 1 = 4) (h5 : f 5 = 2) :
    ∃ c > 0, c * f c = 7 := by
  sorry

-- COMB.INDUCTION
example (x : ℝ) : ∀ n : ℕ, |sin (n * x)| ≤ n * |sin x| := by
  sorry

-- ALG.TELESCOPE, found
example (n : ℕ) :
    ∑ k ∈ Icc 1 n, (2 * (k : ℚ) + 1) / (k ^ 2 * (k + 1) ^ 2) = 1 - 1 / ((n : ℚ) + 1) ^ 2 := by
  sorry

-- GEO.COORDS
example (A B C D : EuclideanSpace ℝ (Fin 2)) (h : inner ℝ (C - A) (D - B) = 0) :
    dist A B ^ 2 + dist C D ^ 2 = dist B C ^ 2 + dist D A ^ 2 := by
  sorry

-- NT.GCD, found
example {a b d : ℤ} (hab : Int.gcd a b = 1) (h1 : d ∣ a + b) (h2 : d ∣ a - b) : d ∣ 2 := by
  sorry

-- STEP.CONTRAPOSITIVE
example (x : ℝ) (h : x ^ 5 + 7 * x ^ 3 + 5 * x ≥ x ^ 4 + x ^ 2 + 8) : 0 ≤ x := by
  sorry

-- ANA.SQUEEZE, found
example (f : ℝ → ℝ) (hl : ∀ x ≥ 0, 4 * x - 9 ≤ f x) (hu : ∀ x ≥ 0, f x ≤ x ^ 2 - 4 * x + 7) :
    Tendsto f (𝓝 4) (𝓝 7) := by
  sorry

-- POLY.VIETA
example (r s : ℂ) (hne : r ≠ s) (hr : 2 * r ^ 2 - 6 * r + 1 = 0) (hs : 2 * s ^ 2 - 6 * s + 1 = 0) :
    1 / r + 1 / s = 6 := by
  sorry

-- COMB.PIGEONHOLE, found
example (S : Finset ℕ) (hS : S ⊆ Icc 10 99) (hc : 11 ≤ S.card) :
    ∃ a ∈ S, ∃ b ∈ S, a ≠ b ∧ a / 10 = b / 10 := by
  sorry

-- ALG.TRIG
example (x : ℝ) (hx : cos x ≠ 0) : sin (2 * x) / (1 + cos (2 * x)) = tan x := by
  sorry

-- ANA.PARTS, found
example : (∫ x in (1 : ℝ)..2, x ^ 3 * Real.log x) = 4 * Real.log 2 - 15 / 16 := by
  sorry

-- LIN.RANK
example (A : Matrix (Fin 5) (Fin 3) ℝ) (B : Matrix (Fin 3) (Fin 5) ℝ) : ¬ IsUnit (A * B) := by
  sorry

-- ALG.FACTOR, found
example {p a b : ℕ} (hp : p.Prime) (h : a ^ 2 - b ^ 2 = p) : a = b + 1 := by
  sorry

-- STEP.EPSILON
example (f : ℝ → ℝ) (hq : ∀ q : ℚ, f q = 2 * q) (hi : ∀ x, Irrational x → f x = x + 1) :
    ContinuousAt f 1 := by
  sorry

-- INEQ.CAUCHY, found
example (a b t : ℝ) : (a * cos t + b * sin t) ^ 2 ≤ a ^ 2 + b ^ 2 := by
  sorry

-- COMB.INCL_EXCL
example {α : Type*} [Fintype α] [DecidableEq α] (F G : Finset α) (hα : Fintype.card α = 40)
    (hF : #F = 22) (hG : #G = 17) (hFG : #(F ∩ G) = 6) : #(Fᶜ ∩ Gᶜ) = 7 := by
  sorry

-- ANA.DERIV_SIGN, found
example : ∀ x : ℝ, 0 < x → x / (1 + x ^ 2) < arctan x := by
  sorry

-- ALG.WORD
example {R : Type*} [Ring R] (e u v : R) (he : e * e = e) (hvu : v * u = 1) :
    (u * e * v) ^ 2 = u * e * v := by
  sorry

-- NT.FERMAT_EULER, found
example (p : ℕ) (hp : Nat.Prime p) (h5 : p > 5) : p ∣ 10 ^ (p - 1) - 1 := by
  sorry

-- STEP.STRUCTURAL_INDUCTION
example (l : List ℕ) (h : ∀ x ∈ l, 1 ≤ x) : l.sum + 1 ≤ l.prod + l.length := by
  sorry

-- ALG.FE_SPECIALIZE, found
example (D : ℝ → ℝ) (h : ∀ x y, D (x * y) = x * D y + y * D x) : D (-1) = 0 := by
  sorry

-- ANA.MONOTONE_LIMIT
example (s : ℕ → ℝ) (hpos : ∀ n, 0 < s n)
    (hs : ∀ n : ℕ, s (n + 1) = (2 * n + 1) / (2 * n + 2) * s n) : ∃ L, Tendsto s atTop (𝓝 L) := by
  sorry

-- INEQ.SOS, found
example (x y : ℝ) : 0 < x ^ 2 + 4 * x * y + 5 * y ^ 2 - 6 * y + 10 := by
  sorry

-- POLY.DEGREE
open Polynomial in
example (p : ℝ[X]) (h : derivative p = (X + 1) * p) : p = 0 := by
  sorry

-- ANA.COMPARISON, found
example : Summable fun n : ℕ => (2 + Real.cos n) / (3 ^ n + n) := by
  sorry

-- STEP.INDUCTION_FROM
example : ∀ n : ℕ, 5 ≤ n → (2 * n).choose n < 4 ^ (n - 1) := by
  sorry

-- NT.SIZE, found
example (a b n : ℕ) (h0 : 0 < a) (ha : a < n) (hb : b < n) (h : n ∣ a + b) : a + b = n := by
  sorry

-- LIN.EIGEN
example (A : Matrix (Fin 3) (Fin 3) ℂ) (h1 : 1 ∈ spectrum ℂ A) (h2 : 2 ∈ spectrum ℂ A)
    (ht : A.trace = 7) : A.det = 8 := by
  sorry

-- INEQ.TRIANGLE, found
example (a : ℕ → ℝ) (h : ∀ k, |a (k + 1) - a k| ≤ 1 / 2 ^ k) (n : ℕ) :
    |a (n + 2) - a n| ≤ 3 / 2 ^ (n + 1) := by
  sorry

-- ALG.GEOM_SUM
example {x : ℝ} (hx : |x| < 1) :
    HasSum (fun n : ℕ => (-1) ^ n * x ^ (2 * n + 1)) (x / (1 + x ^ 2)) := by
  sorry

-- STEP.WITNESS, found
example (n a b : ℤ) (h : n = a ^ 2 + b ^ 2) : ∃ u v : ℤ, 2 * n = u ^ 2 + v ^ 2 := by
  sorry

-- GEO.METRIC
open EuclideanGeometry in
example (A B C : EuclideanSpace ℝ (Fin 2)) (hB : ∠ A B C = π / 6) (hC : ∠ B C A = π / 4)
    (hAC : dist A C = 4) : dist A B = 4 * √2 := by
  sorry

-- ANA.CHANGE_VARS, found
example : (∫ x in (1 : ℝ)..Real.exp 1, Real.log x ^ 2 / x) = 1 / 3 := by
  sorry

-- STEP.BIJECTIVE
example {G : Type*} [Group G] (a b : G) : Function.Bijective fun x : G => a * x⁻¹ * b := by
  sorry

-- POLY.INT_DIVIDES, found
example (P : Polynomial ℤ) (n k : ℤ) : P.eval n ∣ P.eval (n + k * P.eval n) := by
  sorry

-- COMB.GRAPH
example {V : Type*} [Fintype V] (G : SimpleGraph V) [DecidableRel G.Adj]
    (hE : #G.edgeFinset + 1 = Fintype.card V) (h : ∀ v, G.degree v = 1 ∨ G.degree v = 3) :
    #{v | G.degree v = 1} = #{v | G.degree v = 3} + 2 := by
  sorry

-- ALG.SUBST, found
example (x : ℝ) (h : (x ^ 2 + x) ^ 2 - 8 * (x ^ 2 + x) + 12 = 0) :
    x ∈ ({-3, -2, 1, 2} : Set ℝ) := by
  sorry

-- ANA.FTC
example (g : ℝ → ℝ) (hg : Continuous g) (h : ∀ x : ℝ, (∫ t in x..x + 1, g t) = 5) :
    Function.Periodic g 1 := by
  sorry

-- NT.CRT, found
example (m n a b : ℤ) (hmn : IsCoprime m n) (ha : a ^ 2 ≡ -1 [ZMOD m]) (hb : b ^ 2 ≡ -1 [ZMOD n]) :
    ∃ x : ℤ, x ^ 2 ≡ -1 [ZMOD m * n] := by
  sorry

-- STEP.IFF
example (a b : ℝ) : (∀ x, 0 ≤ a * x + b) ↔ a = 0 ∧ 0 ≤ b := by
  sorry

-- ANA.EXTREME, found
example {a b : ℝ} (hab : a ≤ b) {f g : ℝ → ℝ} (hf : ContinuousOn f (Set.Icc a b))
    (hg : ContinuousOn g (Set.Icc a b)) (h : ∀ x ∈ Set.Icc a b, f x < g x) :
    ∃ δ > 0, ∀ x ∈ Set.Icc a b, f x + δ ≤ g x := by
  sorry

-- ALG.COMPLEX
example (z : ℂ) (h : 0 < z.re) : ‖(z - 1) / (z + 1)‖ < 1 := by
  sorry

-- STEP.TRICHOTOMY, found
example (x : ℝ) (hx : x ≠ 2) (h : 3 / (x - 2) < 1) : x ∉ Set.Icc 2 5 := by
  sorry

-- PROB.CONDITION
open MeasureTheory ProbabilityTheory in
example {Ω : Type*} [MeasurableSpace Ω] (μ : Measure Ω) [IsProbabilityMeasure μ] (A B : Set Ω)
    (hA : MeasurableSet A) (hB : MeasurableSet B) (pA : μ A = 1 / 2) (pB : μ B = 1 / 4)
    (h : μ[A | B] = 2 / 3) : μ[B | A] = 1 / 3 := by
  sorry

-- NT.VALUATION, found
example (a b c d : ℕ) (h : 6 ^ a * 10 ^ b = 6 ^ c * 10 ^ d) : a = c := by
  sorry

-- POLY.ROOT_COUNT
example (p : Polynomial ℝ) (h : ∀ t : ℝ, p.eval (Real.exp t) = 1) : p = 1 := by
  sorry

-- ALG.BINOMIAL, found
example (n : ℕ) {t : ℝ} (ht : 0 ≤ t) : n * (n - 1) / 2 * t ^ 2 ≤ (1 + t) ^ n := by
  sorry

-- STEP.CONTRADICTION
example (q : ℚ) (x : ℝ) (hx : Irrational x) : Irrational ((x + q) / 3) := by
  sorry

-- ANA.MVT, found
example (f g : ℝ → ℝ) (hf : Differentiable ℝ f) (hg : Differentiable ℝ g) (a b : ℝ) (hab : a < b)
    (ha : f a = g a) (hb : f b = g b) : ∃ c, a < c ∧ c < b ∧ deriv f c = deriv g c := by
  sorry

-- INEQ.TERMWISE
example (n : ℕ) : ∑ k ∈ Icc 1 n, (k : ℝ) / (n ^ 2 + k) ≤ 1 := by
  sorry

-- STEP.FINITE_CASES, found
example (n : ℕ) (h1 : 3 < n) (h2 : n ^ 2 < 70) (h3 : n ∣ 63) : n = 7 := by
  sorry

-- ANA.DENSITY
example (f : ℝ → ℝ) (hf : Continuous f) (h : ∀ q : ℚ, Function.Periodic f (q : ℝ)) (x : ℝ) :
    f x = f 0 := by
  sorry

-- INEQ.JENSEN, found
example (u : ℝ → ℝ) (hu : ConcaveOn ℝ (Set.Ici 0) u) (h0 : u 0 = 0) (x : ℝ) (hx : 0 ≤ x) :
    u (3 * x) ≤ 3 * u x := by
  sorry

-- COMB.INDUCTION
example (n : ℕ) :
    iteratedDeriv n (fun x : ℝ => x * Real.exp x) = fun x : ℝ => (x + n) * Real.exp x := by
  sorry

