import Mathlib.Tactic

/-- A sum whose terms cancel in pairs is zero. -/
theorem sum_eq_zero_of_pairing {ι R : Type*} [Ring R] [CharZero R] [NoZeroDivisors R] {s : Finset ι}
    {f : ι → R} (σ : ι → ι) (hmaps : ∀ i ∈ s, σ i ∈ s) (hinv : ∀ i ∈ s, σ (σ i) = i)
    (hcancel : ∀ i ∈ s, f (σ i) = -f i) : ∑ i ∈ s, f i = 0 := by
  rw [← CharZero.eq_neg_self_iff, ← Finset.sum_neg_distrib]
  exact Finset.sum_nbij' σ σ hmaps hmaps hinv hinv fun i hi => by rw [hcancel i hi, neg_neg]

example (n : ℤ) : ∑ k ∈ Finset.Icc (-n) n, k ^ 3 = 0 :=
  sum_eq_zero_of_pairing (-·) (by grind) (by simp) fun k _ => by ring

/-- A set whose elements come in pairs has an even size. -/
theorem even_card_of_pairing {α : Type*} {s : Finset α} (σ : α → α) (hmaps : ∀ i ∈ s, σ i ∈ s)
    (hinv : ∀ i ∈ s, σ (σ i) = i) (hne : ∀ i ∈ s, σ i ≠ i) : Even s.card := by
  simpa [ZMod.natCast_eq_zero_iff_even] using Finset.sum_involution (f := fun _ => (1 : ZMod 2))
    (fun i _ => σ i) (fun _ _ => rfl) (fun i hi _ => hne i hi) hmaps hinv

example (s : Finset ℤ) (h : ∀ x ∈ s, 1 - x ∈ s) : Even s.card :=
  even_card_of_pairing (1 - ·) h (by simp) (by omega)
