import Mathlib.Combinatorics.Enumerative.DoubleCounting
import Mathlib.Tactic

/-- If each element has a fixed number of partners, the two products agree. -/
theorem count_incidences {α β : Type*} (r : α → β → Prop) [∀ a b, Decidable (r a b)] {s : Finset α}
    {t : Finset β} {m n : ℕ} (hm : ∀ a ∈ s, (t.filter (r a)).card = m)
    (hn : ∀ b ∈ t, (s.filter (r · b)).card = n) : s.card * m = t.card * n :=
  Finset.card_mul_eq_card_mul r hm hn

example : (Finset.range 4).card * 3 = (Finset.range 6).card * 2 :=
  count_incidences (fun a b => a % 2 = b % 2) (by decide) (by decide)
