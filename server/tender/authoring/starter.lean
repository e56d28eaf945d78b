/-- A positive factor cancels. -/
theorem cancel_factor (c a b : Nat) (hpos : 0 < c) (h : c * a = c * b) : a = b :=
  Nat.eq_of_mul_eq_mul_left hpos h

example (m n : Nat) (h : 3 * m = 3 * n) : m = n := cancel_factor 3 m n (by decide) h
