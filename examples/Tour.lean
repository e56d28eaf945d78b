/-! Goals to try Tender on. They need no imports. -/

def sumFrom : Nat → Nat → Nat
  | 0, acc => acc
  | n + 1, acc => sumFrom n (acc + n + 1)

theorem sumFrom_eq (n acc : Nat) : 2 * sumFrom n acc = 2 * acc + n * (n + 1) := by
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
