import Mathlib.Tactic

/-- A sum is the quantity that starts at zero and grows by each of its terms. -/
theorem telescope_sum {M : Type*} [AddCommMonoid M] {a : ℕ → M} (F : ℕ → M) {m n : ℕ} (hle : m ≤ n)
    (hbase : F m = 0) (hstep : ∀ k ≥ m, F (k + 1) = F k + a (k + 1)) :
    ∑ k ∈ Finset.Icc (m + 1) n, a k = F n := by
  induction n, hle using Nat.le_induction with
  | base => simp [hbase]
  | succ n hn ih => rw [Finset.sum_Icc_succ_top (by omega), ih, hstep n hn]

example (n : ℕ) : ∑ k ∈ Finset.Icc 1 n, 2 * k = n * (n + 1) :=
  telescope_sum (fun n => n * (n + 1)) n.zero_le rfl fun k _ => by ring

/-- A product is the quantity that starts at one and grows by each of its factors. -/
theorem telescope_product {M : Type*} [CommMonoid M] {a : ℕ → M} (F : ℕ → M) {m n : ℕ} (hle : m ≤ n)
    (hbase : F m = 1) (hstep : ∀ k ≥ m, F (k + 1) = F k * a (k + 1)) :
    ∏ k ∈ Finset.Icc (m + 1) n, a k = F n := by
  induction n, hle using Nat.le_induction with
  | base => simp [hbase]
  | succ n hn ih => rw [Finset.prod_Icc_succ_top (by omega), ih, hstep n hn]

example (n : ℕ) : ∏ k ∈ Finset.Icc 1 n, k = n.factorial :=
  telescope_product Nat.factorial n.zero_le rfl fun _ _ => mul_comm ..
