import Mathlib.Tactic

theorem of_each_residue (P : Nat → Prop) (m : Nat) (hm : 0 < m)
    (hres : ∀ r < m, ∀ n, n % m = r → P n) (n : Nat) : P n :=
  hres (n % m) (Nat.mod_lt n hm) n rfl

example (n : Nat) : n * n % 4 < 2 :=
  of_each_residue (fun n => n * n % 4 < 2) 4 (by decide)
    (fun r hr n hn => by rw [Nat.mul_mod, hn]; clear hn; revert r; decide) n

/-- Two polynomial-like functions never meet if they never meet on the residues. -/
theorem ne_of_mod_ne (f g : Nat → Nat) (m : Nat) (hm : 0 < m)
    (hf : ∀ x, f x % m = f (x % m) % m) (hg : ∀ y, g y % m = g (y % m) % m)
    (hres : ∀ r < m, ∀ s < m, f r % m ≠ g s % m) (x y : Nat) : f x ≠ g y := fun h =>
  hres _ (Nat.mod_lt x hm) _ (Nat.mod_lt y hm) (by rw [← hf, ← hg, h])

example (x y : Nat) : x * x ≠ 3 * y + 2 :=
  ne_of_mod_ne (fun x => x * x) (3 * · + 2) 3 (by decide) (fun x => Nat.mul_mod x x 3)
    (by omega) (by decide) x y

/-- An equation with no solution among the residues has none in the integers. -/
theorem no_solution_of_residues (m : ℕ) (p : Polynomial ℤ) (h : ∀ x : ZMod m, p.aeval x ≠ 0)
    (n : ℤ) : p.eval n ≠ 0 := fun hn =>
  h n (by simpa [hn] using Polynomial.aeval_algebraMap_apply (ZMod m) n p)

example (n : ℤ) : n ^ 2 + 1 ≠ 0 := by
  convert no_solution_of_residues 3 (.X ^ 2 + 1) (by simp; decide) n
  simp
