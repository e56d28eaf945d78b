/-! Goals to try Tender on. They need no imports. -/

def reverseOnto : List α → List α → List α
  | [], acc => acc
  | x :: xs, acc => reverseOnto xs (x :: acc)

theorem reverseOnto_eq (xs acc : List α) : reverseOnto xs acc = xs.reverse ++ acc := by
  sorry

theorem not_sum_of_two_squares (x y : Int) : x ^ 2 + y ^ 2 ≠ 2027 := by
  sorry

theorem products_le_squares (a b c : Int) : a * b + b * c + c * a ≤ a ^ 2 + b ^ 2 + c ^ 2 := by
  sorry

inductive Reachable : Int → Prop
  | start : Reachable 1
  | jump (n : Int) : Reachable n → Reachable (n + 6)
  | double (n : Int) : Reachable n → Reachable (2 * n)

theorem not_reachable : ¬Reachable 27 := by
  sorry
