import Mathlib.Tactic

/-- Polynomials that agree along an injective sequence are equal. -/
theorem eq_of_agree_on_sequence {R : Type*} [CommRing R] [IsDomain R] {p q : Polynomial R}
    (u : ℕ → R) (hinj : Function.Injective u) (h : ∀ n, p.eval (u n) = q.eval (u n)) : p = q :=
  Polynomial.eq_of_infinite_eval_eq p q (Set.infinite_of_injective_forall_mem hinj h)

example (p : Polynomial ℤ) (h : ∀ n : ℕ, p.eval (n : ℤ) = n) : p = Polynomial.X :=
  eq_of_agree_on_sequence Nat.cast Nat.cast_injective (by simpa)
