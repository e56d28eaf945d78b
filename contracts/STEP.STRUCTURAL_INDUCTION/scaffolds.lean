example (xs : List Nat) (acc : Nat) : xs.foldl (· + ·) acc = acc + xs.sum := by
  induction xs generalizing acc with
  | nil => simp
  | cons x xs ih => simp [ih, Nat.add_assoc]
