def halvings (n : Nat) : Nat := if n ≤ 1 then 0 else halvings (n / 2) + 1

example (n : Nat) : halvings n ≤ n := by
  fun_induction halvings n with
  | case1 n h => omega
  | case2 n h ih => omega
